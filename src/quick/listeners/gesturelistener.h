#pragma once

#include "types/inputreceiver.h"

#include <touchstage/recognizer.h>

namespace touchstage {

/// What the listeners that compete for a finger share.
class GestureListener : public touchstage::InputReceiver
{
    Q_OBJECT
    QML_ANONYMOUS

Q_SIGNALS:
    void canceled(const touchstage::EventValue &event);

protected:
    void componentComplete() override { joinParent(); }

    template<typename Derived>
    void tell(void (Derived::*signal)(const EventValue &), Event &event)
    {
        const ReplyScope reply(event);
        (static_cast<Derived *>(this)->*signal)({event, receiver().node(), this, &reply});
    }
};

/// One of those that also follow a mouse button.
class ButtonListener : public touchstage::GestureListener
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(Qt::MouseButtons acceptedButtons READ acceptedButtons WRITE setAcceptedButtons NOTIFY
                   acceptedButtonsChanged FINAL)

public:
    Qt::MouseButtons acceptedButtons() const { return recognizer().acceptedButtons; }
    void setAcceptedButtons(Qt::MouseButtons buttons)
    {
        if (std::exchange(recognizer().acceptedButtons, buttons) != buttons)
            Q_EMIT acceptedButtonsChanged();
    }

Q_SIGNALS:
    void acceptedButtonsChanged();

private:
    Recognizer &recognizer() const { return static_cast<Recognizer &>(receiver()); }
};

} // namespace touchstage
