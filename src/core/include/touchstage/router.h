#pragma once

#include <touchstage/dispatcher.h>
#include <touchstage/multiplexer.h>
#include <touchstage/route.h>
#include <touchstage/scene.h>

namespace touchstage {

class Walk;
struct RouterState;

/// Where a finger's route stands.
enum class Progress {
    Unknown, ///< The router does not know the finger.
    Waiting, ///< It has come to something foreign.
    Ended,   ///< It was taken here, or stopped by a cover.
    TakenByForeign,
    Passed, ///< Nobody took it; it goes on behind the stage.
};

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
    /// Cancels every hold, or those within a subtree. The fingers stay down and reach nobody.
    void cancelTouches(const Node *subtree = nullptr);
    void cancelTouches(const Node &subtree, CancelReason reason);
    void cancelTouches(const std::function<bool(const Receiver &)> &which, CancelReason reason);
    /// Ends every finger and key, as when the window loses the input.
    void cancelAll(CancelReason reason = CancelReason::System);

    /// `over` is the topmost foreign thing that hovers at the pointer.
    bool mouseMove(const Touch &pointer, const Foreign *over = nullptr);
    /// Sends Exited and Entered if something else is now under the resting mouse. Give its
    /// position if it has been dragged since it last hovered.
    void refreshHover(const Foreign *over = nullptr, std::optional<QPointF> position = {});
    void mouseLeave();
    Node *hovered() const;

    bool scroll(const Touch &pointer, const Scroll &scroll);
    bool keyDown(const Key &key);
    bool keyTyped(const Key &key);
    bool keyUp(const Key &key);
    /// Ends a key, or every key, for those who took it.
    void cancelKeys(CancelReason reason, std::optional<int> code = {});

    /// The route that a press would take, among the foreign things there, from top to bottom. It
    /// runs no callback.
    Route explain(QPointF point, const std::vector<Foreign *> &foreign = {});
    /// Reports each real press when its route is over. While none is set, that costs nothing.
    void setRouteObserver(std::function<void(const Route &)> observer);
    /// Reports each hold that is canceled, just before its holder hears of it.
    void setCancelObserver(std::function<void(const Receiver &, const Touch &)> observer);
    /// The fingers that are down, and who holds one.
    Touches touches() const;
    std::vector<Receiver *> holders(int id) const;

    // Guards drop a press unless it goes to step 1, or to something above the guard line.

    /// Drops the next press if it makes a double tap with this finger.
    void guardDoubleTap(int id, qint64 interval);
    /// The same for a tap that the router did not get, or that is over.
    void guardDoubleTap(const Touch &firstTap, qint64 interval);
    void setGuarded(bool guarded);
    void setGuardLine(Node *line);

    // Sharing the scene with another system, which visits its own things and reports its progress.

    using Ids = QVarLengthArray<int, 10>;
    /// The foreign things under a finger, from top to bottom. The first is enough unless a route
    /// observer is set, in which case they must live until the route is over.
    using ForeignAt = std::function<std::vector<Foreign *>(const Touch &)>;

    /// Takes each finger, by id, up to the first foreign thing under it.
    void start(const Touches &touches, const ForeignAt &foreignAt);
    /// The other system is about to offer these fingers to `foreign`. What comes first hears first.
    void reach(const Ids &ids, const Foreign &foreign);
    void takenByForeign(int id, Foreign &taker);
    /// Runs the rest of the route.
    void finish(const Ids &ids);
    /// The other system is done with these fingers: finishes their routes, and reports them.
    void conclude(const Ids &ids);
    Progress progress(int id) const;
    /// The node that a finger came down on, if any.
    Node *targetOf(int id) const;
    /// What a press at this place and time would be covered by: the guard line if it is guarded.
    Node *coverOf(const Touch &touch);
    /// The node of whoever ended the route, or the root. Null once nobody who did still holds it.
    Node *grip(int id) const;
    bool isStealable(int id) const;
    /// The other system has taken the finger from those who ended its route.
    void steal(int id);

    /// The same for the wheel and keys: a route that waits for the other system.
    class TOUCHSTAGE_CORE_EXPORT Passage
    {
    public:
        /// Runs step 1 for an event of type Scrolled, KeyDown, KeyTyped or KeyUp.
        Passage(Router &router, const Event &event);
        /// A KeyUp now ends the key for the takers that it missed.
        ~Passage();
        Q_DISABLE_COPY_MOVE(Passage)

        void reach(const Foreign &foreign);
        void takenByForeign();
        void finish();
        Progress progress() const;

    private:
        std::shared_ptr<RouterState> m_state;
        std::unique_ptr<Walk> m_walk;
    };

private:
    bool pass(const Event &event);
    bool passKey(EventType type, const Key &key);

    // Shared with the calls in progress, so that a callback may destroy the router.
    std::shared_ptr<RouterState> m_state;
};

} // namespace touchstage
