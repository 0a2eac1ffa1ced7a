#pragma once

#include "eventsignals.h"

namespace touchstage {

class InputListener : public touchstage::EventSignals
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool capture READ captures WRITE setCaptures NOTIFY captureChanged FINAL)

public:
    bool captures() const { return m_adapter.phase() == Phase::Capture; }
    void setCaptures(bool captures);

Q_SIGNALS:
    void captureChanged();

protected:
    Receiver &receiver() const override { return m_adapter; }
    void componentComplete() override { joinParent(); }

private:
    mutable Adapter<Listener> m_adapter{*this};
};

} // namespace touchstage
