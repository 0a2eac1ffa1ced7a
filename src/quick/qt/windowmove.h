#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Tells when an item has entered, left or changed its window, and Qt has finished with that.
///
/// `windowChanged` comes while Qt is still going through the tree. A handler that moves the focus
/// or an item then leaves a window with plain pointers to items that are no longer its own.
class WindowMove : public QObject
{
    Q_OBJECT

public:
    void watch(QQuickItem *item);
    bool isUnderWay() const;
    /// For a move within one window, of which the item says nothing.
    void awaitEnd();

Q_SIGNALS:
    void finished();

private:
    void finish();

    QPointer<QQuickItem> m_item;
    const QQuickWindow *m_window = nullptr; // as of the last move; only compared
    QList<QMetaObject::Connection> m_endSigns;
};

} // namespace touchstage
