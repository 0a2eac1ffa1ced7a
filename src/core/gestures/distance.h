#pragma once

#include <QtCore/QPointF>

namespace touchstage {

/// As Qt Quick measures a drag, so that ours and a stock one are recognised at the same move. The
/// rounding of a turned screen's coordinates must not carry a finger across the limit.
inline bool exceedsOnEitherAxis(QPointF way, qreal limit)
{
    constexpr qreal rounding = 1e-3;
    return std::max(qAbs(way.x()), qAbs(way.y())) > limit + rounding;
}

} // namespace touchstage
