#pragma once

#include "bridge.h"

#include <list>

namespace touchstage {

/// The routes of one wheel or key event through a window's Stages, woven into Qt's delivery of it.
class Passages
{
public:
    /// Each of these returns whether a Stage has ended the route.
    bool enter(Bridge &bridge, const Event &event);
    /// Qt is about to send the event to the item.
    bool reach(QQuickItem *item);

    /// Qt's delivery is over. A route that is still open was ended by a stock item if it accepted.
    bool conclude(bool accepted);
    /// Unknown if it has not been entered.
    Progress progressIn(const Bridge &bridge) const;

private:
    struct Entry
    {
        Entry(Bridge &bridge, const Event &event) : bridge(&bridge), passage(bridge.router(), event)
        {
        }
        QPointer<Bridge> bridge;
        Passage passage;
    };

    bool hasEnded() const;

    std::list<Entry> m_entries;
};

} // namespace touchstage
