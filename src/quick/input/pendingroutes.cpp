#include "pendingroutes.h"

#include "qt/itemtraits.h"
#include "stage/stockitems.h"

namespace touchstage {

namespace {

// A blocker holds only its Frame, or the Control that passes fonts on to that.
bool isScaffolding(const QQuickItem *item)
{
    return qobject_cast<const Frame *>(item) || qobject_cast<InputBlocker *>(item->parentItem());
}

} // namespace

PendingRoutes::Entry *PendingRoutes::find(const StageHost *host) const
{
    Entry *entry = m_byHost.value(host);
    return entry && entry->host ? entry : nullptr;
}

bool PendingRoutes::announce(StageHost &host, const Event &event)
{
    if (find(&host))
        return m_ended;
    Entry &entry = m_entries.emplace_back(host, event);
    m_byHost.insert(&host, &entry);
    return noteEnd(entry);
}

bool PendingRoutes::enter(StageHost &host, const Event &event)
{
    announce(host, event);
    Entry *entry = find(&host);
    // A scroll focus hears the wheel before whatever is under the pointer.
    if (entry && !std::exchange(entry->entered, true) && event.type == EventType::Scrolled)
        entry->passage.reach(StockItem(host.topRouteStart()));
    return entry ? noteEnd(*entry) : m_ended;
}

bool PendingRoutes::reach(const QPointer<QQuickItem> &item)
{
    for (const QPointer<StageHost> &host : StageHost::around(item)) {
        Entry *entry = item && !m_ended ? find(host) : nullptr;
        if (!entry || !entry->entered)
            continue;
        if (StageHost::ofMarker(item) == host && static_cast<Marker *>(item.data())->endsRoutes())
            entry->passage.finish();
        else if (!isScaffolding(item) || hasHandlers(item))
            entry->passage.reach(StockItem(item));
        noteEnd(*entry);
    }
    return !item || m_ended;
}

bool PendingRoutes::conclude(bool accepted)
{
    for (auto entry = m_entries.rbegin(); entry != m_entries.rend(); ++entry) {
        if (!entry->entered)
            continue;
        if (accepted || m_ended)
            entry->passage.takenByForeign();
        else
            entry->passage.finish();
        noteEnd(*entry);
    }
    return m_ended;
}

Progress PendingRoutes::progressIn(const StageHost &host) const
{
    return find(&host) ? find(&host)->passage.progress() : Progress::Unknown;
}

bool PendingRoutes::hasEntered(const StageHost &host) const
{
    return find(&host) && find(&host)->entered;
}

} // namespace touchstage
