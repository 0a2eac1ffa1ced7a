#include "recenttaps.h"

#include "items/firstframe.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

namespace touchstage {

RecentTaps::Delivery RecentTaps::during(const FingerTable::Changes &changes,
                                        const WindowClock &clock)
{
    if (!changes.pressed.isEmpty() || !changes.released.isEmpty() || !changes.replayed.isEmpty())
        m_readAt = clock.runTime();
    return Delivery(m_changes, &changes);
}

void RecentTaps::guardDoubleTap(StageHost &host, ModalStack::Change change)
{
    const int interval = QGuiApplication::styleHints()->mouseDoubleClickInterval();
    const auto guard = [&](Finger &finger) {
        const auto frame = std::make_shared<FirstFrame>();
        if (QQuickWindow *window = host.stage()->window())
            frame->await(*window);
        const auto delay = [frame, readAt = m_readAt](qint64 pause) {
            return frame->delaySince(readAt, pause);
        };
        if (finger.visitTo(&host) && !finger.isUp())
            host.routing().guardDoubleTap(finger.id(), interval, delay);
        else
            host.routing().guardDoubleTap(host.localize(finger.touch()), interval, delay);
    };
    const bool guardedOnlyModal = std::exchange(m_guardsOnlyModal, false);
    if (!m_changes) {
        const bool mayAnswerIt =
            change == ModalStack::Change::ModalOpens && m_lastTap
            && WindowClock::of(host.stage()->window()).runTime() - m_readAt < interval;
        if (m_hasJustTapped || mayAnswerIt)
            guard(*m_lastTap);
        else if (guardedOnlyModal)
            host.routing().guardDoubleTap(Touch(), 0, {});
        m_guardsOnlyModal = mayAnswerIt && !m_hasJustTapped;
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
    m_lastTap = lifted;
    if (!std::exchange(m_hasJustTapped, true))
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void RecentTaps::customEvent(QEvent *)
{
    m_hasJustTapped = false;
}

} // namespace touchstage
