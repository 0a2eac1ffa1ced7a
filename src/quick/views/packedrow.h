#pragma once

#include <QtCore/QRectF>
#include <QtGui/QRgb>

#include <algorithm>
#include <limits>

namespace touchstage {

/// A rectangle by its edges. It has its left and top edges, and lacks the other two.
struct Edges
{
    /// Nowhere, until it is united with another.
    qreal left = std::numeric_limits<qreal>::infinity();
    qreal top = left;
    qreal right = -left;
    qreal bottom = -left;

    static Edges of(const QRectF &rect)
    {
        return {rect.left(), rect.top(), rect.right(), rect.bottom()};
    }
    QRectF rect() const { return {QPointF(left, top), QPointF(right, bottom)}; }

    bool contains(QPointF point) const
    {
        return left <= point.x() && point.x() < right && top <= point.y() && point.y() < bottom;
    }
    bool contains(const Edges &other) const
    {
        return left <= other.left && other.right <= right && top <= other.top
               && other.bottom <= bottom;
    }
    bool overlaps(const Edges &other) const
    {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
    void unite(const Edges &other)
    {
        left = std::min(left, other.left);
        top = std::min(top, other.top);
        right = std::max(right, other.right);
        bottom = std::max(bottom, other.bottom);
    }
};

/// Where RowOrder keeps a row. It changes when a row nearby is inserted or removed.
using OrderKey = quint32;

/// All that is kept of a row, apart from its z.
struct PackedRow
{
    qreal x;
    qreal y;
    qreal width;
    qreal height;
    QRgb color; ///< Premultiplied.
    OrderKey key;

    QRectF rect() const { return {x, y, width, height}; }
    Edges edges() const { return {x, y, x + width, y + height}; }
};

} // namespace touchstage
