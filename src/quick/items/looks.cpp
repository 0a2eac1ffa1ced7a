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
    const QString url = QStringLiteral("qrc:/qt-project.org/imports/TouchStage/") + file;
    auto *component = engine->findChild<QQmlComponent *>(url, Qt::FindDirectChildrenOnly);
    if (!component)
        component = new QQmlComponent(engine, QUrl(url), engine);
    // A component cannot make one object in the middle of another, so it has no name meanwhile.
    component->setObjectName(QString());
    // Qt 6.4 crashes when it is asked to create a component that has errors.
    QObject *object =
        component->isReady() ? component->createWithInitialProperties(properties) : nullptr;
    if (!object)
        qmlWarning(declared, component->errors());
    component->setObjectName(url);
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
