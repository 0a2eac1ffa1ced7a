#pragma once

#include "rig.h"

#include <QQmlEngine>
#include <QQuickItem>
#include <QTest>

namespace touchstage::test {

/// Compares as a whole, so that a failure shows every line.
struct Lines : QStringList
{
    using QStringList::QStringList;
};

inline char *toString(const Lines &lines)
{
    return QTest::toString(lines.join(" | "));
}
using State = QEventPoint::State;

/// A QML scene in a window of 400 by 300, with simulated input. Any warning fails the test.
///
/// The scene writes to a log with `log.say(text)`. It can use `Layer` and `Listener`, which take
/// every press unless `takes` is false, and log what they hear under their `name`.
class Screen : public QObject
{
    Q_OBJECT

public:
    /// The root is an Item, which then fills the window, or a Window. `tolerated` is a pattern of
    /// warnings that plain Qt gives for the test's input too.
    explicit Screen(const QByteArray &qml, const QString &tolerated = {});
    ~Screen() override;

    Q_INVOKABLE void say(const QString &line) { m_log.append(line); }
    /// What has been logged since the last call.
    Lines heard() { return std::exchange(m_log, {}); }
    /// Runs JavaScript in the scene, and then a frame.
    QVariant run(const QString &script);
    QObject *root() const { return m_root.get(); }
    Rig &rig() { return *m_rig; }

    void press(QPointF at, int finger = 0) { m_rig->touch(State::Pressed, {{finger, at}}); }
    void move(QPointF to, int finger = 0) { m_rig->touch(State::Updated, {{finger, to}}); }
    void release(QPointF at, int finger = 0) { m_rig->touch(State::Released, {{finger, at}}); }
    /// Moves a finger that is down, in several steps.
    void slide(QPointF from, QPointF to, int finger = 0);
    void hover(QPointF at) { m_rig->mouse(QEvent::MouseMove, at); }

    enum class Device { Touch, Mouse, Stylus };
    Q_ENUM(Device)
    void down(Device device, QPointF at);
    void drag(Device device, QPointF from, QPointF to);
    void up(Device device, QPointF at);
    /// Never the second of a double tap.
    void tap(QPointF at, Device device = Device::Touch);

    /// The devices that every Screen of the program shares.
    static Hardware &hardware();
    /// For a test's _data(): a column `device`, and a row for each.
    static void addDevices();

private:
    QQmlEngine m_engine;
    Lines m_log;
    std::unique_ptr<QQuickWindow> m_window;
    std::unique_ptr<QObject> m_root;
    std::unique_ptr<Rig> m_rig;
};

using Device = Screen::Device;

} // namespace touchstage::test
