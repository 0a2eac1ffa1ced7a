#pragma once

#include "packedrow.h"

#include <QtCore/QAbstractItemModel>
#include <QtGui/QColor>

#include <array>

namespace touchstage {

/// What the view itself needs of a row.
struct RowValues
{
    enum class Fault { None, Absent, Bad };

    PackedRow packed{};
    qreal z = 0;
    /// A row with a fault has no place. A value that is absent may be about to be set.
    Fault fault = Fault::None;
    const char *faultyRole = nullptr;
    bool hasBadColor = false;
};

/// The colour that a model means by the value. It is invalid if the value is none.
QColor colorIn(const QVariant &value);

/// Reads the rows of a model by the names of its roles.
class RowReader
{
public:
    explicit RowReader(const QAbstractItemModel *model = nullptr);

    const QHash<int, QByteArray> &roleNames() const { return m_names; }
    /// -1 if the model has none of that name.
    int roleOf(const QByteArray &name) const { return m_names.key(name, -1); }
    /// Those of x, y, width and height that the model lacks.
    QByteArrayList missingRoles() const;
    /// Whether read() depends on any of them. None stands for all.
    bool readsAny(const QList<int> &roles) const;

    RowValues read(const QModelIndex &index) const;

private:
    enum Field { X, Y, Width, Height, Z, Color, FieldCount };

    bool readColor(const QVariant &value, QRgb &color) const;

    QHash<int, QByteArray> m_names;
    std::array<int, FieldCount> m_roles;
};

} // namespace touchstage
