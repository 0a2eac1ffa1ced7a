#pragma once

#include "items/windowclock.h"
#include "qt/windowmove.h"

namespace touchstage {

/// Tells a window whether anybody could see it and use it.
///
/// Nothing says when an ancestor moves, so it looks at each frame. A Stage counts as gone only
/// then, since layouts pass through odd sizes on their way.
class StageSight : public QObject
{
    Q_OBJECT

public:
    explicit StageSight(QQuickItem *window);

    /// Null ends the watch.
    void watch(QQuickItem *stage);
    /// Whether the Stage is on the screen, enabled, and not wholly transparent.
    bool isUsable() const { return m_onScreen && m_enabledAndPainted; }
    /// The same, for a Stage that need not be watched.
    static bool isUsable(const QQuickItem *stage);
    /// Whether the window itself has been transparent, without a size or off the screen for 500 ms.
    /// An animation may start from there, so less time does not count.
    bool hasFaded() const { return m_faded && !isWindowSeen(); }
    /// Looks now, and does not signal. Returns isUsable().
    bool check();
    /// Says why the window is not shown, once in its life.
    void warnOfWait();
    void warnOfFading();

Q_SIGNALS:
    void changed();
    void framePassed();

private:
    void followWindow();
    void noticeChange();
    void noticeFrame();
    void update(bool onScreen);
    bool isWindowSeen() const;
    void noticeFading();
    void warn(const char *cause);

    QQuickItem *m_window;
    QPointer<QQuickItem> m_stage;
    WindowMove m_move;
    QList<QMetaObject::Connection> m_connections;
    std::optional<ClockTimer> m_fading;
    bool m_onScreen = false;
    bool m_enabledAndPainted = false;
    bool m_faded = false;
    bool m_warned = false;
};

} // namespace touchstage
