#pragma once

#include <QtCore/QPointF>

#include <algorithm>

namespace touchstage {

/// The one with that id in a list of fingers, or null.
template<typename List>
auto *fingerWith(int id, List &fingers)
{
    const auto found = std::find_if(fingers.begin(), fingers.end(),
                                    [id](const auto &finger) { return finger.id == id; });
    return found == fingers.end() ? nullptr : &*found;
}

/// As Qt Quick measures a drag, so that ours and a stock one are recognised at the same move. The
/// rounding of a turned screen's coordinates must not carry a finger across the limit.
inline bool exceedsOnEitherAxis(QPointF way, qreal limit)
{
    constexpr qreal rounding = 1e-3;
    return std::max(qAbs(way.x()), qAbs(way.y())) > limit + rounding;
}

} // namespace touchstage
