#pragma once

#include "gesturelistener.h"
#include "recognizeradapter.h"

#include <touchstage/clickrecognizer.h>

namespace touchstage {

class ClickListener : public touchstage::ButtonListener
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool pressed READ isPressed NOTIFY pressedChanged FINAL)
    Q_PROPERTY(bool hovered READ isHovered NOTIFY hoveredChanged FINAL)
    Q_PROPERTY(int tapCount READ tapCount NOTIFY tapCountChanged FINAL)
    Q_PROPERTY(bool cancelOnLeave READ cancelsOnLeave WRITE setCancelsOnLeave NOTIFY
                   cancelOnLeaveChanged FINAL)

public:
    bool isPressed() const { return m_adapter.isPressed(); }
    bool isHovered() const { return m_hovered; }
    int tapCount() const { return m_adapter.tapCount(); }
    bool cancelsOnLeave() const { return m_adapter.cancelOnLeave; }
    void setCancelsOnLeave(bool cancels);

Q_SIGNALS:
    void pressedChanged();
    void hoveredChanged();
    void tapCountChanged();
    void cancelOnLeaveChanged();
    void clicked(const touchstage::EventValue &event);
    void doubleClicked(const touchstage::EventValue &event);
    void singleClicked(const touchstage::EventValue &event);
    void longPressed(const touchstage::EventValue &event);

protected:
    Receiver &receiver() const override { return m_adapter; }
    void componentComplete() override;

private:
    class Adapter : public RecognizerAdapter<ClickRecognizer, ClickListener>
    {
    public:
        using RecognizerAdapter::RecognizerAdapter;

        void hear(Event &event) override;
        void letGo() override;

    protected:
        void report(Report report, Event &event) override;
        bool isWanted(Report report) const override;
        bool mayPress(const Event &event) const override;
    };

    void setHovered(bool hovered);
    void followFocus();

    mutable Adapter m_adapter{*this};
    bool m_hovered = false;
};

} // namespace touchstage
