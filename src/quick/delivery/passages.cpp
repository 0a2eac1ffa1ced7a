#include "passages.h"

#include "itemtraits.h"
#include "stockitems.h"

#include <algorithm>

namespace touchstage {

bool Passages::enter(Bridge &bridge, const Event &event)
{
    Entry &entry = m_entries.emplace_back(bridge, event);
    // A scroll focus hears the wheel before whatever is under the pointer.
    if (entry.bridge && event.type == EventType::Scrolled)
        entry.passage.reach(StockItem(bridge.probe()));
    return hasEnded();
}

bool Passages::reach(QQuickItem *item)
{
    const QPointer<QQuickItem> alive = item;
    for (auto entry = m_entries.rbegin(); entry != m_entries.rend() && alive && !hasEnded();
         ++entry) {
        if (!entry->bridge || !entry->bridge->encloses(item))
            continue;
        const auto *surface = qobject_cast<Surface *>(item);
        const bool own = surface && surface->bridge() == entry->bridge;
        const bool isLast =
            own
            && (surface->role() == Surface::Role::Floor || surface->role() == Surface::Role::Shield
                || (surface->role() == Surface::Role::Deck && entry->bridge->isDeckOut()));
        if (isLast)
            entry->passage.finish();
        else if (!qobject_cast<Frame *>(item) || hasHandlers(item))
            entry->passage.reach(StockItem(item));
    }
    return !alive || hasEnded();
}

bool Passages::conclude(bool accepted)
{
    for (auto entry = m_entries.rbegin(); entry != m_entries.rend(); ++entry) {
        if (accepted || hasEnded())
            entry->passage.takenByForeign();
        else
            entry->passage.finish();
    }
    return hasEnded();
}

Progress Passages::progressIn(const Bridge &bridge) const
{
    for (const Entry &entry : m_entries) {
        if (entry.bridge == &bridge)
            return entry.passage.progress();
    }
    return Progress::Unknown;
}

bool Passages::hasEnded() const
{
    return std::any_of(m_entries.begin(), m_entries.end(), [](const Entry &entry) {
        return entry.passage.progress() == Progress::Ended;
    });
}

} // namespace touchstage
