#pragma once

#include "finger.h"

#include <touchstage/detail/hosted.h>

namespace touchstage {

class Veil;
class WindowHook;

/// Qt's search for somebody to take the presses of one event, with each Stage's route woven in.
/// As Qt comes to an item, whatever of ours is due before that item hears the press first.
class PressOffer
{
public:
    PressOffer(WindowHook &hook, Veil &veil, Fingers fingers);
    ~PressOffer();
    Q_DISABLE_COPY_MOVE(PressOffer)

    /// Qt is about to show the event to the item's handlers. Returns whether to end Qt's search.
    bool beforeHandlers(QQuickItem *item, QPointerEvent &event);
    /// Qt is about to send the event to the item. Returns whether to keep it from the item.
    bool beforeItem(QQuickItem *item, QPointerEvent &event);
    /// Whether it is a MouseArea that has pressed itself while filtering for an item of ours. It
    /// would ignore the same press when its own turn comes, and never hear the release.
    bool hasFilteredPress(const QQuickItem *item, const QPointerEvent &event) const;
    /// Qt's search is over.
    void conclude();
    /// All of the above, where there is no stock item for Qt to find.
    void runWithoutQt(Bridge &bridge);

private:
    Fingers fingersIn(const QPointerEvent &event) const;
    void start(Bridge &bridge, const Fingers &fingers);
    bool isTakenAbove(const Finger &finger, const Bridge &bridge) const;
    void reach(QQuickItem *item, const Fingers &fingers);
    void noteStockTaker(Finger &finger, Bridge &bridge);
    void tellSealedStage(Bridge &bridge);
    Fingers noteEndings();
    void secure(const Fingers &ended);

    WindowHook &m_hook;
    Veil &m_veil;
    Fingers m_fingers;
    QVarLengthArray<const QObject *, 8> m_offeredTo;
    QVarLengthArray<QPointer<QQuickItem>, 4> m_ourTargets;
    bool m_mayMeetStock = true;
};

/// Whether anything of the router's at the point, past step 1, is in order with stock items.
bool hasStake(Router &router, QPointF position);

} // namespace touchstage
