#pragma once

#include "actor.h"
#include "inputreceiver.h"

namespace touchstage {

/// What ClickListener and DragListener share.
class GestureListener : public touchstage::InputReceiver
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(Qt::MouseButtons acceptedButtons MEMBER m_acceptedButtons NOTIFY
                   acceptedButtonsChanged FINAL)

Q_SIGNALS:
    void acceptedButtonsChanged();
    void canceled(const touchstage::EventValue &event);

protected:
    Receiver &receiver() const override { return m_adapter; }
    void componentComplete() override { joinParent(); }

    bool accepts(const Touch &touch) const { return m_acceptedButtons.testFlag(touch.button); }
    EventValue valueOf(const Event &event, const ReplyScope &reply)
    {
        return {event, m_adapter.node(), this, &reply};
    }

private:
    mutable ReceiverAdapter<Listener> m_adapter{*this};
    Qt::MouseButtons m_acceptedButtons = Qt::LeftButton;
};

} // namespace touchstage
