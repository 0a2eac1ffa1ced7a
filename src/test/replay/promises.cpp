#include "promises.h"

#include "qt/stocktypes.h"

#include <touchstage/detail/driving.h>
#include <touchstage/inspection.h>
#include <touchstage/stagerouter.h>

#include <QtQuick/QQuickItem>

namespace touchstage {

namespace {

QString faultOfStage(const QQuickItem *stage, const QList<int> &down)
{
    const Router *router = routerOf(stage);
    for (const Touch &touch : router ? router->touches() : Touches()) {
        if (!down.contains(touch.id) && !router->holders(touch.id).empty())
            return describe(stage) + QStringLiteral(" still has a press whose finger has lifted");
    }
    const auto *modal = stage->property("topModal").value<QQuickItem *>();
    if (modal && !modal->isVisible())
        return describe(modal) + QStringLiteral(" blocks the screen, but is not visible");
    return {};
}

// Processors, layers and a popup's overlay have a right to presses under a modal.
QString faultOfHolder(const QQuickWindow &window, QObject *holder)
{
    const auto *item = qobject_cast<QQuickItem *>(holder);
    const bool isActor = item && roleOf(item) == Role::Actor;
    if (!isActor && (!item || roleOf(item) != Role::Stock || isA(item, Stock::Overlay)))
        return {};
    if (isBlockedIn(window, holder))
        return describe(item) + QStringLiteral(" holds a press beneath a modal");
    if (isActor && !(item->isVisible() && item->isEnabled()))
        return describe(item) + QStringLiteral(" holds a press, but is hidden or disabled");
    return {};
}

} // namespace

QString findBrokenPromise(QQuickWindow &window, const QList<int> &down)
{
    const QList<QQuickItem *> stages = stagesIn(&window);
    for (const QQuickItem *stage : stages) {
        if (QString fault = faultOfStage(stage, down); !fault.isEmpty())
            return fault;
    }
    for (const int id : down) {
        if (QString fault = faultOfHolder(window, takerOf(window, id).object); !fault.isEmpty())
            return fault;
    }
    return {};
}

} // namespace touchstage
