#pragma once

#include "gesturelistener.h"
#include "recognizeradapter.h"

#include <touchstage/dragrecognizer.h>

namespace touchstage {

class DragListener : public touchstage::ButtonListener
{
    Q_OBJECT
    QML_NAMED_ELEMENT(DragListener)
    Q_PROPERTY(bool dragging READ isDragging NOTIFY draggingChanged FINAL)
    Q_PROPERTY(QQuickItem *target MEMBER m_target NOTIFY targetChanged FINAL)
    Q_PROPERTY(qreal dragThreshold READ dragThreshold WRITE setDragThreshold RESET
                   resetDragThreshold NOTIFY dragThresholdChanged FINAL)
    Q_PROPERTY(Qt::Orientations axis READ axis WRITE setAxis NOTIFY axisChanged FINAL)
    Q_PROPERTY(bool holdToDrag READ holdsToDrag WRITE setHoldsToDrag NOTIFY holdToDragChanged FINAL)

public:
    enum Direction { Left, Right, Up, Down };
    Q_ENUM(Direction)

    bool isDragging() const { return m_adapter.isDragging(); }
    QQuickItem *target() const { return m_target; }
    qreal dragThreshold() const;
    void setDragThreshold(qreal threshold);
    void resetDragThreshold() { setDragThreshold(-1); }
    Qt::Orientations axis() const { return m_adapter.axis; }
    void setAxis(Qt::Orientations axis);
    bool holdsToDrag() const { return m_adapter.holdToDrag; }
    void setHoldsToDrag(bool holds);

Q_SIGNALS:
    void draggingChanged();
    void targetChanged();
    void dragThresholdChanged();
    void axisChanged();
    void holdToDragChanged();
    void dragStarted(const touchstage::EventValue &event);
    void dragged(const touchstage::EventValue &event);
    void dragStopped(const touchstage::EventValue &event);
    void swiped(touchstage::DragListener::Direction direction);

protected:
    using Report = DragRecognizer::Report;

    Receiver &receiver() const override { return m_adapter; }
    virtual void report(Report report, Event &event);
    /// Everything about the end of a finger has been reported.
    virtual void fingerEnded() {}
    /// Brings the target back under the finger. Returns whether the drag is still going on.
    bool moveTarget(const Touch &touch);

private:
    class Adapter : public RecognizerAdapter<DragRecognizer, DragListener>
    {
    public:
        using RecognizerAdapter::RecognizerAdapter;

        void hear(Event &event) override;

    protected:
        void report(Report report, Event &event) override { m_owner.report(report, event); }
        QTransform axesToStage() const override;
    };

    // Where the finger holds the target, however much a handler clamps or snaps it.
    struct Grip
    {
        const QQuickItem *target;
        const QQuickItem *frame;
        QPointF offset;
        std::optional<QPointF> finger = {}; // in the frame, when the target last followed it
    };

    mutable Adapter m_adapter{*this};
    std::optional<Grip> m_grip;
    QPointer<QQuickItem> m_target;
    QPointF m_carriedTo; // where the finger was when the target last followed it
};

} // namespace touchstage
