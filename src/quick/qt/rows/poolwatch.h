#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Tells when a view's delegate stands for no row: it waits to be reused, or its row has been
/// removed and it stays for a transition. Qt leaves it where it was, and has it say that it is
/// visible.
class PoolWatch : public QObject
{
    Q_OBJECT

public:
    enum class State { InUse, Pooled, Removed };
    using Tell = void (*)(QQuickItem *row, State state);

    /// Null unless the item is a delegate of a ListView, a GridView or a TableView.
    static PoolWatch *of(QQuickItem *row);
    /// Does nothing unless the item is such a row.
    static void attachTo(QQuickItem *row, Tell tell);

Q_SIGNALS:
    /// The row has been pooled or reused. It may be sent twice.
    void changed();

private Q_SLOTS:
    void hide() { report(State::Pooled); }
    void show() { report(State::InUse); }
    void followGroups();
    void hideIfOwn(int, QObject *row) { row == parent() ? hide() : void(); }
    void showIfOwn(int, QObject *row) { row == parent() ? show() : void(); }

private:
    explicit PoolWatch(QQuickItem *row) : QObject(row) {}
    void report(State state);

    Tell m_tell = nullptr;
    bool m_isRemoved = false;
};

} // namespace touchstage
