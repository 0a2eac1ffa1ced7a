#pragma once

#include "steppedtime.h"

#include <touchstage/detail/recording.h>

#include <QtCore/QMap>

#include <optional>

namespace touchstage {

/// Sends events to a window, as a platform does. All the input of a test goes through one.
class Player : public QObject
{
public:
    /// With a `screen`, it sends only fingers, from that device. Otherwise fingers come from one
    /// touchscreen for each RecordedEvent::screen.
    explicit Player(QQuickWindow *window, const QPointingDevice *screen = nullptr)
        : m_window(window), m_screen(screen)
    {
    }

    /// Null once it has been destroyed.
    QQuickWindow *window() const { return m_window; }
    /// Sends it at once, whatever its time.
    void send(const RecordedEvent &event, qint64 stamp = SteppedTime::instance().stamp());
    /// Presses and releases a key that types nothing.
    void clickKey(QKeyCombination key);
    /// Returns whether the window now gets the keys.
    bool activate(int patience = 5000);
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

    void sendTouch(const RecordedEvent &event);
    void sendMouse(const RecordedEvent &event);
    void sendStylus(const RecordedEvent &event);
    void sendKey(const RecordedEvent &event);
    void sendWheel(const RecordedEvent &event);
    void sendGesture(const RecordedEvent &event);
    void cancelFingers(int screen);
    bool sendAsSystem(QEvent &event);
    const QPointingDevice *screenFor(int number) const;
    const QPointingDevice *watched(const QPointingDevice *device);
    void noteGrab(QObject *grabber, QPointingDevice::GrabTransition, const QPointerEvent *,
                  const QEventPoint &point);

    QPointer<QQuickWindow> m_window;
    const QPointingDevice *m_screen;
    std::optional<qint64> m_stamp; // while it is sending
    qint64 m_lastTouchTime = 0;
    QMap<int, QMap<int, QPointF>> m_fingers; // by screen and id
    Pointer m_mouse;
    Pointer m_stylus;
    QList<int> m_keys;
};

} // namespace touchstage
