#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Tells when a view's delegate stands for no row: it waits to be reused, or its row has been
/// removed and it stays for a transition. Qt leaves it where it was, and has it say that it is
/// visible.
class RowWatch : public QObject
{
    Q_OBJECT

public:
    enum class State { InUse, Pooled, Removed };
    using Tell = void (*)(QQuickItem *row, State state);

    /// Null unless the item is a delegate of a stock view or of a Repeater.
    static RowWatch *of(QQuickItem *row);
    /// Does nothing unless the item is a view's delegate.
    static void attachTo(QQuickItem *row, Tell tell);

Q_SIGNALS:
    /// It may be sent twice.
    void pooled();
    void reused();
    /// It comes in the middle of the model's update.
    void removed();

private Q_SLOTS:
    void hide() { report(State::Pooled); }
    void show() { report(State::InUse); }
    void followGroups();
    void hideIfOwn(int, QObject *row) { row == parent() ? hide() : void(); }
    void showIfOwn(int, QObject *row) { row == parent() ? show() : void(); }

private:
    explicit RowWatch(QQuickItem *row) : QObject(row) {}
    void report(State state);

    Tell m_tell = nullptr;
    State m_state = State::InUse;
};

} // namespace touchstage
