#include "propertyloan.h"

#include "items/looks.h"

#include <QtQml/QQmlEngine>

namespace touchstage {

namespace {

QObject *lenderFor(const QObject *declared)
{
    QQmlEngine *engine = qmlEngine(declared);
    if (!engine)
        return nullptr;
    const QString name = QStringLiteral("_touchstage_lender");
    if (auto *lender = engine->findChild<QObject *>(name, Qt::FindDirectChildrenOnly))
        return lender;
    QObject *lender = createPart(QStringLiteral("parts/PropertyLoan.qml"), declared,
                                 {{QStringLiteral("objectName"), name}});
    if (lender)
        lender->setParent(engine);
    return lender;
}

} // namespace

PropertyLoan::PropertyLoan(QObject *object, const char *name, const QVariant &value,
                           const QObject *declared)
    : m_object(object), m_lender(lenderFor(declared))
{
    QQmlEngine *engine = m_lender ? qmlEngine(m_lender) : nullptr;
    if (!engine)
        return;
    const QString property = QLatin1String(name);
    const QJSValue take = engine->toScriptValue(m_lender.data()).property(QStringLiteral("take"));
    const QJSValue target = engine->toScriptValue(object);
    const QJSValue original = target.property(property);
    // Unlike an assignment in QML, this leaves the program's binding in place.
    object->setProperty(name, value);
    if (m_object && m_lender)
        m_giveBack = take.call({target, property, original});
}

PropertyLoan::~PropertyLoan()
{
    QQmlEngine *engine = m_lender ? qmlEngine(m_lender) : nullptr;
    if (engine && m_object && m_giveBack.isCallable())
        m_giveBack.call({engine->toScriptValue(m_object.data())});
}

} // namespace touchstage
