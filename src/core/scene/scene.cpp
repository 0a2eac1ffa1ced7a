#include <touchstage/scene.h>

#include "childindex.h"
#include "depth.h"

#include <touchstage/detail/hosted.h>

#include <algorithm>

namespace touchstage {

Scene::CancelPause::CancelPause(Scene &scene) : m_scene(&scene)
{
    ++scene.m_cancelPauses;
}

Scene::CancelPause::~CancelPause()
{
    if (m_scene && --m_scene->m_cancelPauses == 0)
        m_scene->reviewFocus();
}

void Scene::CancelPause::endQuietly()
{
    if (m_scene)
        --m_scene->m_cancelPauses;
    m_scene = nullptr;
}

Scene::Scene()
{
    m_root.m_scene = this;
}

Scene::~Scene()
{
    expireHandles();
    m_root.enter(nullptr);
}

Node *Scene::hit(QPointF point, HitMode mode)
{
    Node *found = hitDirectly(point, mode);
    if (m_margins.empty())
        return found;
    Node *near = hitByMargin(point, mode, found);
    return near && m_unseen && m_unseen->encloses(*near) ? found : near;
}

void Scene::countMargin(qreal margin, int change)
{
    if (margin > 0 && (m_margins[margin] += change) == 0)
        m_margins.erase(margin);
}

bool Scene::isClippedAway(const Node &node, QPointF point) const
{
    for (const Node *inner = &node; inner != m_topModal && inner->parent();
         inner = inner->parent()) {
        const Node *outer = inner->parent();
        if (outer->parent() && outer->clips() && isClippedAt(*outer, outer->mapFromStage(point)))
            return true;
    }
    return false;
}

Node *Scene::hitDirectly(QPointF point, HitMode mode)
{
    if (!m_root.isVisible())
        return nullptr;
    Node *found = m_root.hit(point, mode);
    if (!m_topModal || (found && !isBlocked(*found)))
        return found;
    // An ancestor that clips or is untouchable takes nothing from a modal.
    found = m_topModal->hit(m_topModal->mapFromStage(point), mode);
    return found ? found : m_topModal;
}

Node *Scene::coverAt(QPointF point)
{
    if (m_opaqueCount == 0 || !m_root.isVisible())
        return m_topModal;
    Node *opaque = opaqueAt(m_root, point);
    return opaque && !isBlocked(*opaque) ? opaque : m_topModal;
}

Node *Scene::opaqueAt(Node &node, QPointF point) const
{
    Node *inner = nullptr;
    const Depth depth;
    if (node.hasChildren() && !isClippedAt(node, point) && !depth.isExceeded()) {
        inner = node.m_children->topmostAt(point, [this, point](Node &child) {
            const bool matters = (child.isOpaque() || child.hasChildren()) && &child != m_unseen;
            return matters ? opaqueAt(child, child.mapFromParent(point)) : nullptr;
        });
    }
    if (!node.isOpaque() || (inner && !isInUnderlay(node, *inner)))
        return inner;
    return node.contains(point) ? &node : inner;
}

std::vector<Sighting> Scene::nodesAt(QPointF point)
{
    std::vector<Sighting> found;
    collect({&m_root}, point, found);
    return found;
}

void Scene::collect(Sighting sighting, QPointF point, std::vector<Sighting> &found)
{
    Node &node = *sighting.node;
    const Depth depth;
    if (!node.isVisible() || depth.isExceeded())
        return;
    sighting.disabled |= !node.isEnabled() || node.touchable() == Touchable::Disabled;

    ChildIndex::Candidates children;
    if (node.hasChildren())
        node.m_children->appendIn({point, QSizeF(0, 0)}, children);
    std::sort(children.begin(), children.end(),
              [](const Node *a, const Node *b) { return b->stacking() < a->stacking(); });
    const auto underlay = std::find_if(children.begin(), children.end(),
                                       [](const Node *child) { return child->stacking().z < 0; });

    const bool clipped = sighting.clipped || isClippedAt(node, point);
    const auto descend = [&](Node *child) {
        collect({child, sighting.disabled, clipped}, child->mapFromParent(point), found);
    };
    std::for_each(children.begin(), underlay, descend);
    if (node.isTarget() && node.touchable() != Touchable::ChildrenOnly && node.contains(point))
        found.push_back(sighting);
    std::for_each(underlay, children.end(), descend);
}

bool Scene::canFocus(const Node *node) const
{
    return !node || (node->scene() == this && node->isLive());
}

bool Scene::setKeyboardFocus(Node *node)
{
    if (!canFocus(node) || (node && isBlocked(*node)))
        return false;
    m_keyboardFocus = node ? node : m_topModal.get();
    return true;
}

bool Scene::setScrollFocus(Node *node)
{
    if (!canFocus(node))
        return false;
    m_scrollFocus = node;
    return true;
}

// What leaves or is hidden does not change the order of those that stay.
void Scene::review(const Node *changed)
{
    const Window *top = m_topModal;
    const bool topStays = top && !(changed && changed->isShown())
                          && std::find(m_modals.rbegin(), m_modals.rend(), top) != m_modals.rend()
                          && top->isShown();
    if (!topStays && (m_hadModal || !m_modals.empty()))
        electModal();
    reviewFocus();
}

void Scene::reviewFocus()
{
    if (!canFocus(m_scrollFocus))
        m_scrollFocus = nullptr;
    if (!setKeyboardFocus(m_keyboardFocus))
        setKeyboardFocus(nullptr);
    if (m_onReview)
        m_onReview();
}

void Scene::electModal()
{
    Window *top = nullptr;
    // The newest is most often the highest.
    for (auto modal = m_modals.rbegin(); modal != m_modals.rend(); ++modal) {
        if ((!top || top->isBeneath(**modal)) && (*modal)->isShown())
            top = *modal;
    }
    if (top == m_topModal && m_hadModal == bool(top))
        return;
    moveFocus(m_topModal, top);
    m_topModal = top;
    m_hadModal = top;
    ++m_modalEpoch;
}

void Scene::moveFocus(Window *before, Window *after)
{
    if (!m_hadModal)
        m_focusUnderModal = m_keyboardFocus;
    else if (before)
        before->m_focusInside = m_keyboardFocus;

    const bool mayStay = m_keyboardFocus && m_keyboardFocus != before && canFocus(m_keyboardFocus)
                         && !(after && m_keyboardFocus->isBeneath(*after));
    if (!mayStay)
        m_keyboardFocus = after ? after->m_focusInside : m_focusUnderModal;
}

} // namespace touchstage
