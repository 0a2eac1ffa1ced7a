#include "rowreader.h"

#include <QtGui/QColor>

#include <cmath>

namespace touchstage {

namespace {

constexpr const char *fieldNames[] = {"x", "y", "width", "height", "z", "color"};
constexpr QRgb defaultRowColor = 0xff808080;

// NaN if it is no number.
qreal numberIn(const QVariant &value)
{
    if (value.metaType() == QMetaType::fromType<double>())
        return *static_cast<const double *>(value.constData());
    bool isNumber = false;
    const qreal number = value.toReal(&isNumber);
    return isNumber ? number : qQNaN();
}

} // namespace

RowReader::RowReader(const QAbstractItemModel *model)
    : m_names(model ? model->roleNames() : QHash<int, QByteArray>())
{
    for (int field = 0; field < FieldCount; ++field)
        m_roles[field] = roleOf(fieldNames[field]);
}

QByteArrayList RowReader::missingRoles() const
{
    QByteArrayList missing;
    for (const Field field : {X, Y, Width, Height}) {
        if (m_roles[field] < 0)
            missing.append(fieldNames[field]);
    }
    return missing;
}

bool RowReader::readsAny(const QList<int> &roles) const
{
    return roles.isEmpty()
           || std::find_first_of(roles.begin(), roles.end(), m_roles.begin(), m_roles.end())
                  != roles.end();
}

// Not by multiData(), which passes over the data() of a class derived from QStandardItemModel.
RowValues RowReader::read(const QModelIndex &index) const
{
    const auto valueOf = [&](int field) {
        return m_roles[field] < 0 ? QVariant() : index.data(m_roles[field]);
    };
    RowValues row;
    qreal numbers[Color] = {};
    for (int field = X; field < (m_roles[Z] < 0 ? Z : Color); ++field) {
        const QVariant value = valueOf(field);
        const qreal number = numbers[field] = field == Z && !value.isValid() ? 0 : numberIn(value);
        const bool isSize = field == Width || field == Height;
        if (isSize ? number >= 0 && std::isfinite(numbers[field - Width] + number)
                   : std::isfinite(number))
            continue;
        row.fault = value.isValid() ? RowValues::Fault::Bad : RowValues::Fault::Absent;
        row.faultyRole = fieldNames[field];
        return row;
    }
    row.packed = {numbers[X], numbers[Y], numbers[Width], numbers[Height], defaultRowColor, {}};
    row.z = numbers[Z];
    row.hasBadColor = !readColor(valueOf(Color), row.packed.color);
    if (row.packed.width == 0 || row.packed.height == 0)
        row.packed.color = 0;
    return row;
}

// Leaves the colour alone if the value is none, or empty.
bool RowReader::readColor(const QVariant &value, QRgb &color) const
{
    if (!value.isValid())
        return true;
    const auto read = value.value<QColor>();
    if (read.isValid())
        color = qPremultiply(read.rgba());
    return read.isValid() || value.toString().isEmpty() || value.typeId() == QMetaType::QColor;
}

} // namespace touchstage
