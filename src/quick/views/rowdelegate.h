#pragma once

#include "trackedrow.h"
#include "types/actor.h"

#include <QtQml/QQmlProperty>
#include <QtQml/QQmlPropertyMap>

#include <memory>

namespace touchstage {

/// A delegate's `model`: the roles of its row, and `index`. Writing to a role sets the model's
/// data.
class RowObject : public QQmlPropertyMap
{
    Q_OBJECT

public:
    explicit RowObject(const QModelIndex &index) : QQmlPropertyMap(this, nullptr), m_index(index) {}

    /// With null it stays on the row that it has.
    void follow(const TrackedRow *row);
    /// No roles stands for all.
    void read(const RowReader &reader, const QList<int> &roles);

protected:
    QVariant updateValue(const QString &key, const QVariant &input) override;

private:
    QModelIndex index() const { return m_row ? m_row->index() : QModelIndex(m_index); }

    const TrackedRow *m_row = nullptr;
    QPersistentModelIndex m_index; // while it follows none
};

/// A required property of a delegate.
struct RequiredProperty
{
    /// What it can stand for, apart from a role.
    enum { Index = -2, Model = -3 };

    QString name;
    QMetaType type;
    int role;
    std::shared_ptr<bool> hasWarned = std::make_shared<bool>(); // for all instances

    /// The type's default value.
    QVariant blank() const;
    /// The role must not be Model. A value that is missing or does not fit becomes blank(), so that
    /// no delegate goes on showing another row's.
    void write(const QQmlProperty &property, const QModelIndex &index) const;
};

/// An instance of a view's delegate, which shows one row after another.
class RowDelegate
{
public:
    RowDelegate(Actor &item, const QList<RequiredProperty> &properties, RowObject *rowObject);
    ~RowDelegate();
    Q_DISABLE_COPY_MOVE(RowDelegate)

    /// Null if the program has destroyed it.
    Actor *item() const { return m_item; }
    /// Whether anything in the scene still refers to it, such as the hover or a first tap.
    bool isWatched() const;

    /// Keeps its node a child of this one while its item is in the view, shown or hidden. Null ends
    /// that.
    void linkTo(Node *plane);
    /// Has its `model` stand for the row. Call it with null before that is destroyed.
    void follow(const TrackedRow *row);
    /// Whether it requires `index` or `model`.
    bool readsIndex() const { return m_readsIndex; }

    // These run the program's handlers, so the caller must keep the arguments alive.

    /// Gives it the row's index and those roles. None stands for all.
    void read(const TrackedRow &row, const RowReader &reader, const QList<int> &roles);
    void readIndex(const TrackedRow &row);
    /// Sets what differs from the last call, so that storing a dragged x does not undo its y.
    void place(const QRectF &rect, qreal z);
    void forgetPlace();

    /// The view has another component now, so it is not reused.
    bool isOutdated = false;
    /// Whether nothing in it could open when it was last searched. It is searched again once
    /// objects have been added to the view.
    bool isPlain = false;
    qint64 additionsWhenExamined = -1;

private:
    bool m_readsIndex = false;
    QPointer<Actor> m_item;
    QPointer<RowObject> m_rowObject;
    QMetaObject::Connection m_parentWatch;
    std::vector<std::pair<RequiredProperty, QQmlProperty>> m_properties;
    // x, y, width, height and z
    std::array<qreal, 5> m_due{};
    std::array<qreal, 5> m_given{};
};

} // namespace touchstage
