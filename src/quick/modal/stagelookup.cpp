#include "stagelookup.h"

#include "items/itemtree.h"
#include "qt/itemtraits.h"
#include "windowstack.h"

#include <algorithm>

namespace touchstage {

StageHost *hostFor(QObject *object)
{
    const QQuickItem *item = itemOf(object);
    if (StageHost *host = StageHost::of(item))
        return host;
    const QQuickItem *popupItem = popupItemAround(item);
    QObject *popup = popupItem ? popupItem->parent() : nullptr;
    if (StageHost *host = popup ? hostFor(popup->parent()) : nullptr; host || !popup)
        return host;
    const QQuickItem *placedOn = parentOfPopup(popup);
    const WindowStack *stages = placedOn ? WindowStack::find(placedOn->window()) : nullptr;
    for (const QPointer<StageHost> &host : stages ? fromTop(stages->hosts()) : StageHost::Hosts()) {
        if (!popupItemAround(host->stage()) && !StageHost::of(host->stage()->parentItem()))
            return host;
    }
    return nullptr;
}

bool isWithin(const QQuickItem *outer, const StageHost *host)
{
    while (host && !encloses(outer, host->stage()))
        host = hostFor(host->stage()->parentItem());
    return host;
}

// Comparing two items costs a pass over their siblings, so each one's path is worked out once.
StageHost::Hosts fromTop(StageHost::Hosts hosts)
{
    if (hosts.size() < 2)
        return hosts;
    using Path = std::vector<std::pair<qreal, qsizetype>>;
    QHash<const QQuickItem *, qsizetype> places;
    std::vector<std::pair<Path, StageHost *>> paths;
    for (StageHost *host : hosts) {
        Path path;
        for (const QQuickItem *item = host->routeStart(); item->parentItem();
             item = item->parentItem()) {
            const QList<QQuickItem *> siblings =
                places.contains(item) ? QList<QQuickItem *>() : item->parentItem()->childItems();
            for (qsizetype i = 0; i < siblings.size(); ++i)
                places.insert(siblings[i], i);
            path.emplace_back(item->z(), places.value(item));
        }
        paths.emplace_back(Path(path.rbegin(), path.rend()), host);
    }
    std::sort(paths.begin(), paths.end(), std::greater<>());
    std::transform(paths.begin(), paths.end(), hosts.begin(),
                   [](const auto &path) { return path.second; });
    return hosts;
}

// The oldest popup comes first, so each comes after any that it has been opened from.
QList<QPointer<QQuickItem>> withItsPopups(QQuickItem *item)
{
    QList<QPointer<QQuickItem>> items{item};
    const WindowStack *stages = WindowStack::find(item->window());
    const QList<OpenPopup> popups = stages ? stages->popupWatch().popups() : QList<OpenPopup>();
    for (const OpenPopup &open : popups) {
        const auto hasIt = [&](const QQuickItem *outer) {
            return open.belongsTo(outer) || isWithin(outer, hostFor(open.item));
        };
        if (std::any_of(items.cbegin(), items.cend(), hasIt))
            items.append(open.item);
    }
    return items;
}

} // namespace touchstage
