#include "itemtraits.h"

#include "mirror/sceneitem.h"
#include "surface.h"

#include <algorithm>

namespace touchstage {

bool isHandler(const QObject *object)
{
    return !object->isQuickItemType() && object->inherits("QQuickPointerHandler");
}

QObjectList handlersOf(const QQuickItem *item)
{
    QObjectList handlers;
    // Any handler makes its item accept every button.
    if (item->acceptedMouseButtons() == Qt::AllButtons)
        std::copy_if(item->children().begin(), item->children().end(), std::back_inserter(handlers),
                     isHandler);
    return handlers;
}

bool hasHandlers(const QQuickItem *item)
{
    return item->acceptedMouseButtons() == Qt::AllButtons
           && std::any_of(item->children().begin(), item->children().end(), isHandler);
}

bool isOurs(const QQuickItem *item)
{
    return qobject_cast<const SceneItem *>(item) || qobject_cast<const Frame *>(item);
}

bool isInputItem(const QQuickItem *item)
{
    if (hasHandlers(item))
        return true;
    return (item->acceptedMouseButtons() || item->acceptTouchEvents())
           && !item->inherits("QQuickText");
}

bool isFiltered(const QQuickItem *item, const QQuickItem *limit)
{
    while ((item = item->parentItem()) && item != limit) {
        if (item->filtersChildMouseEvents() && !qobject_cast<const Surface *>(item))
            return true;
    }
    return false;
}

bool hasThieves(const QQuickItem *item)
{
    if (isFiltered(item))
        return true;
    while (item && !hasHandlers(item))
        item = item->parentItem();
    return item;
}

} // namespace touchstage
