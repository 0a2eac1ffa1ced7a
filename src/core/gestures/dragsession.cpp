#include <touchstage/dragsession.h>

#include "steps.h"

#include <algorithm>

namespace touchstage {

void DropTarget::letGo()
{
    while (!m_sessions.empty()) {
        if (!outlives(this, [this] { m_sessions.back()->leave(Report::Exited); }))
            return;
    }
    Listener::letGo();
}

DragSession::~DragSession()
{
    cancel();
}

Node *DragSession::nodeAt(Scene &scene, QPointF point) const
{
    const Scene::LookThrough lookThrough(scene, carried);
    Node *hit = scene.hit(point);
    const Node *cover = scene.coverAt(point);
    if (!cover)
        return hit || !scene.root().isVisible() ? hit : &scene.root();
    // A modal is the hit all around itself too.
    const bool missesModal =
        hit && hit == scene.topModal() && !hit->contains(hit->mapFromStage(point));
    return hit && !hit->isBeneath(*cover) && !missesModal ? hit : nullptr;
}

DropTarget *DragSession::targetFor(Node *node, QPointF point) const
{
    if (!node || !node->isLive())
        return nullptr;
    const Scene::LookThrough lookThrough(*node->scene(), carried);
    const Node *cover = node->scene()->coverAt(point);
    const auto isMine = [this](const QString &key) { return keys.contains(key); };
    for (; node && !(cover && node->isBeneath(*cover)); node = node->parent()) {
        for (Listener *listener = node->firstListener(); listener; listener = listener->next()) {
            auto *target = dynamic_cast<DropTarget *>(listener);
            if (target && target->isEnabled()
                && (target->keys.isEmpty()
                    || std::any_of(target->keys.cbegin(), target->keys.cend(), isMine)))
                return target;
        }
    }
    return nullptr;
}

void DragSession::moveTo(Node *node, const Touch &touch)
{
    if (m_ended)
        return;
    const quint64 move = ++m_moves;
    const Handle<Node> over = node;
    DropTarget *target = targetFor(over, touch.position);
    Node *before = m_target ? m_target->node() : nullptr;
    if (over && before && over->scene() == before->scene())
        m_touch = touch;

    if (m_target && (target != m_target || m_subject != before->subjectFor(over))) {
        if (!outlives(this, [this] { leave(DropTarget::Report::Exited); }) || m_ended
            || move != m_moves)
            return;
        target = targetFor(over, touch.position);
    }
    if (!target)
        return;
    m_node = over;
    m_touch = touch;
    const QPointF local = target->node()->mapFromStage(touch.position);
    const bool hasMoved = std::exchange(m_localPosition, local) != local;
    if (!m_target) {
        m_target = target;
        m_subject = target->node()->subjectFor(over);
        target->m_sessions.push_back(this);
        tell(*target, DropTarget::Report::Entered);
    } else if (hasMoved) {
        tell(*target, DropTarget::Report::Moved);
    }
}

void DragSession::drop()
{
    if (std::exchange(m_ended, true))
        return;
    m_droppedOn = m_target ? m_target->node() : nullptr;
    leave(DropTarget::Report::Dropped);
}

void DragSession::cancel()
{
    if (!std::exchange(m_ended, true))
        leave(DropTarget::Report::Exited);
}

void DragSession::leave(DropTarget::Report report)
{
    DropTarget *target = m_target;
    m_target = nullptr;
    m_subject = nullptr;
    if (!target)
        return;
    std::vector<DragSession *> &sessions = target->m_sessions;
    sessions.erase(std::find(sessions.begin(), sessions.end(), this));
    tell(*target, report);
}

void DragSession::tell(DropTarget &target, DropTarget::Report report)
{
    Event event(report == DropTarget::Report::Dropped ? EventType::TouchUp
                                                      : EventType::TouchDragged,
                m_touch);
    event.target = m_node;
    if (!m_target)
        m_node = nullptr;
    // The callback may destroy this session.
    const QVariant carriedPayload = payload;
    target.report(report, carriedPayload, event);
}

} // namespace touchstage
