#include "keyrelay.h"

#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "modalhost.h"
#include "passages.h"
#include "popups.h"
#include "windowhook.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QScopedValueRollback>
#include <QtCore/QTimer>

namespace touchstage {

namespace {

// The scene's keyboard focus is the nearest Actor around Qt's.
void followFocus(Bridge &bridge, QQuickItem *focus)
{
    Scene &scene = bridge.router().scene();
    for (; focus; focus = focus->parentItem()) {
        Node *node = mirror::nodeOf(focus);
        if (node && node->isTarget() && node->scene() == &scene && scene.setKeyboardFocus(node))
            return;
    }
    scene.setKeyboardFocus(nullptr);
}

void describe(Event &event, const QKeyEvent &key, int code)
{
    event.key = {code, key.text(), key.modifiers(), key.isAutoRepeat()};
    event.touch.time = timeOf(key);
    event.touch.modifiers = key.modifiers();
    event.touch.button = Qt::NoButton;
    event.touch.pressure = 0;
    event.touch.deviceType = QInputDevice::DeviceType::Keyboard;
}

} // namespace

void KeyRelay::deliver(QKeyEvent &event)
{
    if (m_askingAgain)
        return m_hook.passOn(event, WindowHook::Pass::Plain);

    const bool isPress = event.type() == QEvent::KeyPress;
    if (isPress && !event.isAutoRepeat())
        notePress(event);
    const int code = codeOf(event);
    const bool interrupted = m_down.value(code, Stroke::Live) == Stroke::Interrupted;
    const bool ends = !isPress && !event.isAutoRepeat();
    if (ends) {
        m_down.remove(code);
        m_codes.remove(event.nativeScanCode());
    }

    if (interrupted)
        event.accept();
    else
        route(event, code, [&] { m_hook.passOn(event, WindowHook::Pass::Plain); });

    // The release may have missed a Stage that heard the press.
    for (const QPointer<Bridge> &bridge : m_hook.bridges()) {
        if (ends && bridge)
            bridge->router().cancelKeys(CancelReason::Stolen, code);
    }
}

void KeyRelay::notePress(const QKeyEvent &event)
{
    m_down.insert(event.key(), Stroke::Live);
    if (event.nativeScanCode() != 0)
        m_codes.insert(event.nativeScanCode(), event.key());
}

// A key that went down as "!" comes up as "1" if Shift is let go first.
int KeyRelay::codeOf(const QKeyEvent &event) const
{
    return m_codes.value(event.nativeScanCode(), event.key());
}

// The Stages around the focus, outermost first. With the focus in a Controls popup, or on no item,
// every Stage.
KeyRelay::Bridges KeyRelay::bridgesFor(const QQuickItem *focus) const
{
    Bridges bridges;
    for (const QPointer<Bridge> &bridge : m_hook.bridgesFromTop()) {
        const bool nearby = !focus || bridge->encloses(focus) || isInPopup(focus)
                            || encloses(focus, bridge->stage());
        if (nearby && bridge->stage()->isVisible() && !m_hook.isBlocked(bridge->probe()))
            bridges.append(bridge);
    }
    return bridges;
}

void KeyRelay::route(QKeyEvent &event, int code, const std::function<void()> &letQtDeliver)
{
    const QPointer<QQuickItem> focus = m_hook.window().activeFocusItem();
    const Bridges bridges = bridgesFor(focus);
    const bool isPress = event.type() == QEvent::KeyPress;
    Event key(isPress ? EventType::KeyDown : EventType::KeyUp);
    describe(key, event, code);

    QVarLengthArray<Progress, 4> outcomes;
    bool ended = false;
    {
        Passages passages;
        const QScopedValueRollback<Passages *> current(m_passages, &passages);
        for (const QPointer<Bridge> &bridge : bridges) {
            if (ended || !bridge)
                continue;
            followFocus(*bridge, focus);
            ended = passages.enter(*bridge, key);
            // Qt is not going to bring the key to a Stage that the focus is not in.
            if (!ended && bridge && !bridge->encloses(focus) && !isInPopup(focus))
                ended = beforeItem(bridge->floor(), event);
        }
        if (!ended)
            letQtDeliver();
        if (passages.conclude(!ended && event.isAccepted()))
            event.accept();
        for (const QPointer<Bridge> &bridge : bridges)
            outcomes.append(bridge ? passages.progressIn(*bridge) : Progress::Unknown);
    }

    if (!isPress || event.text().isEmpty() || m_down.value(code) == Stroke::Interrupted)
        return;
    key.type = EventType::KeyTyped;
    for (qsizetype i = 0; i < bridges.size(); ++i) {
        if (!bridges[i] || outcomes[i] == Progress::Unknown)
            continue;
        Passage typed(bridges[i]->router(), key);
        if (outcomes[i] == Progress::TakenByForeign)
            typed.takenByForeign();
        else
            typed.finish();
    }
}

bool KeyRelay::beforeItem(QQuickItem *item, const QKeyEvent &event)
{
    if (m_askingAgain)
        return true;
    if (!m_passages)
        return false;
    const auto *surface = qobject_cast<Surface *>(item);
    const QPointer<Bridge> bridge = surface ? surface->bridge() : nullptr;
    const bool unused = bridge && m_passages->progressIn(*bridge) == Progress::Waiting;
    const bool ended = m_passages->reach(item);
    if (ended && unused && bridge && bridge->modals().isBlocking())
        bridge->modals().takeUnusedKey(event);
    return ended;
}

void KeyRelay::interrupt()
{
    for (Stroke &stroke : m_down)
        stroke = Stroke::Interrupted;
}

void KeyRelay::noteShortcutKey(const QKeyEvent &event)
{
    if (m_askingAgain)
        return;
    m_shortcutKey = std::make_unique<QKeyEvent>(QEvent::KeyPress, event.key(), event.modifiers(),
                                                event.text(), event.isAutoRepeat());
    m_refusedOwners.clear();
    if (!event.isAutoRepeat())
        notePress(event);
}

bool KeyRelay::filterShortcut(QObject *owner, const QShortcutEvent &event)
{
    const bool repeatOfOldKey =
        m_shortcutKey && m_down.value(m_shortcutKey->key()) == Stroke::Interrupted;
    if (!m_hook.window().isActive() && !m_hook.isBlocked(owner))
        return false;
    if (repeatOfOldKey && m_shortcutKey->isAutoRepeat())
        return true;
    if (!m_hook.hasModal())
        return false;

    const WindowHook::Bridges bridges = m_hook.bridges();
    const bool leaving = std::any_of(bridges.begin(), bridges.end(), [owner](const Bridge *bridge) {
        return bridge->modals().isLeaving(itemOf(owner));
    });
    if (!leaving && !m_hook.isBlocked(owner)) {
        if (!event.isAmbiguous())
            return false;
        // Its rivals may all be blocked, which Qt does not know.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QShortcutEvent plain(event.key(), event.shortcutId(), false);
        QT_WARNING_POP
        QCoreApplication::sendEvent(owner, &plain);
        return true;
    }
    // Of a sequence of keys, Qt has shown us only the first.
    if (!m_shortcutKey || event.key().count() > 1)
        return true;
    if (!event.isAmbiguous() || m_refusedOwners.contains(owner))
        return sendToFocus(), true;

    // Qt offers an ambiguous key to the next of its owners each time.
    m_refusedOwners.append(owner);
    QTimer::singleShot(0, this, [this] {
        const QScopedValueRollback askingAgain(m_askingAgain, true);
        QKeyEvent again(QEvent::KeyPress, m_shortcutKey->key(), m_shortcutKey->modifiers());
        QCoreApplication::sendEvent(&m_hook.window(), &again);
    });
    return true;
}

// Qt has spent the key on a shortcut that may not have it.
void KeyRelay::sendToFocus()
{
    const QScopedValueRollback askingAgain(m_askingAgain, false);
    const std::unique_ptr<QKeyEvent> key(m_shortcutKey->clone());
    route(*key, key->key(), [&] {
        QPointer<QQuickItem> item = m_hook.window().activeFocusItem();
        for (key->ignore(); item && !key->isAccepted();
             item = item ? item->parentItem() : nullptr) {
            key->accept();
            QCoreApplication::sendEvent(item, key.get());
        }
    });
}

} // namespace touchstage
