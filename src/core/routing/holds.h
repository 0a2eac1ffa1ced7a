#pragma once

#include "deadlines.h"
#include "velocitytracker.h"

#include <touchstage/route.h>
#include <touchstage/scene.h>

#include <functional>

namespace touchstage {

/// A finger, a key or the pinch of a trackpad, from its press to its end.
struct Press
{
    Touch touch; ///< The latest. Once it is up, its cancelReason says how it ended.
    std::optional<Key> key;
    bool down = true;
    VelocityTracker tracker = {};
    std::optional<Pinch> pinch = {}; ///< The latest step.
    mutable Contest contest = {};
    mutable bool wasTaken = false;
};

using Presses = QVarLengthArray<const Press *, 10>;

struct Hold
{
    const Press *press = nullptr;
    Handle<Receiver> receiver;
    Handle<Node> target;
    Step step = Step::Scene;
    bool endedRoute = false;
    /// The receiver is still inside the callback in which it took the press.
    bool provisional = true;
    CancelReason owed = CancelReason::NotCanceled;
    quint64 modalEpoch = 0;
    quint64 serial = 0;
};

/// Who holds which press: the only sender of moves, releases and cancels. A hold is removed before
/// its last callback, so none can end twice.
class Holds : public Tracked
{
public:
    enum class Timing { AfterItsOffer, AtOnce };
    using Selector = std::function<bool(const Hold &)>;

    /// `owner` keeps the scene and this object alive while callbacks run.
    void attach(Scene &scene, const std::weak_ptr<void> &owner);
    /// Those without a receiver are over.
    const std::vector<Hold> &all() const { return m_holds; }
    Hold *find(quint64 serial);
    /// A receiver holds a key once, however often it takes it.
    Hold *findKey(const Receiver &taker, const Key &key);
    quint64 add(const Hold &hold);
    /// The offer is over. Sends whatever has become due meanwhile.
    void confirm(quint64 serial);
    /// Forgets a key's hold, because its taker is about to hear the release.
    void discharge(const Receiver &taker, const Key &key);
    /// Whether the receiver has been sent the end of the key, and so must hear no more of it.
    bool hasLostKey(const Receiver &receiver, const Key &key) const;
    /// Lets the receivers whose hold on this key was ended hear its next press.
    void forgetLosersOfKey(const Key &key);

    /// Passes on each press's move, or its end if it is up. Returns whether anybody holds one,
    /// other than a processor that only listens in.
    bool update(const Presses &presses);
    /// Ends a key or a pinch, and passes that on.
    void end(Press &press, CancelReason reason);
    /// Sends the ends that an outer call has not come to yet, so that no new press overtakes them.
    void settle();
    void cancel(const Selector &which, CancelReason reason);
    /// cancel() in two halves, of which only the second runs callbacks.
    void owe(const Selector &which, CancelReason reason);
    void sendOwed();
    void cancelAllOf(const Receiver &receiver, Timing timing);
    /// Receiver::letGo() without its callbacks. Several receivers that go together are all
    /// marked before the first one's callback runs.
    static void markRemoved(Receiver &receiver);
    /// Cancels the holds that a change of the scene has taken out or put beneath a modal.
    void review();

    std::function<void(const Receiver &, const Touch &)> cancelObserver;
    std::function<void(const Decision &)> contestObserver;
    /// Whether anybody observes routes or contests.
    bool isObserved = false;
    Deadlines deadlines;
    /// Counts what may end a route: a claim, a lifted finger, a change of the scene.
    quint64 changes = 0;

private:
    using Serials = QVarLengthArray<quint64, 16>;

    CancelReason faultOf(Hold &hold) const;
    void updateOneByOne(const Press *press, Step first, Step last);
    void updateAllAtOnce(const Presses &presses);
    void send(quint64 serial);
    void sendOwedNow();
    void sendTogether(const Serials &serials);
    void erase(const Hold &hold);
    void sweep();
    bool observeCancel(Receiver &receiver, const Touches &touches) const;

    Scene *m_scene = nullptr;
    std::weak_ptr<void> m_owner;
    std::vector<Hold> m_holds; // oldest first
    std::vector<std::pair<Handle<Receiver>, Key>> m_lostKeys;
    quint64 m_serial = 0;
};

} // namespace touchstage
