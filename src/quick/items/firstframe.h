#pragma once

#include "windowclock.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

/// Tells how long a user has had to wait to see a change, such as a dialog that has opened.
class FirstFrame : public QObject
{
public:
    FirstFrame();

    /// The change is in the window's next frame.
    void await(QQuickWindow &window);
    /// From a WindowClock::runTime() until that frame, or until now if it has yet to come. It is 0
    /// for a frame that was prompt, and for a window that shows nothing.
    qint64 delaySince(qint64 runTime) const;
    /// The same, for an event that is stamped this long after that time. It is 0 for a stamp that
    /// is ahead of the clock, as in a test or a replay: nobody has waited for that one.
    qint64 delaySince(qint64 runTime, qint64 stampedPause) const;

private:
    bool isShowing() const;
    void countTick();
    void stopWaiting(qint64 shownAt);

    QPointer<QQuickWindow> m_window;
    QPointer<WindowClock> m_clock;
    QMetaObject::Connection m_synchronizing;
    QMetaObject::Connection m_shown;
    std::optional<qint64> m_shownAt = 0; // nothing while it waits
    QTimer m_ticks;
    int m_ticksLeft = 0;
};

} // namespace touchstage
