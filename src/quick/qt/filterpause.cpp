#include "filterpause.h"

#include "items/frame.h"

namespace touchstage {

namespace {

// Several fingers can pause one item, which filters again when the last of them lifts.
QHash<const QQuickItem *, std::weak_ptr<void>> &pausedItems()
{
    static auto *items = new QHash<const QQuickItem *, std::weak_ptr<void>>;
    return *items;
}

} // namespace

bool FilterPause::isFilter(const QQuickItem *item)
{
    return (item->filtersChildMouseEvents() && !qobject_cast<const Frame *>(item))
           || pausedItems().contains(item);
}

FilterPause::FilterPause(const QQuickItem *item, const QQuickItem *outermost)
{
    for (QQuickItem *outer = item->parentItem(); outer;
         outer = outer == outermost ? nullptr : outer->parentItem()) {
        if (std::shared_ptr<void> pause = pausedItems().value(outer).lock()) {
            m_pauses.push_back(std::move(pause));
        } else if (isFilter(outer)) {
            outer->setFiltersChildMouseEvents(false);
            const auto resume = [paused = QPointer(outer)](QQuickItem *key) {
                pausedItems().remove(key);
                if (paused)
                    paused->setFiltersChildMouseEvents(true);
            };
            pausedItems().insert(outer, m_pauses.emplace_back(outer, resume));
        }
    }
}

} // namespace touchstage
