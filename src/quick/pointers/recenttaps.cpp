#include "recenttaps.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

namespace touchstage {

void RecentTaps::guardDoubleTap(StageHost &host)
{
    const int interval = QGuiApplication::styleHints()->mouseDoubleClickInterval();
    const auto guard = [&](Finger &finger) {
        if (finger.visitTo(&host) && !finger.isUp())
            host.routing().guardDoubleTap(finger.id(), interval);
        else
            host.routing().guardDoubleTap(host.localize(finger.touch()), interval);
    };
    if (!m_changes) {
        if (m_justTapped)
            guard(*m_justTapped);
        return;
    }
    for (const Fingers *fingers :
         {&m_changes->pressed, &m_changes->replayed, &m_changes->released}) {
        for (const std::shared_ptr<Finger> &finger : *fingers)
            guard(*finger);
    }
}

// What its handlers have put off with Qt.callLater() or a Promise is queued before this.
void RecentTaps::remember(const std::shared_ptr<Finger> &lifted)
{
    if (!std::exchange(m_justTapped, lifted))
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void RecentTaps::customEvent(QEvent *)
{
    m_justTapped.reset();
}

} // namespace touchstage
