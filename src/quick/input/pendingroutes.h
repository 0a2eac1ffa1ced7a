#pragma once

#include "stage/stagehost.h"

#include <list>

namespace touchstage {

/// The routes of one wheel or key event through a window's Stages, woven into Qt's delivery of it.
class PendingRoutes
{
public:
    /// Each of these returns whether a Stage has ended the route.
    bool enter(StageHost &host, const Event &event);
    /// Qt is about to send the event to the item.
    bool reach(const QPointer<QQuickItem> &item);

    /// Qt's delivery is over. A route that is still open was ended by a stock item if it accepted.
    bool conclude(bool accepted);
    /// Unknown if it has not been entered.
    Progress progressIn(const StageHost &host) const;

private:
    struct Entry
    {
        Entry(StageHost &host, const Event &event) : host(&host), passage(host.router(), event) {}
        QPointer<StageHost> host;
        Passage passage;
    };

    bool hasEnded() const;

    std::list<Entry> m_entries;
};

} // namespace touchstage
