#include "screen.h"

#include <QQmlContext>
#include <QQmlExpression>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace touchstage::test {

namespace {

constexpr char imports[] =
    "import QtQuick; import QtQuick.Controls; import QtQuick.Shapes; import TouchStage; ";

constexpr char components[] = R"(
    function why(touch) {
        return ["NotCanceled", "ModalOpened", "Removed", "Stolen", "System", "Requested"][touch.cancelReason]
    }
    component Layer: TouchLayer {
        property string name
        property bool takes: true
        onTouchBegan: touch => { log.say(name + " down"); if (takes) touch.claim() }
        onTouchEnded: log.say(name + " up")
        onTouchCanceled: touch => log.say(name + " " + why(touch))
        onTouchesBegan: touches => log.say(name + " down " + touches.length)
        onTouchesEnded: touches => log.say(name + " up " + touches.length)
        onTouchesCanceled: touches => log.say(name + " " + why(touches[0]))
    }
    component Listener: InputListener {
        property string name
        property bool takes: true
        onTouchDown: event => { log.say(name + " down"); if (takes) event.handle() }
        onTouchUp: log.say(name + " up")
        onTouchCanceled: event => log.say(name + " " + why(event))
    }
)";

constexpr int steps = 6;

} // namespace

Hardware &Screen::hardware()
{
    static Hardware *const instance = [] {
        qAddPostRoutine([] { delete &hardware(); });
        return new Hardware;
    }();
    return *instance;
}

Screen::Screen(const QByteArray &qml, const QString &tolerated)
{
    // Qt's own types and platform plugins have complaints that are none of ours.
    QStringList patterns{"QStandardPaths", "Member \\w+ of the object QQuick",
                         "This plugin does not support"};
    if (!tolerated.isEmpty())
        patterns.append(tolerated);
    QTest::failOnWarning(QRegularExpression("^(?!" + patterns.join('|') + ")"));
    QQmlComponent component(&m_engine);
    beginCreating(component, qml);

    auto *window = qobject_cast<QQuickWindow *>(m_root.get());
    if (QQuickItem *item = rootItem()) {
        m_window = std::make_unique<QQuickWindow>();
        window = m_window.get();
        item->setParentItem(window->contentItem());
        item->setSize({400, 300});
    }
    window->resize(400, 300);
    component.completeCreate();
    m_rig = std::make_unique<Rig>(hardware(), *window);
    m_rig->pause();
    m_rig->settle();
}

Screen::Screen(const Children &children) : m_rigOwnsWindow(true)
{
    openWindow();
    QQmlComponent component(&m_engine);
    beginCreating(component,
                  "Item { id: root; width: 300; height: 300\n" + children.qml.toUtf8() + "\n}");
    rootItem()->setParentItem(m_rig->window().contentItem());
    component.completeCreate();
    m_rig->frame();
}

Screen::~Screen()
{
    if (m_rigOwnsWindow)
        m_root.reset();
    else
        m_rig->cancelTouch();
}

void Screen::beginCreating(QQmlComponent &component, const QByteArray &qml)
{
    m_engine.rootContext()->setContextProperty("log", this);
    m_engine.rootContext()->setContextProperty("helper", this);
    // Qt 6.8 finds inline components only in a real file.
    const QTemporaryDir folder;
    QFile file(folder.filePath("Scene.qml"));
    if (!file.open(QIODevice::WriteOnly))
        qFatal("%s", qPrintable(file.errorString()));
    file.write(imports + QByteArray(qml).insert(qml.lastIndexOf('}'), components));
    file.close();
    component.loadUrl(QUrl::fromLocalFile(file.fileName()));
    m_root.reset(component.beginCreate(m_engine.rootContext()));
    if (!m_root)
        qFatal("%s", qPrintable(component.errorString()));
}

std::unique_ptr<Rig> Screen::openWindow()
{
    return std::exchange(m_rig, std::make_unique<Rig>(hardware(), QSize(300, 300)));
}

void Screen::call()
{
    if (m_helper)
        m_helper();
}

QVariant Screen::evaluate(const QString &script)
{
    QQmlExpression expression(qmlContext(m_root.get()), m_root.get(), script);
    const QVariant result = expression.evaluate();
    if (expression.hasError())
        QTest::qFail(qPrintable(expression.error().toString()), __FILE__, __LINE__);
    return result;
}

QVariant Screen::run(const QString &script)
{
    const QVariant result = evaluate(script);
    m_rig->settle();
    return result;
}

void Screen::slide(QPointF from, QPointF to, int finger)
{
    for (int step = 1; step <= steps; ++step)
        move(from + (to - from) * step / steps, finger);
}

void Screen::down(Device device, QPointF at)
{
    m_rig->pause();
    if (device == Device::Touch)
        press(at);
    else if (device == Device::Mouse)
        m_rig->mouse(QEvent::MouseButtonPress, at, Qt::LeftButton);
    else
        m_rig->stylus(at, Rig::Tip::Touching);
}

void Screen::drag(Device device, QPointF from, QPointF to)
{
    if (device == Device::Touch)
        return slide(from, to);
    for (int step = 1; step <= steps; ++step) {
        const QPointF at = from + (to - from) * step / steps;
        device == Device::Mouse ? hover(at) : m_rig->stylus(at, Rig::Tip::Touching);
    }
}

void Screen::up(Device device, QPointF at)
{
    if (device == Device::Touch)
        release(at);
    else if (device == Device::Mouse)
        m_rig->mouse(QEvent::MouseButtonRelease, at, Qt::LeftButton);
    else
        m_rig->stylus(at, Rig::Tip::Hovering);
}

void Screen::tap(QPointF at, Device device)
{
    down(device, at);
    up(device, at);
}

void Screen::addDevices()
{
    QTest::addColumn<Device>("device");
    QTest::newRow("touch") << Device::Touch;
    QTest::newRow("mouse") << Device::Mouse;
    QTest::newRow("stylus") << Device::Stylus;
}

} // namespace touchstage::test
