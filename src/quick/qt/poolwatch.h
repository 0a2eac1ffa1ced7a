#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// The object that has the row's `pooled` and `reused` signals. Null unless the item is a row of a
/// view that reuses them.
const QObject *poolSignallerOf(QQuickItem *row);

/// Tells when a view's row waits to be reused. Qt leaves it where it was, and
/// has it say that it is visible.
class PoolWatch : public QObject
{
    Q_OBJECT

public:
    using Tell = void (*)(QQuickItem *row, bool pooled);

    /// Does nothing unless the item is a row of a view that reuses them.
    static void attachTo(QQuickItem *row, Tell tell);

private Q_SLOTS:
    void hide() { m_tell(m_row, true); }
    void show() { m_tell(m_row, false); }

private:
    PoolWatch(QQuickItem *row, Tell tell) : QObject(row), m_row(row), m_tell(tell) {}

    QQuickItem *m_row;
    Tell m_tell;
};

} // namespace touchstage
