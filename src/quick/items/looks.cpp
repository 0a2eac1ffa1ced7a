#include "looks.h"

#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

QQuickItem *createLook(const QString &file, QQuickItem *owner, const QVariantMap &properties)
{
    QQmlEngine *engine = qmlEngine(owner);
    if (!engine)
        return nullptr;
    QQmlComponent component(engine,
                            QUrl(QStringLiteral("qrc:/qt-project.org/imports/TouchStage/") + file));
    // Qt 6.4 crashes when it is asked to create a component that has errors.
    QObject *object =
        component.isReady() ? component.createWithInitialProperties(properties) : nullptr;
    auto *look = qobject_cast<QQuickItem *>(object);
    if (look)
        look->setParent(owner);
    else
        qmlWarning(owner, component.errors());
    return look;
}

} // namespace touchstage
