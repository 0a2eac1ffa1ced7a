#include "farorigins.h"

#include "mirror/itemnode.h"
#include "sight.h"

#include <QtQuick/QQuickWindow>
#include <QtQuick/QSGNode>

#include <cmath>

namespace touchstage {

namespace {

// One for each visible child in paint order, or none if Qt has laid them out otherwise.
QList<std::pair<QQuickItem *, QSGTransformNode *>> childNodesOf(const QQuickItem &item,
                                                                QSGNode *node)
{
    const auto isWrapper = [](QSGNode::NodeType type) {
        return type == QSGNode::OpacityNodeType || type == QSGNode::ClipNodeType;
    };
    while (node->firstChild() && isWrapper(node->firstChild()->type()))
        node = node->firstChild();

    QList<QQuickItem *> children = paintOrder(&item);
    children.removeIf([](const QQuickItem *child) { return !child->isVisible(); });
    QList<std::pair<QQuickItem *, QSGTransformNode *>> pairs;
    for (QSGNode *child = node->firstChild(); child; child = child->nextSibling()) {
        if (child->type() == QSGNode::TransformNodeType)
            pairs.append({children.value(pairs.size()), static_cast<QSGTransformNode *>(child)});
    }
    return pairs.size() == children.size() ? pairs : decltype(pairs)();
}

// A round one, so that it stays the same through a pan. An item's own contents and clip are drawn
// about its real origin.
QPointF nearOriginOf(const QQuickItem &item)
{
    const QTransform toWindow = item.itemTransform(nullptr, nullptr);
    if (!Sight::isFar(toWindow) || item.clip() || item.flags() & QQuickItem::ItemHasContents)
        return {};
    const qreal step = std::exp2(14 - std::ilogb(toWindow.determinant()) / 2);
    const QPointF corner = toWindow.inverted().map(QPointF());
    return QPointF(std::round(corner.x() / step), std::round(corner.y() / step)) * step;
}

} // namespace

// Leads to the window's tree of nodes, for as long as that lives.
class FarOrigins::Anchor : public QSGNode
{
public:
    explicit Anchor(std::shared_ptr<QSGNode *> pointer) : m_pointer(std::move(pointer))
    {
        *m_pointer = this;
    }
    ~Anchor() override { *m_pointer = *m_pointer == this ? nullptr : *m_pointer; }

private:
    std::shared_ptr<QSGNode *> m_pointer;
};

struct FarOrigins::Pass
{
    QSet<const QQuickItem *> toWatched; // those items and their ancestors
    QSet<const QQuickItem *> toVisit;
    QSet<const QQuickItem *> wasShifted;
    QList<QPointer<QQuickItem>> shifted;

    void visit(const QQuickItem &item, QSGNode *node, QPointF origin)
    {
        for (const auto &[child, childNode] : childNodesOf(item, node)) {
            const bool mayShift =
                toWatched.contains(child) && !childNodesOf(*child, childNode).isEmpty();
            const QPointF inner = mayShift ? nearOriginOf(*child) : QPointF();
            if (!inner.isNull())
                shifted.append(child);
            if (!origin.isNull() || !inner.isNull() || wasShifted.contains(&item)
                || wasShifted.contains(child)) {
                const QMatrix4x4 matrix(QTransform::fromTranslate(inner.x(), inner.y())
                                        * transformToParent(child)
                                        * QTransform::fromTranslate(-origin.x(), -origin.y()));
                if (matrix != childNode->matrix())
                    childNode->setMatrix(matrix);
            }
            if (toVisit.contains(child))
                visit(*child, childNode, inner);
        }
    }
};

FarOrigins::FarOrigins(QQuickWindow &window) : Frame(window.contentItem(), window.contentItem())
{
    setFlag(ItemHasContents);
    connect(&window, &QQuickWindow::afterSynchronizing, this, &FarOrigins::rewrite,
            Qt::DirectConnection);
}

void FarOrigins::watch(QQuickItem &item)
{
    QQuickWindow &window = *item.window();
    auto *origins = window.contentItem()->findChild<FarOrigins *>({}, Qt::FindDirectChildrenOnly);
    if (!origins)
        origins = new FarOrigins(window);
    origins->m_watched.removeAll(nullptr);
    if (!origins->m_watched.contains(&item))
        origins->m_watched.append(&item);
}

QSGNode *FarOrigins::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    return old ? old : new Anchor(m_anchor);
}

// On the render thread, while the items' thread waits.
void FarOrigins::rewrite()
{
    QSGNode *ownNode = *m_anchor ? (*m_anchor)->parent() : nullptr;
    if (!ownNode || !ownNode->parent() || !parentItem())
        return;
    Pass pass;
    const auto addPath = [](QSet<const QQuickItem *> &items, const QQuickItem *item) {
        for (; item; item = item->parentItem())
            items.insert(item);
    };
    for (const QPointer<QQuickItem> &item : std::as_const(m_watched))
        addPath(pass.toWatched, item);
    pass.toVisit = pass.toWatched;
    for (const QPointer<QQuickItem> &item : std::as_const(m_shifted)) {
        addPath(pass.toVisit, item);
        pass.wasShifted.insert(item);
    }
    pass.visit(*parentItem(), ownNode->parent(), {});
    m_shifted = pass.shifted;
}

} // namespace touchstage
