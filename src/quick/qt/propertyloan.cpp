#include "propertyloan.h"

#include "items/looks.h"

#include <QtQml/QQmlEngine>

namespace touchstage {

PropertyLoan::PropertyLoan(QObject *object, const char *name, const QVariant &value,
                           const QObject *declared)
    : m_holder(createPart(QStringLiteral("parts/PropertyLoan.qml"), declared,
                          {{QStringLiteral("target"), QVariant::fromValue(object)},
                           {QStringLiteral("name"), QLatin1String(name)},
                           {QStringLiteral("value"), value}}))
{
    if (!m_holder)
        return;
    m_holder->setParent(object);
    QMetaObject::invokeMethod(m_holder, "take");
}

PropertyLoan::~PropertyLoan()
{
    bool wasUntouched = true;
    // The object may be on its way out, or its engine gone.
    if (m_holder && qmlEngine(m_holder) && m_holder->property("target").value<QObject *>())
        QMetaObject::invokeMethod(m_holder, "giveBack", Q_RETURN_ARG(bool, wasUntouched));
    if (wasUntouched || !m_holder) {
        delete m_holder;
        return;
    }
    // The latest of these stays, for a State to go back to.
    const QString spent = QStringLiteral("_touchstage_spentLoan");
    delete m_holder->parent()->findChild<QObject *>(spent, Qt::FindDirectChildrenOnly);
    m_holder->setObjectName(spent);
}

} // namespace touchstage
