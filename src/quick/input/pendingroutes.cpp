#include "pendingroutes.h"

#include "qt/itemtraits.h"
#include "stage/stockitems.h"

#include <algorithm>

namespace touchstage {

bool PendingRoutes::enter(StageHost &host, const Event &event)
{
    Entry &entry = m_entries.emplace_back(host, event);
    // A scroll focus hears the wheel before whatever is under the pointer.
    if (entry.host && event.type == EventType::Scrolled)
        entry.passage.reach(StockItem(host.routeStart()));
    return hasEnded();
}

bool PendingRoutes::reach(const QPointer<QQuickItem> &item)
{
    for (auto entry = m_entries.rbegin(); entry != m_entries.rend() && item && !hasEnded();
         ++entry) {
        if (!entry->host || !entry->host->encloses(item))
            continue;
        if (StageHost::ofMarker(item) == entry->host
            && static_cast<Marker *>(item.data())->endsRoutes())
            entry->passage.finish();
        else if (!qobject_cast<Frame *>(item) || hasHandlers(item))
            entry->passage.reach(StockItem(item));
    }
    return !item || hasEnded();
}

bool PendingRoutes::conclude(bool accepted)
{
    for (auto entry = m_entries.rbegin(); entry != m_entries.rend(); ++entry) {
        if (accepted || hasEnded())
            entry->passage.takenByForeign();
        else
            entry->passage.finish();
    }
    return hasEnded();
}

Progress PendingRoutes::progressIn(const StageHost &host) const
{
    for (const Entry &entry : m_entries) {
        if (entry.host == &host)
            return entry.passage.progress();
    }
    return Progress::Unknown;
}

bool PendingRoutes::hasEnded() const
{
    return std::any_of(m_entries.begin(), m_entries.end(), [](const Entry &entry) {
        return entry.passage.progress() == Progress::Ended;
    });
}

} // namespace touchstage
