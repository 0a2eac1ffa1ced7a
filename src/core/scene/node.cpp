#include <touchstage/node.h>

#include "childindex.h"
#include "depth.h"

#include <touchstage/scene.h>

#include <algorithm>

namespace touchstage {

namespace {

int depthOf(const Node *node)
{
    int depth = 0;
    while ((node = node->parent()))
        ++depth;
    return depth;
}

} // namespace

Node::Node() : Node(QRectF()) {}

Node::Node(const QRectF &geometry)
    : m_geometry(geometry),
      m_visible(true),
      m_clips(false),
      m_opaque(false),
      m_inTitleBar(false),
      m_preventsStealing(false)
{
}

Node::~Node()
{
    remove();
    expireHandles();
    while (m_listeners)
        removeListener(*m_listeners);
    while (hasChildren())
        m_children->nodes().back()->remove();
}

std::vector<Node *> Node::children() const
{
    std::vector<Node *> nodes = m_children ? m_children->nodes() : std::vector<Node *>();
    std::sort(nodes.begin(), nodes.end(),
              [](const Node *a, const Node *b) { return a->stacking() < b->stacking(); });
    return nodes;
}

bool Node::hasChildren() const
{
    return m_children && !m_children->nodes().empty();
}

void Node::addChild(Node &child)
{
    const bool isRoot = child.m_scene && !child.m_parent;
    if (isRoot || &child == this || (child.hasChildren() && child.encloses(*this))) {
        qWarning("TouchStage: a root, or a node's own ancestor, cannot become its child");
        return;
    }
    const Handle<Scene> before = child.m_scene;
    const Handle<Scene> after = m_scene;
    child.detach();
    if (!m_children)
        m_children = std::make_unique<ChildIndex>();
    m_children->add(child);
    child.m_parent = this;
    child.m_index = m_children->aboveAll();
    boundsChanged();
    const std::size_t modals = m_scene ? m_scene->m_modals.size() : 0;
    child.enter(m_scene);

    const Handle<Node> added = &child;
    // A review may run handlers, and a newcomer without a modal gives no cause for one.
    const bool matters = after && (before == after || after->m_modals.size() != modals);
    if (before && before != after)
        before->review();
    if (matters && after)
        after->review(added);
}

void Node::remove()
{
    if (!m_parent)
        return;
    Scene *before = m_scene;
    detach();
    enter(nullptr);
    if (before)
        before->review();
}

void Node::detach()
{
    if (!m_parent)
        return;
    m_parent->m_children->remove(*this);
    m_inTitleBar = false;
    std::exchange(m_parent, nullptr)->boundsChanged();
}

// Moves the subtree to a scene, parents first.
void Node::enter(Scene *scene)
{
    if (m_scene == scene)
        return;
    for (QVarLengthArray<Node *, 32> pending{this}; !pending.isEmpty();) {
        Node *node = pending.last();
        pending.removeLast();
        Scene *before = std::exchange(node->m_scene, scene);
        if (node->m_opaque && before)
            --before->m_opaqueCount;
        if (node->m_opaque && scene)
            ++scene->m_opaqueCount;
        if (before)
            before->countMargin(node->m_hitMargin, -1);
        if (scene)
            scene->countMargin(node->m_hitMargin, 1);
        node->sceneChanged(before);
        if (node->hasChildren()) {
            const std::vector<Node *> &nodes = node->m_children->nodes();
            std::copy(nodes.rbegin(), nodes.rend(), std::back_inserter(pending));
        }
    }
}

void Node::toFront()
{
    if (!m_parent)
        return;
    m_index = m_parent->m_children->aboveAll();
    stateChanged();
}

void Node::toBack()
{
    if (!m_parent)
        return;
    m_index = m_parent->m_children->beneathAll();
    stateChanged();
}

bool Node::encloses(const Node &other) const
{
    const Node *node = &other;
    while (node && node != this)
        node = node->m_parent;
    return node;
}

bool Node::isBeneath(const Node &other) const
{
    const Node *mine = this;
    const Node *theirs = &other;
    const Node *theirChild = nullptr;
    int lead = depthOf(mine) - depthOf(theirs);
    for (; lead > 0; --lead)
        mine = mine->m_parent;
    for (; lead < 0; ++lead)
        theirChild = std::exchange(theirs, theirs->m_parent);
    if (mine == theirs)
        return theirChild && theirChild->stacking().z >= 0;
    while (mine->m_parent != theirs->m_parent) {
        mine = mine->m_parent;
        theirs = theirs->m_parent;
    }
    return mine->m_parent && mine->stacking() < theirs->stacking();
}

void Node::setGeometry(const QRectF &geometry)
{
    m_geometry = geometry;
    boundsChanged();
}

void Node::setScale(qreal scale)
{
    m_scale = scale;
    boundsChanged();
}

void Node::setRotation(qreal degrees)
{
    m_rotation = degrees;
    boundsChanged();
}

QTransform Node::transform() const
{
    const QRectF rect = geometry();
    if (!qIsFinite(rect.x() + rect.y() + rect.width() + rect.height() + m_scale + m_rotation))
        return QTransform::fromScale(0, 0);
    if (m_scale == 1 && m_rotation == 0)
        return QTransform::fromTranslate(rect.x(), rect.y());
    return QTransform::fromTranslate(rect.center().x(), rect.center().y())
        .rotate(m_rotation)
        .scale(m_scale, m_scale)
        .translate(-rect.width() / 2, -rect.height() / 2);
}

QTransform Node::stageTransform() const
{
    QTransform toStage;
    for (const Node *node = this; node->m_parent; node = node->m_parent)
        toStage *= node->transform();
    return toStage;
}

QPointF Node::mapFromParent(QPointF point) const
{
    const QTransform toParent = transform();
    if (toParent.m11() == 1 && toParent.m22() == 1 && toParent.type() <= QTransform::TxTranslate)
        return point - QPointF(toParent.dx(), toParent.dy());
    bool invertible = false;
    const QTransform fromParent = toParent.inverted(&invertible);
    return invertible ? fromParent.map(point) : QPointF(qQNaN(), qQNaN());
}

QPointF Node::mapFromStage(QPointF point) const
{
    mapEachFromStage({&point});
    return point;
}

void Node::mapEachFromStage(std::initializer_list<QPointF *> points) const
{
    QVarLengthArray<const Node *, 32> path;
    for (const Node *node = this; node->m_parent; node = node->m_parent)
        path.append(node);
    for (auto node = path.crbegin(); node != path.crend(); ++node) {
        const std::optional<QPointF> shift = (*node)->shift();
        if (shift && shift->x() == 0 && shift->y() == 0)
            continue;
        for (QPointF *point : points)
            *point = shift ? *point - *shift : (*node)->mapFromParent(*point);
    }
}

void Node::setVisible(bool visible)
{
    if (m_visible == visible)
        return;
    m_visible = visible;
    stateChanged();
}

bool Node::isShown() const
{
    const Node *node = this;
    while (node && node->isVisible())
        node = node->m_parent;
    return m_scene && !node;
}

bool Node::isLive() const
{
    const Node *node = this;
    while (node && node->isVisible() && node->isEnabled())
        node = node->m_parent;
    return m_scene && !node;
}

void Node::setClips(bool clips)
{
    m_clips = clips;
    boundsChanged();
}

void Node::setOpaque(bool opaque)
{
    if (m_scene)
        m_scene->m_opaqueCount += int(opaque) - int(m_opaque);
    m_opaque = opaque;
}

void Node::setHitMargin(qreal margin)
{
    margin = qIsFinite(margin) ? std::max(margin, 0.0) : 0;
    if (m_scene) {
        m_scene->countMargin(m_hitMargin, -1);
        m_scene->countMargin(margin, 1);
    }
    m_hitMargin = margin;
}

bool Node::contains(QPointF point) const
{
    const QSizeF size = geometry().size();
    return point.x() >= 0 && point.y() >= 0 && point.x() < size.width()
           && point.y() < size.height();
}

Node *Node::hit(QPointF point, HitMode mode)
{
    const Touchable touchable = mode == HitMode::Visible ? Touchable::Enabled
                                : isEnabled()            ? m_touchable
                                                         : Touchable::Disabled;
    if (touchable == Touchable::Disabled)
        return nullptr;
    Node *inner = hitChildren(point, mode);
    if (touchable != Touchable::Enabled || !isTarget() || (inner && !isInUnderlay(*this, *inner)))
        return inner;
    return contains(point) ? this : inner;
}

Node *Node::hitChildren(QPointF point, HitMode mode, bool (*filter)(const Node &))
{
    if (!hasChildren() || isClippedAt(*this, point))
        return nullptr;
    const Depth depth;
    if (depth.isExceeded())
        return nullptr;
    return m_children->topmostAt(point, [&](Node &child) {
        const bool counts = (!filter || filter(child)) && !(m_scene && m_scene->m_unseen == &child);
        return counts ? child.hit(child.mapFromParent(point), mode) : nullptr;
    });
}

std::vector<Node *> Node::childrenIn(const QRectF &rect)
{
    std::vector<Node *> found;
    if (hasChildren())
        m_children->appendIn(rect, found);
    return found;
}

std::optional<QRectF> Node::hitBounds() const
{
    return QRectF(QPointF(), geometry().size());
}

const Node *Node::shownRow() const
{
    const Node *row = m_parent ? m_parent->m_parent : nullptr;
    return row && row->isRow() ? row : nullptr;
}

Node *Node::subjectFor(Node *target)
{
    Node *subject = this;
    for (; target && target != this; target = target->m_parent) {
        if (target->isRow())
            subject = target;
    }
    return subject;
}

void Node::addListener(Listener &listener)
{
    if (listener.m_node == this)
        return;
    const bool moved = listener.m_node;
    if (moved)
        listener.m_node->unlist(listener);
    Listener *last = m_listeners ? m_listeners->m_previous : nullptr;
    (last ? last->m_next : m_listeners) = &listener;
    listener.m_previous = last;
    m_listeners->m_previous = &listener;
    listener.m_node = this;
    if (moved)
        listener.letGo();
}

void Node::removeListener(Listener &listener)
{
    if (listener.m_node != this)
        return;
    unlist(listener);
    listener.letGo();
}

void Node::unlist(Listener &listener)
{
    Listener *next = std::exchange(listener.m_next, nullptr);
    (next ? next : m_listeners)->m_previous = listener.m_previous;
    (m_listeners == &listener ? m_listeners : listener.m_previous->m_next) = next;
    listener.m_node = nullptr;
}

// The ancestors of a stale node are stale already, or their extent does not depend on it.
void Node::boundsChanged()
{
    Node *node = this;
    while (node->m_parent && node->m_parent->m_children->markStale(*node))
        node = node->m_parent;
}

void Node::stateChanged()
{
    if (m_scene)
        m_scene->review(this);
}

} // namespace touchstage
