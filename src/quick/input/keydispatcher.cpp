#include "keydispatcher.h"

#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "modal/stagelookup.h"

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

bool isInSealingComboBox(const WindowStack &stages, const QQuickItem *item)
{
    const QList<ModalStack *> &stacks = stages.occupiedStacks();
    return std::any_of(stacks.begin(), stacks.end(), [item](const ModalStack *stack) {
        return stack->isInSealingComboBox(item);
    });
}

} // namespace

void describeKey(Event &event, const QKeyEvent &key, qint64 time)
{
    event.type = key.type() == QEvent::KeyRelease ? EventType::KeyUp : EventType::KeyDown;
    event.key = {key.key(), key.text(), key.modifiers(), key.isAutoRepeat(), key.nativeScanCode()};
    event.touch.time = time;
    event.touch.modifiers = key.modifiers();
    event.touch.button = Qt::NoButton;
    event.touch.pressure = 0;
    event.touch.deviceType = QInputDevice::DeviceType::Keyboard;
}

void sendUpFromFocus(const QQuickWindow &window, QKeyEvent &key)
{
    QPointer<QQuickItem> item = window.activeFocusItem();
    for (key.ignore(); item && !key.isAccepted(); item = item ? item->parentItem() : nullptr) {
        key.accept();
        QCoreApplication::sendEvent(item, &key);
    }
}

void KeyDispatcher::describe(Event &key, const QKeyEvent &event, const Stroke &stroke) const
{
    describeKey(key, event, m_clock.timeOf(event));
    key.key.code = stroke.code;
    key.key.scanCode = stroke.scanCode;
}

std::shared_ptr<Stroke> KeyDispatcher::notePress(const QKeyEvent &event)
{
    if (std::shared_ptr<Stroke> known = m_held.table().find(event)) {
        m_held.review(*known);
        if (event.isAutoRepeat())
            return known;
        // Its release was lost.
        m_held.table().remove(*known);
        m_held.end(*known);
        endInStages(*known, CancelReason::System);
    }
    QQuickItem *focus = m_qt.window().activeFocusItem();
    const bool dropped = m_typing.drops(event, focus) || m_stages.isGuarded(focus);
    std::shared_ptr<Stroke> stroke =
        m_held.table().press(event, dropped ? Stroke::State::Spent : Stroke::State::Live);
    if (!dropped)
        stroke->focus = focusItemOf(&m_qt.window());
    return stroke;
}

bool KeyDispatcher::announce(const QKeyEvent &event, const std::shared_ptr<Stroke> &stroke)
{
    const Turn turn{stroke};
    const QPointer<QQuickItem> focus = m_qt.window().activeFocusItem();
    Event key;
    describe(key, event, *stroke);
    for (const QPointer<StageHost> &host : hostsFor(focus)) {
        if (!host || turn.routes->hasEnded() || host->router().beforeStage().processors().empty())
            continue;
        followFocus(*host, focus);
        turn.routes->announce(*host, key);
    }
    m_announced = turn;
    m_announcedKey = {event.key(), event.timestamp()};
    return turn.routes->hasEnded() || stroke->state == Stroke::State::Interrupted;
}

KeyDispatcher::Turn KeyDispatcher::turnOf(const QKeyEvent &event)
{
    Turn announced = std::exchange(m_announced, {});
    if (event.type() != QEvent::KeyRelease) {
        const bool isSame = m_announcedKey == std::pair(event.key(), event.timestamp());
        return announced.stroke && isSame ? announced : Turn{notePress(event)};
    }
    const std::shared_ptr<Stroke> known = m_held.table().find(event);
    if (!known)
        return {std::make_shared<Stroke>(Stroke{event.key(), event.nativeScanCode()})};
    m_held.review(*known);
    if (!event.isAutoRepeat())
        m_held.table().remove(*known);
    return {known};
}

void KeyDispatcher::deliver(QKeyEvent &event)
{
    Turn turn = turnOf(event);
    Stroke &stroke = *turn.stroke;
    const bool ends = event.type() == QEvent::KeyRelease && !event.isAutoRepeat();
    const HeldKeys::Delivery delivery(m_held, turn.stroke);
    // No dialog takes a release from those who still hold the key.
    if (ends && !isLetThrough(event, turn))
        endInStages(stroke, CancelReason::NotCanceled);
    const bool passed = route(event, turn, [&] { m_qt.passOn(event); });
    turn.routes.reset();
    // The window's filters see even a key that no item may have.
    if (!passed && event.spontaneous()) {
        const QScopedValueRollback withholding(m_withholding, true);
        m_qt.passOn(event);
        event.accept();
    }

    // The release may have missed an item or a Stage that heard the press.
    if (ends) {
        m_held.end(stroke);
        endInStages(stroke, CancelReason::Stolen);
    }
}

void KeyDispatcher::endElsewhere(const QKeyEvent &event)
{
    if (event.isAutoRepeat())
        return;
    const std::shared_ptr<Stroke> stroke = turnOf(event).stroke;
    m_held.end(*stroke);
    endInStages(*stroke, CancelReason::Stolen);
}

