#pragma once

#include "stockrow.h"

#include <memory>

namespace touchstage {

/// The items that the objects are inside, are declared in, or were made by a component of.
QSet<QQuickItem *> itemsAround(QObjectList objects);

/// Keeps views from destroying or reusing the delegates around an object when those go out of
/// sight. It lets go once the event loop has run, so that a Promise still finds its row.
class RowPin : public QObject
{
    Q_OBJECT

public:
    struct Releaser
    {
        void operator()(RowPin *pin) const;
    };
    using Pointer = std::unique_ptr<RowPin, Releaser>;

    /// It goes with the object at the latest. It also holds the delegates around `other`.
    static Pointer create(QObject &object, QObject *other = nullptr);
    ~RowPin() override;

    static const QList<RowPin *> &all();
    static bool isAnyOn(const QQuickItem *item);
    bool holds(const QQuickItem *item) const;
    /// Whether the event loop has run since it was made, and so has completed its delegates.
    bool hasSettled() const { return m_hasSettled; }
    /// Emits rowLost() if a row has been removed. The pin also runs this check on the next turn of
    /// the event loop after a removal.
    void checkRemoval();

Q_SIGNALS:
    /// One of the delegates no longer stands for its row.
    void rowLost();

private:
    explicit RowPin(QObject &object) : QObject(&object) {}
    void hold(const StockRow &row);

    QList<QPointer<QQuickItem>> m_items;
    QList<StockRow> m_rows;
    bool m_hasSettled = false;
    bool m_beganWithoutRow = false; // a delegate was in the pool, so its reuse ends the pin
};

} // namespace touchstage
