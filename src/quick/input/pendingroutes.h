#pragma once

#include "stage/stagehost.h"

#include <list>

namespace touchstage {

/// The routes of one wheel or key event through a window's Stages, woven into Qt's delivery of it.
class PendingRoutes
{
public:
    // Each of these returns whether a Stage has ended the route.

    /// Runs step 1, unless that Stage has had it.
    bool announce(StageHost &host, const Event &event);
    /// The same, and the rest of the route is to follow.
    bool enter(StageHost &host, const Event &event);
    /// Qt is about to send the event to the item.
    bool reach(const QPointer<QQuickItem> &item);
    /// Qt's delivery is over. A route that is still open was ended by a stock item if it accepted.
    bool conclude(bool accepted);
    bool hasEnded() const { return m_ended; }

    /// Unknown if it has not heard of the event.
    Progress progressIn(const StageHost &host) const;
    bool hasEntered(const StageHost &host) const;

private:
    struct Entry
    {
        Entry(StageHost &host, const Event &event) : host(&host), passage(host.router(), event) {}

        QPointer<StageHost> host;
        Passage passage;
        bool entered = false;
    };

    Entry *find(const StageHost *host) const;
    bool noteEnd(const Entry &entry)
    {
        return m_ended |= entry.passage.progress() == Progress::Ended;
    }

    std::list<Entry> m_entries;
    QHash<const StageHost *, Entry *> m_byHost;
    bool m_ended = false;
};

} // namespace touchstage
