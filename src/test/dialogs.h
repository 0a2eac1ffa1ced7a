#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>
#include <QtQuick/QQuickWindow>

namespace touchstage {

/// An open modal of a Stage, or an open Controls popup.
struct OpenDialog
{
    QPointer<QObject> object;
    QPointer<QQuickItem> item;
};

/// From top to bottom.
QList<OpenDialog> popupsIn(const QQuickWindow &window);
/// The popups and each Stage's top modal, from top to bottom.
QList<OpenDialog> dialogsIn(const QQuickWindow &window);
/// The items of those popups that are beneath a modal, and declared in or placed on the item.
QList<QQuickItem *> coveredPopupsOf(const QQuickItem *item, const QList<OpenDialog> &dialogs);

/// Keeps dialogs from closing at a press outside them. Bindings survive, and no signal comes.
class HoldOpen
{
public:
    explicit HoldOpen(const QList<OpenDialog> &dialogs);
    ~HoldOpen();
    Q_DISABLE_COPY_MOVE(HoldOpen)

private:
    QList<std::pair<QPointer<QObject>, QVariant>> m_policies;
};

} // namespace touchstage
