#include "oracle.h"

#include <QtCore/QDateTime>
#include <QtQml/QJSValue>
#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickWindow>

#include <algorithm>

namespace {

enum Touchable { Disabled, Enabled };

bool isActor(const QQuickItem *item)
{
    return item->inherits("touchstage::Actor");
}

bool isWindow(const QQuickItem *item)
{
    return item->inherits("touchstage::StageWindow");
}

QQuickItem *rootOf(QQuickItem *item)
{
    while (item->parentItem())
        item = item->parentItem();
    return item;
}

// What reaches under a title bar is left to isOnTitleBar().
bool clipsInput(const QQuickItem *item)
{
    const bool isBody = item->inherits("touchstage::Frame") && isWindow(item->parentItem());
    return item->clip() && !item->inherits("touchstage::InputBlocker") && !isBody;
}

// A scale of zero leaves nothing to hit, although Qt maps through it as if it were one.
bool isReachable(const QQuickItem *actor, const QQuickItem *stage, QPointF point)
{
    for (const QQuickItem *item = actor; item && item != stage; item = item->parentItem()) {
        // A window contains the outer half of its resize border, but its content ends at the edge.
        const QPointF local = item->mapFromItem(stage, point);
        const bool isInBorder =
            isWindow(item) && item != actor && !item->boundingRect().contains(local);
        const bool clipped =
            isInBorder || ((clipsInput(item) || isWindow(item)) && !item->contains(local));
        if (clipped || item->scale() == 0
            || (isActor(item) && item->property("touchable").toInt() == Disabled))
            return false;
    }
    return actor->isVisible() && actor->isEnabled();
}

bool isOnTitleBar(const QQuickItem *item, const QQuickItem *stage, QPointF point)
{
    for (; item && item != stage; item = item->parentItem()) {
        if (isWindow(item)
            && item->mapFromItem(stage, point).y() < item->property("titleBarHeight").toReal())
            return true;
    }
    return false;
}

} // namespace

QList<QQuickItem *> paintList(QQuickItem *item)
{
    QList<QQuickItem *> children = item->childItems();
    if (children.isEmpty())
        return {item};
    std::stable_sort(children.begin(), children.end(),
                     [](const QQuickItem *a, const QQuickItem *b) { return a->z() < b->z(); });
    QList<QQuickItem *> beneath;
    QList<QQuickItem *> above{item};
    for (QQuickItem *child : std::as_const(children))
        (child->z() < 0 ? beneath : above) += paintList(child);
    return beneath + above;
}

bool isDueToBeSuspended(const QQuickItem *item)
{
    constexpr int nearlyHalfASecond = 490;
    return isWindow(item) && item->scale() == 0
           && QDateTime::currentMSecsSinceEpoch() - item->property("scaledAt").toLongLong()
                  >= nearlyHalfASecond;
}

QList<QQuickItem *> visibleModals(QQuickItem *stage)
{
    QList<QQuickItem *> items = paintList(rootOf(stage));
    items.removeIf([stage](const QQuickItem *item) {
        return !isWindow(item) || !item->isVisible() || !item->property("modal").toBool()
               || !stage->isEnabled() || isDueToBeSuspended(item);
    });
    return items;
}

bool isPaintedBeneath(const QQuickItem *item, QQuickItem *modal)
{
    const QList<QQuickItem *> items = paintList(rootOf(modal));
    return !modal->isAncestorOf(item) && items.contains(item)
           && items.indexOf(item) < items.indexOf(modal);
}

QString faultOfHit(QQuickItem *stage, QQuickItem *modal, QPointF point)
{
    // A modal that is above a popup has moved to the window's root.
    const QList<QQuickItem *> items = paintList(rootOf(stage));
    const auto top = std::find_if(items.rbegin(), items.rend(), [&](const QQuickItem *item) {
        return isActor(item) && item->contains(item->mapFromItem(stage, point))
               && item->property("touchable").toInt() == Enabled && isReachable(item, stage, point);
    });
    QQuickItem *expected = top == items.rend() ? nullptr : *top;
    if (isOnTitleBar(expected, stage, point))
        return {}; // where the window wins over its content
    if (modal && (!expected || isPaintedBeneath(expected, modal)))
        expected = modal;

    QQmlEngine *engine = qmlEngine(stage);
    const QJSValue self = engine->toScriptValue(stage);
    const QObject *found =
        self.property("hit").callWithInstance(self, {point.x(), point.y()}).toQObject();
    return found == expected ? QString()
                             : QString("hit(%1, %2) is %3 rather than %4")
                                   .arg(point.x())
                                   .arg(point.y())
                                   .arg(nameOf(found), nameOf(expected));
}

QString faultOfWindow(const QQuickWindow &window)
{
    const QList<QQuickItem *> items = paintList(window.contentItem());
    QQuickItem *active = window.activeFocusItem();
    if (active && !items.contains(active))
        return "the active focus is outside its window";
    for (const QQuickItem *item : items) {
        if (item->window() != &window)
            return nameOf(item) + " is in one window, and belongs to another";
        const QList<QQuickItem *> children = item->childItems();
        for (const QQuickItem *child : children) {
            if (child->parentItem() != item || children.count(child) > 1)
                return nameOf(child) + " is listed twice as a child";
        }
        QQuickItem *inner = item->scopedFocusItem();
        if (inner && !(items.contains(inner) && item->isAncestorOf(inner)))
            return nameOf(item) + " keeps the focus for an item outside it";
    }
    for (const QQuickItem *scope = active ? active->parentItem() : nullptr; scope;
         scope = scope->parentItem()) {
        const QQuickItem *inner = scope->scopedFocusItem();
        if (scope->isFocusScope() && inner != active && !(inner && inner->isAncestorOf(active)))
            return nameOf(scope) + " does not know that " + nameOf(active) + " has the focus";
    }
    return {};
}

QString nameOf(const QObject *object)
{
    return !object                          ? "nothing"
           : object->objectName().isEmpty() ? object->metaObject()->className()
                                            : object->objectName();
}
