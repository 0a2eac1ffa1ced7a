#include "attached.h"

#include <QtCore/QMetaProperty>
#include <QtQml/qqml.h>
#include <QtQuick/QQuickItem>

namespace touchstage {

namespace {

QQmlAttachedPropertiesFunc attacherOf(QObject *object, Stock::Type type)
{
    const QMetaObject *loaded = loadedType(type);
    return loaded ? qmlAttachedPropertiesFunction(object, loaded) : nullptr;
}

struct ConnectionQuery : QObject
{
    using QObject::isSignalConnected;
};

} // namespace

const QMetaObject *loadedType(Stock::Type type)
{
    static auto *found =
        new QHash<const void *, const QMetaObject *>; // items may outlive any static
    const QMetaObject *&known = (*found)[type.className];
    if (!known)
        known = QMetaType::fromName(QByteArray(type.className) + '*').metaObject();
    return known;
}

QObject *attach(QObject *object, Stock::Type type)
{
    const QQmlAttachedPropertiesFunc attacher = attacherOf(object, type);
    return attacher ? qmlAttachedPropertiesObject(object, attacher, true) : nullptr;
}

QObject *findAttached(QObject *object, Stock::Type type)
{
    const QQmlAttachedPropertiesFunc attacher = attacherOf(object, type);
    return attacher ? qmlAttachedPropertiesObject(object, attacher, false) : nullptr;
}

QMetaObject::Connection connectToChange(const QObject *source, const char *property,
                                        const QObject *receiver, const char *slot)
{
    const QMetaObject *type = source->metaObject();
    const QMetaMethod signal = type->property(type->indexOfProperty(property)).notifySignal();
    if (!signal.isValid())
        return {};
    const QMetaObject *receiverType = receiver->metaObject();
    return QObject::connect(source, signal, receiver,
                            receiverType->method(receiverType->indexOfSlot(slot)));
}

void connectPressAction(QQuickItem *item, const char *slot)
{
    for (QObject *child : item->children()) {
        if (!child || child->isQuickItemType() || !isA(child, Stock::AccessibleAttached))
            continue;
        const QMetaObject *type = child->metaObject();
        const QMetaMethod signal = type->method(type->indexOfSignal("pressAction()"));
        if (!(child->*&ConnectionQuery::isSignalConnected)(signal))
            QObject::connect(child, SIGNAL(pressAction()), item, slot);
    }
}

} // namespace touchstage
