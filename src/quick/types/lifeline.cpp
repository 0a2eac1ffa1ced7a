#include "lifeline.h"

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

} // namespace

void callBeforeDestruction(QObject *object, const char *slot)
{
    connectComponent(object, SIGNAL(destruction()), slot);
}

void callWhenSceneIsComplete(QObject *object, const char *slot)
{
    connectComponent(object, SIGNAL(completed()), slot);
}

} // namespace touchstage
