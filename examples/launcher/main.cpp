// Opens an example, or plays its tour.
#include "tour.h"

#include <QtCore/QCommandLineParser>
#include <QtCore/QTextStream>
#include <QtGui/QGuiApplication>
#include <QtGui/qtestsupport_gui.h>
#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickView>

namespace {

/// The scene of "demo" is demo/Demo.qml, and its tour is demo/DemoTour.qml.
struct Example
{
    QString name;
    QString summary;

    QUrl file(const QString &suffix = {}) const
    {
        const QString type = name.left(1).toUpper() + name.mid(1) + suffix;
        return QUrl::fromLocalFile(QStringLiteral(EXAMPLES_DIR) + '/' + name + '/' + type + ".qml");
    }
};

QList<Example> allExamples()
{
    return {{"demo", "A world, actors, windows and a modal dialog"},
            {"retrofit", "A Controls Dialog that leaks, and the same screen sealed"},
            {"panel", "A machine panel: hold to run, an alarm, Stop, a keypad, a screen saver"},
            {"game", "Two sticks and a fire button, inventory windows, a pause dialog"},
            {"canvas", "A C++ item that draws its own content and routes with the core"},
            {"crowd", "100,000 actors to pan, zoom and drag"}};
}

bool save(const QImage &picture, const QString &file)
{
    if (file.isEmpty() || picture.save(file))
        return true;
    qCritical("Cannot save a picture as %s", qUtf8Printable(file));
    return false;
}

bool playTour(const QUrl &file, QQuickView &view, const QString &screenshot)
{
    QQmlComponent component(view.engine(), file);
    const std::unique_ptr<QObject> object(
        component.createWithInitialProperties({{"parent", QVariant::fromValue(view.contentItem())},
                                               {"scene", QVariant::fromValue(view.rootObject())}}));
    auto *tour = qobject_cast<Tour *>(object.get());
    if (!tour) {
        qCritical().noquote() << component.errorString();
        return false;
    }
    const bool passed = tour->run();
    return save(tour->picture(), screenshot) && passed;
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication app(argc, argv);
    const QCommandLineOption list("list", "List the examples.");
    const QCommandLineOption tour("tour", "Play scripted touches; exit with 1 if one goes astray.");
    const QCommandLineOption screenshot("screenshot", "Play the tour and save a picture.", "file");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({list, tour, screenshot});
    parser.addPositionalArgument("name", "An example (demo by default), or a QML file of your own.",
                                 "[name]");
    parser.process(app);

    const QList<Example> examples = allExamples();
    if (parser.isSet(list)) {
        for (const Example &example : examples)
            QTextStream(stdout) << example.name.leftJustified(10) << example.summary << '\n';
        return 0;
    }
    const QString name = parser.positionalArguments().value(0, "demo");
    const auto example = std::find_if(examples.begin(), examples.end(),
                                      [&](const Example &known) { return known.name == name; });
    const bool isFile = name.endsWith(".qml");
    if (example == examples.end() && !isFile) {
        qCritical("No example is called \"%s\"; --list names them", qUtf8Printable(name));
        return 2;
    }

    bool warned = false;
    QQuickView view;
    QObject::connect(view.engine(), &QQmlEngine::warnings, &view, [&warned] { warned = true; });
    view.setTitle("TouchStage: " + name);
    view.setResizeMode(QQuickView::SizeRootObjectToView);
    view.setSource(isFile ? QUrl::fromLocalFile(name) : example->file());
    if (!view.rootObject())
        return 1;
    view.show();
    if (!parser.isSet(tour) && !parser.isSet(screenshot))
        return QGuiApplication::exec();
    const QString picture = parser.value(screenshot);
    const bool passed = QTest::qWaitForWindowExposed(&view)
                        && (isFile ? save(view.grabWindow(), picture)
                                   : playTour(example->file("Tour"), view, picture));
    return passed && !warned ? 0 : 1;
}
