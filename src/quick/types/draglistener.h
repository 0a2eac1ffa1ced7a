#pragma once

#include "gesturelistener.h"

#include <touchstage/draggesture.h>

namespace touchstage {

class DragListener : public touchstage::GestureListener
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool dragging READ isDragging NOTIFY draggingChanged FINAL)
    Q_PROPERTY(QQuickItem *target READ target WRITE setTarget NOTIFY targetChanged FINAL)
    Q_PROPERTY(qreal dragThreshold READ dragThreshold WRITE setDragThreshold RESET
                   resetDragThreshold NOTIFY dragThresholdChanged FINAL)

public:
    bool isDragging() const { return m_gesture.isDragging(); }
    QQuickItem *target() const { return m_target; }
    void setTarget(QQuickItem *target);
    qreal dragThreshold() const;
    void setDragThreshold(qreal threshold);
    void resetDragThreshold() { setDragThreshold(-1); }

Q_SIGNALS:
    void draggingChanged();
    void targetChanged();
    void dragThresholdChanged();
    void dragStarted(const touchstage::EventValue &event);
    void dragged(const touchstage::EventValue &event);
    void dragStopped(const touchstage::EventValue &event);

protected:
    void hear(Event &event) override;
    bool keepsPresses() const override { return isDragging() || GestureListener::keepsPresses(); }

private:
    void move(Event &event);
    void end(Event &event);
    void moveTarget(const Touch &touch);
    void cancelClicks(int pointId);

    // Where the finger holds the target, however much a handler clamps or snaps it.
    struct Grip
    {
        const QQuickItem *target;
        const QQuickItem *frame;
        QPointF offset;
    };

    DragGesture m_gesture;
    std::optional<Grip> m_grip;
    QPointer<QQuickItem> m_target;
    QPointF m_carriedTo; // where the finger was when the target last followed it
    qreal m_threshold = -1;
};

} // namespace touchstage
