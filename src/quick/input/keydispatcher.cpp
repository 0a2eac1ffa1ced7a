#include "keydispatcher.h"

#include "items/itemtree.h"
#include "mirror/mirror.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

namespace {

// The scene's keyboard focus is the nearest Actor around Qt's.
void followFocus(StageHost &host, QQuickItem *focus)
{
    Scene &scene = host.router().scene();
    for (; focus; focus = focus->parentItem()) {
        Node *node = mirror::nodeOf(focus);
        if (node && node->isTarget() && node->scene() == &scene && scene.setKeyboardFocus(node))
            return;
    }
    scene.setKeyboardFocus(nullptr);
}

} // namespace

void describeKey(Event &event, const QKeyEvent &key, qint64 time)
{
    event.type = key.type() == QEvent::KeyRelease ? EventType::KeyUp : EventType::KeyDown;
    event.key = {key.key(), key.text(), key.modifiers(), key.isAutoRepeat()};
    event.touch.time = time;
    event.touch.modifiers = key.modifiers();
    event.touch.button = Qt::NoButton;
    event.touch.pressure = 0;
    event.touch.deviceType = QInputDevice::DeviceType::Keyboard;
}

// Two keys with one code are one key that repeats, until the last of them is up.
void KeyDispatcher::describe(Event &key, const QKeyEvent &event) const
{
    const KeyTable::Stroke stroke = m_table.strokeOf(event);
    describeKey(key, event, m_clock.timeOf(event));
    key.key.code = stroke.code;
    key.key.autoRepeat |= stroke.isSecond;
}

void KeyDispatcher::notePress(const QKeyEvent &event)
{
    if (event.isAutoRepeat())
        return;
    QQuickItem *focus = m_qt.window().activeFocusItem();
    const bool dropped = m_typing.drops(event, focus) || m_stages.isGuarded(focus);
    m_table.press(event, dropped ? KeyTable::State::Spent : KeyTable::State::Live);
}

bool KeyDispatcher::announce(const QKeyEvent &event)
{
    notePress(event);
    const auto isInterrupted = [&] {
        return m_table.strokeOf(event).state == KeyTable::State::Interrupted;
    };
    if (isInterrupted())
        return false;
    const auto routes = std::make_shared<PendingRoutes>();
    const QPointer<QQuickItem> focus = m_qt.window().activeFocusItem();
    Event key;
    describe(key, event);
    for (const QPointer<StageHost> &host : hostsFor(focus)) {
        if (!host || routes->hasEnded() || host->router().beforeStage().processors().empty())
            continue;
        followFocus(*host, focus);
        routes->announce(*host, key);
    }
    m_announced = routes;
    m_announcedKey = {event.key(), event.timestamp()};
    return routes->hasEnded() || isInterrupted();
}

std::shared_ptr<PendingRoutes> KeyDispatcher::takeAnnounced(const QKeyEvent &event)
{
    std::shared_ptr<PendingRoutes> routes = std::exchange(m_announced, nullptr);
    if (event.type() == QEvent::KeyRelease)
        return std::make_shared<PendingRoutes>();
    if (routes && m_announcedKey == std::pair(event.key(), event.timestamp()))
        return routes;
    notePress(event);
    return std::make_shared<PendingRoutes>();
}

void KeyDispatcher::deliver(QKeyEvent &event)
{
    std::shared_ptr<PendingRoutes> routes = takeAnnounced(event);
    const KeyTable::Stroke stroke = m_table.strokeOf(event);
    const bool passed = route(event, *routes, [&] { m_qt.passOn(event); });
    routes.reset();
    // The window's filters see even a key that no item may have.
    if (!passed && event.spontaneous()) {
        const QScopedValueRollback withholding(m_withholding, true);
        m_qt.passOn(event);
        event.accept();
    }

    // The release may have missed a Stage that heard the press.
    if (event.type() != QEvent::KeyRelease || event.isAutoRepeat() || stroke.isSecond)
        return;
    for (const QPointer<StageHost> &host : m_stages.hosts()) {
        if (host)
            host->router().cancelKeys(CancelReason::Stolen, stroke.code);
    }
}

