#pragma once

#include "qt/windowmove.h"

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

class Stage;

/// The item that a dialog closes with.
class DialogOwner : public QObject
{
    Q_OBJECT

public:
    DialogOwner();

    /// Null stands for the Stage.
    QQuickItem *item() const { return m_item; }
    void give(QQuickItem *item);
    /// Until an owner is given, it is the item that the dialog was declared in.
    void followHome(QQuickItem *home);

    bool isGoneFrom(const Stage &stage) const;
    bool isDestroyed() const { return m_expected && !m_item; }
    /// Has it hear of the owner after all other dialogs, so those that wait appear in order.
    void goLast();
    /// A dialog that has outlived its owner belongs to the Stage from then on.
    void forgetIfDestroyed() { m_expected = m_item; }

Q_SIGNALS:
    void changed();
    void mayHaveComeOrGone();

private:
    void watch(QQuickItem *item);

    QPointer<QQuickItem> m_item;
    QMetaObject::Connection m_visibility;
    WindowMove m_move;
    bool m_expected = false;
    bool m_given = false;
};

} // namespace touchstage
