#include "windowhook.h"

#include "bridge.h"
#include "items/itemtree.h"
#include "items/lifeline.h"
#include "itemtraits.h"
#include "mirror/mirror.h"
#include "mirror/sceneitem.h"
#include "modalhost.h"
#include "pressoffer.h"

#include <QtCore/QScopedValueRollback>
#include <QtCore/QTimer>
#include <QtGui/QGuiApplication>
#include <QtQml/qqmlinfo.h>

#include <algorithm>

namespace touchstage {

namespace {

// Whether the system has made the event of a touch. Qt Quick drops those, except for right clicks.
bool isEchoOfTouch(const QPointerEvent &event)
{
    const bool isMouse = event.type() == QEvent::MouseButtonPress
                         || event.type() == QEvent::MouseButtonRelease
                         || event.type() == QEvent::MouseMove;
    return isMouse
           && static_cast<const QMouseEvent &>(event).source() == Qt::MouseEventSynthesizedBySystem;
}

bool holdsNewTouches(const QPointer<QQuickItem> &item, const QPointerEvent &event)
{
    const QList<QEventPoint> &points = event.points();
    return item && !event.isSinglePointEvent() && event.isBeginEvent()
           && !qobject_cast<Frame *>(item)
           && std::all_of(points.begin(), points.end(), [&](const QEventPoint &point) {
                  return event.exclusiveGrabber(point) == item;
              });
}

// Whether it moves along with a drag that QML's Drag has started.
bool isBeingDragged(const QQuickItem *item)
{
    const auto isActiveDrag = [](const QObject *attached) {
        return attached->inherits("QQuickDragAttached") && attached->property("active").toBool();
    };
    for (; item && !qobject_cast<const Surface *>(item); item = item->parentItem()) {
        if (std::any_of(item->children().begin(), item->children().end(), isActiveDrag))
            return true;
    }
    return false;
}

// Whether hover and drags end at the item.
bool stopsPointers(const QQuickItem *item)
{
    if (const auto *ours = qobject_cast<const SceneItem *>(item))
        return ours->mirrorNode() && ours->node().isOpaque();
    const auto *surface = qobject_cast<const Surface *>(item);
    return surface
           && (surface->role() == Surface::Role::Shield || surface->role() == Surface::Role::Probe);
}

// Children that the item does not own would otherwise hear their cancel in its destructor, where an
// event loop meets it half destroyed.
void cancelInside(QQuickItem *doomed)
{
    const Node *node = doomed ? mirror::nodeOf(doomed) : nullptr;
    if (Bridge *bridge = node ? Bridge::of(doomed) : nullptr)
        bridge->router().cancelTouches(*node, CancelReason::Removed);
}

} // namespace

WindowHook::WindowHook(QQuickWindow &window)
    : QObject(&window),
      m_window(window),
      m_presses(*this),
      m_hover(*this),
      m_wheel(*this),
      m_keys(*this)
{
    QCoreApplication::instance()->installEventFilter(this);
    connect(&window, &QQuickWindow::afterAnimating, this, [this] {
        if (m_presses.isIdle())
            m_hover.refresh();
    });
}

WindowHook &WindowHook::of(QQuickWindow &window)
{
    WindowHook *hook = find(&window);
    return hook ? *hook : *new WindowHook(window);
}

WindowHook *WindowHook::find(const QQuickWindow *window)
{
    return window ? window->findChild<WindowHook *>(QString(), Qt::FindDirectChildrenOnly)
                  : nullptr;
}

void WindowHook::add(Bridge &bridge)
{
    m_bridges.append(&bridge);
}

void WindowHook::remove(Bridge &bridge)
{
    m_bridges.removeAll(&bridge);
    m_presses.warden().confineToWindow();
}

WindowHook::Bridges WindowHook::bridgesFromTop() const
{
    Bridges bridges = m_bridges;
    std::sort(bridges.begin(), bridges.end(),
              [](const Bridge *a, const Bridge *b) { return isBeneath(b->probe(), a->probe()); });
    return bridges;
}

qsizetype WindowHook::pointCount() const
{
    return m_passing && m_passing->isPointerEvent()
               ? static_cast<const QPointerEvent *>(m_passing)->pointCount()
               : 0;
}

// Modals

bool WindowHook::hasModal() const
{
    return std::any_of(m_bridges.begin(), m_bridges.end(),
                       [](const Bridge *bridge) { return bridge->modals().isBlocking(); });
}

bool WindowHook::isBlocked(QObject *object) const
{
    const QQuickItem *item = itemOf(object);
    // What is declared in the window itself is behind everything.
    for (const QObject *outer = object; outer && !item; outer = outer->parent())
        item = outer == &m_window ? root() : nullptr;
    return item && std::any_of(m_bridges.begin(), m_bridges.end(), [item](const Bridge *bridge) {
               return bridge->modals().blocks(item);
           });
}

QQuickItem *WindowHook::coverAt(QPointF scenePosition) const
{
    QQuickItem *top = nullptr;
    for (Bridge *bridge : m_bridges) {
        if (!bridge->spans(scenePosition))
            continue;
        const QPointF position = bridge->stage()->mapFromScene(scenePosition);
        QQuickItem *cover = bridge->coverItemFor(bridge->router().scene().coverAt(position));
        if (cover && (!top || isBeneath(top, cover)))
            top = cover;
    }
    return top;
}

bool WindowHook::isInForeground(const QQuickItem *item) const
{
    return std::any_of(m_bridges.begin(), m_bridges.end(), [item](const Bridge *bridge) {
        return bridge->modals().isInForeground(item);
    });
}

void WindowHook::modalAboutToOpen(Bridge &bridge)
{
    m_presses.prepareForModal();
    m_wheel.endGestures(bridge);
}

void WindowHook::topModalChanged(Bridge &bridge)
{
    m_keys.interrupt();
    QTimer::singleShot(0, this, [this] { m_hover.refreshStockItems(); });
    m_presses.interrupt(bridge);
    for (const QPointer<Bridge> &other : bridges()) {
        if (other)
            other->setTakesHoverAt({});
        if (other && isBlocked(other->probe()))
            other->router().cancelKeys(CancelReason::ModalOpened);
    }
}

// The bracket

bool WindowHook::eventFilter(QObject *receiver, QEvent *event)
{
    if (m_bridges.isEmpty() && m_depth == 0 && m_presses.isIdle())
        return false;
    switch (event->type()) {
    case QEvent::DeferredDelete:
        return filterDeletion(receiver);
    case QEvent::Shortcut:
        return m_keys.filterShortcut(receiver, *static_cast<QShortcutEvent *>(event));
    case QEvent::Show:
    case QEvent::Hide:
        if (receiver->isWindowType() && receiver->inherits("QQuickPopupWindow"))
            Q_EMIT popupWindowChanged();
        break;
    default:
        break;
    }
    if (m_passing && event != m_passing && receiver->isWindowType())
        m_hadNestedEvent = true;
    if (receiver == &m_window)
        return event != m_passing && filterWindow(*event);
    auto *item = receiver->isQuickItemType() ? static_cast<QQuickItem *>(receiver) : nullptr;
    return item && item->window() == &m_window && filterItem(item, *event);
}

bool WindowHook::filterDeletion(QObject *doomed)
{
    const QPointer<WindowHook> alive = this;
    const QPointer<QObject> object = doomed;
    announceDestruction(doomed);
    if (alive && object && m_depth > 0)
        return m_deletions.hold(doomed);
    if (alive && object && !m_presses.isIdle())
        cancelInside(qobject_cast<QQuickItem *>(doomed));
    return !object;
}

bool WindowHook::filterWindow(QEvent &event)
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
        deliver(event);
        return true;
    case QEvent::TouchCancel:
        cancelTouches(static_cast<QTouchEvent &>(event));
        return true;
    case QEvent::ShortcutOverride:
        m_keys.noteShortcutKey(static_cast<QKeyEvent &>(event));
        break;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::DragLeave:
    case QEvent::Drop:
        m_wheel.noteDrag(event);
        break;
    case QEvent::Leave:
        m_hover.leave();
        break;
    case QEvent::WindowBlocked:
        for (const QPointer<Bridge> &bridge : bridges()) {
            if (bridge)
                bridge->router().cancelAll(CancelReason::ModalOpened);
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

void WindowHook::deliver(QEvent &event)
{
    if (m_depth >= Router::maximumNesting
        && !(event.isPointerEvent() && static_cast<QPointerEvent &>(event).isEndEvent())) {
        qmlWarning(m_bridges.isEmpty() ? nullptr : m_bridges.first()->stage())
            << "refuses input that is sent from handlers " << Router::maximumNesting << " deep";
        return;
    }
    {
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        const QScopedValueRollback pass(m_pass, Pass::Plain);
        for (const QPointer<Bridge> &bridge : bridges()) {
            if (bridge)
                Q_EMIT bridge->aboutToRoute();
        }
        if (auto *pointer = event.isPointerEvent() ? static_cast<QPointerEvent *>(&event) : nullptr)
            m_mouseOrder.deliver(*pointer, [this, pointer] { deliverPointer(*pointer); });
        else
            m_keys.deliver(static_cast<QKeyEvent &>(event));
    }
    if (m_depth > 0)
        return;
    m_clickFocus.resumeAll();
    m_deletions.release();
    m_presses.warden().settleIfDue();
}

void WindowHook::deliverPointer(QPointerEvent &event)
{
    const QEvent::Type type = event.type();
    if (event.pointCount() == 0)
        return passOn(event, Pass::Plain);
    if (type == QEvent::Wheel || type == QEvent::NativeGesture || isEchoOfTouch(event))
        return m_wheel.deliver(event);

    if (hasModal())
        m_presses.interruptStrangers(event);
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
        passOn(event, Pass::Plain);
}

// QCoreApplication::sendEvent() would mark the event as not spontaneous.
void WindowHook::passOn(QEvent &event, Pass pass)
{
    const QScopedValueRollback<const QEvent *> passing(m_passing, &event);
    const QScopedValueRollback current(m_pass, pass);
    const QScopedValueRollback nested(m_hadNestedEvent, false);
    QCoreApplication::instance()->notify(&m_window, &event);
}

void WindowHook::cancelTouches(QTouchEvent &event)
{
    const QPointer<WindowHook> alive = this;
    m_presses.cancel(event.pointingDevice());
    if (alive)
        passOn(event, Pass::Plain);
    // Qt goes on to forget even the points that were pressed in a handler's event loop meanwhile.
    if (alive)
        m_presses.cancel(event.pointingDevice());
}

void WindowHook::loseInput()
{
    m_keys.forgetKeys();
    m_presses.cancel();
    for (const QPointer<Bridge> &bridge : bridges()) {
        if (bridge)
            bridge->router().cancelKeys(CancelReason::System);
    }
}

// Qt's progress

bool WindowHook::filterChild(QQuickItem *receiver, QEvent *event)
{
    auto *pointer = event->isPointerEvent() ? static_cast<QPointerEvent *>(event) : nullptr;
    PressOffer *offer = m_presses.offer();
    if (!offer || !pointer)
        return false;
    m_presses.stragglers().watch(receiver);
    return pointer->isBeginEvent() && offer->beforeHandlers(receiver, *pointer);
}

bool WindowHook::filterItem(QQuickItem *item, QEvent &event)
{
    bool ends = false;
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd: {
        const QPointer<QQuickItem> alive = item;
        auto &pointer = static_cast<QPointerEvent &>(event);
        if (!filterPointerToItem(item, pointer)) {
            ends = m_presses.offer() && m_presses.offer()->hasFilteredPress(item, pointer);
            break;
        }
        // If the holder of a press ignores it, the grab goes with no cancel and others are offered
        // it.
        event.setAccepted(holdsNewTouches(alive, pointer));
        return true;
    }
    case QEvent::Wheel:
    case QEvent::NativeGesture:
        ends = m_wheel.beforeItem(item, static_cast<QPointerEvent &>(event));
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        ends = m_keys.beforeItem(item, static_cast<QKeyEvent &>(event));
        break;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        if ((ends = stopsPointers(item) && !isBeingDragged(item)))
            static_cast<QDropEvent &>(event).setDropAction(Qt::IgnoreAction);
        break;
    case QEvent::HoverEnter:
    case QEvent::HoverMove:
        ends = stopsPointers(item);
        break;
    case QEvent::ContextMenu: {
        const QQuickItem *cover =
            coverAt(item->mapToScene(static_cast<QContextMenuEvent &>(event).pos()));
        ends = cover && isBeneath(item, cover);
        break;
    }
    default:
        break;
    }
    if (ends)
        event.accept();
    return ends;
}

bool WindowHook::filterPointerToItem(QQuickItem *item, QPointerEvent &event)
{
    const QPointer<QQuickItem> alive = item;
    PressOffer *offer = m_presses.offer();
    if (offer && event.isBeginEvent() && offer->beforeItem(item, event))
        return true;
    if (!alive)
        return true;
    if (event.isBeginEvent())
        m_presses.stragglers().watch(item);
    if (m_presses.warden().isCutOff(item, event)) {
        m_presses.warden().cancelLifting(event);
        return true;
    }
    // A Foreground takes no focus by a press: a Button that then lost it would let go of that
    // press.
    if (m_depth > 0 && (event.isBeginEvent() || event.isEndEvent()) && isInForeground(item)) {
        m_clickFocus.pause(item);
        if (hasModal())
            m_clickFocus.pauseTextField(item);
    }
    return false;
}

} // namespace touchstage
