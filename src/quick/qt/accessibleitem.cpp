#include "accessibleitem.h"

#include "stocktypes.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

void collectExposed(const QQuickItem *item, QList<QQuickItem *> &exposed)
{
    const QList<QQuickItem *> children = item->childItems();
    for (QQuickItem *child : children) {
        if (AccessibleItem::isExposed(child))
            exposed.append(child);
        else
            collectExposed(child, exposed);
    }
}

} // namespace

QObject *AccessibleItem::attachedOf(const QQuickItem *item)
{
    for (QObject *child : item->children()) {
        if (isA(child, Stock::AccessibleAttached))
            return child;
    }
    return nullptr;
}

bool AccessibleItem::isExposed(const QQuickItem *item)
{
    const QObject *attached = attachedOf(item);
    return attached && !attached->property("ignored").toBool();
}

QObject *AccessibleItem::exposedParentOf(const QQuickItem *item)
{
    for (QQuickItem *outer = item->parentItem(); outer && outer->parentItem();
         outer = outer->parentItem()) {
        if (isExposed(outer))
            return outer;
    }
    return item->window();
}

QList<QQuickItem *> AccessibleItem::exposedChildren() const
{
    QList<QQuickItem *> exposed;
    collectExposed(item(), exposed);
    return exposed;
}

QWindow *AccessibleItem::window() const
{
    return item()->window();
}

QRect AccessibleItem::rect() const
{
    if (!window())
        return {};
    const QRect inWindow = item()->mapRectToScene(item()->boundingRect()).toRect();
    return inWindow.translated(window()->mapToGlobal(QPoint()));
}

QAccessibleInterface *AccessibleItem::parent() const
{
    return QAccessible::queryAccessibleInterface(exposedParentOf(item()));
}

QAccessibleInterface *AccessibleItem::child(int index) const
{
    return QAccessible::queryAccessibleInterface(exposedChildren().value(index));
}

QAccessibleInterface *AccessibleItem::childAt(int x, int y) const
{
    const QList<QQuickItem *> children = exposedChildren();
    for (auto top = children.crbegin(); top != children.crend(); ++top) {
        QAccessibleInterface *child = QAccessible::queryAccessibleInterface(*top);
        if (!child || child->state().invisible)
            continue;
        if (QAccessibleInterface *inner = child->childAt(x, y))
            return inner;
        if (child->rect().contains(x, y))
            return child;
    }
    return nullptr;
}

QAccessibleInterface *AccessibleItem::focusChild() const
{
    QQuickItem *focus = window() ? item()->window()->activeFocusItem() : nullptr;
    return item()->isAncestorOf(focus) ? QAccessible::queryAccessibleInterface(focus) : nullptr;
}

int AccessibleItem::childCount() const
{
    return int(exposedChildren().size());
}

int AccessibleItem::indexOfChild(const QAccessibleInterface *child) const
{
    return child ? int(exposedChildren().indexOf(child->object())) : -1;
}

} // namespace touchstage
