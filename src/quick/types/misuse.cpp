#include "misuse.h"

#include "actor.h"
#include "delivery/bridge.h"
#include "delivery/stockitems.h"

#include <QtCore/QTimer>
#include <QtQml/qqmlinfo.h>
#include <QtQuick/QQuickWindow>

namespace touchstage {

void warnUnlessInStage(QQuickItem *item)
{
    if (Bridge::of(item))
        return;
    if (!item->window()) {
        const auto check = [item] { warnUnlessInStage(item); };
        QObject::connect(item, &QQuickItem::windowChanged, item, check, Qt::SingleShotConnection);
        return;
    }
    // The outermost of ours speaks for those inside it.
    for (const QQuickItem *outer = item->parentItem(); outer; outer = outer->parentItem()) {
        if (qobject_cast<const SceneItem *>(outer))
            return;
    }
    qmlWarning(item) << "gets no input: it is not inside a Stage";
}

void warnOfStockInput(QQuickItem *item)
{
    constexpr char warned[] = "_touchstage_warned";
    const bool takesInput = isOurs(item) ? hasHandlers(item) : isInputItem(item);
    if (takesInput && !item->property(warned).toBool()) {
        item->setProperty(warned, true);
        const QObjectList handlers = handlersOf(item);
        qmlWarning(handlers.isEmpty() ? item : handlers.first())
            << "gets no input inside an ActorGroup: use a listener, or move it out of the group";
    }
    const QList<QQuickItem *> children =
        takesInput && !isOurs(item) ? QList<QQuickItem *>() : item->childItems();
    for (QQuickItem *child : children) {
        if (!qobject_cast<Actor *>(child))
            warnOfStockInput(child);
    }
}

void warnOfStockInputLater(QQuickItem *item)
{
    if (qobject_cast<Actor *>(item))
        return;
    QTimer::singleShot(0, item, [item] {
        if (isInActorGroup(item))
            warnOfStockInput(item);
    });
}

} // namespace touchstage
