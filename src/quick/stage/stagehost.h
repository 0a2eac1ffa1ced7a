#pragma once

#include "inputblocker.h"
#include "markers.h"
#include "qt/qtdelivery.h"
#include "qt/windowmove.h"

#include <touchstage/detail/hosted.h>

namespace touchstage {

/// Joins one Stage's router to Qt's delivery, through these items:
///
///     Stage
///       RouteEnd
///         InputBlocker > the content
///         ModalRoot > Backdrop > InputBlocker > a modal      as many as there are; each may leave
///         ModalRoot > InputBlocker > a Foreground            for the window's root
///         two GrabHolders
///         RouteStart
class StageHost : public MarkerOwner
{
    Q_OBJECT

public:
    using Hosts = QVarLengthArray<QPointer<StageHost>, 4>;

    explicit StageHost(QQuickItem *stage);

    /// Of the nearest Stage that the item is, or is inside.
    static StageHost *of(const QQuickItem *item);
    /// Null for any other item, and once the Stage is being destroyed.
    static StageHost *ofMarker(const QQuickItem *item);
    /// Those that the item is a part of, from the inside out.
    static Hosts around(const QQuickItem *item);

    QQuickItem *stage() const override { return m_stage; }
    bool isStageComplete() const { return m_stageIsComplete; }
    void noteStageComplete() { m_stageIsComplete = true; }
    Router &router() { return m_router; }
    HostedRouting routing() { return HostedRouting(m_router); }
    /// Null while it is in no window, or in one that is being destroyed.
    QtDelivery *delivery() const { return m_qt && m_qt->root() ? m_qt.data() : nullptr; }

    RouteEnd *routeEnd() const { return m_routeEnd; }
    RouteStart *routeStart() const { return m_routeStart; }
    GrabHolder *grabHolder(GrabHolder::Grip grip) const { return m_grabHolders[int(grip)]; }
    InputBlocker *contentBlocker() const { return m_blocker; }
    Frame *content() const { return m_blocker->inner(); }

    /// Those of the live levels that have left the Stage, from the top.
    void setUpperStarts(QList<QPointer<RouteStart>> starts) { m_upperStarts = std::move(starts); }
    RouteStart *topRouteStart() const;
    /// Where Qt would first come to the Stage, past step 1.
    RouteStart *routeStartAt(QPointF scenePosition) const;
    /// Above the whole window, and there for step 1 alone. Null unless step 1 is to hear input that
    /// does not come to the Stage.
    RouteStart *windowStart() const { return m_windowStart; }
    void setWindowStart(RouteStart *start) { m_windowStart = start; }

    /// Runs no handler, since Qt is in the middle of the move. windowChanged() follows.
    void setDelivery(QtDelivery *qt);
    /// Whether Qt is taking the Stage into or out of a window. No handler may be run meanwhile.
    bool isChangingWindows() const { return !m_dying && m_move.isUnderWay(); }
    /// Follows the Stage's size, and whether it is visible and enabled.
    void update();

    // The Stage's destructor calls these two, and the handlers that they run may still use it.

    /// Cancels all that the Stage holds.
    void beginDestruction();
    void releaseNodes();
    bool isBeingDestroyed() const { return m_dying; }

    bool encloses(const QQuickItem *item) const;
    /// Whether a pointer there, in the window's coordinates, is the Stage's business.
    bool spans(QPointF scenePosition) const;
    /// The same, for a caller that also has the point in the Stage's coordinates.
    bool spans(QPointF scenePosition, QPointF point) const;
    /// Whether anything of the router's at the point, past step 1, is in order with stock items.
    bool hasReceiverAt(QPointF point);
    /// Much quicker, because it also says yes for the gaps between Actors.
    bool mayHaveReceiverAt(QPointF point);
    /// The touch, which is in the window's coordinates, in the Stage's.
    Touch localize(Touch touch) const;
    /// The item of a node, where the root's is the RouteEnd.
    QQuickItem *itemFor(const Node *node) const;

    /// Has a RouteStart keep the hover at one point from all stock items beneath it.
    void takeHoverAt(QPointF scenePosition, RouteStart *start);
    void releaseHover() { m_hoverStart = nullptr; }
    bool takesHoverAt(QPointF scenePosition) const;

    /// Whether somebody wants each press explained.
    bool isObserved() const { return m_observed; }
    void setRouteObserver(std::function<void(const Route &)> observer);

Q_SIGNALS:
    /// Work that was put off until the next input is due.
    void aboutToRoute();
    /// A finger has come, moved or gone.
    void fingersChanged();
    /// It has left the window's delivery.
    void left();
    void windowChanged();
    void resized();

private:
    bool startsRouteAt(const RouteStart &start, QPointF point) override;
    bool endsRouteAt(QPointF point) override;
    bool filterChild(QQuickItem *target, QEvent *event) override;
    void finishMove();

    QQuickItem *m_stage;
    Router m_router;
    RouteEnd *m_routeEnd;
    GrabHolder *m_grabHolders[2];
    InputBlocker *m_blocker;
    RouteStart *m_routeStart; // made last, so that a search need not sort it to the top
    QPointer<QtDelivery> m_qt;
    WindowMove m_move;
    QList<QPointer<RouteStart>> m_upperStarts;
    QPointer<RouteStart> m_windowStart;
    const RouteStart *m_hoverStart = nullptr; // only compared
    QPointF m_hoverPosition;
    bool m_stageIsComplete = false;
    bool m_leftWindow = false;
    bool m_observed = false;
    bool m_dying = false;
};

} // namespace touchstage
