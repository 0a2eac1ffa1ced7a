#include "rowreader.h"

#include <QtGui/QColor>
#include <QtQml/QJSValue>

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

// A ListModel keeps a colour value as a map of its parts.
QColor colorIn(const QVariant &value)
{
    const QMetaType type = value.metaType();
    if (type == QMetaType::fromType<QColor>() || type == QMetaType::fromType<QString>())
        return value.value<QColor>();
    if (type == QMetaType::fromType<QJSValue>())
        return colorIn(value.value<QJSValue>().toVariant(QJSValue::ConvertJSObjects));
    if (type == QMetaType::fromType<QRgb>())
        return QColor::fromRgba(value.toUInt());
    if (type == QMetaType::fromType<Qt::GlobalColor>())
        return value.value<Qt::GlobalColor>();
    if (type != QMetaType::fromType<QVariantMap>())
        return value.value<QColor>();

    const QVariantMap parts = value.toMap();
    const auto part = [&parts](char16_t name, const QVariant &otherwise = {}) {
        return float(std::clamp(numberIn(parts.value(QChar(name), otherwise)), 0.0, 1.0));
    };
    const std::array rgba{part(u'r'), part(u'g'), part(u'b'), part(u'a', 1)};
    return std::isnan(rgba[0] + rgba[1] + rgba[2] + rgba[3])
               ? QColor()
               : QColor::fromRgbF(rgba[0], rgba[1], rgba[2], rgba[3]);
}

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
        qreal &number = numbers[field] = numberIn(value);
        // A database's NULL has a type, and may read as 0.
        if (!(std::abs(number) > 0) && value.isNull())
            number = field == Z ? 0 : qQNaN();
        const bool isSize = field == Width || field == Height;
        if (isSize ? number >= 0 && std::isfinite(numbers[field - Width] + number)
                   : std::isfinite(number))
            continue;
        row.fault = value.isNull() ? RowValues::Fault::Absent : RowValues::Fault::Bad;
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
    if (value.isNull())
        return true;
    const QColor read = colorIn(value);
    if (read.isValid())
        color = qPremultiply(read.rgba());
    return read.isValid() || value == QString() || value.typeId() == QMetaType::QColor;
}

} // namespace touchstage
