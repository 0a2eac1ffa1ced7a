// Opens an example, or plays its tour, a recording or the monkey on it.
#include "playing.h"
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
            {"diagram", "A diagram editor: a camera, nodes, a palette, a rubber band, a menu"},
            {"canvas", "A C++ item that draws its own content and routes with the core"},
            {"crowd", "A million rows to pan, zoom and drag"}};
}

bool save(const QImage &picture, const QString &file)
{
    if (file.isEmpty() || picture.save(file))
        return true;
    qCritical("Cannot save a picture as %s", qUtf8Printable(file));
    return false;
}

/// A QML file in a window: its own, if its root is one.
class ShownScene
{
public:
    explicit ShownScene(QUrl file) : m_file(std::move(file))
    {
        QObject::connect(view.engine(), &QQmlEngine::warnings, &view,
                         [this](const QList<QQmlError> &all) { warning = all.first().toString(); });
        view.setResizeMode(QQuickView::SizeRootObjectToView);
    }

    /// Creates it, or creates it anew. Returns whether it could.
    bool load()
    {
        warning.clear();
        delete view.rootObject();
        auto *component = new QQmlComponent(view.engine(), m_file, &view);
        QObject *root = component->isReady() ? component->create() : nullptr;
        if (!root)
            qCritical().noquote() << component->errorString();
        else if (auto *window = qobject_cast<QQuickWindow *>(root))
            ownWindow.reset(window);
        else
            view.setContent(m_file, component, root);
        return ownWindow || view.rootObject();
    }

    QQuickWindow &window() { return ownWindow ? *ownWindow : view; }
    QObject *root() const
    {
        return ownWindow ? static_cast<QObject *>(ownWindow.get()) : view.rootObject();
    }

    QString warning; // the last
    QQuickView view;
    std::unique_ptr<QQuickWindow> ownWindow;

private:
    QUrl m_file;
};

bool playTour(const QUrl &file, ShownScene &scene, const QString &screenshot)
{
    QQmlComponent component(scene.view.engine(), file);
    const std::unique_ptr<QObject> object(component.createWithInitialProperties(
        {{"parent", QVariant::fromValue(scene.window().contentItem())},
         {"scene", QVariant::fromValue(scene.root())}}));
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
    const QCommandLineOption replay(
        "replay", "Play a recording under the inspector; exit with 1 if a press goes astray.",
        "file");
    const QCommandLineOption monkey("monkey", "Throw random input at it, and look for faults.",
                                    "steps");
    const QCommandLineOption seed("seed", "The monkey's seed.", "number", "1");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({list, tour, screenshot, replay, monkey, seed});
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

    if (parser.isSet(replay))
        qputenv("TOUCHSTAGE_INSPECT", "1");
    if (parser.isSet(replay) || parser.isSet(monkey))
        qputenv("QSG_RENDER_LOOP", "basic"); // so that animations follow the input's times
    ShownScene scene(isFile ? QUrl::fromLocalFile(name) : example->file());
    scene.view.setTitle("TouchStage: " + name);
    if (!scene.load())
        return 1;
    QQuickWindow &window = scene.window();
    window.show();

    const QString picture = parser.value(screenshot);
    const bool exitsWhenDone = parser.isSet(tour) || parser.isSet(screenshot);
    if (parser.isSet(monkey)) {
        const std::function<void()> reload = [&scene] { scene.load(); };
        return !runMonkey(parser.value(monkey).toInt(), parser.value(seed).toUInt(), window,
                          scene.ownWindow ? nullptr : reload, [&scene] { return scene.warning; });
    }
    if (parser.isSet(replay)) {
        QImage moment;
        const Shown shown =
            showRecording(parser.value(replay), window, picture.isEmpty() ? nullptr : &moment);
        if (shown != Shown::Refused && !exitsWhenDone && window.isVisible())
            QGuiApplication::exec();
        return shown != Shown::Refused && save(moment, picture) && shown == Shown::Same ? 0 : 1;
    }
    if (!exitsWhenDone)
        return QGuiApplication::exec();
    const bool passed = QTest::qWaitForWindowExposed(&window)
                        && (isFile ? save(window.grabWindow(), picture)
                                   : playTour(example->file("Tour"), scene, picture));
    return passed && scene.warning.isEmpty() ? 0 : 1;
}
