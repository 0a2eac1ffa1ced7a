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
    QQmlComponent component(
        engine, QUrl(QStringLiteral("qrc:/qt-project.org/imports/TouchStage/parts/") + file));
    auto *look = qobject_cast<QQuickItem *>(component.createWithInitialProperties(properties));
    if (look)
        look->setParent(owner);
    else
        qmlWarning(owner, component.errors());
    return look;
}

} // namespace touchstage