void KeyDispatcher::endInStages(const Stroke &stroke, CancelReason reason)
{
    for (const QPointer<StageHost> &host : m_stages.hosts()) {
        if (host)
            host->router().cancelKeys(reason, Key{stroke.code, {}, {}, false, stroke.scanCode});
    }
}

// Every Stage is near the focus while that is in a Controls popup, or on no item.
bool KeyDispatcher::isNear(const StageHost &host, const QQuickItem *focus) const
{
    const bool inside = host.encloses(focus);
    return (inside || !focus || popupItemAround(focus) || encloses(focus, host.stage()))
           && host.stage()->isVisible()
           && !m_stages.isUnderOtherModal(host, inside ? focus : host.stage());
}

// The outermost Stage comes first.
KeyDispatcher::Hosts KeyDispatcher::hostsFor(const QQuickItem *focus) const
{
    Hosts hosts = m_stages.hosts();
    hosts.removeIf(
        [&](const StageHost *host) { return !host->windowStart() && !isNear(*host, focus); });
    return fromTop(hosts);
}

// Returns whether the event goes on after step 1. If its key is not live, only the release goes on,
// and only to where the press went.
bool KeyDispatcher::isLetThrough(const QKeyEvent &event, const Turn &turn) const
{
    if (turn.stroke->isLive())
        return !turn.isUsedUp;
    return event.type() == QEvent::KeyRelease && !event.isAutoRepeat()
           && m_held.hasKeptFocus(*turn.stroke);
}

// Returns whether Qt was given the event to deliver.
bool KeyDispatcher::route(QKeyEvent &event, const Turn &turn,
                          const std::function<void()> &letQtDeliver)
{
    Stroke &stroke = *turn.stroke;
    PendingRoutes &routes = *turn.routes;
    Event key;
    describe(key, event, stroke);
    if (stroke.state == Stroke::State::Interrupted
        && (key.type == EventType::KeyDown || event.isAutoRepeat()))
        return event.accept(), false;
    if (key.type == EventType::KeyDown && stroke.isLive())
        stroke.focus = focusItemOf(&m_qt.window());

    const QPointer<QQuickItem> focus = m_qt.window().activeFocusItem();
    const Hosts hosts = hostsFor(focus);
    const QScopedValueRollback<const Turn *> current(m_turn, &turn);
    const QScopedValueRollback withholding(m_withholding, false);
    for (const QPointer<StageHost> &host : hosts) {
        if (!host || routes.hasEnded())
            continue;
        followFocus(*host, focus);
        if (!isLetThrough(event, turn) || !isNear(*host, focus))
            routes.announce(*host, key);
        // Qt is not going to bring the key to a Stage that the focus is not in.
        else if (!routes.enter(*host, key) && host && !host->encloses(focus)
                 && !popupItemAround(focus) && !isInSealingComboBox(m_stages, focus))
            endsBefore(host->routeEnd(), event);
    }
    // Step 1 may have opened a dialog.
    const bool passes = !routes.hasEnded() && isLetThrough(event, turn);
    if (passes)
        letQtDeliver();
    if (routes.conclude(passes && event.isAccepted()) || !passes)
        event.accept();
    if (key.type == EventType::KeyDown && !event.text().isEmpty() && isLetThrough(event, turn))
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

bool KeyDispatcher::beforeItem(QQuickItem *item, QKeyEvent &event)
{
    if (const std::optional<bool> admitted = m_held.admitOwn(item, event))
        return !*admitted;
    if (!m_withholding && !m_turn)
        return false;
    if (m_withholding || endsBefore(item, event))
        return event.accept(), true;
    if (event.type() == QEvent::KeyPress)
        m_held.watch(item);
    if (HeldKeys::admit(*m_turn->stroke, item, event))
        return false;
    return event.ignore(), true;
}

bool KeyDispatcher::endsBefore(QQuickItem *item, const QKeyEvent &event)
{
    if (isInSealingComboBox(m_stages, item))
        return false;
    if (m_stages.isBlocked(item) && isInSealingComboBox(m_stages, m_qt.window().activeFocusItem()))
        return true;
    const Turn &turn = *m_turn;
    const QPointer<StageHost> host = StageHost::ofMarker(item);
    const bool unused = host && turn.routes->progressIn(*host) == Progress::Waiting;
    const bool ended =
        turn.routes->reach(item)
        || (event.type() == QEvent::KeyPress && turn.stroke->state == Stroke::State::Interrupted);
    // A key that has opened the modal does not close it too.
    const bool isForModal = ended && unused && host && turn.stroke->isLive();
    if (ModalStack *modals = isForModal ? ModalStack::of(host->stage()) : nullptr)
        modals->takeUnusedKey(event);
    return ended;
}

void KeyDispatcher::sendToFocus(const QKeyEvent &event)
{
    // A key that a program has sent is matched on its way to the focus, and goes on by itself.
    if (m_turn && !m_announced.stroke)
        return;
    const std::unique_ptr<QKeyEvent> key(event.clone());
    const Turn turn =
        m_announced.stroke
            ? std::exchange(m_announced, {})
            : Turn{std::make_shared<Stroke>(Stroke{event.key(), event.nativeScanCode()})};
    const HeldKeys::Delivery delivery(m_held, turn.stroke);
    route(*key, turn, [&] { sendUpFromFocus(m_qt.window(), *key); });
}

} // namespace touchstage
