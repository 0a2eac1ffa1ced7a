#include "windowinput.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "mirror/mirror.h"
#include "modal/cover.h"
#include "qt/destruction.h"
#include "qt/stocktypes.h"

#include <QtGui/QGuiApplication>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

bool isMouseEvent(const QEvent &event)
{
    return event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonRelease
           || event.type() == QEvent::MouseMove;
}

// Whether the system has made the event of a touch. Qt Quick drops those, except for right clicks.
bool isEchoOfTouch(const QPointerEvent &event)
{
    return isMouseEvent(event)
           && static_cast<const QMouseEvent &>(event).source() == Qt::MouseEventSynthesizedBySystem;
}

// Such fingers are not on the screen. They move the pointer, scroll or pinch.
bool isOnTrackpad(const QPointerEvent &event)
{
    return !event.isSinglePointEvent() && event.deviceType() == QInputDevice::DeviceType::TouchPad;
}

// Whether deleting the object takes the node out of its scene. An item need not own its children,
// and what it owns may be shown anywhere.
bool goesWith(const Node *node, const QObject *doomed)
{
    for (; node; node = node->parent()) {
        for (const QObject *owner = itemOf(node); owner; owner = owner->parent()) {
            if (owner == doomed)
                return true;
        }
    }
    return false;
}

// These handlers would otherwise run in a destructor, where an event loop meets objects that are
// half destroyed.
void letGoOf(const QPointer<QObject> &doomed, const QPointer<StageHost> &host)
{
    host->router().cancelTouches(
        [&](const Receiver &holder) { return goesWith(holder.node(), doomed); },
        CancelReason::Removed);
    if (host && goesWith(host->router().hovered(), doomed))
        host->routing().dropHover();
}

} // namespace

WindowInput::WindowInput(QQuickWindow &window)
    : QObject(&window), m_clock(WindowClock::of(&window)), m_qt(window)
{
    QCoreApplication::instance()->installEventFilter(this);
    m_qt.take = [this](QEvent &event) {
        if (!isIdle())
            return filterWindow(event);
        // A Stage that comes back must not find keys that have ended while it was away.
        if (event.type() == QEvent::KeyRelease || event.type() == QEvent::WindowDeactivate)
            m_keys.held().forget();
        return false;
    };
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationSuspended || state == Qt::ApplicationHidden)
                    loseInput();
            });
    // A QQuickWidget sends its window no event when it loses the focus.
    connect(window.contentItem(), &QQuickItem::focusChanged, this, [this](bool focus) {
        if (!focus)
            loseKeys();
    });
    connect(&m_stages, &WindowStack::aboutToBlock, this, &WindowInput::prepareForModal);
    connect(&m_stages, &WindowStack::topChanged, this, &WindowInput::followTopModal);
    connect(&m_stages, &WindowStack::guardRequested, this,
            [this] { m_keys.typing().noteDialogIn(&m_qt.window()); });
    connect(&window, &QQuickWindow::afterAnimating, this,
            [this] { m_presses.isIdle() ? m_hover.refresh() : refreshPresses(); });
    connect(&m_clock, &WindowClock::aboutToSkip, this, &WindowInput::refreshPresses);
}

WindowInput &WindowInput::of(QQuickWindow &window)
{
    WindowInput *input = find(&window);
    return input ? *input : *new WindowInput(window);
}

WindowInput *WindowInput::find(const QQuickWindow *window)
{
    return window ? window->findChild<WindowInput *>(QString(), Qt::FindDirectChildrenOnly)
                  : nullptr;
}

// The path of an event

void WindowInput::deliver(QInputEvent &event)
{
    if (!admits(event))
        return;
    m_clock.noteInput(event);
    observe(event);
    {
        const QtDelivery::Scope delivering(m_qt);
        m_focusDelay.settle();
        m_stages.prepareToRoute();
        dispatch(event);
    }
    finish();
}

// Qt sends a double-click event after the second press. Only the stock item that took that press
// needs it.
void WindowInput::deliverDoubleClick(QEvent &event)
{
    {
        const QtDelivery::Scope delivering(m_qt);
        m_qt.passOn(event);
    }
    finish();
}

bool WindowInput::admits(const QInputEvent &event) const
{
    if (m_qt.depth() < Router::maximumNesting
        || (event.isPointerEvent() && static_cast<const QPointerEvent &>(event).isEndEvent()))
        return true;
    qmlWarning(m_stages.isEmpty() ? nullptr : m_stages.hosts().first()->stage())
        << "refuses input that is sent from handlers " << Router::maximumNesting << " deep";
    return false;
}

// Qt announces a key press as a ShortcutOverride, and sends the press itself only if no Shortcut
// has taken it.
void WindowInput::observe(const QInputEvent &event)
{
    if (!event.spontaneous() || (m_presses.isAwaitingMouse() && isMouseEvent(event)))
        return;
    if (event.type() != QEvent::ShortcutOverride && event.type() != QEvent::KeyPress)
        return Q_EMIT observed(event);

    const auto &key = static_cast<const QKeyEvent &>(event);
    const std::pair stroke(key.key(), key.timestamp());
    if (event.type() == QEvent::KeyPress) {
        if (std::exchange(m_observedKey, std::nullopt) != stroke)
            Q_EMIT observed(event);
        return;
    }
    m_observedKey = stroke;
    QKeyEvent press(QEvent::KeyPress, key.key(), key.modifiers(), key.nativeScanCode(),
                    key.nativeVirtualKey(), key.nativeModifiers(), key.text(), key.isAutoRepeat());
    press.setTimestamp(key.timestamp());
    Q_EMIT observed(press);
}

