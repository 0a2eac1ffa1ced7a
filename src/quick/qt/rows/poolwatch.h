#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Tells when a view's row waits to be reused. Qt leaves it where it was, and
/// has it say that it is visible.
class PoolWatch : public QObject
{
    Q_OBJECT

public:
    using Tell = void (*)(QQuickItem *row, bool pooled);

    /// Null unless the item is a row of a view that reuses them.
    static PoolWatch *of(QQuickItem *row);
    /// Does nothing unless the item is such a row.
    static void attachTo(QQuickItem *row, Tell tell);

Q_SIGNALS:
    /// The row has been pooled or reused. It may be sent twice.
    void changed();

private Q_SLOTS:
    void hide() { report(true); }
    void show() { report(false); }
    void hideIfOwn(int, QObject *row) { row == parent() ? hide() : void(); }
    void showIfOwn(int, QObject *row) { row == parent() ? show() : void(); }

private:
    explicit PoolWatch(QQuickItem *row) : QObject(row) {}
    void report(bool pooled);

    Tell m_tell = nullptr;
};

} // namespace touchstage
