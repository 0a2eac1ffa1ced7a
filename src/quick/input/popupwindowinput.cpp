#include "popupwindowinput.h"

#include "keydispatcher.h"
#include "modal/stagelookup.h"
#include "pointers/finger.h"

namespace touchstage {

bool PopupWindowInput::filter(const QWindow &window, const QEvent &event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd: {
        const auto &pointer = static_cast<const QPointerEvent &>(event);
        bool handled = false;
        for (const QEventPoint &point : pointer.points())
            handled |= follow(window, pointer, point);
        return handled;
    }
    case QEvent::Wheel:
        return pass([&](Event &scrolled, const StageHost &host) {
            const auto &wheel = static_cast<const QWheelEvent &>(event);
            scrolled.type = EventType::Scrolled;
            scrolled.touch = host.localize(touchAt(wheel, wheel.points().first()));
            scrolled.scroll = {wheel.angleDelta(), wheel.pixelDelta()};
        });
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return pass([&](Event &key, const StageHost &) {
            const auto &keyEvent = static_cast<const QKeyEvent &>(event);
            describeKey(key, keyEvent, m_clock.timeOf(keyEvent));
        });
    case QEvent::TouchCancel:
    case QEvent::Hide: {
        const QList<int> ids = std::exchange(m_handled, {}).keys();
        for (const int id : ids) {
            for (const QPointer<StageHost> &host : m_stages.hosts()) {
                if (host)
                    host->router().cancel({id});
            }
        }
        return false;
    }
    default:
        return false;
    }
}

bool PopupWindowInput::pass(const std::function<void(Event &, const StageHost &)> &describe) const
{
    const StageHost::Hosts hosts = fromTop(m_stages.hosts());
    return std::any_of(hosts.begin(), hosts.end(), [&](StageHost *host) {
        if (!host || !host->windowStart())
            return false;
        Event event;
        describe(event, *host);
        return Passage(host->router(), event).progress() == Progress::Ended;
    });
}

Touch PopupWindowInput::touchAt(const QPointerEvent &event, const QEventPoint &point) const
{
    constexpr int apartFromMainWindow = 1 << 20;
    Touch touch = touchOf(event, point, m_clock);
    touch.id += apartFromMainWindow;
    touch.start = touch.position =
        m_stages.delivery().window().mapFromGlobal(point.globalPosition());
    return touch;
}

bool PopupWindowInput::follow(const QWindow &window, const QPointerEvent &event,
                              const QEventPoint &point)
{
    const Touch touch = touchAt(event, point);
    // A popup's window is also sent the press outside it that closes it.
    const bool isNew = point.state() == QEventPoint::Pressed
                       && window.geometry().contains(point.globalPosition().toPoint());
    if (!isNew && !m_handled.contains(touch.id))
        return false;
    const bool ends = point.state() == QEventPoint::Released;
    bool handled = isNew ? false : ends ? m_handled.take(touch.id) : m_handled.value(touch.id);
    for (const QPointer<StageHost> &host : fromTop(m_stages.hosts())) {
        if (!host || (isNew && (handled || !host->windowStart())))
            continue;
        const Touches local{host->localize(touch)};
        if (!isNew) {
            ends ? host->router().release(local) : host->router().move(local);
            continue;
        }
        host->routing().announce(local, [](const Touch &) { return std::vector<Foreign *>(); });
        handled = host && host->routing().progress(touch.id) == Progress::Ended;
        if (host)
            host->routing().miss(touch.id, nullptr);
    }
    if (isNew)
        m_handled.insert(touch.id, handled);
    return handled;
}

} // namespace touchstage
