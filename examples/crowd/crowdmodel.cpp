#include "crowdmodel.h"

#include <QtCore/QtMath>
#include <QtGui/QColor>

#include <cmath>

namespace {

// In whole turns. Each seed is a golden angle on from the last.
qreal turnOfSeed(int row)
{
    const qreal turns = row * 0.3819660112501051;
    return turns - std::floor(turns);
}

} // namespace

int CrowdModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 1'000'000;
}

QHash<int, QByteArray> CrowdModel::roleNames() const
{
    return {{X, "x"}, {Y, "y"}, {Width, "width"}, {Height, "height"}, {Z, "z"}, {Color, "color"}};
}

QVariant CrowdModel::data(const QModelIndex &index, int role) const
{
    const int row = index.row();
    switch (role) {
    case X:
        return placeOf(row).x();
    case Y:
        return placeOf(row).y();
    case Width:
    case Height:
        return 48.0;
    case Z:
        return int(m_moved.contains(row));
    case Color:
        if (m_moved.contains(row))
            return QColor(Qt::white);
        return QColor::fromHslF(float(std::fmod(turnOfSeed(row) * 2 + std::sqrt(row) / 400, 1)),
                                0.6F, 0.6F);
    default:
        return {};
    }
}

bool CrowdModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != X && role != Y)
        return false;
    QPointF place = placeOf(index.row());
    (role == X ? place.rx() : place.ry()) = value.toReal();
    m_moved.insert(index.row(), place);
    Q_EMIT dataChanged(index, index, {role, Z, Color});
    return true;
}

QPointF CrowdModel::placeOf(int row) const
{
    if (const auto moved = m_moved.constFind(row); moved != m_moved.cend())
        return *moved;
    const qreal angle = qDegreesToRadians(360 * turnOfSeed(row));
    return QPointF(std::cos(angle), std::sin(angle)) * 42 * std::sqrt(row + 0.5);
}
