#pragma once

#include "steppedtime.h"

#include <touchstage/detail/recording.h>

#include <QtCore/QMap>

namespace touchstage {

/// Sends recorded events to a window, as a platform does, each at its time.
class Player : public QObject
{
public:
    /// A window that has no Stage gets one meanwhile, as it had when it was recorded.
    explicit Player(QQuickWindow &window, SteppedTime::Pace pace = SteppedTime::Pace::Fast);
    ~Player() override;

    /// Null once it has been destroyed.
    QQuickWindow *window() const { return m_window; }
    /// The next event's time is counted from now.
    void restartTime() { m_eventTime = 0; }
    /// Returns who took each of its points that is a press.
    QList<Taker> play(const RecordedEvent &event);
    /// Cancels every press of a pointer, and releases every key.
    void interrupt();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    struct Pointer
    {
        Qt::MouseButtons buttons;

        /// Returns false for the release of a button that is not down.
        bool follow(const RecordedPoint &point);
    };

    void send(const RecordedEvent &event);
    void sendTouch(const RecordedEvent &event);
    void sendMouse(const RecordedEvent &event);
    void sendStylus(const RecordedEvent &event);
    void sendKey(const RecordedEvent &event);
    void sendWheel(const RecordedEvent &event);
    void sendGesture(const RecordedEvent &event);
    void cancelFingers(int screen);
    bool sendAsSystem(QEvent &event);
    const QPointingDevice *watched(const QPointingDevice *device);
    void noteGrab(QObject *grabber) { m_time.follow(grabber); }

    QPointer<QQuickWindow> m_window;
    QPointer<QObject> m_attachment;
    SteppedTime m_time;
    qint64 m_eventTime = 0;
    qint64 m_lastTouchTime = 0;
    QMap<int, QMap<int, QPointF>> m_fingers; // by screen and id
    Pointer m_mouse;
    Pointer m_stylus;
    QList<int> m_keys;
    bool m_isSending = false;
};

} // namespace touchstage
