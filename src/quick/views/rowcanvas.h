#pragma once

#include "roworder.h"

#include <QtGui/QImage>

namespace touchstage {

/// Pixels that know which row each of them shows, so that rows can be drawn in any order.
class RowCanvas
{
public:
    /// A part of what was drawn.
    struct Piece
    {
        QPoint position;
        QImage image;
    };

    /// Makes it blank. `order` must stay as it is until the last piece has been taken.
    void begin(const RowOrder &order, QSize size);
    bool isBlank() const { return m_image.isNull(); }

    /// Each of these draws only where no higher row is shown. Pixels must be on the canvas.
    void plot(int x, int y, const PackedRow &row)
    {
        const qsizetype at = qsizetype(y) * m_size.width() + x;
        if (m_order->isAbove(row.key, m_keys[at])) {
            m_keys[at] = row.key;
            m_colors[at] = row.color;
        }
    }
    void fill(const QRect &pixels, const PackedRow &row);
    /// Lets what is there show through, so rows must come from the bottom up.
    void blend(const QRect &pixels, const PackedRow &row);
    /// Says where plot() is about to draw.
    void prepare(const QRect &pixels)
    {
        if (isBlank())
            allocate();
        m_inked |= pixels;
    }

    /// Cuts out those of the pixels that show rows above that one. Its image is null if none does.
    Piece takeAbove(const QRect &pixels, OrderKey key);
    Piece takeRest();

private:
    static constexpr int tileSize = 16;

    void allocate();
    template<typename Call>
    void forPixelsBeneath(const QRect &pixels, OrderKey key, const Call &call);
    OrderKey topIn(const QRect &pixels) const;
    QRect tilesAbove(const QRect &pixels, OrderKey key);

    const RowOrder *m_order = nullptr;
    QSize m_size;
    QRect m_inked;
    QImage m_image;
    QRgb *m_colors = nullptr;
    std::vector<OrderKey> m_keys;
    std::vector<OrderKey> m_tops; // by tile, once it has been asked for
};

} // namespace touchstage
