#pragma once

#include <QtGui/QAccessible>
#include <QtQuick/QQuickItem>

namespace touchstage {

QAccessibleInterface *createWindowInterface(QQuickItem *window);
/// Sets one of its `Accessible` properties.
void setAccessible(QQuickItem *window, const char *name, const QVariant &value);
/// The same, unless the program has given it another text than `before`.
void replaceAccessible(QQuickItem *window, const char *name, const QString &before,
                       const QString &now);
/// These two tell assistive tools that a dialog has come or gone.
void announceOpening(QQuickItem *dialog);
void announceClosing(QQuickItem *dialog);

} // namespace touchstage
