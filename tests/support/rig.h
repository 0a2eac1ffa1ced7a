#pragma once

#include "hardware.h"

#include <QMap>
#include <QMimeData>
#include <QQuickWindow>

#include <functional>
#include <memory>

namespace touchstage::test {

// A window and simulated input. Events enter through QWindowSystemInterface, as they do from a
// platform plugin, so all of Qt's delivery (synthesis, compression, shortcuts) runs. Each event is
// followed by one frame. Positions are the window's, at any scale factor.
class Rig
{
public:
    struct Finger
    {
        int id;
        QPointF at;
    };
    enum class Tip { Hovering, Touching };
    enum class Stroke { First, AutoRepeat };

    // Opens an empty window.
    Rig(Hardware &hardware, QSize size);
    // Shows and drives a window that outlives the rig.
    Rig(Hardware &hardware, QQuickWindow &window);
    ~Rig();
    Q_DISABLE_COPY_MOVE(Rig)

    QQuickWindow &window() { return m_window; }

    std::function<void()> afterFrame;

    // Time

    void frame();
    // Lets animations finish (three simulated seconds at most).
    void settle();
    // These wait in real time, for the timers that Qt does not tie to the animation clock.
    static bool waitUntil(const std::function<bool()> &done, int ms);
    static void wait(int ms);
    // Delivers events without giving any timer a chance to fire.
    void frozen(const std::function<void()> &inject);
    // Keeps the next press from counting as the second half of a double click.
    void pause();
    static constexpr int pauseMs = 2000;

    // Mouse and trackpad

    void mouse(QEvent::Type type, QPointF at, Qt::MouseButton button = Qt::NoButton);
    void wheel(QPointF at);
    void trackpadScroll(Qt::ScrollPhase phase, QPointF at);
    void trackpadGesture(Qt::NativeGestureType type, QPointF at, qreal value = 0);

    // Touch and stylus

    // Puts down, moves or lifts some fingers in one event; the others that are down stay still.
    void touch(QEventPoint::State state, const QList<Finger> &fingers);
    // The window system takes every finger away.
    void cancelTouch();
    void stylus(QPointF at, Tip tip);

    // Keyboard

    void key(QEvent::Type type, int key, Qt::KeyboardModifiers modifiers = {},
             const QString &text = {}, Stroke stroke = Stroke::First);
    void keyClick(int code, Qt::KeyboardModifiers modifiers = {}, const QString &text = {});
    void commitText(const QString &text);

    // Drag and drop from another application

    void dragOver(QPointF at);
    void drop(QPointF at);

private:
    void show();
    ulong now() { return m_hardware.nextTimestamp(); }
    QPointF local(QPointF at) const { return nativeLocal(m_window, at); }
    QPointF global(QPointF at) const { return nativeGlobal(m_window, at); }

    Hardware &m_hardware;
    QMimeData m_payload;
    std::unique_ptr<QQuickWindow> m_ownWindow;
    QQuickWindow &m_window;
    QQuickItem *m_heartbeat = nullptr;
    QMap<int, QPointF> m_fingers;
    Qt::MouseButtons m_buttons;
    bool m_entered = false;
    bool m_dragAccepted = false;
    bool m_frozen = false;
};

} // namespace touchstage::test
