// Times each step of a scene at the given size and at ten times that size, and prints a row of a
// Markdown table for each step.
//
//     scalingbench SCENE COUNT [FOLDER OF RECORDINGS]
//
// A scene has the property `count`. Its steps are its creation, each of the functions that its
// property `steps` names, a tap, and its destruction.

#include <QtCore/QFileInfo>
#include <QtGui/QGuiApplication>
#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickItem>
#include <QtQuick/QQuickWindow>
#include <QtTest/QTest>

#include <ctime>
#include <memory>

namespace {

using Times = QList<std::pair<QString, double>>; // in milliseconds of processor time

Times measure(const QString &file, int count)
{
    static QPointingDevice *screen = QTest::createTouchDevice();
    QQmlEngine engine;
    QQuickWindow window;
    window.resize(600, 400);
    window.show();
    QQmlComponent component(&engine, file);
    if (!QTest::qWaitForWindowExposed(&window) || !component.isReady())
        qFatal("%s does not load: %s", qPrintable(file), qPrintable(component.errorString()));

    Times times;
    const auto time = [&times](const QString &name, const auto &step) {
        const std::clock_t start = std::clock();
        step();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        times.emplaceBack(name, 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
        QTest::qWait(20); // draws a frame, which is not counted
    };
    std::unique_ptr<QObject> scene;
    time("create", [&] {
        scene.reset(component.createWithInitialProperties(
            {{"count", count}, {"parent", QVariant::fromValue(window.contentItem())}}));
    });
    const QStringList steps = scene->property("steps").toStringList();
    for (const QString &step : steps)
        time(step, [&] { QMetaObject::invokeMethod(scene.get(), qPrintable(step)); });
    time("tap", [&] {
        QTest::touchEvent(&window, screen).press(0, {5, 5});
        QTest::touchEvent(&window, screen).release(0, {5, 5});
    });
    time("destroy", [&] { scene.reset(); });
    return times;
}

// The lowest of three rounds, since a disturbance only ever adds time.
Times best(const QString &file, int count)
{
    Times times = measure(file, count);
    for (int round = 1; round < 3; ++round) {
        const Times next = measure(file, count);
        for (qsizetype i = 0; i < times.size(); ++i)
            times[i].second = std::min(times[i].second, next[i].second);
    }
    return times;
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    const QString file = QGuiApplication::arguments().value(1);
    const int count = QGuiApplication::arguments().value(2).toInt();
    if (count <= 0)
        qFatal("Usage: scalingbench SCENE COUNT");

    const Times small = best(file, count);
    const Times large = best(file, 10 * count);
    for (qsizetype i = 0; i < small.size(); ++i) {
        std::printf("| %s | %s | %d | %.2f | %.2f | %.1f |\n",
                    qPrintable(QFileInfo(file).baseName()), qPrintable(small[i].first), count,
                    small[i].second, large[i].second, large[i].second / small[i].second);
    }
}
