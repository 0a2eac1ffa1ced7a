#pragma once

#include "inputreceiver.h"

namespace touchstage {

/// A signal for each type of event.
class EventSignals : public touchstage::InputReceiver
{
    Q_OBJECT
    QML_ANONYMOUS

Q_SIGNALS:
    void touchDown(const touchstage::EventValue &event);
    void touchDragged(const touchstage::EventValue &event);
    void touchUp(const touchstage::EventValue &event);
    void touchCanceled(const touchstage::EventValue &event);
    void mouseMoved(const touchstage::EventValue &event);
    void entered(const touchstage::EventValue &event);
    void exited(const touchstage::EventValue &event);
    void scrolled(const touchstage::EventValue &event);
    void keyDown(const touchstage::EventValue &event);
    void keyUp(const touchstage::EventValue &event);
    void keyTyped(const touchstage::EventValue &event);

protected:
    /// The core's side of it, with Listener or Processor as the base.
    template<typename Base>
    class Adapter : public ReceiverAdapter<Base, EventSignals>
    {
    public:
        using ReceiverAdapter<Base, EventSignals>::ReceiverAdapter;

        void hear(Event &event) override { this->m_owner.hear(event); }
    };

    void connectNotify(const QMetaMethod &signal) override;

private:
    void hear(Event &event);

    bool m_hasBeenPressed = false;
};

} // namespace touchstage
