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

/// The one that the item is, or is in; null if there is none.
const QQuickItem *foregroundAround(const QQuickItem *item);
/// The Foregrounds in the item's window that it is no part of.
QList<QQuickItem *> foregroundsBeside(const QQuickItem *item);

} // namespace touchstage
