#pragma once

#include "bypass.h"
#include "grabwarden.h"
#include "recenttaps.h"
#include "stragglers.h"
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
    /// Whether a finger that is down can come back to the item.
    bool isHeld(const QQuickItem *item) const;
    PressOffer *offer() const { return m_offer; }
    GrabWarden &warden() { return m_warden; }
    RecentTaps &taps() { return m_taps; }
    Stragglers &stragglers() { return m_stragglers; }

    /// Ends a device's fingers, or all, with a System cancel.
    void cancel(const QPointingDevice *device = nullptr);
    /// A modal is about to shut Qt out of the content.
    void prepareForModal();
    /// The Stage's top modal has changed: only its Foregrounds keep the fingers that are down.
    void interrupt(Bridge &bridge);
    /// The same for the fingers in the event that went down before any Stage was in the window.
    void interruptStrangers(const QPointerEvent &event);
    /// Runs a query that must see the items as they are when no finger is down.
    void unveiled(const std::function<void()> &query) { m_veil.unveiled(query); }

private:
    enum class News { Move, Release, Loss };

    bool bypassQt(QPointerEvent &event, const FingerTable::Changes &changes);
    void deliverToQt(QPointerEvent &event, const FingerTable::Changes &changes);
    void followUp(const Fingers &offered, const QPointingDevice *device);
    bool veilMustStay(const QPointerEvent &event, const FingerTable::Changes &changes) const;
    void feed(const Fingers &fingers, News news);
    void lose(const Fingers &fingers);
    void findCover(Finger &finger);
    void veilHeldFingers(const FingerTable::Changes &changes);
    void watch(const QPointingDevice *device);

    WindowHook &m_hook;
    FingerTable m_table;
    GrabWarden m_warden;
    RecentTaps m_taps;
    Stragglers m_stragglers;
    Veil m_veil;
    Bypass m_bypass;
    PressOffer *m_offer = nullptr;
    QList<const QObject *> m_devices;
};

} // namespace touchstage
