#include "lifeline.h"

#include <QtCore/QHash>
#include <QtCore/QMetaMethod>
#include <QtCore/QPointer>
#include <QtQml/QQmlComponent>
#include <QtQml/QQmlContext>

namespace touchstage {

namespace {

void connectComponent(QObject *object, const char *signal, const char *slot)
{
    const QQmlContext *context = qmlContext(object);
    if (!context || !context->isValid())
        return;
    if (const QObject *attached = qmlAttachedPropertiesObject<QQmlComponent>(object))
        QObject::connect(attached, signal, object, slot);
}

// The slot of each object that waits to hear of its destruction.
QHash<const QObject *, QMetaMethod> &lastCalls()
{
    static auto *calls = new QHash<const QObject *, QMetaMethod>; // items may outlive any static
    return *calls;
}

} // namespace

void callBeforeDestruction(QObject *object, const char *slot)
{
    connectComponent(object, SIGNAL(destruction()), slot);
    const QMetaObject *type = object->metaObject();
    lastCalls().insert(object, type->method(type->indexOfSlot(slot + 1))); // past SLOT()'s prefix
    QObject::connect(object, &QObject::destroyed, [object] { lastCalls().remove(object); });
}

void announceDestruction(QObject *doomed)
{
    if (lastCalls().isEmpty() || !qmlEngine(doomed))
        return;
    QList<QPointer<QObject>> waiting;
    const QObjectList subtree = doomed->findChildren<QObject *>() << doomed;
    for (QObject *object : subtree) {
        if (lastCalls().contains(object))
            waiting.append(object);
    }
    for (const QPointer<QObject> &object : std::as_const(waiting)) {
        if (object)
            lastCalls().take(object).invoke(object);
    }
}

void callWhenSceneIsComplete(QObject *object, const char *slot)
{
    connectComponent(object, SIGNAL(completed()), slot);
}

} // namespace touchstage
