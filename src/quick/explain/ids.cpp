#include "ids.h"

#include "qt/stocktypes.h"

#include <QtQml/QQmlContext>
#include <QtQml/qqml.h>

namespace touchstage {

namespace {

bool hasBuiltInProperty(const QObject &object, const QString &name)
{
    const QMetaObject *type = object.metaObject();
    while (strstr(type->className(), "_QML"))
        type = type->superClass();
    return type->indexOfProperty(name.toUtf8().constData()) >= 0;
}

} // namespace

QString idIn(const QQmlContext &context, const QObject &object)
{
    const QString name = context.nameForObject(&object);
    const QObject *root = context.contextObject();
    const bool isProperty =
        !name.isEmpty() && root && root != &object && hasBuiltInProperty(*root, name);
    return isProperty ? QString() : name;
}

QString ownIdOf(QObject &object)
{
    static const QByteArray hasNone = QByteArrayLiteral("_touchstage_no_id");
    // A delegate that declares a property has a class name of its own, so its like have no id
    // either.
    static QByteArray delegateWithNone;

    const QQmlContext *context = qmlContext(&object);
    if (!context || !context->isValid() || object.dynamicPropertyNames().contains(hasNone))
        return {};
    const char *type = object.metaObject()->className();
    const bool isRoot = context->contextObject() == &object;
    if (isRoot && delegateWithNone == type)
        return {};
    QString id = idIn(*context, object);
    if (id.isEmpty() && isRoot && strstr(type, "_QML_"))
        delegateWithNone = type;
    else if (id.isEmpty())
        object.setProperty(hasNone.constData(), true);
    return id;
}

QLatin1String bareTypeOf(const QObject &object)
{
    const char *name = object.metaObject()->className();
    if (const char *colon = strrchr(name, ':'))
        name = colon + 1;
    else if (QLatin1String(name).startsWith(QLatin1String(Stock::classPrefix)))
        name += qstrlen(Stock::classPrefix);
    const char *end = strstr(name, "_QML");
    return end ? QLatin1String(name, end) : QLatin1String(name);
}

} // namespace touchstage
