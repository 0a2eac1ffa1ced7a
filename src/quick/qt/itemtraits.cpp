#include "itemtraits.h"

#include "items/frame.h"
#include "stockproperties.h"

#include <algorithm>

namespace touchstage {

namespace {

constexpr char partMark[] = "_touchstage_part";

bool isOutOfView(const QQuickItem *row, const QQuickItem *view)
{
    const bool sideways = view->property("orientation").toInt() == Qt::Horizontal
                          || view->property("flow").toInt() != 0;
    const qreal margin = std::max(view->property("displayMarginBeginning").toReal(),
                                  view->property("displayMarginEnd").toReal());
    const QRectF rect(row->parentItem()->position() + row->position(), row->size());
    return sideways ? rect.right() < -margin || rect.left() > view->width() + margin
                    : rect.bottom() < -margin || rect.top() > view->height() + margin;
}

} // namespace

QQuickItem *itemOf(QObject *object)
{
    while (object && !object->isQuickItemType()) {
        // A Controls Popup's children belong to the popup, which is no item.
        auto *content = isA(object, Stock::Popup)
                            ? object->property("contentItem").value<QQuickItem *>()
                            : nullptr;
        if (content && content->window() && content->isVisible())
            return content;
        object = object->parent();
    }
    return static_cast<QQuickItem *>(object);
}

bool isHandler(const QObject *object)
{
    return !object->isQuickItemType() && isA(object, Stock::PointerHandler);
}

QObjectList handlersOf(const QQuickItem *item)
{
    QObjectList handlers;
    if (hasHandlers(item))
        std::copy_if(item->children().begin(), item->children().end(), std::back_inserter(handlers),
                     isHandler);
    return handlers;
}

bool isInputItem(const QQuickItem *item)
{
    if (hasHandlers(item))
        return true;
    return (item->acceptedMouseButtons() || item->acceptTouchEvents()) && !isA(item, Stock::Text);
}

bool isStockFilter(const QQuickItem *item)
{
    return item->filtersChildMouseEvents() && !qobject_cast<const Frame *>(item);
}

bool isFiltered(const QQuickItem *item, const QQuickItem *limit)
{
    while ((item = item->parentItem()) && item != limit) {
        if (isStockFilter(item))
            return true;
    }
    return false;
}

bool hasThieves(const QQuickItem *item)
{
    for (const QQuickItem *outer = item; outer; outer = outer->parentItem()) {
        if (hasHandlers(outer) || (outer != item && isStockFilter(outer)))
            return true;
    }
    return false;
}

bool isView(const QQuickItem *item)
{
    // Most items are ruled out by their buttons, which is much faster than by their class names.
    const Qt::MouseButtons buttons = item ? item->acceptedMouseButtons() : Qt::NoButton;
    return item && (buttons || item->acceptTouchEvents()) && buttons != Qt::MouseButtonMask
           && isA(item, Stock::Flickable);
}

bool isCulled(const QQuickItem *item)
{
    const QQuickItem *content = item->parentItem();
    while (const QQuickItem *view = content ? content->parentItem() : nullptr) {
        if (view->isFocusScope() && isView(view) && isA(view, Stock::ItemView)
            && isOutOfView(item, view))
            return true;
        item = std::exchange(content, view);
    }
    return false;
}

bool takesPressesItself(const QQuickItem *item)
{
    if (!hasHandlers(item))
        return isInputItem(item) && !qobject_cast<const Frame *>(item)
               && !item->property(partMark).toBool();
    return item->acceptTouchEvents()
           || isA(item, Stock::MouseArea, Stock::Flickable, Stock::PathView, Stock::TextInput,
                  Stock::TextEdit);
}

bool letsPressPass(const QQuickItem *item, QPointF scenePosition)
{
    if (hasHandlers(item))
        return false;
    if (!isA(item, Stock::Text))
        return isA(item, Stock::Overlay) && item->childItems().isEmpty();
    const QPointF point = item->mapFromScene(scenePosition);
    QString link;
    QMetaObject::invokeMethod(const_cast<QQuickItem *>(item), "linkAt", Q_RETURN_ARG(QString, link),
                              Q_ARG(qreal, point.x()), Q_ARG(qreal, point.y()));
    return link.isEmpty();
}

bool isPressHeldBack(const QQuickItem *item)
{
    while ((item = item->parentItem())) {
        if (isStockFilter(item)
            && (delaysPresses(item) || item->property("moving").toBool()
                || item->property("busy").toBool()))
            return true;
    }
    return false;
}

QQuickItem *swipeActionAt(const QQuickItem *item, QPointF scenePosition)
{
    if (!item->filtersChildMouseEvents() || !isA(item, Stock::SwipeDelegate))
        return nullptr;
    const auto partAt = [scenePosition](const QObject *owner,
                                        std::initializer_list<const char *> names) -> QQuickItem * {
        for (const char *name : names) {
            auto *part = owner->property(name).value<QQuickItem *>();
            if (part && part->isVisible() && part->contains(part->mapFromScene(scenePosition)))
                return part;
        }
        return nullptr;
    };
    if (partAt(item, {"contentItem", "background"}))
        return nullptr;
    return partAt(item->property("swipe").value<QObject *>(),
                  {"leftItem", "rightItem", "behindItem"});
}

bool paints(const QQuickItem *item)
{
    if (!isA(item, Stock::Rectangle))
        return item->flags().testFlag(QQuickItem::ItemHasContents);
    return item->property("color").value<QColor>().alpha() > 0;
}

void markAsPart(QQuickItem *item)
{
    item->setProperty(partMark, true);
}

bool isBeingDragged(const QQuickItem *item)
{
    return std::any_of(item->children().begin(), item->children().end(), [](const QObject *child) {
        return isA(child, Stock::DragAttached) && child->property("active").toBool();
    });
}

} // namespace touchstage
