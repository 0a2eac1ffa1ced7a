#include "deletionhold.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QTimer>
#include <QtQml/qqml.h>

namespace touchstage {

namespace {

// Through the filters once more, since another delivery may be going on by now.
void resumeDeletion(QObject *object)
{
    QEvent deletion(QEvent::DeferredDelete);
    QCoreApplication::sendEvent(object, &deletion);
}

} // namespace

bool DeletionHold::hold(QObject *object)
{
    if (!object->isQuickItemType() && !qmlEngine(object))
        return false;
    m_objects.emplace_back(object);
    return true;
}

void DeletionHold::release()
{
    for (const QPointer<QObject> &object : std::exchange(m_objects, {})) {
        if (object)
            QTimer::singleShot(0, object, [object] { resumeDeletion(object); });
    }
}

} // namespace touchstage
