#pragma once

#include "gesturelistener.h"

#include <touchstage/clickgesture.h>

#include <QtCore/QBasicTimer>

namespace touchstage {

class ClickListener : public touchstage::GestureListener
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool pressed READ isPressed NOTIFY pressedChanged FINAL)
    Q_PROPERTY(bool hovered READ isHovered NOTIFY hoveredChanged FINAL)
    Q_PROPERTY(int tapCount READ tapCount NOTIFY tapCountChanged FINAL)

public:
    ClickListener();

    bool isPressed() const { return m_gesture.isPressed(); }
    bool isHovered() const { return m_hovered; }
    int tapCount() const { return m_gesture.tapCount(); }
    bool follows(int pointId) const { return m_gesture.follows(pointId); }

Q_SIGNALS:
    void pressedChanged();
    void hoveredChanged();
    void tapCountChanged();
    void clicked(const touchstage::EventValue &event);
    void longPressed(const touchstage::EventValue &event);

protected:
    void hear(Event &event) override;
    void timerEvent(QTimerEvent *) override;

private:
    void press(Event &event);
    void follow(Event &event);
    ClickGesture::Over over(const Touch &touch) const;
    void setHovered(bool hovered);

    ClickGesture m_gesture;
    QBasicTimer m_longPressTimer;
    Touch m_touch;
    Handle<Node> m_target;
    bool m_hovered = false;
};

} // namespace touchstage
