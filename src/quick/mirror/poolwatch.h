#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Hides a view's row from the scene while it waits to be reused. Qt leaves it where it was, and
/// has it say that it is visible.
class PoolWatch : public QObject
{
    Q_OBJECT

public:
    /// Does nothing unless the item is a row of a view that reuses them.
    static void attachTo(QQuickItem *row);

private Q_SLOTS:
    void hide() { setPooled(true); }
    void show() { setPooled(false); }

private:
    explicit PoolWatch(QQuickItem *row) : QObject(row), m_row(row) {}
    void setPooled(bool pooled);

    QQuickItem *m_row;
};

} // namespace touchstage
