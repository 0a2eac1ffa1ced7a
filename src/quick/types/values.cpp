#include "values.h"

#include "mirror/itemnode.h"
#include "stage.h"

#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

thread_local Ballot *innermostBallot = nullptr;
thread_local quint64 lastToken = 0;

} // namespace

Ballot::Ballot(std::function<void(Choice)> count)
    : m_count(std::move(count)), m_token(++lastToken), m_outer(std::exchange(innermostBallot, this))
{
}

Ballot::Ballot(Event &event)
    : Ballot([&event](Choice choice) {
          if (choice == Choice::Handle)
              event.handle();
          else if (choice == Choice::Stop)
              event.stop();
          else
              event.cancel();
      })
{
}

Ballot::~Ballot()
{
    innermostBallot = m_outer;
}

bool Ballot::cast(quint64 token, Choice choice)
{
    Ballot *ballot = innermostBallot;
    while (ballot && ballot->m_token != token)
        ballot = ballot->m_outer;
    if (ballot)
        ballot->m_count(choice);
    return ballot;
}

PointValue::PointValue(const Touch &touch, const Node *node, QObject *receiver,
                       const Ballot *ballot)
    : m_touch(touch),
      m_position(node ? node->mapFromStage(touch.position) : touch.position),
      m_start(!node                           ? touch.start
              : touch.start == touch.position ? m_position
                                              : node->mapFromStage(touch.start)),
      m_receiver(receiver),
      m_token(ballot ? ballot->token() : 0)
{
}

void PointValue::vote(Ballot::Choice choice, const char *method) const
{
    if (!Ballot::cast(m_token, choice)) {
        qmlWarning(m_receiver) << method
                               << "() came too late and does nothing: call it in the handler that "
                                  "is offered the input";
    }
}

EventValue::EventValue(const Event &event, const Node *node, QObject *receiver,
                       const Ballot *ballot)
    : PointValue(event.touch, node, receiver, ballot),
      m_target(itemOf(event.target)),
      m_related(itemOf(event.related)),
      m_key(event.key),
      m_scroll(event.scroll)
{
    if (!m_target && event.target && !event.target->parent())
        m_target = Stage::of(receiver);
}

} // namespace touchstage
