#pragma once

#include <QtQuick/QQuickItem>

// What the library should find, worked out from the item tree by brute force.

/// The item and its descendants, from the first painted to the last.
QList<QQuickItem *> paintList(QQuickItem *item);
/// Whether it is a StageWindow that has had a scale of 0 for so long that it must stop blocking.
bool isDueToBeSuspended(const QQuickItem *item);
/// The visible modal StageWindows in a Stage, from bottom to top, except for those.
QList<QQuickItem *> visibleModals(QQuickItem *stage);
bool isPaintedBeneath(const QQuickItem *item, QQuickItem *modal);
/// Empty if hit() at that point finds the right Actor.
QString faultOfHit(QQuickItem *stage, QQuickItem *modal, QPointF point);
/// Empty if the window and its items agree on who is in it, and who has the focus. Qt keeps plain
/// pointers for that, so a wrong one crashes when its item is deleted, which may be much later.
QString faultOfWindow(const QQuickWindow &window);
QString nameOf(const QObject *object);
