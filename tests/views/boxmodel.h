#pragma once

#include "screen.h"

#include <QAbstractListModel>
#include <QColor>

#include <algorithm>
#include <numeric>
#include <random>

namespace touchstage::test {

struct Box
{
    QRectF rect;
    QColor color = Qt::red;
    qreal z = 0;
    int serial = 0; ///< The model gives each row its own.

    bool contains(QPointF point) const
    {
        return point.x() >= rect.left() && point.x() < rect.right() && point.y() >= rect.top()
               && point.y() < rect.bottom();
    }
    bool overlaps(const QRectF &area) const
    {
        return rect.left() < area.right() && rect.right() > area.left()
               && rect.top() < area.bottom() && rect.bottom() > area.top();
    }
};

/// A list of boxes that can make every kind of change, and that counts how often it is read.
class BoxModel : public QAbstractListModel
{
public:
    enum Role { X = Qt::UserRole, Y, Width, Height, Color, Z, Serial };

    using QAbstractListModel::persistentIndexList;

    const QList<Box> &boxes() const { return m_boxes; }
    qint64 takeReads() { return std::exchange(m_reads, 0); }

    /// By a plain scan.
    int topAt(QPointF point) const
    {
        int top = -1;
        for (int row = 0; row < rowCount(); ++row) {
            if (m_boxes[row].contains(point) && (top < 0 || m_boxes[row].z >= m_boxes[top].z))
                top = row;
        }
        return top;
    }

    void insert(int first, const QList<Box> &boxes)
    {
        beginInsertRows({}, first, first + int(boxes.size()) - 1);
        m_boxes.insert(first, boxes.size(), Box());
        for (Box box : boxes) {
            box.serial = ++m_serial;
            m_boxes[first++] = box;
        }
        endInsertRows();
    }
    void append(const Box &box) { insert(rowCount(), {box}); }

    void remove(int first, int count = 1)
    {
        beginRemoveRows({}, first, first + count - 1);
        m_boxes.remove(first, count);
        endRemoveRows();
    }

    void move(int first, int count, int before)
    {
        if (!beginMoveRows({}, first, first + count - 1, {}, before))
            return;
        const auto at = [this](int row) { return m_boxes.begin() + row; };
        if (before > first)
            std::rotate(at(first), at(first + count), at(before));
        else
            std::rotate(at(before), at(first), at(first + count));
        endMoveRows();
    }

    void change(int first, const QList<Box> &boxes)
    {
        int row = first;
        for (Box box : boxes) {
            box.serial = m_boxes[row].serial;
            m_boxes[row++] = box;
        }
        Q_EMIT dataChanged(index(first), index(row - 1));
    }

    void reset(const QList<Box> &boxes)
    {
        beginResetModel();
        m_boxes = boxes;
        for (Box &box : m_boxes)
            box.serial = ++m_serial;
        endResetModel();
    }

    /// A change of layout.
    void shuffle(std::mt19937 &random)
    {
        Q_EMIT layoutAboutToBeChanged();
        std::vector<int> newRows(m_boxes.size());
        std::iota(newRows.begin(), newRows.end(), 0);
        std::shuffle(newRows.begin(), newRows.end(), random);
        const QList<Box> before = m_boxes;
        for (int row = 0; row < rowCount(); ++row)
            m_boxes[newRows[row]] = before[row];
        const QModelIndexList held = persistentIndexList();
        QModelIndexList moved;
        for (const QModelIndex &old : held)
            moved.append(index(newRows[old.row()]));
        changePersistentIndexList(held, moved);
        Q_EMIT layoutChanged();
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_boxes.size());
    }

    QHash<int, QByteArray> roleNames() const override
    {
        return {{X, "x"},         {Y, "y"}, {Width, "width"},  {Height, "height"},
                {Color, "color"}, {Z, "z"}, {Serial, "serial"}};
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        ++m_reads;
        const Box &box = m_boxes.at(index.row());
        switch (role) {
        case X:
            return box.rect.x();
        case Y:
            return box.rect.y();
        case Width:
            return box.rect.width();
        case Height:
            return box.rect.height();
        case Color:
            return box.color;
        case Z:
            return box.z;
        case Serial:
            return box.serial;
        default:
            return {};
        }
    }

private:
    QList<Box> m_boxes;
    int m_serial = 0;
    mutable qint64 m_reads = 0;
};

/// The ActorView of a Screen whose scene calls it `view`.
class ViewProbe
{
public:
    ViewProbe(Screen &screen, QAbstractItemModel &model)
        : m_view(screen.evaluate("view").value<QQuickItem *>())
    {
        m_view->setProperty("model", QVariant::fromValue(&model));
    }

    QQuickItem *operator->() const { return m_view; }

    int indexAt(QPointF point) const
    {
        int row = -2;
        QMetaObject::invokeMethod(m_view, "indexAt", Q_RETURN_ARG(int, row),
                                  Q_ARG(double, point.x()), Q_ARG(double, point.y()));
        return row;
    }

    QList<int> indicesIn(const QRectF &area) const
    {
        QList<int> rows;
        QMetaObject::invokeMethod(m_view, "indicesIn", Q_RETURN_ARG(QList<int>, rows),
                                  Q_ARG(QRectF, area));
        return rows;
    }

    QQuickItem *itemAtIndex(int row) const
    {
        const QMetaObject *type = m_view->metaObject();
        QQuickItem *item = nullptr;
        void *arguments[] = {&item, &row};
        QMetaObject::metacall(m_view, QMetaObject::InvokeMetaMethod,
                              type->indexOfMethod("itemAtIndex(int)"), arguments);
        return item;
    }

    /// Puts that point of the view at the window's top left.
    void look(QPointF corner, qreal zoom) const
    {
        m_view->setTransformOrigin(QQuickItem::TopLeft);
        m_view->setScale(zoom);
        m_view->setPosition(-corner * zoom);
    }

private:
    QQuickItem *m_view;
};

} // namespace touchstage::test
