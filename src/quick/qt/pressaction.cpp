#include "pressaction.h"

#include "stocktypes.h"

#include <QtCore/QMetaMethod>
#include <QtQuick/QQuickItem>

namespace touchstage {

namespace {

struct ConnectionQuery : QObject
{
    using QObject::isSignalConnected;
};

} // namespace

void connectPressAction(QQuickItem *item, const char *slot)
{
    for (QObject *child : item->children()) {
        if (child->isQuickItemType() || !isA(child, Stock::AccessibleAttached))
            continue;
        const QMetaObject *type = child->metaObject();
        const QMetaMethod signal = type->method(type->indexOfSignal("pressAction()"));
        if (!(child->*&ConnectionQuery::isSignalConnected)(signal))
            QObject::connect(child, SIGNAL(pressAction()), item, slot);
    }
}

} // namespace touchstage
