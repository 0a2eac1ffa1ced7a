#pragma once

#include <QtCore/QPointer>
#include <QtCore/QVariant>
#include <QtQml/QJSValue>

namespace touchstage {

/// Holds a stock object's property at another value for as long as this lives. Afterwards it has
/// what the program's binding then gives, or what the program has assigned meanwhile.
///
/// It is for a property that has no value to spare, so that a ScopedOverride could not tell its own
/// from the program's. It costs more, and the property's signal is emitted.
class PropertyLoan
{
public:
    /// `declared` is any object that QML has made. Without an engine nothing is held.
    PropertyLoan(QObject *object, const char *name, const QVariant &value, const QObject *declared);
    ~PropertyLoan();
    Q_DISABLE_COPY_MOVE(PropertyLoan)

private:
    QPointer<QObject> m_object;
    QPointer<QObject> m_lender; // one for an engine
    QJSValue m_giveBack;
};

} // namespace touchstage
