#include "mirror.h"

#include "items/frame.h"
#include "qt/rows/rowwatch.h"
#include "sceneitem.h"

#include <touchstage/scene.h>

#include <QtCore/QMetaMethod>
#include <QtCore/QTimer>

namespace touchstage::mirror {

namespace {

QHash<const QQuickItem *, Node *> &plainNodes()
{
    static auto *nodes = new QHash<const QQuickItem *, Node *>; // items may outlive any static
    return *nodes;
}

} // namespace

// The node of a plain item that has one of ours inside it.
class AncestorNode : public QObject, public ItemNode<Node>
{
    Q_OBJECT

public:
    explicit AncestorNode(QQuickItem *item) : ItemNode(item)
    {
        setTouchable(Touchable::ChildrenOnly);
        plainNodes().insert(item, this);
        connect(item, &QQuickItem::parentChanged, this, [this] { relink(*this); });
        connect(item, &QObject::destroyed, this, [this] { discard(); });
    }

    bool isTarget() const override { return false; }

    void pin() { m_pinned = true; }

    // Removing a node can cancel presses, and so run any code.
    static void prune(Node *node)
    {
        auto *ancestor =
            node && !node->hasChildren() ? dynamic_cast<AncestorNode *>(node) : nullptr;
        if (ancestor && !ancestor->m_pinned)
            ancestor->discard();
    }

    Q_SLOT void refit() { reportBounds(); }

private:
    void refitAt(const QMetaMethod &signal) const override
    {
        static const QMetaMethod slot =
            staticMetaObject.method(staticMetaObject.indexOfSlot("refit()"));
        connect(item(), signal, this, slot);
    }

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

// Builds the missing nodes from the top down, so that deep trees need no recursion.
Node &ancestorNodeFor(QQuickItem *item)
{
    QVarLengthArray<QQuickItem *, 16> missing;
    for (QQuickItem *outer = item; outer && !nodeOf(outer); outer = homeOf(outer))
        missing.append(outer);
    for (auto outer = missing.crbegin(); outer != missing.crend(); ++outer)
        relink(*new AncestorNode(*outer));
    return *nodeOf(item);
}

void link(Node &node, QQuickItem *parent)
{
    Node *target = parent ? nodeOf(parent) : nullptr;
    if (parent && !target)
        target = &ancestorNodeFor(parent);
    const Handle<Node> before = node.parent();
    if (target == before)
        return;
    if (target)
        target->addChild(node);
    else
        node.remove();
    AncestorNode::prune(before);
}

void followRow(QQuickItem *row, RowWatch::State state)
{
    auto *reader = dynamic_cast<ItemReader *>(nodeOf(row));
    Scene *scene = reader ? reader->node().scene() : nullptr;
    if (state == RowWatch::State::Removed && scene) {
        // The model is in the middle of an update, and a cancel's handler may change it.
        Scene::CancelPause pause(*scene);
        QTimer::singleShot(0, row, [row] { review(row); });
        reader->setOutOfUse(true);
        pause.endQuietly();
    } else if (reader) {
        reader->setOutOfUse(state != RowWatch::State::InUse);
    }
}

} // namespace

Node *nodeOf(QQuickItem *item)
{
    auto *ours = qobject_cast<SceneItem *>(item);
    return ours ? ours->mirrorNode() : plainNodes().value(item);
}

Node &pin(QQuickItem *item)
{
    Node &node = ancestorNodeFor(item);
    if (auto *ancestor = dynamic_cast<AncestorNode *>(&node))
        ancestor->pin();
    return node;
}

void setRoot(QQuickItem *item, Node *root)
{
    if (root)
        plainNodes().insert(item, root);
    else
        plainNodes().remove(item);
}

QQuickItem *windowAround(QQuickItem *item)
{
    while (item && !dynamic_cast<const Window *>(nodeOf(item)))
        item = item->parentItem();
    return item;
}

bool isInWindowWithout(QQuickItem *item, const QQuickItem *other)
{
    const QQuickItem *window = windowAround(item);
    return window && !encloses(window, other);
}

void relink(ItemReader &reader)
{
    reader.noteNewParent();
    RowWatch::attachTo(reader.item(), followRow);
    link(reader.node(), homeOf(reader.item()));
}

void unlink(Node &node)
{
    link(node, nullptr);
}

void review(QQuickItem *item)
{
    if (auto *reader = dynamic_cast<ItemReader *>(nodeOf(item)))
        reader->reportState();
}

void invalidate(QQuickItem *item)
{
    std::vector<Node *> pending{nodeOf(item)};
    while (!pending.empty()) {
        Node *node = pending.back();
        pending.pop_back();
        if (!node)
            continue;
        if (auto *reader = dynamic_cast<ItemReader *>(node))
            reader->reportBounds();
        const std::vector<Node *> children = node->children();
        pending.insert(pending.end(), children.begin(), children.end());
    }
}

} // namespace touchstage::mirror

#include "mirror.moc"
