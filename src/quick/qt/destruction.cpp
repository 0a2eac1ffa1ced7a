#include "destruction.h"

#include <QtCore/QHash>
#include <QtCore/QMetaMethod>
#include <QtCore/QPointer>
#include <QtQml/QQmlComponent>
#include <QtQml/QQmlContext>
#include <QtQuick/QQuickItem>

namespace touchstage {

namespace {

const QObject *componentOf(QObject *object)
{
    const QQmlContext *context = qmlContext(object);
    return context && context->isValid() ? qmlAttachedPropertiesObject<QQmlComponent>(object)
                                         : nullptr;
}

// The slot of each object that waits to hear of its destruction.
QHash<const QObject *, QMetaMethod> &lastCalls()
{
    static auto *calls = new QHash<const QObject *, QMetaMethod>; // items may outlive any static
    return *calls;
}

// An object that is deleting its children lists null ones, on which findChildren() crashes.
void collectWaitingInside(const QObject &owner, QList<QPointer<QObject>> &waiting)
{
    for (QObject *child : owner.children()) {
        if (lastCalls().contains(child))
            waiting.append(child);
        if (child)
            collectWaitingInside(*child, waiting);
    }
}

} // namespace

void callBeforeDestruction(QObject *object, const QMetaMethod &slot)
{
    if (const QObject *component = componentOf(object)) {
        static const QMetaObject *const type = component->metaObject();
        static const QMetaMethod destruction = type->method(type->indexOfSignal("destruction()"));
        QObject::connect(component, destruction, object, slot);
    }
    lastCalls().insert(object, slot);
    QObject::connect(object, &QObject::destroyed, [object] { lastCalls().remove(object); });
}

void callBeforeDestruction(QObject *object, const char *slot)
{
    const QMetaObject *type = object->metaObject();
    callBeforeDestruction(object,
                          type->method(type->indexOfSlot(slot + 1))); // past SLOT()'s prefix
}

void announceDestruction(QObject *doomed)
{
    if (lastCalls().isEmpty() || !qmlEngine(doomed))
        return;
    QList<QPointer<QObject>> waiting;
    collectWaitingInside(*doomed, waiting);
    if (lastCalls().contains(doomed))
        waiting.append(doomed);
    for (const QPointer<QObject> &object : std::as_const(waiting)) {
        if (object)
            lastCalls().take(object).invoke(object);
    }
}

void callIfItSurvives(QObject *object, const std::function<void()> &call)
{
    // An item, so that its deletion waits whenever the object's does.
    auto *marker = new QQuickItem;
    marker->setParent(object);
    QObject::connect(marker, &QObject::destroyed, object, call);
    marker->deleteLater();
}

void callWhenSceneIsComplete(QObject *object, const char *slot)
{
    if (const QObject *component = componentOf(object))
        QObject::connect(component, SIGNAL(completed()), object, slot);
}

} // namespace touchstage
