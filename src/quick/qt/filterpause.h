#pragma once

#include <QtQuick/QQuickItem>

#include <memory>
#include <vector>

namespace touchstage {

/// Keeps an item's stock ancestors from filtering its events for as long as this lives.
class FilterPause
{
public:
    /// Those as far out as `outermost`, or all.
    explicit FilterPause(const QQuickItem *item, const QQuickItem *outermost = nullptr);
    ~FilterPause() = default;
    Q_DISABLE_COPY_MOVE(FilterPause)

    /// Whether the item filters its children's events, or would if it were not paused.
    static bool isFilter(const QQuickItem *item);

private:
    std::vector<std::shared_ptr<void>> m_pauses;
};

} // namespace touchstage
