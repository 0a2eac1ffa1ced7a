#pragma once

#include "holds.h"
#include "receiverref.h"

namespace touchstage {

inline bool isKey(EventType type)
{
    return type == EventType::KeyDown || type == EventType::KeyUp || type == EventType::KeyTyped;
}

enum class Taking { Watches, EndsRoute, AsItSwallows };

/// Offers a press to one receiver after another, and turns a yes into a hold at once, so that the
/// release is not lost if the callback goes on to spin an event loop.
class Claim
{
public:
    struct Terms
    {
        Step step;
        quint64 modalEpoch;
        /// Somebody else has the press already, so no hold ends its route.
        bool secondHand = false;
    };

    /// With no press, nothing can be held.
    Claim(Holds &holds, const Press *press, Terms terms);

    /// Calls the receiver, and sends any release or cancel that became due during the call.
    void offer(const ReceiverRef &ref, Event &event);
    /// The same in two halves, around a call of another kind.
    void open(const ReceiverRef &ref) { m_asked = &ref; }
    void close();

    void take(Taking taking);
    Contest *contest() const;
    /// The press ended inside an earlier callback, so nobody else should hear it begin.
    bool isTooLate() const { return m_press && !m_press->down; }
    bool isTaken() const { return m_taken; }
    bool hasEndedRoute() const { return m_endedRoute; }

    /// Hears of each receiver that has been asked, and whether it took the press or the event.
    std::function<void(Receiver &, bool)> observer;

private:
    Holds &m_holds;
    const Press *m_press;
    Terms m_terms;
    const ReceiverRef *m_asked = nullptr;
    const Event *m_event = nullptr;
    quint64 m_serial = 0;
    bool m_taken = false;
    bool m_endedRoute = false;
};

} // namespace touchstage
