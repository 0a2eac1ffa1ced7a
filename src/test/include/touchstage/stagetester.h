#pragma once

#include <touchstage/export.h>
#include <touchstage/monkey.h>
#include <touchstage/routevalue.h>

#include <QtCore/QPointF>
#include <QtCore/QStringList>

#include <functional>
#include <memory>
#include <optional>

class QQuickItem;
class QQuickWindow;

namespace touchstage {

struct Contact;
class Hand;

/// What became of a press, as the Stage's `routed` signal reports it.
using TestRoute = RouteValue;

/// A place in an item's coordinates. By default, its centre.
using TestPoint = std::optional<QPointF>;

/// A finger that a StageTester has put down. Its copies are the same finger.
class TOUCHSTAGE_TEST_EXPORT TestFinger
{
public:
    /// Goes there in one event. The item only gives the coordinates, so it may be hidden.
    void moveTo(QQuickItem *item, TestPoint point = {});
    /// Goes there in many small moves, as a Flickable or a pinch needs, and rests before it lifts.
    void slideTo(QQuickItem *item, TestPoint point = {});
    /// Goes there fast, and lifts while it is still moving.
    void flickTo(QQuickItem *item, TestPoint point = {});
    void release();

    bool isDown() const;
    int pointId() const;
    TestRoute route() const;

private:
    friend class StageTester;
    TestFinger(std::shared_ptr<Hand> hand, std::shared_ptr<Contact> contact);

    std::shared_ptr<Hand> m_hand;
    std::shared_ptr<Contact> m_contact; // null if the press was refused
};

enum class ReplayMode {
    Test, ///< As fast as it can.
    Show, ///< At the recorded pace, with long pauses cut short, and at the recorded size.
};

/// Touches a scene with real events, sent through its window. Everybody has heard an event by the
/// time that the call returns, and no two taps make a double tap by accident.
class TOUCHSTAGE_TEST_EXPORT StageTester
{
public:
    using FailureHandler = std::function<void(const QString &message)>;

    /// Misuse fails the running Qt Test function.
    StageTester();
    explicit StageTester(FailureHandler onMisuse);
    /// Cancels the fingers that it has left down.
    ~StageTester();
    Q_DISABLE_COPY_MOVE(StageTester)

    TestRoute tap(QQuickItem *item, TestPoint point = {});
    /// Returns the route of the second tap.
    TestRoute doubleTap(QQuickItem *item, TestPoint point = {});
    TestFinger press(QQuickItem *item, TestPoint point = {});
    /// Presses, waits for the press-and-hold time, and releases.
    TestRoute longPress(QQuickItem *item, TestPoint point = {});
    /// Spreads and turns two fingers about the item's centre, and lifts them at rest.
    void pinch(QQuickItem *item, qreal factor, qreal degrees = 0);
    /// Lets time pass for gestures, guards, animations and QML Timers, without sleeping.
    void wait(qint64 milliseconds);
    /// Sends the presses, moves and releases that `actions` makes as one event.
    void together(const std::function<void()> &actions);
    /// Ends every finger, as the system does when it takes a gesture for itself.
    void systemCancel();
    /// Tries each kind of input on the item, and lists those that reach it or anything inside it:
    /// "shortcuts", "keys", "hover", "tap", "leftButton", "rightButton", "middleButton", "stylus",
    /// "pinch", "drag" and "wheel". What arrives has its usual effect, but no shortcut fires. Open
    /// dialogs stay open.
    QStringList leaks(QQuickItem *item);
    /// Lifts every finger, and closes every dialog and Controls popup.
    void reset();

    // Without a window, these two take the one that is shown and has a Stage.

    /// Plays a recording, and lists the presses that somebody else took this time. If the window's
    /// size is not the recorded one, that comes first.
    QStringList replay(const QUrl &recording, QQuickWindow *window = nullptr,
                       ReplayMode mode = ReplayMode::Test);
    /// Throws random input at the screen until a promise breaks or the check fails.
    MonkeyResult monkey(const MonkeyOptions &options, QQuickWindow *window = nullptr);

private:
    std::shared_ptr<Hand> m_hand;
};

} // namespace touchstage
