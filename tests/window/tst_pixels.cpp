// Blocking must never move or hide content, with any renderer.
#include "suite.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>
#include <QThread>

#include <atomic>

namespace {

constexpr char colouredScene[] = R"(
    import QtQuick
    import TouchStage

    Stage {
        id: stage
        width: 200; height: 200
        function show(which, open) { open ? [lower, upper][which].open() : [lower, upper][which].close() }
        component Invisible: StageDialog { background: null; header: null; dimColor: "transparent" }

        Rectangle { anchors.fill: parent; color: "white" }
        Rectangle { x: 10; y: 10; width: 60; height: 60; color: "red"; clip: true
                    Rectangle { x: 40; y: 40; width: 60; height: 60; color: "green" } }
        Text { x: 100; y: 10; text: "Text" }
        ActorGroup { x: 100; y: 100; width: 50; height: 50
                     Actor { x: 20; y: 20; Rectangle { width: 60; height: 60; color: "blue" } } }
        Invisible { id: lower; x: 0; y: 120; padding: 0; Rectangle { width: 40; height: 40; color: "yellow" } }
        Invisible { id: upper; objectName: "upper" }
    }
)";

QColor colourAt(const QImage &image, int x, int y)
{
    return image.pixelColor(QPoint(x, y) * image.width() / 200);
}

} // namespace

class PixelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void blockingLeavesEveryPixelAlone()
    {
        QQmlEngine engine;
        QQmlComponent component(&engine);
        component.setData(colouredScene, {});
        QQuickWindow windows[2];
        const std::unique_ptr<QQuickItem> stage(qobject_cast<QQuickItem *>(component.create()));
        QVERIFY2(stage, qPrintable(component.errorString()));
        std::atomic<bool> threaded = false;
        for (QQuickWindow &window : windows) {
            connect(
                &window, &QQuickWindow::beforeSynchronizing, &window,
                [&] { threaded = QThread::currentThread() != thread(); }, Qt::DirectConnection);
            window.resize(200, 200);
            window.show();
            QVERIFY(QTest::qWaitForWindowExposed(&window));
        }
        const auto show = [&](int which, bool open) {
            QMetaObject::invokeMethod(stage.get(), "show", Q_ARG(QVariant, which),
                                      Q_ARG(QVariant, open));
            return stage->window()->grabWindow();
        };

        stage->setParentItem(windows[0].contentItem());
        const QImage open = windows[0].grabWindow();
        QCOMPARE(threaded.load(), qEnvironmentVariableIsSet("TOUCHSTAGE_EXPECT_RENDER_THREAD"));
        QCOMPARE(colourAt(open, 60, 60), QColor("green"));
        QCOMPARE(colourAt(open, 140, 140), QColor("blue"));
        QCOMPARE(colourAt(open, 160, 160), QColor("white"));
        QCOMPARE(show(1, true), open);
        QCOMPARE(show(1, false), open);

        const QImage withDialog = show(0, true);
        QCOMPARE(colourAt(withDialog, 20, 140), QColor("yellow"));
        QCOMPARE(show(1, true), withDialog);
        stage->setProperty("coversWindow", true);
        QCOMPARE(windows[0].grabWindow(), withDialog);
        stage->setProperty("coversWindow", false);

        // Every scene graph node is built anew while the gates are shut.
        stage->setParentItem(windows[1].contentItem());
        QCOMPARE(stage->property("modalDepth").toInt(), 2);
        QCOMPARE(windows[1].grabWindow(), withDialog);

        stage->findChild<QObject *>("upper")->setProperty("dimColor", QColor(Qt::black));
        QCOMPARE(colourAt(windows[1].grabWindow(), 20, 140), QColor(Qt::black));
    }
};

TOUCHSTAGE_SUITE(PixelsTest)
#include "tst_pixels.moc"
