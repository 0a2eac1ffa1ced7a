#include "rowcanvas.h"

namespace touchstage {

namespace {

// Both are premultiplied.
QRgb paintedOver(QRgb top, QRgb bottom)
{
    const uint through = 255 - qAlpha(top);
    const auto scaled = [through](uint twoChannels) {
        const uint product = (twoChannels & 0xff00ff) * through + 0x800080;
        return ((product + ((product >> 8) & 0xff00ff)) >> 8) & 0xff00ff;
    };
    return top + scaled(bottom) + (scaled(bottom >> 8) << 8);
}

} // namespace

void RowCanvas::begin(const RowOrder &order, QSize size)
{
    m_order = &order;
    m_size = size;
    m_inked = {};
    m_image = {};
    m_tops.clear();
}

// Waits for the first row, since a view in which every row has a delegate draws none.
void RowCanvas::allocate()
{
    m_image = QImage(m_size, QImage::Format_ARGB32_Premultiplied);
    m_image.fill(0);
    m_colors = reinterpret_cast<QRgb *>(m_image.bits());
    m_keys.assign(std::size_t(m_size.width()) * m_size.height(), RowOrder::noRow);
}

// Gives those pixels to the row, and calls with the colour of each.
template<typename Call>
void RowCanvas::forPixelsBeneath(const QRect &pixels, OrderKey key, const Call &call)
{
    // Neighbours mostly show the same row.
    OrderKey last = RowOrder::noRow;
    bool isBeneath = true;
    const qsizetype width = pixels.width();
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        const qsizetype start = qsizetype(y) * m_size.width() + pixels.left();
        OrderKey *keys = &m_keys[start];
        QRgb *colors = m_colors + start;
        for (qsizetype x = 0; x < width; ++x) {
            if (keys[x] != last)
                isBeneath = m_order->isAbove(key, last = keys[x]);
            if (isBeneath) {
                keys[x] = key;
                call(colors[x]);
            }
        }
    }
}

void RowCanvas::fill(const QRect &pixels, const PackedRow &row)
{
    forPixelsBeneath(pixels, row.key, [color = row.color](QRgb &pixel) { pixel = color; });
}

void RowCanvas::blend(const QRect &pixels, const PackedRow &row)
{
    forPixelsBeneath(pixels, row.key,
                     [color = row.color](QRgb &pixel) { pixel = paintedOver(color, pixel); });
}

OrderKey RowCanvas::topIn(const QRect &pixels) const
{
    OrderKey top = RowOrder::noRow;
    OrderKey last = top;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        const OrderKey *keys = &m_keys[qsizetype(y) * m_size.width()];
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            if (keys[x] != last && m_order->isAbove(last = keys[x], top))
                top = last;
        }
    }
    return top;
}

// Around those of the pixels that show higher rows, to the nearest tile. They are about to go.
QRect RowCanvas::tilesAbove(const QRect &pixels, OrderKey key)
{
    constexpr OrderKey unknown = std::numeric_limits<OrderKey>::max();
    const int columns = m_size.width() / tileSize + 1;
    m_tops.resize(std::size_t(columns) * (m_size.height() / tileSize + 1), unknown);

    QRect found;
    for (int y = pixels.top() / tileSize; y <= pixels.bottom() / tileSize; ++y) {
        for (int x = pixels.left() / tileSize; x <= pixels.right() / tileSize; ++x) {
            const QRect tile(x * tileSize, y * tileSize, tileSize, tileSize);
            OrderKey &top = m_tops[y * columns + x];
            if (top == unknown)
                top = topIn(tile & m_inked);
            if (m_order->isAbove(top, key) && m_order->isAbove(topIn(tile & pixels), key)) {
                found |= tile & pixels;
                top = unknown;
            }
        }
    }
    return found;
}

RowCanvas::Piece RowCanvas::takeAbove(const QRect &pixels, OrderKey key)
{
    const QRect inked = pixels & m_inked;
    const QRect cut = inked.isEmpty() ? QRect() : tilesAbove(inked, key);
    if (cut.isEmpty())
        return {};

    Piece piece{cut.topLeft(), QImage(cut.size(), m_image.format())};
    for (int y = 0; y < cut.height(); ++y) {
        const qsizetype start = qsizetype(cut.top() + y) * m_size.width() + cut.left();
        auto *line = reinterpret_cast<QRgb *>(piece.image.scanLine(y));
        for (int x = 0; x < cut.width(); ++x) {
            const bool moves = m_order->isAbove(m_keys[start + x], key);
            line[x] = moves ? std::exchange(m_colors[start + x], 0) : 0;
            m_keys[start + x] = moves ? RowOrder::noRow : m_keys[start + x];
        }
    }
    return piece;
}

RowCanvas::Piece RowCanvas::takeRest()
{
    const QImage image = std::exchange(m_image, {});
    const QRect inked = std::exchange(m_inked, {});
    if (inked.isEmpty())
        return {};
    // A copy pays if it spares the renderer much.
    const bool isSmall = 2 * inked.width() * inked.height() < m_size.width() * m_size.height();
    return isSmall ? Piece{inked.topLeft(), image.copy(inked)} : Piece{{}, image};
}

} // namespace touchstage
