#pragma once

#include "fingerstate.h"
#include "hitmask.h"
#include "modal/cover.h"
#include "qt/filterpause.h"
#include "stage/stockitems.h"

#include <QtGui/QPointingDevice>

#include <algorithm>
#include <forward_list>

namespace touchstage {

/// A finger, a mouse button or a stylus tip that is down in a window, and who may hear of it.
class Finger final : public HiddenPoint
{
public:
    using State = FingerState;
    using Transition = FingerTransition;

    /// How Qt Quick is shown its events.
    enum class Transport {
        Qt,
        Direct,        ///< Only to event filters, since no stock item was under its press.
        Stylus,        ///< As tablet events to handlers, and then as mouse events to all.
        StylusAsMouse, ///< Only as the mouse events, since something of ours has taken it.
    };

    /// A Stage whose router knows the finger, and the stock items that its route names.
    struct Visit
    {
        QPointer<StageHost> host;
        std::shared_ptr<StockList> stock = {};
        QPointer<RouteStart> reached = {}; ///< The last that Qt has come to.
        bool started = false;              ///< False while it has had no more than step 1.
    };

    /// `touch` is in the window's coordinates.
    Finger(const QPointerEvent &event, const QEventPoint &point, const Touch &touch);

    // Which one it is, and where

    /// Null once it has been unplugged.
    const QPointingDevice *device() const { return m_device; }
    const QEventPoint &point() const { return m_point; }
    int id() const { return m_touch.id; }
    bool isTouch() const { return m_isTouch; }
    const Touch &touch() const { return m_touch; }
    QPointF position() const override { return m_touch.position; }
    QPointF previousPosition() const override { return m_previous; }
    /// Returns whether it has moved.
    bool follow(const Touch &touch);

    // Its state

    /// The only way to change it. `stage` goes with TakenByStage and StoppedByCover.
    void apply(Transition transition, StageHost *stage = nullptr);
    State state() const { return m_state; }
    bool isUp() const { return m_state == State::Ended; }
    /// Whether it is down, and Qt can be asked for its grabs.
    bool isLive() const { return !isUp() && m_device; }
    bool isDeferred() const { return m_state == State::Deferred; }
    bool hasBeenDeferred() const { return m_hasBeenDeferred; }
    bool isBeingOffered() const override { return m_offered; }
    /// The Stage that ended its route, unless it has been stolen.
    StageHost *owner() const { return m_state == State::Stolen ? nullptr : m_stage.data(); }
    StageHost *victim() const { return m_state == State::Stolen ? m_stage.data() : nullptr; }
    /// Whether one of the owner's receivers has taken it, or nobody else may.
    bool isOurs() const { return owner() && m_stateWhileDown == State::Ours; }

    /// Whether the item is one that the owner's route had yet to come to when it ended.
    bool isPastOwner(const QQuickItem *item) const;
    bool isSecured() const override { return isOurs() && !m_holder && !m_offered; }
    /// Only its ancestors may steal the press. Null if none may.
    QQuickItem *holder() const { return m_holder; }
    /// Asks the owner's router.
    void updateHolder();
    /// True once, when it has become ours for good.
    bool takeNewsOfBeingKept() { return isOurs() && !m_holder && !std::exchange(m_isKept, true); }

    bool isStylus() const { return m_transport >= Transport::Stylus; }
    Transport transport() const { return m_transport; }
    void setTransport(Transport transport) { m_transport = transport; }

    // Who may hear of it

    QQuickItem *coverItem() const override { return m_cover.item; }
    bool isUnderModal() const { return m_cover.cause >= Cover::Cause::Modal; }
    bool isUnderPopup() const { return m_cover.cause == Cover::Cause::Popup; }
    const Cover &cover() const { return m_cover; }
    void setCover(const Cover &cover);
    /// In mid-press: a modal has come or gone, or the program has canceled the gesture.
    void changeCover(QQuickItem *item);
    bool hasCoverChanged() const { return m_coverChanged; }
    /// From now on, nothing in the item hears of it, even above its cover.
    void keepFrom(const QQuickItem *item) { m_keptFrom = item; }
    /// From now on, no item in another window hears of it.
    void confineTo(const QQuickWindow &window) { m_window = &window; }
    bool isConfined() const { return m_window; }
    /// The buttons of a mouse share one grab, so what an earlier one is kept from, this one is too.
    void shareGrabWith(const std::shared_ptr<const Finger> &earlier) { m_earlierButton = earlier; }
    bool followsStockButton() const;
    /// Whether the Stage has ended its route for the cover's sake alone, with nobody holding it.
    bool isOnlyCovered(StageHost &host) const;
    bool excludes(const QQuickItem *item) const override;
    bool excludesAny() const { return m_cover.item || owner(); }
    /// Keeps the stock items around the cover from filtering its events, until it lifts.
    void pauseFiltersAroundCover();
    /// The same for the item's parent alone.
    void pauseFilterOver(const QQuickItem *item);

    const QVarLengthArray<Visit, 2> &visits() const { return m_visits; }
    Visit *visitTo(const StageHost *host);
    Visit &addVisit(StageHost &host) { return m_visits.emplace_back(Visit{&host}); }

private:
    QPointer<const QPointingDevice> m_device;
    QEventPoint m_point;
    Touch m_touch;
    QPointF m_previous;
    bool m_isTouch;

    State m_state = State::Searching;
    State m_stateWhileDown = State::Searching; // Qt delivers the release after the finger has ended
    bool m_offered = false;
    bool m_hasBeenDeferred = false;
    bool m_coverChanged = false;
    bool m_isKept = false;
    QPointer<StageHost> m_stage;
    QPointer<RouteStart> m_endedBeneath;
    QPointer<QQuickItem> m_holder;

    Transport m_transport = Transport::Qt;
    Cover m_cover;
    QPointer<const QQuickItem> m_keptFrom;
    std::weak_ptr<const Finger> m_earlierButton;
    const QQuickWindow *m_window = nullptr;
    std::forward_list<FilterPause> m_filterPauses;
    QVarLengthArray<Visit, 2> m_visits;
};

using Fingers = QVarLengthArray<std::shared_ptr<Finger>, 10>;

template<typename Predicate>
Fingers those(const Fingers &fingers, Predicate predicate)
{
    Fingers chosen;
    for (const std::shared_ptr<Finger> &finger : fingers) {
        if (std::invoke(predicate, *finger))
            chosen.append(finger);
    }
    return chosen;
}

template<typename Predicate>
bool any(const Fingers &fingers, Predicate predicate)
{
    return std::any_of(fingers.begin(), fingers.end(), [&](const std::shared_ptr<Finger> &finger) {
        return std::invoke(predicate, *finger);
    });
}

/// A pointer event's point, in the window's coordinates.
Touch touchOf(const QPointerEvent &event, const QEventPoint &point, const WindowClock &clock);

} // namespace touchstage
