#include "controls.h"

#include "items/looks.h"
#include "qt/attached.h"
#include "qt/stocktypes.h"

#include <QtQml/QQmlContext>
#include <QtQml/QQmlEngine>
#include <QtQml/QQmlExpression>
#include <QtQuick/QQuickWindow>

#include <memory>

namespace touchstage {

namespace {

std::unique_ptr<QObject> createLabel(const QString &module, const QObject *declared)
{
    return createFromSource(QStringLiteral("import QtQuick.Controls%1\nLabel {}").arg(module),
                            declared);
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
bool hasStyle(QQuickItem *item, const QString &module)
{
    const std::unique_ptr<QObject> label = createLabel(module, item);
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
    const std::unique_ptr<QObject> chosen = createLabel({}, item);
    return chosen && isInstance(chosen.get(), QStringLiteral("Label"), styled) == true;
}

} // namespace

ControlsStyle styleAround(QQuickItem *item)
{
    if (!qmlEngine(item) || !loadedType(Stock::Control))
        return ControlsStyle::None;
    if (loadedType(Stock::MaterialStyle) && hasStyle(item, QStringLiteral(".Material")))
        return ControlsStyle::Material;
    if (loadedType(Stock::UniversalStyle) && hasStyle(item, QStringLiteral(".Universal")))
        return ControlsStyle::Universal;
    return ControlsStyle::Palette;
}

QQuickItem *createBareControl(const QObject *declared)
{
    if (!loadedType(Stock::Control))
        return nullptr;
    const QString source = QStringLiteral(
        "import QtQuick\nimport QtQuick.Templates\nControl { Accessible.ignored: true }");
    return static_cast<QQuickItem *>(createFromSource(source, declared).release());
}

static bool beginsContentEarly(const QObject *object)
{
    return isA(object, Stock::Container)
           || (isA(object, Stock::PopupItem) && isA(object->parent(), Stock::Menu));
}

bool hasUnfinishedContent(const QObject &root)
{
    const QObjectList objects = root.findChildren<QObject *>();
    return std::any_of(objects.begin(), objects.end(), beginsContentEarly);
}

void prepareToAbandon(QObject &root)
{
    QList<QPointer<QQuickItem>> controls;
    const QObjectList objects = root.findChildren<QObject *>() << &root;
    for (QObject *object : objects) {
        QQmlEngine::setObjectOwnership(object, QQmlEngine::CppOwnership);
        object->blockSignals(true); // so that the program's handlers on it do not run
        if (beginsContentEarly(object))
            controls.append(static_cast<QQuickItem *>(object));
    }
    for (QQuickItem *control : std::as_const(controls)) {
        if (control)
            static_cast<QQmlParserStatus *>(control)->componentComplete();
    }
}

} // namespace touchstage
