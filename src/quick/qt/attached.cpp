#include "attached.h"

#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>

namespace touchstage {

namespace {

// The program's own files may import Qt Quick under another name, or not at all.
QQmlContext *contextWithQtQuick(QQmlEngine &engine)
{
    const QString name = QStringLiteral("_touchstage_imports");
    QObject *holder = engine.findChild<QObject *>(name, Qt::FindDirectChildrenOnly);
    if (!holder) {
        QQmlComponent component(&engine);
        component.setData("import QtQuick\nQtObject {}", QUrl());
        holder = component.create();
        if (!holder)
            return nullptr;
        holder->setObjectName(name);
        holder->setParent(&engine);
    }
    return qmlContext(holder);
}

} // namespace

QQmlProperty attachedProperty(QObject *object, const char *name, const QObject *declared)
{
    QQmlEngine *engine = qmlEngine(declared);
    QQmlContext *context = engine ? contextWithQtQuick(*engine) : nullptr;
    return context ? QQmlProperty(object, QLatin1String(name), context) : QQmlProperty();
}

} // namespace touchstage
