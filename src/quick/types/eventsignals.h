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
    class ReceiverAdapter;

    void connectNotify(const QMetaMethod &signal) override;

private:
    void hear(Event &event);

    bool m_hasBeenPressed = false;
};

template<typename Base>
class EventSignals::ReceiverAdapter : public Base, public Representative
{
public:
    explicit ReceiverAdapter(EventSignals &owner) : m_owner(owner) {}

    void hear(Event &event) override { m_owner.hear(event); }
    QObject *represented() const override { return &m_owner; }

private:
    EventSignals &m_owner;
};

} // namespace touchstage
