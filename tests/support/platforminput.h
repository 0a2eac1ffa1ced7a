#pragma once

#include "hardware.h"

#include <QCursor>
#include <QHash>
#include <QWindow>

#include <memory>

namespace touchstage::test {

/// The `qpa` of a QML test. It hands Qt exactly the events that it is told to, as a platform plugin
/// does, and Qt has delivered each by the time the call returns. Positions are the window's.
///
/// A device is one of:
/// - "mouse", "screen", "touchpad", "pen";
/// - "winscreen" and "macpad", a touchscreen and a trackpad whose system makes the mouse events;
/// - "puck" and "unknownpen", tablet tools that do not call themselves a stylus.
///
/// A state is "p" (pressed), "m" (moved), "s" (stationary) or "r" (released).
class PlatformInput : public QObject
{
    Q_OBJECT

public:
    explicit PlatformInput(QObject *parent);
    ~PlatformInput() override;

    /// Qt's version, such as "6.4.2".
    Q_INVOKABLE QString version() const { return qVersion(); }

    // Each event is stamped 16 ms after the one before. These two move that clock, without waiting.
    Q_INVOKABLE void setTime(double ms) { m_devices.timestamp = ulong(ms); }
    Q_INVOKABLE void pause(int ms) { m_devices.timestamp += ms; }

    /// Each point is `[id, state, x, y]`.
    Q_INVOKABLE void touch(QWindow *window, const QString &device, const QVariantList &points);
    Q_INVOKABLE void touchCancel(const QString &device);
    /// `button` is the one that changed, and `buttons` are those that are down afterwards.
    Q_INVOKABLE void mouse(QWindow *window, const QString &device, const QString &state, qreal x,
                           qreal y, int button, int buttons, bool bySystem = false);
    Q_INVOKABLE void tablet(QWindow *window, const QString &device, qreal x, qreal y, int buttons);
    /// The distances are pixels, and `phase` is a Qt::ScrollPhase.
    Q_INVOKABLE void wheel(QWindow *window, const QString &device, qreal x, qreal y, int dx, int dy,
                           int phase);
    /// A trackpad's gesture. `type` is a Qt::NativeGestureType.
    Q_INVOKABLE void gesture(QWindow *window, int type, qreal x, qreal y, qreal value = 0);
    Q_INVOKABLE int cursorShape(QWindow *window) const { return window->cursor().shape(); }
    Q_INVOKABLE void enter(QWindow *window, qreal x, qreal y);
    Q_INVOKABLE void leave(QWindow *window);

    /// Returns whether the event was accepted.
    Q_INVOKABLE bool key(QWindow *window, bool down, int key, int scanCode = 0,
                         const QString &text = {}, bool autoRepeat = false, int modifiers = 0);
    Q_INVOKABLE void menuKey(QWindow *window, int x, int y);

    /// `state` is a Qt::ApplicationState.
    Q_INVOKABLE void appState(int state);
    Q_INVOKABLE void focusWindow(QWindow *window);
    /// The class of the window that has the focus, or "none".
    Q_INVOKABLE QString focusWindowClass() const;

    // An event filter such as a program has. Installing one removes the one before.
    Q_INVOKABLE void installAppFilter();
    Q_INVOKABLE void installWindowFilter(QWindow *window);
    /// What the filter has seen go to windows: the text typed and the count of presses, as "ab/2".
    Q_INVOKABLE QString filtered() const;

private:
    class Filter;

    const QPointingDevice *deviceCalled(const QString &name) const;
    void installFilter(QObject *target);

    Devices m_devices;
    QHash<QString, const QPointingDevice *> m_byName;
    std::unique_ptr<Filter> m_filter;
};

} // namespace touchstage::test
