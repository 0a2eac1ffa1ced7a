#pragma once

#include "finger.h"

namespace touchstage {

/// Qt's search for somebody to take the presses of one event, with each Stage's route woven in.
/// As Qt comes to an item, whatever of ours is due before that item hears the press first.
class PressSearch
{
public:
    PressSearch(const WindowStack &stages, HitMask &mask, Fingers fingers);
    ~PressSearch();
    Q_DISABLE_COPY_MOVE(PressSearch)

    /// Qt is about to show the event to the item's handlers. Returns whether to end Qt's search.
    bool beforeHandlers(QQuickItem *item, QPointerEvent &event);
    /// Qt is about to send the event to the item. Returns whether to keep it from the item.
    bool beforeItem(const QPointer<QQuickItem> &item, QPointerEvent &event);
    /// Whether it is a MouseArea that has pressed itself while filtering for an item of ours. It
    /// would ignore the same press when its own turn comes, and never hear the release.
    bool hasFilteredPress(const QQuickItem *item, const QPointerEvent &event) const;
    bool hasOfferedTo(const QQuickItem *item) const { return m_offeredTo.contains(item); }
    /// Qt's search is over.
    void conclude();
    /// Before any of that for a stylus: runs whatever of ours comes before the first stock item.
    void runAhead(QTabletEvent &press);
    /// All of the above, where there is no stock item for Qt to find.
    void runWithoutQt(StageHost &host);

private:
    /// Who had a grab when the first Stage was asked. Anybody else has taken the press since.
    struct EarlierGrabs
    {
        QPointer<QObject> exclusive;
        qsizetype passiveCount = 0;
    };

    EarlierGrabs &earlierGrabsOn(const Finger &finger);
    HostedRouting::Ids noteStockTakers(const Fingers &fingers, const QPointer<StageHost> &host,
                                       const QPointer<QQuickItem> &next = {});
    Fingers fingersIn(const QPointerEvent &event) const;
    void reachSwipeAction(const QQuickItem *row, const std::shared_ptr<Finger> &finger);
    void reachStart(StageHost &host, RouteStart &start, const Fingers &fingers);
    void start(StageHost &host, const Fingers &fingers);
    void announce(StageHost &host, const Fingers &fingers);
    Finger &fingerFor(const Touch &touch) const;
    std::vector<Foreign *> everythingAt(const StageHost &host, const Touch &touch) const;
    bool isTakenAbove(const Finger &finger, const RouteStart &start) const;
    // `next` is the item that Qt has come to, if its search is not over.
    QObject *newGrabberOf(Finger &finger, const StageHost &host, const QQuickItem *next);
    StockItem *takerOf(Finger &finger, StageHost &host, const QQuickItem *next = nullptr);
    void reach(const QPointer<QQuickItem> &item, const Fingers &fingers);
    void noteStockTaker(Finger &finger, StageHost &host, const QQuickItem *next);
    void concludeUnstarted(const QPointer<StageHost> &host);
    Fingers noteEndings();
    void secure(const Fingers &ended);

    const WindowStack &m_stages;
    QtDelivery &m_qt;
    HitMask &m_mask;
    Fingers m_fingers;
    QVarLengthArray<EarlierGrabs, 10> m_earlierGrabs; // in the same order
    QVarLengthArray<const QObject *, 8> m_offeredTo;
    QVarLengthArray<QPointer<QQuickItem>, 4> m_ourTargets;
    bool m_mayMeetStock = true;
};

} // namespace touchstage
