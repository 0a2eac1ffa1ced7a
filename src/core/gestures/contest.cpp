#include <touchstage/contest.h>

#include "routing/holds.h"

#include <touchstage/recognizer.h>

namespace touchstage {

const Touch &Contest::touch() const
{
    return m_press->touch;
}

bool Contest::isOpenTo(const Recognizer &recognizer) const
{
    return m_winner ? m_winner == &recognizer : !m_reserver || m_reserver == &recognizer;
}

bool Contest::isInnermost(const Recognizer &recognizer) const
{
    const Node *innermost = m_innermost[int(recognizer.kind())];
    return !innermost || innermost == recognizer.node();
}

bool Contest::admit(Recognizer &recognizer)
{
    const Node *node = recognizer.node();
    const bool isKept = m_keeper && m_keeper != node && node->encloses(*m_keeper);
    if ((m_winner && m_winner != &recognizer) || isKept
        || (recognizer.kind() == Recognizer::Kind::Click && !isInnermost(recognizer)))
        return false;
    if (isInnermost(recognizer))
        m_innermost[int(recognizer.kind())] = node;
    if (m_holds->isObserved)
        m_members.emplace_back(&recognizer);
    return true;
}

void Contest::reserve(Recognizer &recognizer)
{
    if (isOpenTo(recognizer))
        m_reserver = &recognizer;
}

void Contest::unreserve(const Recognizer &recognizer)
{
    if (m_reserver == &recognizer)
        m_reserver = nullptr;
}

void Contest::award(Recognizer &recognizer, GestureKind gesture)
{
    if (m_winner)
        return;
    m_winner = &recognizer;
    const auto loses = [press = m_press, winner = m_winner](const Hold &hold) {
        return hold.press == press && hold.receiver != winner
               && dynamic_cast<const Recognizer *>(hold.receiver.get());
    };
    // The callbacks may end the finger, and this contest with it.
    const Handle<Holds> holds = m_holds;
    // A finger that has lifted ends for the others with its release.
    if (m_press->down)
        holds->owe(loses, CancelReason::Stolen);
    report(&recognizer, gesture);
    if (holds)
        holds->sendOwed();
}

void Contest::report(Recognizer *winner, GestureKind gesture) const
{
    if (!m_holds || !m_holds->contestObserver || (!winner && m_members.empty()))
        return;
    Decision decision{touch(), winner, gesture, {}};
    std::copy_if(m_members.begin(), m_members.end(), std::back_inserter(decision.losers),
                 [winner](const Recognizer *member) { return member && member != winner; });
    const auto observer = m_holds->contestObserver;
    observer(decision);
}

const char *nameOf(GestureKind gesture)
{
    constexpr const char *names[] = {"click", "longPress", "drag", "pinch", "stop"};
    return names[int(gesture)];
}

} // namespace touchstage
