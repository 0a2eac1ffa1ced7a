#include "looks.h"

#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

// Each component is loaded once for an engine.
template<typename Load>
QObject *createCached(const QString &key, const QObject *declared, const QVariantMap &properties,
                      Load load)
{
    QQmlEngine *engine = qmlEngine(declared);
    if (!engine)
        return nullptr;
    auto *component = engine->findChild<QQmlComponent *>(key, Qt::FindDirectChildrenOnly);
    if (!component) {
        component = new QQmlComponent(engine, engine);
        load(*component);
    }
    // A component cannot make one object in the middle of another, so it has no name meanwhile.
    component->setObjectName(QString());
    // Qt 6.4 crashes when it is asked to create a component that has errors.
    QObject *object =
        component->isReady() ? component->createWithInitialProperties(properties) : nullptr;
    // Source text may import a module that the program does not ship.
    if (!object && !component->url().isEmpty())
        qmlWarning(declared, component->errors());
    component->setObjectName(key);
    return object;
}

} // namespace

QObject *createPart(const QString &file, const QObject *declared, const QVariantMap &properties)
{
    const QString url = QStringLiteral("qrc:/qt-project.org/imports/TouchStage/") + file;
    return createCached(url, declared, properties,
                        [&url](QQmlComponent &component) { component.loadUrl(QUrl(url)); });
}

std::unique_ptr<QObject> createFromSource(const QString &source, const QObject *declared)
{
    const auto load = [&source](QQmlComponent &component) {
        component.setData(source.toUtf8(), QUrl());
    };
    return std::unique_ptr<QObject>(createCached(source, declared, {}, load));
}

QQuickItem *createLook(const QString &file, QQuickItem *owner, const QVariantMap &properties)
{
    auto *look = qobject_cast<QQuickItem *>(createPart(file, owner, properties));
    if (look)
        look->setParent(owner);
    return look;
}

} // namespace touchstage
