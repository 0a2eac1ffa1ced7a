#include "controls.h"

#include "qt/attached.h"
#include "qt/stocktypes.h"

#include <QtQml/QQmlComponent>
#include <QtQml/QQmlContext>
#include <QtQml/QQmlEngine>
#include <QtQml/QQmlExpression>
#include <QtQuick/QQuickWindow>

#include <memory>

namespace touchstage {

namespace {

// Each source is compiled once for an engine.
std::unique_ptr<QObject> createFrom(const QString &source, QQmlEngine &engine)
{
    auto *component = engine.findChild<QQmlComponent *>(source, Qt::FindDirectChildrenOnly);
    if (!component) {
        component = new QQmlComponent(&engine, &engine);
        component->setObjectName(source);
        component->setData(source.toUtf8(), QUrl());
    }
    return std::unique_ptr<QObject>(component->isReady() ? component->create() : nullptr);
}

std::unique_ptr<QObject> createLabel(const QString &module, QQmlEngine &engine)
{
    return createFrom(QStringLiteral("import QtQuick.Controls%1\nLabel {}").arg(module), engine);
}

// Nothing, if the context's imports have no such type.
std::optional<bool> isInstance(QObject *object, const QString &type, QQmlContext *context)
{
    const QString test =
        QStringLiteral("typeof %1 === 'undefined' ? undefined : this instanceof %1");
    const QVariant answer = QQmlExpression(context, object, test.arg(type)).evaluate();
    return answer.isValid() ? std::optional(answer.toBool()) : std::nullopt;
}

// A file that imports a style by name has that style, whichever was chosen at run time.
bool hasStyle(QQuickItem *item, const QString &module, QQmlEngine &engine)
{
    const std::unique_ptr<QObject> label = createLabel(module, engine);
    if (!label)
        return false;
    QQmlContext *styled = qmlContext(label.get());
    if (item->window()
        && isInstance(item->window(), QStringLiteral("ApplicationWindow"), styled) == true)
        return true;
    for (QQmlContext *file = qmlContext(item); file; file = file->parentContext()) {
        if (const std::optional<bool> known =
                isInstance(label.get(), QStringLiteral("Label"), file))
            return *known;
    }
    const std::unique_ptr<QObject> chosen = createLabel({}, engine);
    return chosen && isInstance(chosen.get(), QStringLiteral("Label"), styled) == true;
}

} // namespace

ControlsStyle styleAround(QQuickItem *item)
{
    QQmlEngine *engine = qmlEngine(item);
    if (!engine || !loadedType(Stock::Control))
        return ControlsStyle::None;
    if (loadedType(Stock::MaterialStyle) && hasStyle(item, QStringLiteral(".Material"), *engine))
        return ControlsStyle::Material;
    if (loadedType(Stock::UniversalStyle) && hasStyle(item, QStringLiteral(".Universal"), *engine))
        return ControlsStyle::Universal;
    return ControlsStyle::Palette;
}

QQuickItem *createBareControl(const QObject *declared)
{
    QQmlEngine *engine = qmlEngine(declared);
    if (!engine || !loadedType(Stock::Control))
        return nullptr;
    const QString source = QStringLiteral(
        "import QtQuick\nimport QtQuick.Templates\nControl { Accessible.ignored: true }");
    return static_cast<QQuickItem *>(createFrom(source, *engine).release());
}

void endAbandonedControls(QObject &root)
{
    QList<QPointer<QQuickItem>> controls;
    const QObjectList objects = root.findChildren<QObject *>() << &root;
    for (QObject *object : objects) {
        object->blockSignals(true); // so that none of the program's handlers runs
        if (isA(object, Stock::Container)
            || (isA(object, Stock::PopupItem) && isA(object->parent(), Stock::Menu)))
            controls.append(static_cast<QQuickItem *>(object));
    }
    for (QQuickItem *control : std::as_const(controls)) {
        if (control)
            static_cast<QQmlParserStatus *>(control)->componentComplete();
    }
}

} // namespace touchstage
