#pragma once

#include "bypass.h"
#include "fingertable.h"
#include "veil.h"

namespace touchstage {

class PressOffer;
class WindowHook;

/// Carries a window's presses, moves and releases to the routers of its Stages.
///
/// Moves and releases are fed to the routers before Qt delivers them. Qt's grabs only keep others
/// out, or tell that a press has been stolen.
class PressRelay : public QObject
{
public:
    explicit PressRelay(WindowHook &hook);

    /// Delivers a mouse, touch or tablet event, with Qt's own delivery in the middle.
    void deliver(QPointerEvent &event);
    bool isDown(const QPointingDevice *device) const { return !m_table.of(device).isEmpty(); }
    bool isIdle() const { return m_table.all().isEmpty(); }
    PressOffer *offer() const { return m_offer; }
    /// Whether a modal has come or gone, in this very event, between the item and its fingers.
    bool isCutOff(const QQuickItem *item, const QPointerEvent &event) const;
    /// Cancels the holders of the fingers that lift in the event. Qt is about to drop their grabs.
    void cancelLifting(const QPointerEvent &event);

    /// Ends a device's fingers, or all, with a System cancel.
    void cancel(const QPointingDevice *device = nullptr);
    /// The Stage's top modal has changed: only its Foregrounds keep the fingers that are down.
    void interrupt(Bridge &bridge);
    /// The same for the fingers in the event that went down before any Stage was in the window.
    void interruptStrangers(const QPointerEvent &event);
    /// A Stage has left. Qt would go on feeding the stock items that went with it, in any window.
    void confineToWindow();
    void cancelStockGestures(Bridge &bridge, QQuickItem *subtree);
    /// Drops the second tap if the finger that is being delivered, or has just been, turns out to
    /// be a double tap.
    void guardDoubleTap(Bridge &bridge);
    /// Runs a query that must see the items as they are when no finger is down.
    void unveiled(const std::function<void()> &query) { m_veil.unveiled(query); }
    /// The stock item or handler that has the finger with this id, if any.
    QObject *stockHolderOf(int id) const;

protected:
    void customEvent(QEvent *event) override;

private:
    enum class News { Move, Release, Loss };

    bool bypassQt(QPointerEvent &event, const FingerTable::Changes &changes);
    void deliverToQt(QPointerEvent &event, const FingerTable::Changes &changes);
    void catchUpOnGrabs();
    void prepareGrabs(const FingerTable::Changes &changes);
    void followUp(const Fingers &offered, const QPointingDevice *device);
    bool veilMustStay(const QPointerEvent &event, const FingerTable::Changes &changes) const;
    void feed(const Fingers &fingers, News news);
    void lose(const Fingers &fingers);
    void findCover(Finger &finger);
    void veilHeldFingers(const FingerTable::Changes &changes);
    void settle(const std::shared_ptr<Finger> &finger);
    void settleAll();
    void rememberTap(const std::shared_ptr<Finger> &finger);
    void watch(const QPointingDevice *device);
    void grabChanged(QObject *grabber, QPointingDevice::GrabTransition transition,
                     const QPointerEvent *, const QEventPoint &point);

    WindowHook &m_hook;
    FingerTable m_table;
    Veil m_veil;
    Bypass m_bypass;
    PressOffer *m_offer = nullptr;
    const FingerTable::Changes *m_changes = nullptr; // of the innermost event
    std::shared_ptr<Finger> m_justTapped;            // until the event loop has had a turn
    QList<const QObject *> m_devices;
    bool m_settling = false;
};

} // namespace touchstage