void WindowInput::dispatch(QInputEvent &event)
{
    if (auto *pointer = event.isPointerEvent() ? static_cast<QPointerEvent *>(&event) : nullptr)
        m_mouseOrder.deliver(*pointer, [this, pointer] { dispatchPointer(*pointer); });
    else if (event.type() == QEvent::ShortcutOverride)
        m_shortcuts.deliverOverride(static_cast<QKeyEvent &>(event));
    else
        m_keys.deliver(static_cast<QKeyEvent &>(event));
}

void WindowInput::dispatchPointer(QPointerEvent &event)
{
    const QEvent::Type type = event.type();
    if (event.pointCount() == 0)
        return m_qt.passOn(event);
    if (isEchoOfTouch(event) && m_presses.wasLastPressTaken())
        return event.accept();
    if (type == QEvent::Wheel || type == QEvent::NativeGesture || isEchoOfTouch(event)
        || isOnTrackpad(event))
        return m_wheel.deliver(event);
    if (event.isBeginEvent() && !m_stages.keyboard().isAt(event.points().first().position()))
        m_keys.typing().reset();

    if (m_stages.hasModal()) {
        m_presses.interruptUnseenPresses(event);
        m_presses.interruptHiddenPresses();
    }
    const bool isMove = type == QEvent::MouseMove || type == QEvent::TabletMove;
    if (!isMove || m_presses.isDown(event.pointingDevice())) {
        if (event.isSinglePointEvent())
            m_hover.follow(event);
        return m_presses.deliver(event);
    }
    // A DragHandler would take up a drag whose press we never saw, or have given up for lost.
    const bool isStray = static_cast<QSinglePointEvent &>(event).buttons();
    if (!isStray)
        m_hover.move(event);
    if (type == QEvent::TabletMove || isStray)
        m_wheel.deliver(event);
    else
        m_qt.passOn(event);
}

void WindowInput::sendToFocusOf(QQuickWindow *window, const QKeyEvent &event)
{
    const std::unique_ptr<QKeyEvent> key(event.clone());
    WindowInput *input = find(window);
    const QQuickWindow *popup = input ? input->m_stages.popupWatch().topPopupWindow() : nullptr;
    if (popup)
        sendUpFromFocus(*popup, *key);
    else if (input && !input->isIdle())
        input->m_keys.sendToFocus(*key);
    else if (window)
        sendUpFromFocus(*window, *key);
}

void WindowInput::finish()
{
    if (m_qt.depth() > 0 || m_presses.isAwaitingMouse())
        return;
    m_deletions.release();
    m_presses.finish();
    if (survives(this, [this] { endDrawerDrags(); }))
        Q_EMIT delivered();
}

// Nothing tells of every move of every item, but each one makes a frame.
void WindowInput::refreshPresses()
{
    if (m_stages.hasModal() && !survives(this, [this] { m_presses.interruptHiddenPresses(); }))
        return;
    for (const QPointer<StageHost> &host : m_stages.hosts()) {
        if (host)
            host->router().refreshPresses();
    }
}

// Taking events

bool WindowInput::eventFilter(QObject *receiver, QEvent *event)
{
    if (receiver == &m_qt.window() && announcesOverlay(*event)) {
        m_qt.getAheadOfOverlay();
        m_stages.popupWatch().watchOverlay();
    }
    if (isIdle())
        return false;
    if (event->type() == QEvent::DeferredDelete)
        return filterDeletion(receiver);
    if (event->type() == QEvent::Shortcut)
        return m_shortcuts.filter(receiver, *static_cast<QShortcutEvent *>(event));
    if (receiver->isWindowType()) {
        m_qt.noteWindowEvent(*event);
        return receiver != &m_qt.window()
               && filterOtherWindow(*static_cast<QWindow *>(receiver), *event);
    }
    auto *item = receiver->isQuickItemType() ? static_cast<QQuickItem *>(receiver) : nullptr;
    return item && item->window() == &m_qt.window() && filterItem(item, *event);
}

bool WindowInput::filterOtherWindow(QWindow &window, QEvent &event)
{
    if (event.type() == QEvent::ShortcutOverride)
        m_shortcuts.noteKey(static_cast<QKeyEvent &>(event), window);
    PopupWatch &popups = m_stages.popupWatch();
    if (!popups.isPopupWindow(&window))
        return false;
    if (event.type() == QEvent::Show)
        popups.look();
    if (event.isPointerEvent())
        m_presses.expectNoRelease(static_cast<QPointerEvent &>(event));
    if (event.type() == QEvent::KeyRelease)
        m_keys.endElsewhere(static_cast<QKeyEvent &>(event));
    return m_popupWindows.filter(window, event);
}

