#include "player.h"

#include "inputs.h"
#include "rig.h"

#include <QPointer>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickItem>

#include <stdexcept>

namespace touchstage::test {
namespace {

constexpr QSize windowSize(400, 240);
constexpr QRectF dialogRect(200, 20, 180, 200);
constexpr QPointF onDialog(290, 150);
constexpr QPointF offDialog(100, 150);
constexpr QPointF dialogEdge(200, 150);

constexpr int stuckGraceMs = 150; // how long a victim may take to let go

// Gives the item its parent before it completes, as if it had been declared there.
QQuickItem *create(QQmlComponent &component, QQuickItem *parent, const QVariantMap &properties)
{
    QQmlContext *context = component.creationContext();
    auto *item = qobject_cast<QQuickItem *>(
        component.beginCreate(context ? context : component.engine()->rootContext()));
    if (!item)
        throw std::runtime_error("not an Item: " + component.errorString().toStdString());
    component.setInitialProperties(item, properties);
    item->setParent(parent);
    item->setParentItem(parent);
    component.completeCreate();
    if (component.isError())
        throw std::runtime_error(component.errorString().toStdString());
    return item;
}

QStringList reactions(QQuickItem *item)
{
    return item->property("reactions").value<QJSValue>().toVariant().toStringList();
}

// One cell's window, with the blocker and the victims in place.
class Take
{
public:
    Take(Hardware &hardware, const QObject &victims, const Cell &cell, QQmlComponent &blocker);

    Observation play();

private:
    QQuickItem *place(const QObject &victims, const QString &name, QQuickItem *parent);
    void open();
    void act();
    void observe();

    void call(const char *function);
    void watch() { QMetaObject::invokeMethod(m_victim, "clear"); }
    void perform(QPointF at);
    void performBesideFinger(QPointF resting, QPointF at);
    void closeAndRepeat();

