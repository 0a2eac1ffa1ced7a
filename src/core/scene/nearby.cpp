// The searches that ask the index for a rectangle: hit margins, and the nodes in an area.
#include "childindex.h"
#include "depth.h"

#include <touchstage/scene.h>

#include <QtCore/QLineF>

#include <algorithm>

namespace touchstage {

namespace {

QRectF boundsOf(const Node &node)
{
    return {QPointF(), node.geometry().size()};
}

// The point of the node's rectangle that is nearest to one of the stage, in stage coordinates.
QPointF nearestPointOf(const Node &node, QPointF point)
{
    const QPointF local = node.mapFromStage(point);
    const QRectF bounds = boundsOf(node);
    return node.stageTransform().map(QPointF(std::max(0.0, std::min(local.x(), bounds.right())),
                                             std::max(0.0, std::min(local.y(), bounds.bottom()))));
}

QPointF centreOf(const Node &node)
{
    return node.stageTransform().map(boundsOf(node).center());
}

qreal distanceTo(const Node &node, QPointF point, const QTransform &toWindow)
{
    return toWindow.map(QLineF(point, nearestPointOf(node, point))).length();
}

// The rows of a view are beside each other, with or without delegates.
const Node *containerOf(const Node &node)
{
    return (node.shownRow() ? node.shownRow() : &node)->parent();
}

// Looks for the nearest node whose margin a point is in.
struct MarginSearch
{
    Scene &scene;
    QPointF point;
    HitMode mode;
    const Node *hit;
    const Node *cover;
    QTransform toWindow;
    Node *best = nullptr;
    qreal bestDistance = 0;

    // A margin counts against what lies around or behind its node, but not against what is beside
    // it.
    bool beatsHit(const Node &node) const
    {
        if (!hit || hit == scene.topModal() || (hit != &node && hit->encloses(node)))
            return true;
        return containerOf(*hit) != containerOf(node) && hit->isBeneath(node)
               && hit->contains(hit->mapFromStage(centreOf(node)));
    }

    // Whether the part of it that is nearest to the point is. Its very edge may be that of a clip.
    bool isInSight(const Node &node) const
    {
        const QLineF inward(nearestPointOf(node, point), centreOf(node));
        return !scene.isClippedAway(node, inward.pointAt(0.001));
    }

    void consider(Node &node)
    {
        const qreal distance = distanceTo(node, point, toWindow);
        const bool isBetter =
            !best || distance < bestDistance || (distance == bestDistance && best->isBeneath(node));
        if (distance <= node.hitMargin() && isBetter && !boundsOf(node).isEmpty() && beatsHit(node)
            && !(cover && node.isBeneath(*cover)) && isInSight(node)) {
            best = &node;
            bestDistance = distance;
        }
    }

    void enter(Node &node, QPointF local, const QRectF &area)
    {
        const Depth depth;
        const bool isOff = !node.isEnabled() || node.touchable() == Touchable::Disabled;
        if (!node.isVisible() || (isOff && mode == HitMode::Touchable) || depth.isExceeded())
            return;
        const bool isTarget = mode == HitMode::Visible || node.touchable() == Touchable::Enabled;
        if (node.hitMargin() > 0 && isTarget && node.isTarget())
            consider(node);
        if (isClippedAt(node, local))
            return;
        for (Node *child : node.childrenIn(area)) {
            if (child->hitMargin() > 0 || child->hasChildren())
                enter(*child, child->mapFromParent(local),
                      child->transform().inverted().mapRect(area));
        }
    }
};

bool overlaps(const Node &node, const QTransform &toArea, const QRectF &area)
{
    const QRectF bounds = boundsOf(node);
    const QRectF box = toArea.mapRect(bounds);
    const bool boxOverlaps = box.left() < area.right() && box.right() > area.left()
                             && box.top() < area.bottom() && box.bottom() > area.top();
    if (!boxOverlaps || bounds.isEmpty() || toArea.type() <= QTransform::TxScale)
        return boxOverlaps && !bounds.isEmpty();
    // Two rectangles overlap unless a side of one of them parts them.
    const QRectF seen = toArea.inverted().mapRect(area);
    return seen.left() < bounds.right() && seen.right() > 0 && seen.top() < bounds.bottom()
           && seen.bottom() > 0;
}

void collectIn(Node &node, const QTransform &toArea, const QRectF &area, std::vector<Node *> &found)
{
    const Depth depth;
    if (depth.isExceeded())
        return;
    std::vector<std::pair<Stacking, Node *>> children;
    for (Node *child : node.childrenIn(toArea.inverted().mapRect(area))) {
        if (child->isVisible())
            children.emplace_back(child->stacking(), child);
    }
    std::sort(children.begin(), children.end(),
              [](const auto &a, const auto &b) { return a.first < b.first; });
    for (const auto &[stacking, child] : children) {
        const QTransform childToArea = child->transform() * toArea;
        if (child->isTarget() && overlaps(*child, childToArea, area))
            found.push_back(child);
        if (child->hasChildren())
            collectIn(*child, childToArea, area, found);
    }
}

} // namespace

std::vector<Node *> Node::descendantsIn(const QRectF &rect)
{
    std::vector<Node *> found;
    collectIn(*this, {}, rect.normalized(), found);
    return found;
}

bool Node::isWithinMargin(QPointF stagePoint) const
{
    return hitMargin() > 0 && m_scene
           && distanceTo(*this, stagePoint, m_scene->windowTransform()) <= hitMargin();
}

Node *Scene::hitByMargin(QPointF point, HitMode mode, Node *hit)
{
    MarginSearch search{*this, point, mode, hit, coverAt(point), windowTransform()};
    const qreal reach = m_margins.rbegin()->first;
    const QRectF around(search.toWindow.map(point) - QPointF(reach, reach),
                        QSizeF(reach, reach) * 2);
    search.enter(m_root, point, search.toWindow.inverted().mapRect(around));
    return search.best ? search.best : hit;
}

} // namespace touchstage
