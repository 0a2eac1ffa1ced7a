#include "looks.h"

#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

QObject *createPart(const QString &file, const QObject *declared, const QVariantMap &properties)
{
    QQmlEngine *engine = qmlEngine(declared);
    if (!engine)
        return nullptr;
    QQmlComponent component(engine,
                            QUrl(QStringLiteral("qrc:/qt-project.org/imports/TouchStage/") + file));
    // Qt 6.4 crashes when it is asked to create a component that has errors.
    QObject *object =
        component.isReady() ? component.createWithInitialProperties(properties) : nullptr;
    if (!object)
        qmlWarning(declared, component.errors());
    return object;
}

QQuickItem *createLook(const QString &file, QQuickItem *owner, const QVariantMap &properties)
{
    auto *look = qobject_cast<QQuickItem *>(createPart(file, owner, properties));
    if (look)
        look->setParent(owner);
    return look;
}

} // namespace touchstage
