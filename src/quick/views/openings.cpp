#include "openings.h"

#include "modal/windowstages.h"
#include "qt/rowpin.h"

#include <QtCore/QMetaMethod>

namespace touchstage {

namespace {

// Controls' popups, the platform's dialogs and windows have only these members in common.
bool isOpenStockObject(const QObject &object)
{
    return !object.isQuickItemType() && object.property("visible").toBool()
           && object.metaObject()->indexOfMethod("close()") >= 0;
}

void collectOpen(QObject &object, Openings::List &found)
{
    if (isOpenStockObject(object))
        found.append(&object);
    for (QObject *child : object.children())
        collectOpen(*child, found);
    if (!object.isQuickItemType())
        return;
    // A Repeater's delegates are nobody's QObject children.
    const QList<QQuickItem *> items = static_cast<QQuickItem &>(object).childItems();
    for (QQuickItem *child : items) {
        if (!child->parent())
            collectOpen(*child, found);
    }
}

} // namespace

Openings::List Openings::in(QQuickItem *item)
{
    List found;
    if (!item)
        return found;
    collectOpen(*item, found);
    for (RowPin *pin : RowPin::all()) {
        if (pin->holds(item))
            found.append(pin);
    }
    const WindowStages *stages = WindowStages::find(item->window());
    for (const PopupPlace &place : stages ? stages->stack().popups() : std::vector<PopupPlace>()) {
        if (itemsAround({place.open.popup, place.open.parent()}).contains(item))
            found.append(place.open.popup);
    }
    return found;
}

void Openings::close(const List &openings)
{
    for (const QPointer<QObject> &opening : openings) {
        if (auto *pin = qobject_cast<RowPin *>(opening))
            Q_EMIT pin->rowLost();
        else if (opening && isOpenStockObject(*opening))
            QMetaObject::invokeMethod(opening, "close");
    }
}

bool Openings::watch(QQuickItem *item)
{
    const List openings = in(item);
    for (const QObject *opening : openings) {
        connect(opening, &QObject::destroyed, this, &Openings::closed, Qt::UniqueConnection);
        const QMetaObject *type = opening->metaObject();
        if (const int visible = type->indexOfProperty("visible"); visible >= 0) {
            connect(opening, type->property(visible).notifySignal(), this,
                    QMetaMethod::fromSignal(&Openings::closed), Qt::UniqueConnection);
        }
    }
    return !openings.isEmpty();
}

} // namespace touchstage
