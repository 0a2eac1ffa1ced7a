#include "rig.h"

#include <QtCore/QRegularExpression>

namespace {

/// In the order of EventType.
const QStringList eventNames{"down", "drag",   "up",      "cancel", "hover", "enter",
                             "exit", "scroll", "keyDown", "keyUp",  "typed", "custom"};

class Area : public Node
{
public:
    using Node::Node;
    bool isTarget() const override { return false; }
};

} // namespace

void Spy::note(const QString &what, const Touches &touches)
{
    last = touches.last();
    QString entry = m_name + ' ' + what;
    if (touches.size() > 1 || last.id != 0) {
        for (const Touch &touch : touches)
            entry += ' ' + QString::number(touch.id);
    }
    if (last.cancelReason != CancelReason::NotCanceled)
        entry += QString(" ") + nameOf(last.cancelReason);
    m_rig.log << entry;
    if (const auto reaction = m_reactions[what])
        reaction();
}

void Spy::noteEvent(Event &event)
{
    if (answer == Takes)
        event.handle();
    if (inspect)
        inspect(event);
    note(eventNames[int(event.type)], {event.touch});
}

Foreign::Relation ForeignAtNode::relationTo(const Node &node) const
{
    if (&node == &m_place)
        return Relation::Same;
    if (m_place.encloses(node))
        return Relation::Around;
    return m_place.isBeneath(node) ? Relation::Beneath : Relation::Above;
}

Rig::Rig()
{
    scene().setSize(everywhere.size());
}

Rig::~Rig()
{
    router.reset();
    while (!m_objects.empty())
        m_objects.pop_back();
}

void Rig::destroy(Tracked &object)
{
    for (auto &[name, owned] : m_objects) {
        if (owned.get() == &object)
            return owned.reset();
    }
}

Node &Rig::node(const QString &name, const QRectF &geometry, Node *parent)
{
    Node &node = make<Node>(name, geometry);
    (parent ? *parent : root()).addChild(node);
    return node;
}

Window &Rig::window(const QString &name, const QRectF &geometry, Node *parent)
{
    Window &window = make<Window>(name, geometry);
    window.options.titleBarHeight = 20;
    (parent ? *parent : root()).addChild(window);
    return window;
}

Window &Rig::modal(const QString &name, const QRectF &geometry)
{
    Window &modal = window(name, geometry);
    modal.setModal(true);
    return modal;
}

Node &Rig::area(const QRectF &geometry, Node *parent)
{
    Node &area = make<Area>("area", geometry);
    (parent ? *parent : root()).addChild(area);
    return area;
}

Foreign &Rig::foreign(const QString &name, Node &place)
{
    return make<ForeignAtNode>(name, place);
}

ListenerSpy &Rig::actor(const QString &name, Answer answer, const QRectF &geometry, Node *parent)
{
    return listener(name, answer, node(name, geometry, parent));
}

ListenerSpy &Rig::listener(const QString &name, Answer answer, Node &node, Phase phase)
{
    auto &listener = make<ListenerSpy>(name, *this, name, answer);
    listener.setPhase(phase);
    node.addListener(listener);
    return listener;
}

LayerSpy &Rig::layer(const QString &name, Answer answer, int priority, Node *area)
{
    auto &layer = make<LayerSpy>(name, *this, name, answer, area);
    layer.setPriority(priority);
    router->dispatcher().add(layer);
    return layer;
}

AllAtOnceSpy &Rig::allAtOnce(const QString &name, Node *area)
{
    auto &layer = make<AllAtOnceSpy>(name, *this, name, area);
    router->dispatcher().add(layer);
    return layer;
}

ProcessorSpy &Rig::processor(const QString &name, Answer answer, Multiplexer &multiplexer)
{
    auto &processor = make<ProcessorSpy>(name, *this, name, answer);
    multiplexer.add(processor);
    return processor;
}

ProcessorSpy &Rig::before(Answer answer)
{
    return processor("before", answer, router->beforeStage());
}

ProcessorSpy &Rig::after(Answer answer)
{
    return processor("after", answer, router->afterStage());
}

void Rig::startOver(const std::vector<Foreign *> &foreign)
{
    hosted().start({{0, inBox}}, [&](const Touch &) { return foreign; });
}

QString Rig::nameOf(const Tracked *object) const
{
    if (!object)
        return "nothing";
    for (const auto &[name, owned] : m_objects) {
        if (owned.get() == object)
            return name;
    }
    return object == &router->scene().root() ? "root" : "unknown";
}

QString Rig::describe(const Route &route) const
{
    QStringList entries;
    for (const Route::Entry &entry : route.entries) {
        entries << QString("%1 %2 %3")
                       .arg(int(entry.step))
                       .arg(nameOf(entry.subject), touchstage::nameOf(entry.verdict));
    }
    return entries.join(", ");
}

void RigTest::expectWarning(const QString &pattern)
{
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression(pattern));
}

void RigTest::init()
{
    QTest::failOnWarning(QRegularExpression(".*"));
    rig = std::make_unique<Rig>();
}
