#pragma once

#include "grabsync.h"
#include "presssearch.h"
#include "qt/controls/clickfocuspause.h"
#include "recenttaps.h"
#include "stuckitems.h"
#include "stylusrelay.h"

namespace touchstage {

/// Carries a window's presses, moves and releases to the routers of its Stages.
///
/// Moves and releases are fed to the routers before Qt delivers them. Qt's grabs only keep others
/// out, or tell that a press has been stolen.
class PressDispatcher : public QObject
{
public:
    PressDispatcher(WindowStack &stages, const WindowClock &clock);

    /// Delivers a mouse, touch or tablet event, with Qt's own delivery in the middle.
    void deliver(QPointerEvent &event);
    /// The outermost delivery is over.
    void finish();
    /// Qt is about to send the event to the item. Returns whether to keep it from the item.
    bool beforeItem(const QPointer<QQuickItem> &item, QPointerEvent &event);

    bool isDown(const QPointingDevice *device) const { return !m_table.of(device).isEmpty(); }
    /// Whether a tablet event has come, and the mouse event that Qt makes of it has not.
    bool isAwaitingMouse() const { return m_stylus.isAwaiting(); }
    bool isIdle() const { return m_table.all().isEmpty(); }
    /// The Stages that have routed a finger that is down, each once for each finger.
    StageHost::Hosts visitedHosts() const;
    /// The stock item or handler that has the finger with this id, if any.
    QObject *stockHolderOf(int id) const { return m_grabs.stockHolderOf(id); }
    /// Whether the stock item has the grab on a finger, or is just taking its press.
    bool isPressing(const QQuickItem *item) const;
    HitMask &mask() { return m_mask; }
    /// Whether a receiver of ours took the last press. What the system makes of that, such as a
    /// right click or a context menu, is then for nobody else.
    bool wasLastPressTaken() const;

    /// Ends a device's fingers, or all, with a System cancel.
    void cancel(const QPointingDevice *device = nullptr);
    /// Another window has been sent this event, and with it any release that it has.
    void expectNoRelease(const QPointerEvent &event);
    /// A modal is about to shut Qt out of the content.
    void prepareForModal();
    /// The Stage's top modal has changed: only its Foregrounds keep the fingers that are down.
    void interrupt(const ModalStack &modals);
    /// Ends the presses whose holders have been moved wholly beneath the modal of a pane.
    void interruptHiddenPresses();
    /// The same as interrupt() for the fingers in the event that went down before any Stage was in
    /// the window.
    void interruptUnseenPresses(const QPointerEvent &event);

private:
    using Changes = FingerTable::Changes;
    enum class News { Move, Release, Loss };

    // The steps of deliver()
    Changes read(const QPointerEvent &event);
    void updateRouters(const Changes &changes);
    void findCovers(const Fingers &pressed);
    void settle(QPointerEvent &event, const Changes &changes);

    StageHost *soleStageFor(const Finger &finger) const;
    bool offerWithoutQt(QPointerEvent &event, const Changes &changes);
    bool pressWithoutQt(QPointerEvent &event, const std::shared_ptr<Finger> &finger);
    void offerThroughQt(QPointerEvent &event, const Changes &changes);
    void pauseOverlay(OverlayPause &pause, const Changes &changes) const;
    bool beforeHandlers(QQuickItem *target, QEvent *event);
    bool isKeptFrom(const QPointer<QQuickItem> &item, QPointerEvent &event);
    void cutOff(const Fingers &fingers, const ModalStack &modals);
    void feed(const Fingers &fingers, News news);
    void lose(const Fingers &fingers);

    WindowStack &m_stages;
    QtDelivery &m_qt;
    const WindowClock &m_clock;
    FingerTable m_table;
    GrabSync m_grabs;
    RecentTaps m_taps;
    StuckItems m_stuck;
    HitMask m_mask;
    StylusRelay m_stylus;
    ClickFocusPause m_clickFocus;
    PressSearch *m_search = nullptr;
    bool m_lastPressTaken = false;
    QList<const QPointingDevice *> m_devices;
};

} // namespace touchstage