    const Cell &m_cell;
    const Input &m_input;
    Rig m_rig;
    const std::unique_ptr<QQuickItem> m_blocker;
    QQuickItem *m_inside = nullptr;
    QQuickItem *m_content = nullptr;
    QQuickItem *m_victim = nullptr;
    Observation m_seen;
};

Take::Take(Hardware &hardware, const QObject &victims, const Cell &cell, QQmlComponent &blocker)
    : m_cell(cell),
      m_input(inputNamed(cell.input)),
      m_rig(hardware, windowSize),
      m_blocker(create(blocker, m_rig.window().contentItem(), {{"dialogRect", dialogRect}}))
{
    m_blocker->setSize(windowSize);
    auto *beneath = m_blocker->property("beneath").value<QQuickItem *>();
    m_inside = m_blocker->property("inside").value<QQuickItem *>();
    if (!beneath || !m_inside)
        throw std::runtime_error("the blocker needs the Item properties beneath and inside");
    if (cell.situation == Situation::SecondFinger) { // keep the victim away from the first finger
        beneath = new QQuickItem(beneath);
        beneath->setSize(QSizeF(dialogRect.left(), windowSize.height()));
    }

    QQuickItem *under = place(victims, cell.victimIsInside() ? cell.other : cell.victim, beneath);
    m_content = place(victims, cell.victimIsInside() ? cell.victim : cell.other, m_inside);
    m_victim = cell.victimIsInside() ? m_content : under;
    m_rig.afterFrame = [victim = QPointer<QQuickItem>(m_victim), &window = m_rig.window()] {
        if (victim)
            victim->setProperty("windowCursor", int(window.cursor().shape()));
    };
}

QQuickItem *Take::place(const QObject &victims, const QString &name, QQuickItem *parent)
{
    if (name.isEmpty())
        return nullptr;
    auto *component = victims.property(qPrintable(name)).value<QQmlComponent *>();
    if (!component)
        throw std::runtime_error("Victims.qml has no " + name.toStdString());
    return create(*component, parent,
                  {{"keyboard", m_input.kind == Input::Kind::Keyboard},
                   {"blocker", QVariant::fromValue(m_blocker.get())}});
}

Observation Take::play()
{
    m_rig.pause();
    m_rig.frame();
    open();
    act();
    m_rig.settle();
    observe();
    return m_seen;
}

void Take::open()
{
    if (m_cell.situation == Situation::InFlight || m_cell.situation == Situation::AfterInterrupt) {
        watch();
        m_input.begin(m_rig, offDialog);
        if (reactions(m_victim).isEmpty())
            m_seen.malfunction = "no reaction before the dialog opened";
        watch(); // what the victim does because the dialog opens counts too
        call("open");
    } else {
        call("open");
        watch();
    }
    if (m_inside->mapRectToScene(m_inside->boundingRect()) != dialogRect)
        throw std::runtime_error("after open(), inside must cover exactly dialogRect");
}

void Take::act()
{
    switch (m_cell.situation) {
    case Situation::Outside:
        perform(offDialog);
        break;
    case Situation::Edge:
        perform(dialogEdge);
        break;
    case Situation::Body:
    case Situation::Through:
    case Situation::Inside:
    case Situation::InsideTwin:
        perform(onDialog);
        break;
    case Situation::SecondFinger:
        performBesideFinger(onDialog, offDialog);
        break;
    case Situation::InsideSecondFinger:
        performBesideFinger(offDialog, onDialog);
        break;
    case Situation::InFlight:
        m_input.finish(m_rig, offDialog);
        break;
    case Situation::ClosingPress:
        perform(onDialog);
        if (m_content && !reactions(m_content).contains("closed"))
            m_seen.malfunction = "the dialog's content did not get the press";
        break;
    case Situation::ClosedMidPress:
        m_input.begin(m_rig, offDialog);
        call("close");
        m_input.finish(m_rig, offDialog);
        break;
    case Situation::AfterClose:
        perform(offDialog);
        closeAndRepeat();
        break;
    case Situation::AfterInterrupt:
        m_input.finish(m_rig, offDialog);
        closeAndRepeat();
        break;
    }
}

void Take::observe()
{
    const auto letGo = [this] { return !m_victim->property("engaged").toBool(); };
    m_seen.reactions = reactions(m_victim);
    m_seen.content = m_content ? reactions(m_content) : QStringList();
    m_seen.engaged = !letGo();
    // A hovered victim is right to stay engaged unless the dialog has opened over it.
    const bool mayLinger =
        m_input.kind == Input::Kind::Hover && m_cell.situation != Situation::InFlight;
    if (m_seen.engaged && !mayLinger) {
        Rig::waitUntil(letGo, stuckGraceMs);
        m_rig.settle();
        m_seen.engaged = !letGo();
    }
}

void Take::call(const char *function)
{
    if (!QMetaObject::invokeMethod(m_blocker.get(), function))
        throw std::runtime_error(std::string("the blocker needs a function ") + function);
    m_rig.settle();
}

void Take::perform(QPointF at)
{
    m_input.begin(m_rig, at);
    m_input.finish(m_rig, at);
}

void Take::performBesideFinger(QPointF resting, QPointF at)
{
    m_rig.touch(QEventPoint::State::Pressed, {{0, resting}});
    perform(at);
    m_rig.touch(QEventPoint::State::Released, {{0, resting}});
}

void Take::closeAndRepeat()
{
    m_rig.settle();
    call("close");
    m_rig.pause();
    watch();
    perform(offDialog);
}

} // namespace

Player::Player(QQmlEngine &engine)
    : m_catalogue(&engine, QUrl("qrc:/leakmatrix/Victims.qml")), m_victims(m_catalogue.create())
{
    if (!m_victims)
        throw std::runtime_error(m_catalogue.errorString().toStdString());
}

Observation Player::play(const Cell &cell, QQmlComponent &blocker)
{
    return Take(m_hardware, *m_victims, cell, blocker).play();
}

} // namespace touchstage::test
