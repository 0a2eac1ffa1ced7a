#pragma once

#include "qt/windowmove.h"

namespace touchstage {

/// Tells a window whether any of its Stage is on the screen.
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
    bool isOnScreen() const { return m_onScreen; }
    /// Looks now, and does not signal.
    bool check();
    /// Says why the window is not shown, once in its life.
    void warn(const char *cause);

Q_SIGNALS:
    void changed();
    void framePassed();

private:
    void followWindow();
    void noticeArrival();
    void noticeFrame();

    QQuickItem *m_window;
    QPointer<QQuickItem> m_stage;
    WindowMove m_move;
    QList<QMetaObject::Connection> m_connections;
    bool m_onScreen = false;
    bool m_warned = false;
};

} // namespace touchstage
