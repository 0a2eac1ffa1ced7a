#pragma once

#include <touchstage/dispatcher.h>
#include <touchstage/multiplexer.h>
#include <touchstage/route.h>
#include <touchstage/scene.h>

namespace touchstage {

struct RouterState;

/// Routes input through processors, delegates and a scene. Use it from one thread.
///
/// Whoever takes a press gets exactly one release or one cancel. The calls that feed input return
/// whether it was handled, which it always is under a modal.
class TOUCHSTAGE_CORE_EXPORT Router : public Tracked
{
public:
    /// Input that callbacks send from deeper than this is refused, except releases and cancels.
    static constexpr int maximumNesting = 32;

    Router();
    ~Router() override;

    Scene &scene();
    PriorityDispatcher &dispatcher();
    Multiplexer &beforeStage();
    Multiplexer &afterStage();

    /// A press on an id that is down first cancels the old one. Unknown ids, and positions that are
    /// not finite, are ignored.
    bool press(const Touches &touches);
    bool move(const Touches &touches);
    bool release(const Touches &touches);
    /// Ends the fingers, for every holder. They get no release.
    void cancel(const QVarLengthArray<int, 10> &ids, CancelReason reason = CancelReason::System);
    /// Cancels every hold, or those within a subtree. The fingers stay down and reach nobody, and
    /// a key does not repeat for whoever held it.
    void cancelTouches(const Node *subtree = nullptr);
    void cancelTouches(const Node &subtree, CancelReason reason);
    void cancelTouches(const std::function<bool(const Receiver &)> &which, CancelReason reason);
    /// The same for every finger, but for no key.
    void cancelFingers();
    /// Has the holders see whether they have moved from under their resting fingers.
    void refreshPresses();
    /// Ends every finger and key, as when the window loses the input.
    void cancelAll(CancelReason reason = CancelReason::System);

    bool mouseMove(const Touch &pointer);
    /// Sends Exited and Entered if something else is now under the resting mouse.
    void refreshHover();
    void mouseLeave();
    Node *hovered() const;

    bool scroll(const Touch &pointer, const Scroll &scroll);
    /// One step of a trackpad's pinch. The first that somebody takes decides who hears the rest.
    bool pinch(const Touch &pointer, const Pinch &step);
    void endPinch(CancelReason reason = CancelReason::NotCanceled);
    bool keyDown(const Key &key);
    bool keyTyped(const Key &key);
    /// As in libgdx, every listener around the focus hears it, even one whose hold was canceled.
    bool keyUp(const Key &key);
    /// Ends a key, or every key, for those who took it.
    void cancelKeys(CancelReason reason, const std::optional<Key> &key = {});

    /// When a recognizer next wants to know the time, on the clock of the touches.
    std::optional<qint64> nextDeadline() const;
    /// That time has come: long presses and single clicks that are due by then are recognised.
    void advance(qint64 time);

    /// The route that a press would take. It runs no callback.
    Route explain(QPointF point);
    /// Reports each real press when its route is over. While none is set, that costs nothing.
    void setRouteObserver(std::function<void(const Route &)> observer);
    /// Reports each hold that is canceled, just before its holder hears of it.
    void setCancelObserver(std::function<void(const Receiver &, const Touch &)> observer);
    /// Reports each finger that is won, just before the losers hear of it.
    void setContestObserver(std::function<void(const Decision &)> observer);
    /// The fingers that are down, and who holds one.
    Touches touches() const;
    std::vector<Receiver *> holders(int id) const;

private:
    friend class HostedRouting;
    bool pass(const Event &event);
    bool passKey(EventType type, const Key &key);

    // Shared with the calls in progress, so that a callback may destroy the router.
    std::shared_ptr<RouterState> m_state;
};

} // namespace touchstage
