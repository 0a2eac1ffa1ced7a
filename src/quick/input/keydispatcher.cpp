#include "keydispatcher.h"

#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "qt/popups.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QScopedValueRollback>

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

void fillIn(Event &event, const QKeyEvent &key, int code, qint64 time)
{
    event.key = {code, key.text(), key.modifiers(), key.isAutoRepeat()};
    event.touch.time = time;
    event.touch.modifiers = key.modifiers();
    event.touch.button = Qt::NoButton;
    event.touch.pressure = 0;
    event.touch.deviceType = QInputDevice::DeviceType::Keyboard;
}

} // namespace

void KeyDispatcher::deliver(QKeyEvent &event)
{
    const bool isPress = event.type() == QEvent::KeyPress;
    if (isPress && !event.isAutoRepeat())
        notePress(event);
    const int code = codeOf(event);
    const bool interrupted = isInterrupted(code);
    const bool ends = !isPress && !event.isAutoRepeat();
    if (ends) {
        m_down.remove(code);
        m_codes.remove(event.nativeScanCode());
    }

    if (interrupted)
        event.accept();
    else
        route(event, code, [&] { m_qt.passOn(event); });

    // The release may have missed a Stage that heard the press.
    for (const QPointer<StageHost> &host : m_stages.hosts()) {
        if (ends && host)
            host->router().cancelKeys(CancelReason::Stolen, code);
    }
}

void KeyDispatcher::notePress(const QKeyEvent &event)
{
    m_down.insert(event.key(), Stroke::Live);
    if (event.nativeScanCode() != 0)
        m_codes.insert(event.nativeScanCode(), event.key());
}

// A key that went down as "!" comes up as "1" if Shift is let go first.
int KeyDispatcher::codeOf(const QKeyEvent &event) const
{
    return m_codes.value(event.nativeScanCode(), event.key());
}

// The Stages around the focus, outermost first. With the focus in a Controls popup, or on no item,
// every Stage.
KeyDispatcher::Hosts KeyDispatcher::hostsFor(const QQuickItem *focus) const
{
    Hosts hosts;
    for (const QPointer<StageHost> &host : m_stages.hostsFromTop()) {
        const bool nearby =
            !focus || host->encloses(focus) || isInPopup(focus) || encloses(focus, host->stage());
        if (nearby && host->stage()->isVisible() && !m_stages.isBlocked(host->routeStart()))
            hosts.append(host);
    }
    return hosts;
}

void KeyDispatcher::route(QKeyEvent &event, int code, const std::function<void()> &letQtDeliver)
{
    const QPointer<QQuickItem> focus = m_qt.window().activeFocusItem();
    const Hosts hosts = hostsFor(focus);
    const bool isPress = event.type() == QEvent::KeyPress;
    Event key(isPress ? EventType::KeyDown : EventType::KeyUp);
    fillIn(key, event, code, m_clock.timeOf(event));

    QVarLengthArray<Progress, 4> outcomes;
    bool ended = false;
    {
        PendingRoutes routes;
        const QScopedValueRollback<PendingRoutes *> current(m_routes, &routes);
        for (const QPointer<StageHost> &host : hosts) {
            if (ended || !host)
                continue;
            followFocus(*host, focus);
            ended = routes.enter(*host, key);
            // Qt is not going to bring the key to a Stage that the focus is not in.
            if (!ended && host && !host->encloses(focus) && !isInPopup(focus))
                ended = beforeItem(host->routeEnd(), event);
        }
        if (!ended)
            letQtDeliver();
        if (routes.conclude(!ended && event.isAccepted()))
            event.accept();
        for (const QPointer<StageHost> &host : hosts)
            outcomes.append(host ? routes.progressIn(*host) : Progress::Unknown);
    }

    if (!isPress || event.text().isEmpty() || isInterrupted(code))
        return;
    key.type = EventType::KeyTyped;
    for (qsizetype i = 0; i < hosts.size(); ++i) {
        if (!hosts[i] || outcomes[i] == Progress::Unknown)
            continue;
        Passage typed(hosts[i]->router(), key);
        if (outcomes[i] == Progress::TakenByForeign)
            typed.takenByForeign();
        else
            typed.finish();
    }
}

bool KeyDispatcher::beforeItem(QQuickItem *item, const QKeyEvent &event)
{
    if (!m_routes)
        return false;
    const QPointer<StageHost> host = StageHost::ofMarker(item);
    const bool unused = host && m_routes->progressIn(*host) == Progress::Waiting;
    const bool ended = m_routes->reach(item);
    if (ModalStack *modals = ended && unused && host ? ModalStack::of(host->stage()) : nullptr)
        modals->takeUnusedKey(event);
    return ended;
}

void KeyDispatcher::interrupt()
{
    for (Stroke &stroke : m_down)
        stroke = Stroke::Interrupted;
}

void KeyDispatcher::sendToFocus(const QKeyEvent &event)
{
    const std::unique_ptr<QKeyEvent> key(event.clone());
    route(*key, key->key(), [&] {
        QPointer<QQuickItem> item = m_qt.window().activeFocusItem();
        for (key->ignore(); item && !key->isAccepted();
             item = item ? item->parentItem() : nullptr) {
            key->accept();
            QCoreApplication::sendEvent(item, key.get());
        }
    });
}

} // namespace touchstage
