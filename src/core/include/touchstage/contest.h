#pragma once

#include <touchstage/handle.h>
#include <touchstage/touch.h>

#include <vector>

namespace touchstage {

class Holds;
class Node;
class Recognizer;
struct Press;

/// What a finger was won with.
enum class GestureKind : quint8 {
    Click,
    LongPress,
    Drag,
    Pinch,
    Stop, ///< The finger stopped something that was coasting.
};

/// How the contest for a finger ended.
struct Decision
{
    Touch touch;
    Handle<Recognizer> winner; ///< Null if a stock item took the finger.
    GestureKind gesture = GestureKind::Drag;
    std::vector<Handle<Recognizer>> losers;
};

/// The contest for one finger, among the Recognizers of the node under it and of its ancestors.
///
/// The first to be awarded the finger wins, and the others are canceled with Stolen. They hear each
/// move from the innermost outward, so the innermost wins a tie. A recognizer that has joined may
/// use the contest until it hears the finger end.
class TOUCHSTAGE_CORE_EXPORT Contest
{
public:
    /// The finger as it is now, even if the caller has yet to hear of its last move.
    const Touch &touch() const;
    bool isWonBy(const Recognizer &recognizer) const { return m_winner == &recognizer; }
    /// Whether nobody else has won or reserved the finger.
    bool isOpenTo(const Recognizer &recognizer) const;
    /// Whether the finger is safe from a stock Flickable or handler.
    bool isClaimed() const { return m_winner || m_reserver; }
    /// Whether no recognizer of the same kind has joined from farther inside.
    bool isInnermost(const Recognizer &recognizer) const;

    /// Keeps the others from winning, without canceling them. Does nothing unless it is open.
    void reserve(Recognizer &recognizer);
    void unreserve(const Recognizer &recognizer);
    /// Does nothing if there is a winner. The losers' callbacks may do anything.
    void award(Recognizer &recognizer, GestureKind gesture);

private:
    friend class Claim;
    friend class HostedRouting;
    friend class Recognizer;
    friend class Walk;

    bool admit(Recognizer &recognizer);
    void report(Recognizer *winner, GestureKind gesture) const;

    Holds *m_holds = nullptr;
    const Press *m_press = nullptr;
    Handle<Recognizer> m_reserver;
    Handle<Node> m_keeper;                     // the innermost node whose holder prevents stealing
    std::vector<Handle<Recognizer>> m_members; // only while somebody observes
    // These are only compared.
    const Recognizer *m_winner = nullptr;
    const Node *m_innermost[3] = {}; // by Recognizer::Kind
};

/// Such as "longPress".
TOUCHSTAGE_CORE_EXPORT const char *nameOf(GestureKind gesture);

} // namespace touchstage
