#pragma once

#include "stagedialog.h"

#include <QtCore/QObject>
#include <QtQml/QJSValue>
#include <QtQml/qqmlregistration.h>

namespace touchstage {

/// What a StageDialog's `closing` signal passes.
class CloseRequest : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A CloseRequest comes with StageDialog's closing signal.")
    Q_PROPERTY(QJSValue result READ result CONSTANT FINAL)
    Q_PROPERTY(touchstage::StageDialog::CloseReason reason READ reason CONSTANT FINAL)
    Q_PROPERTY(bool accepted MEMBER m_accepted NOTIFY acceptedChanged FINAL)

public:
    CloseRequest(QJSValue result, StageDialog::CloseReason reason)
        : m_result(std::move(result)), m_reason(reason)
    {
    }

    QJSValue result() const { return m_result; }
    StageDialog::CloseReason reason() const { return m_reason; }
    bool isAccepted() const { return m_accepted; }

Q_SIGNALS:
    void acceptedChanged();

private:
    QJSValue m_result;
    StageDialog::CloseReason m_reason;
    bool m_accepted = true;
};

} // namespace touchstage
