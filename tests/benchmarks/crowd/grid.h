#pragma once

#include <QAbstractListModel>
#include <QColor>
#include <QRectF>

#include <array>
#include <cmath>
#include <vector>

namespace touchstage::bench {

// Labelled boxes that never overlap, on an uneven grid. A row's number says nothing of its place.
class Grid : public QAbstractListModel
{
public:
    explicit Grid(int count) : m_side(int(std::ceil(std::sqrt(count)))), m_isShifted(count) {}

    qreal extent() const { return m_side * pitch; }

    QRectF rectOf(int row) const
    {
        constexpr qint64 prime = 1'000'003;
        const std::div_t cell = std::div(int(row * prime % qint64(m_isShifted.size())), m_side);
        return QRectF(cell.rem * pitch + row % 7 + 12 * m_isShifted[row],
                      cell.quot * pitch + row % 23, 40, 30);
    }
    static QColor colorOf(int row) { return QColor::fromHsv(row * 47 % 360, 160, 200); }
    static QString labelOf(int row) { return QString::number(row % 1000); }

    // Moves the row a little, or back again.
    void shift(int row)
    {
        m_isShifted[row].flip();
        Q_EMIT dataChanged(index(row), index(row), {X});
    }

    int rowCount(const QModelIndex & = {}) const override { return int(m_isShifted.size()); }

    QHash<int, QByteArray> roleNames() const override
    {
        QHash<int, QByteArray> names;
        for (const char *name : {"x", "y", "width", "height", "color", "label"})
            names.insert(X + int(names.size()), name);
        return names;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const QRectF rect = rectOf(index.row());
        if (role >= X && role <= Height)
            return std::array{rect.x(), rect.y(), rect.width(), rect.height()}[role - X];
        if (role == Color)
            return colorOf(index.row());
        return role == Label ? labelOf(index.row()) : QVariant();
    }

private:
    enum Role { X = Qt::UserRole, Y, Width, Height, Color, Label };
    static constexpr int pitch = 60;

    int m_side;
    std::vector<bool> m_isShifted;
};

} // namespace touchstage::bench
