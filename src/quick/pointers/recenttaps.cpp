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

void RecentTaps::guardDoubleTap(StageHost &host, ModalStack::Change change, quint64 popupSerial)
{
    const int interval = QGuiApplication::styleHints()->mouseDoubleClickInterval();
    const bool isResult = m_changes || m_hasJustTapped;
    const auto guard = [&](Finger &finger) {
        if (popupSerial && finger.cover().popup != popupSerial)
            return;
        const auto frame = std::make_shared<FirstFrame>();
        if (QQuickWindow *window = host.stage()->window())
            frame->await(*window);
        // A modal that is no result of the tap needs the guard only while it is open.
        const auto delay = [=, &host, readAt = m_readAt](qint64 pause) {
            const bool stands = isResult || host.router().scene().topModal();
            return stands ? std::optional(frame->delaySince(readAt, pause)) : std::nullopt;
        };
        if (finger.visitTo(&host) && !finger.isUp())
            host.routing().guardDoubleTap(finger.id(), interval, delay);
        else
            host.routing().guardDoubleTap(host.localize(finger.touch()), interval, delay);
    };
    if (!m_changes) {
        const bool mayAnswerIt =
            change == ModalStack::Change::ModalAppears
            && WindowClock::of(host.stage()->window()).runTime() - m_readAt < interval;
        if (m_lastTap && (m_hasJustTapped || mayAnswerIt))
            guard(*m_lastTap);
        if (m_lastPress && !m_lastPress->isUp() && mayAnswerIt)
            guard(*m_lastPress);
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
