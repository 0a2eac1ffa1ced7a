#pragma once

#include "eventsignals.h"

#include <touchstage/multiplexer.h>

namespace touchstage {

class InputProcessor : public touchstage::EventSignals
{
    Q_OBJECT
    QML_NAMED_ELEMENT(InputProcessor)
    Q_PROPERTY(Order order READ order WRITE setOrder NOTIFY orderChanged FINAL)

public:
    enum Order : int { BeforeStage, AfterStage };
    Q_ENUM(Order)

    InputProcessor();

    Order order() const { return m_order; }
    void setOrder(Order order);

Q_SIGNALS:
    void orderChanged();

protected:
    Receiver &receiver() const override { return m_adapter; }
    void componentComplete() override;

private:
    bool takePlace();

    mutable Adapter<Processor> m_adapter{*this};
    quint64 m_serial;
    Order m_order = BeforeStage;
};

} // namespace touchstage
