#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Follows how much of an item the on-screen keyboard covers from below.
class KeyboardWatch : public QObject
{
    Q_OBJECT

public:
    explicit KeyboardWatch(QQuickItem &item);

    qreal overlap() const;

Q_SIGNALS:
    /// The overlap may have changed.
    void moved();

private:
    void findPanel();

    QQuickItem &m_item;
    QPointer<QQuickItem> m_panel;
    QMetaObject::Connection m_frames;
};

} // namespace touchstage
