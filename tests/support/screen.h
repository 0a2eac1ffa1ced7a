#pragma once

#include "rig.h"
#include "suite.h"

#include <QQmlComponent>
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

/// A QML scene in a window, with simulated input.
///
/// The scene writes to a log with `log.say(text)`. It can use `Layer` and `Listener`, which take
/// every press unless `takes` is false, and log what they hear under their `name`. With
/// `helper.call()` it runs the function that was given to setHelper().
class Screen : public QObject
{
    Q_OBJECT

public:
    /// The root is an Item, which then fills the window, or a Window; its size is 400 by 300. Any
    /// warning fails the test, but for the pattern `tolerated`, which plain Qt gives too.
    explicit Screen(const QByteArray &qml, const QString &tolerated = {});

    struct Children
    {
        QString qml;
    };
    /// For scenes that misbehave: warnings are left to the test, and nothing has settled yet. The
    /// children start on line 2 of Scene.qml, in an Item `root` of 300 by 300.
    explicit Screen(const Children &children);
    ~Screen() override;

    Q_INVOKABLE void say(const QString &line) { m_log.append(line); }
    /// What has been logged since the last call.
    Lines heard() { return std::exchange(m_log, {}); }
    Q_INVOKABLE void call();
    void setHelper(const std::function<void()> &helper) { m_helper = helper; }

    /// Runs JavaScript in the scene, and nothing else.
    QVariant evaluate(const QString &script);
    /// Runs JavaScript in the scene, and lets it settle.
    QVariant run(const QString &script);
    QObject *root() const { return m_root.get(); }
    QQuickItem *rootItem() const { return qobject_cast<QQuickItem *>(m_root.get()); }
    Rig &rig() { return *m_rig; }

    // Only for a scene of Children, which outlives its window.
    void destroyWindow() { m_rig.reset(); }
    /// Opens an empty window for rig() to drive, and hands over the one before.
    std::unique_ptr<Rig> openWindow();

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
    /// Leaves the root for `component` to complete.
    void beginCreating(QQmlComponent &component, const QByteArray &qml);

    QQmlEngine m_engine;
    std::function<void()> m_helper;
    Lines m_log;
    std::unique_ptr<QQuickWindow> m_window;
    std::unique_ptr<QObject> m_root;
    std::unique_ptr<Rig> m_rig;
    bool m_rigOwnsWindow = false;
};

using Children = Screen::Children;
using Device = Screen::Device;

} // namespace touchstage::test
