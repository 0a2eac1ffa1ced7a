#pragma once

#include "gesturelistener.h"
#include "recognizeradapter.h"

#include <touchstage/pinchrecognizer.h>

namespace touchstage {

class PinchListener : public touchstage::GestureListener
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool pinching READ isPinching NOTIFY pinchingChanged FINAL)
    Q_PROPERTY(qreal scale READ scale NOTIFY scaleChanged FINAL)
    Q_PROPERTY(qreal rotation READ rotation NOTIFY rotationChanged FINAL)
    Q_PROPERTY(QPointF centroid READ centroid NOTIFY centroidChanged FINAL)
    Q_PROPERTY(QQuickItem *target MEMBER m_target NOTIFY targetChanged FINAL)

public:
    bool isPinching() const { return m_pinching; }
    qreal scale() const { return m_scale; }
    qreal rotation() const { return m_rotation; }
    QPointF centroid() const { return m_centroid; }

Q_SIGNALS:
    void pinchingChanged();
    void scaleChanged();
    void rotationChanged();
    void centroidChanged();
    void targetChanged();
    void pinchStarted(const touchstage::EventValue &event);
    void pinched(const touchstage::EventValue &event);
    void pinchStopped(const touchstage::EventValue &event);

protected:
    Receiver &receiver() const override { return m_adapter; }

private:
    class Adapter : public RecognizerAdapter<PinchRecognizer, PinchListener>
    {
    public:
        using RecognizerAdapter::RecognizerAdapter;

        void hear(Event &event) override;

    protected:
        void report(Report report, Event &event) override;
    };

    void start(Event &event);
    void follow(Event &event);
    void end(PinchRecognizer::Report report, Event &event);
    void moveTarget(const PinchStep &step);
    bool update(qreal scale, qreal rotation);

    mutable Adapter m_adapter{*this};
    QPointer<QQuickItem> m_target;
    QPointF m_centroid;
    qreal m_scale = 1;
    qreal m_rotation = 0;
    bool m_pinching = false;
};

} // namespace touchstage
