#include "mirror.h"

#include "itemnode.h"
#include "items/frame.h"
#include "sceneitem.h"

namespace touchstage::mirror {

namespace {

QHash<const QQuickItem *, Node *> &plainNodes()
{
    static auto *nodes = new QHash<const QQuickItem *, Node *>; // items may outlive any static
    return *nodes;
}

} // namespace

// The node of a plain item that has one of ours inside it.
class Carrier : public QObject, public ItemNode<Node>
{
    Q_OBJECT

public:
    explicit Carrier(QQuickItem *item) : ItemNode(item)
    {
        setTouchable(Touchable::ChildrenOnly);
        plainNodes().insert(item, this);
        connect(item, &QQuickItem::parentChanged, this, [this] { relink(); });
        connect(item, &QObject::destroyed, this, [this] { discard(); });
    }

    bool isTarget() const override { return false; }

    void pin() { m_pinned = true; }

    // Removing a node can cancel presses, and so run any code.
    static void prune(Node *node)
    {
        auto *carrier = node && !node->hasChildren() ? dynamic_cast<Carrier *>(node) : nullptr;
        if (carrier && !carrier->m_pinned)
            carrier->discard();
    }

    Q_SLOT void refit() { reportBounds(); }

private:
    void discard()
    {
        if (!plainNodes().remove(item()))
            return;
        m_pinned = true;
        item()->disconnect(this);
        unlink(*this);
        delete this;
    }

    bool m_pinned = false;
};

namespace {

// Builds the missing carriers from the top down, so that deep trees need no recursion.
Node &carrierFor(QQuickItem *item)
{
    QVarLengthArray<QQuickItem *, 16> missing;
    for (QQuickItem *outer = item; outer && !nodeOf(outer); outer = homeOf(outer))
        missing.append(outer);
    for (auto outer = missing.crbegin(); outer != missing.crend(); ++outer)
        (new Carrier(*outer))->relink();
    return *nodeOf(item);
}

} // namespace

Node *nodeOf(QQuickItem *item)
{
    auto *ours = qobject_cast<SceneItem *>(item);
    return ours ? ours->mirrorNode() : plainNodes().value(item);
}

Node &pin(QQuickItem *item)
{
    Node &node = carrierFor(item);
    if (auto *carrier = dynamic_cast<Carrier *>(&node))
        carrier->pin();
    return node;
}

void setRoot(QQuickItem *item, Node *root)
{
    if (root)
        plainNodes().insert(item, root);
    else
        plainNodes().remove(item);
}

void link(Node &node, QQuickItem *parent)
{
    Node *target = parent ? nodeOf(parent) : nullptr;
    if (parent && !target)
        target = &carrierFor(parent);
    const Handle<Node> before = node.parent();
    if (target == before)
        return;
    if (target)
        target->addChild(node);
    else
        node.remove();
    Carrier::prune(before);
}

void unlink(Node &node)
{
    link(node, nullptr);
}

void connectBounds(QQuickItem *item, const QMetaMethod &signal)
{
    static const int itemSlot = SceneItem::staticMetaObject.indexOfSlot("refit()");
    static const int carrierSlot = Carrier::staticMetaObject.indexOfSlot("refit()");
    if (qobject_cast<SceneItem *>(item))
        QObject::connect(item, signal, item, SceneItem::staticMetaObject.method(itemSlot));
    else if (auto *carrier = dynamic_cast<Carrier *>(nodeOf(item)))
        QObject::connect(item, signal, carrier, Carrier::staticMetaObject.method(carrierSlot));
}

void review(QQuickItem *item)
{
    if (auto *reflection = dynamic_cast<Reflection *>(nodeOf(item)))
        reflection->reportState();
}

void invalidate(QQuickItem *item)
{
    std::vector<Node *> pending{nodeOf(item)};
    while (!pending.empty()) {
        Node *node = pending.back();
        pending.pop_back();
        if (!node)
            continue;
        if (auto *reflection = dynamic_cast<Reflection *>(node))
            reflection->reportBounds();
        const std::vector<Node *> children = node->children();
        pending.insert(pending.end(), children.begin(), children.end());
    }
}

} // namespace touchstage::mirror

#include "mirror.moc"
