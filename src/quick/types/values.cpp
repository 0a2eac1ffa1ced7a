#include "values.h"

#include "mirror/itemnode.h"
#include "stage/stagehost.h"

#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

thread_local ReplyScope *innermostScope = nullptr;
thread_local quint64 lastToken = 0;

} // namespace

ReplyScope::ReplyScope(Event &event) : ReplyScope(nullptr)
{
    m_event = &event;
}

ReplyScope::ReplyScope(std::function<void()> claim)
    : m_claim(std::move(claim)), m_token(++lastToken), m_outer(std::exchange(innermostScope, this))
{
}

ReplyScope::~ReplyScope()
{
    innermostScope = m_outer;
}

PointValue::PointValue(const Touch &touch, const Node *node, QObject *receiver,
                       const ReplyScope *reply)
    : m_touch(touch),
      m_position(touch.position),
      m_start(touch.start),
      m_previous(touch.previous()),
      m_receiver(receiver),
      m_token(reply ? reply->token() : 0)
{
    if (node)
        node->mapEachFromStage({&m_position, &m_start, &m_previous});
}

void PointValue::reply(const char *method, void (Event::*call)()) const
{
    for (const ReplyScope *scope = innermostScope; scope; scope = scope->m_outer) {
        if (scope->m_token == m_token)
            return call ? (scope->m_event->*call)() : scope->m_claim();
    }
    qmlWarning(m_receiver) << method
                           << "() came too late and does nothing: call it in the handler that "
                              "is offered the input";
}

EventValue::EventValue(const Event &event, Node *node, QObject *receiver, const ReplyScope *reply)
    : PointValue(event.touch, node, receiver, reply),
      m_target(itemOf(event.target)),
      m_related(itemOf(event.related)),
      m_key(event.key),
      m_scroll(event.scroll),
      m_index(event.indexFor(node))
{
    const bool isRoot = !m_target && event.target && !event.target->parent();
    if (const StageHost *host = isRoot ? StageHost::of(itemOf(receiver)) : nullptr)
        m_target = host->stage();
}

} // namespace touchstage