bool WindowInput::filterDeletion(const QPointer<QObject> &doomed)
{
    if (!survives(this, [&] { announceDestruction(doomed); }) || !doomed)
        return !doomed;
    if (m_qt.depth() > 0)
        return m_deletions.hold(doomed);
    // A window may have hundreds of Stages, and a program deletes thousands of objects at once.
    StageHost::Hosts hosts = m_presses.visitedHosts();
    hosts.append(m_hover.hoveredHosts().data(), m_hover.hoveredHosts().size());
    for (const QPointer<StageHost> &host : hosts) {
        if (host)
            letGoOf(doomed, host);
    }
    return !doomed;
}

bool WindowInput::filterWindow(QEvent &event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TabletPress:
    case QEvent::TabletMove:
    case QEvent::TabletRelease:
    case QEvent::Wheel:
    case QEvent::NativeGesture:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
    case QEvent::ShortcutOverride:
        deliver(static_cast<QInputEvent &>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        deliverDoubleClick(event);
        return true;
    case QEvent::TouchCancel:
        cancelTouches(static_cast<QTouchEvent &>(event));
        return true;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::DragLeave:
    case QEvent::Drop:
        m_drags.follow(event);
        break;
    case QEvent::Leave:
        m_hover.leave();
        break;
    case QEvent::WindowBlocked:
        // A popup's window blocks only until we know of it, if a Foreground is to stay above.
        if (m_stages.popupWatch().isPopupWindow(QGuiApplication::modalWindow())
            && m_stages.hasForeground())
            break;
        for (const QPointer<StageHost> &host : m_stages.hosts()) {
            if (host)
                host->router().cancelAll(CancelReason::ModalOpened);
        }
        [[fallthrough]];
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        loseInput();
        break;
    default:
        break;
    }
    return false;
}

bool WindowInput::filterItem(QQuickItem *item, QEvent &event)
{
    bool ends = false;
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        return m_presses.beforeItem(item, static_cast<QPointerEvent &>(event));
    case QEvent::Wheel:
    case QEvent::NativeGesture:
        ends = m_wheel.beforeItem(item, static_cast<QPointerEvent &>(event));
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return m_keys.beforeItem(item, static_cast<QKeyEvent &>(event));
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        ends = DragDispatcher::beforeItem(item, static_cast<QDropEvent &>(event));
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        return m_focusDelay.filter(item, static_cast<QFocusEvent &>(event));
    case QEvent::InputMethod:
        if (const auto &text = static_cast<QInputMethodEvent &>(event);
            !text.commitString().isEmpty() || !text.preeditString().isEmpty())
            m_keys.typing().noteText(item);
        break;
    case QEvent::HoverEnter:
    case QEvent::HoverMove:
        ends = stopsPointers(item);
        break;
    case QEvent::ContextMenu: {
        const Touch pointer{0, item->mapToScene(static_cast<QContextMenuEvent &>(event).pos())};
        const QQuickItem *cover = coverAt(m_stages, pointer, Cover::Guards::Ignored).item;
        ends = (cover && isBeneath(item, cover))
               || (static_cast<QContextMenuEvent &>(event).reason() == QContextMenuEvent::Mouse
                   && m_presses.wasLastPressTaken());
        break;
    }
    default:
        break;
    }
    if (ends)
        event.accept();
    return ends;
}

// Interruptions

void WindowInput::prepareForModal(const ModalStack &modals)
{
    m_presses.prepareForModal();
    survives(
        &modals, [&] { m_wheel.endGestures(modals); }, [&] { m_drags.endDragUnder(modals); });
}

void WindowInput::followTopModal(const ModalStack &modals)
{
    QTimer::singleShot(0, this, [this] { m_hover.refreshStockItems(); });
    m_presses.interrupt(modals);
    for (const QPointer<StageHost> &host : m_stages.hosts()) {
        if (host)
            host->releaseHover();
        if (host && m_stages.isBlocked(host->topRouteStart()))
            host->router().cancelKeys(CancelReason::ModalOpened);
    }
}

// Qt goes on to forget even the points that were pressed in a handler's event loop meanwhile.
void WindowInput::cancelTouches(QTouchEvent &event)
{
    observe(event);
    const auto cancel = [&] { m_presses.cancel(event.pointingDevice()); };
    survives(
        this, cancel, [&] { m_qt.passOn(event); }, cancel, [&] { endDrawerDrags(); });
}

void WindowInput::loseInput()
{
    survives(
        this, [&] { m_presses.cancel(); }, [&] { loseKeys(); }, [&] { endDrawerDrags(); });
}

void WindowInput::endDrawerDrags()
{
    if (!m_stages.popupWatch().isEmpty() && m_presses.isIdle())
        m_stages.popupWatch().endDrawerDrags();
}

void WindowInput::loseKeys()
{
    const StageHost::Hosts hosts = m_stages.hosts();
    m_keys.held().lose();
    for (const QPointer<StageHost> &host : hosts) {
        if (host)
            host->router().cancelKeys(CancelReason::System);
    }
}

} // namespace touchstage
