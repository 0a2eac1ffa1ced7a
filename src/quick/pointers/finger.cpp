#include "finger.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "qt/itemtraits.h"

#include <QtCore/QLoggingCategory>

namespace touchstage {

namespace {

Q_LOGGING_CATEGORY(fingerLog, "touchstage.fingers", QtWarningMsg)

const char *nameOfState(FingerState state)
{
    constexpr const char *names[] = {"Searching", "Deferred", "Ours", "Covered",
                                     "Stolen",    "Stock",    "Ended"};
    return names[int(state)];
}

} // namespace

Finger::Finger(const QPointerEvent &event, const QEventPoint &point, const Touch &touch)
    : m_device(event.pointingDevice()),
      m_point(point.id(), event.pointingDevice()),
      m_touch(touch),
      m_previous(touch.position),
      m_isTouch(!event.isSinglePointEvent())
{
    m_touch.start = touch.position;
    if (event.type() == QEvent::TabletPress)
        m_transport = Transport::Stylus;
}

bool Finger::follow(const Touch &touch)
{
    const bool moved = qIsFinite(touch.position.x()) && qIsFinite(touch.position.y())
                       && touch.position != m_touch.position;
    if (moved)
        m_previous = std::exchange(m_touch.position, touch.position);
    m_touch.time = touch.time;
    m_touch.pressure = touch.pressure;
    m_touch.modifiers = touch.modifiers;
    return moved;
}

void Finger::apply(Transition transition, StageHost *stage)
{
    const std::optional<State> next = stateAfter(m_state, transition);
    Q_ASSERT_X(next, "Finger::apply", nameOfState(m_state));
    if (const State before = std::exchange(m_state, next.value_or(m_state)); before != m_state)
        qCDebug(fingerLog, "Finger %d: %s to %s", id(), nameOfState(before), nameOfState(m_state));

    if (transition == Transition::Offered || transition == Transition::OfferOver)
        m_offered = transition == Transition::Offered;
    m_hasBeenDeferred |= transition == Transition::Delayed;
    m_coverChanged |= transition == Transition::CoverChanged;
    if (isUp())
        return m_filterPauses.clear();
    m_stateWhileDown = m_state;
    if (m_state == State::Ours && isStylus())
        m_transport = Transport::StylusAsMouse;
    if (stage || transition == Transition::TheftReported)
        m_stage = stage;
    if (const Visit *visit = stage ? visitTo(stage) : nullptr)
        m_endedBeneath = visit->reached;
    if (m_state == State::Stolen)
        m_holder = nullptr;
}

void Finger::updateHolder()
{
    const HostedRouting routing = owner()->routing();
    QQuickItem *item = routing.isStealable(id()) ? owner()->itemFor(routing.grip(id())) : nullptr;
    m_holder = item && hasThieves(item) ? item : nullptr;
}

void Finger::setCover(const Cover &cover)
{
    m_cover = cover;
    pauseFiltersAroundCover();
}

void Finger::changeCover(QQuickItem *item)
{
    m_cover.item = item;
    apply(Transition::CoverChanged);
}

void Finger::pauseFiltersAroundCover()
{
    if (!m_cover.item || isUp())
        return;
    m_filterPauses.emplace_front(m_cover.item);
    // What holds the finger for a modal stays in the Stage when the modal is painted above it.
    if (const StageHost *host = StageHost::of(m_cover.item))
        m_filterPauses.emplace_front(host->stage());
}

void Finger::pauseFilterOver(const QQuickItem *item)
{
    m_filterPauses.emplace_front(item, item->parentItem());
}

bool Finger::isPastOwner(const QQuickItem *item) const
{
    return owner()
           && (owner()->encloses(item)
               || isBeneath(item, m_endedBeneath ? m_endedBeneath.data() : owner()->routeStart()));
}

bool Finger::followsStockButton() const
{
    const std::shared_ptr<const Finger> earlier = m_earlierButton.lock();
    return earlier && !earlier->isUp() && !earlier->isOurs();
}

bool Finger::isOnlyCovered(StageHost &host) const
{
    return m_cover.item && !isUnderPopup() && !m_coverChanged && !host.routing().isHeld(id());
}

bool Finger::excludes(const QQuickItem *item) const
{
    if ((m_cover.item && isBeneath(item, m_cover.item)) || (m_window && item->window() != m_window))
        return true;
    if (m_keptFrom && encloses(m_keptFrom, item) && !touchstage::isOurs(item))
        return true;
    // A closed Drawer is in no window, and watches a press at the edge all the same.
    if (!item->window() && (m_coverChanged || m_cover.cause == Cover::Cause::Modal))
        return true;
    if (const std::shared_ptr<const Finger> earlier = m_earlierButton.lock();
        earlier && !earlier->isUp() && !touchstage::isOurs(item) && earlier->excludes(item))
        return true;
    return isOurs() && isPastOwner(item) && !encloses(item, m_holder);
}

Finger::Visit *Finger::visitTo(const StageHost *host)
{
    const auto visit = std::find_if(m_visits.begin(), m_visits.end(),
                                    [host](const Visit &v) { return v.host == host; });
    return visit == m_visits.end() ? nullptr : visit;
}

Touch touchOf(const QPointerEvent &event, const QEventPoint &point, const WindowClock &clock)
{
    Touch touch;
    touch.id = point.id();
    // Until Qt Quick has delivered a touch event, its scene positions are not the window's.
    touch.position = event.isSinglePointEvent() ? point.scenePosition() : point.position();
    touch.time = clock.timeOf(event);
    touch.pressure = point.pressure();
    touch.modifiers = event.modifiers();
    touch.deviceType = event.deviceType();
    if (event.isSinglePointEvent()) {
        touch.button = static_cast<const QSinglePointEvent &>(event).button();
        touch.id = -int(touch.button ? touch.button : Qt::LeftButton);
    }
    return touch;
}

} // namespace touchstage