// With the focus in a Controls popup, or on no item, every Stage is.
bool KeyDispatcher::isNear(const StageHost &host, const QQuickItem *focus) const
{
    const bool inside = host.encloses(focus);
    return (inside || !focus || popupItemAround(focus) || encloses(focus, host.stage()))
           && host.stage()->isVisible()
           && !m_stages.isUnderStranger(host, inside ? focus : host.stage());
}

// Outermost first.
KeyDispatcher::Hosts KeyDispatcher::hostsFor(const QQuickItem *focus) const
{
    Hosts hosts = m_stages.hosts();
    hosts.removeIf(
        [&](const StageHost *host) { return !host->windowStart() && !isNear(*host, focus); });
    return WindowStages::fromTop(hosts);
}

// Returns whether it came to Qt's delivery.
bool KeyDispatcher::route(QKeyEvent &event, PendingRoutes &routes,
                          const std::function<void()> &letQtDeliver)
{
    const KeyTable::State state = m_table.strokeOf(event).state;
    Event key;
    describe(key, event);
    if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat())
        m_table.release(event);
    if (state == KeyTable::State::Interrupted)
        return event.accept(), false;

    const QPointer<QQuickItem> focus = m_qt.window().activeFocusItem();
    const Hosts hosts = hostsFor(focus);
    const QScopedValueRollback<PendingRoutes *> current(m_routes, &routes);
    const QScopedValueRollback withholding(m_withholding, false);
    for (const QPointer<StageHost> &host : hosts) {
        if (!host || routes.hasEnded())
            continue;
        followFocus(*host, focus);
        if (state == KeyTable::State::Spent || !isNear(*host, focus))
            routes.announce(*host, key);
        // Qt is not going to bring the key to a Stage that the focus is not in.
        else if (!routes.enter(*host, key) && host && !host->encloses(focus)
                 && !popupItemAround(focus))
            beforeItem(host->routeEnd(), event);
    }
    // Step 1 may have opened a dialog.
    const bool passes = !routes.hasEnded() && state == KeyTable::State::Live
                        && m_table.strokeOf(event).state == KeyTable::State::Live;
    if (passes)
        letQtDeliver();
    if (routes.conclude(passes && event.isAccepted()) || !passes)
        event.accept();
    if (key.type == EventType::KeyDown && !event.text().isEmpty()
        && m_table.strokeOf(event).state == KeyTable::State::Live)
        type(key, hosts, routes);
    return passes;
}

void KeyDispatcher::type(Event &key, const Hosts &hosts, const PendingRoutes &routes)
{
    key.type = EventType::KeyTyped;
    for (const QPointer<StageHost> &host : hosts) {
        const Progress progress = host ? routes.progressIn(*host) : Progress::Unknown;
        if (progress == Progress::Unknown)
            continue;
        const bool goesOn =
            routes.hasEntered(*host)
            || (progress == Progress::Ended && isNear(*host, m_qt.window().activeFocusItem()));
        Passage typed(host->router(), key);
        if (progress == Progress::TakenByForeign)
            typed.takenByForeign();
        else if (goesOn)
            typed.finish();
    }
}

bool KeyDispatcher::beforeItem(QQuickItem *item, const QKeyEvent &event)
{
    if (m_withholding || !m_routes)
        return m_withholding;
    const QPointer<StageHost> host = StageHost::ofMarker(item);
    const bool unused = host && m_routes->progressIn(*host) == Progress::Waiting;
    const bool ended = m_routes->reach(item);
    // A key that has opened the modal does not close it too.
    const bool isForModal =
        ended && unused && host && m_table.strokeOf(event).state == KeyTable::State::Live;
    if (ModalStack *modals = isForModal ? ModalStack::of(host->stage()) : nullptr)
        modals->takeUnusedKey(event);
    return ended;
}

void KeyDispatcher::sendToFocus(const QKeyEvent &event)
{
    const std::unique_ptr<QKeyEvent> key(event.clone());
    const std::shared_ptr<PendingRoutes> announced = std::exchange(m_announced, nullptr);
    PendingRoutes fresh;
    route(*key, announced ? *announced : fresh, [&] {
        QPointer<QQuickItem> item = m_qt.window().activeFocusItem();
        for (key->ignore(); item && !key->isAccepted();
             item = item ? item->parentItem() : nullptr) {
            key->accept();
            QCoreApplication::sendEvent(item, key.get());
        }
    });
}

} // namespace touchstage
