#include "windowstack.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "qt/itemtraits.h"

#include <algorithm>

namespace touchstage {

namespace {

QHash<const QQuickWindow *, WindowStack *> &stacksByWindow()
{
    static auto *all = new QHash<const QQuickWindow *, WindowStack *>; // windows outlive statics
    return *all;
}

} // namespace

WindowStack::WindowStack(QtDelivery &qt)
    : m_qt(qt),
      m_window(&qt.window()),
      m_watch(qt.window()),
      m_keyboard(qt.window()),
      m_focus(qt.window(), m_occupied, m_watch)
{
    stacksByWindow().insert(m_window, this);
    connect(&m_watch, &PopupWatch::changed, this, &WindowStack::followPopups);
    connect(&m_keyboard, &KeyboardWatch::toggled, this, &WindowStack::placeKeyboard);
    connect(m_window, &QQuickWindow::afterAnimating, this, &WindowStack::followFrame);
    connect(m_window, &QWindow::widthChanged, this, &WindowStack::fit);
    connect(m_window, &QWindow::heightChanged, this, &WindowStack::fit);
}

WindowStack::~WindowStack()
{
    stacksByWindow().remove(m_window);
}

WindowStack *WindowStack::find(const QQuickWindow *window)
{
    return stacksByWindow().value(window);
}

template<typename Predicate>
ModalStack *WindowStack::findOccupied(Predicate predicate) const
{
    const auto found = std::find_if(m_occupied.begin(), m_occupied.end(), predicate);
    return found == m_occupied.end() ? nullptr : *found;
}

// One that is changing windows is updated when Qt has finished with it.
template<typename Step>
void WindowStack::forEachBusy(Step step)
{
    const QVarLengthArray<QPointer<ModalStack>, 4> stacks(m_busy.cbegin(), m_busy.cend());
    for (const QPointer<ModalStack> &stack : stacks) {
        if (stack && stack->host().delivery() == &m_qt && !stack->host().isChangingWindows()
            && !survives(this, [&] { std::invoke(step, *stack); }))
            return;
    }
}

// The Stages

void WindowStack::add(ModalStack &stack)
{
    StageHost &host = stack.host();
    m_stacks.append(&stack);
    host.setDelivery(&m_qt);
    connect(&stack, &ModalStack::reordered, this, [this] {
        m_focus.remember();
        arrange();
    });
    // A window can have hundreds of Stages, and only a modal popup concerns one that is at rest.
    connect(&stack, &ModalStack::updateWanted, this, [this, &stack] {
        if (!stack.isAtRest() || m_busy.contains(&stack) || m_watch.hasModal())
            update();
    });
    connect(&stack, &ModalStack::beganToListen, this, [this] { m_isUpdateDue = true; });
    connect(&stack, &ModalStack::guardRequested, this,
            [this, &host](ModalStack::Change change) { Q_EMIT guardRequested(host, change); });
    connect(&host, &StageHost::left, this, [this, &stack] { remove(stack); });
}

// It runs no handler.
void WindowStack::remove(ModalStack &stack)
{
    stack.disconnect(this);
    stack.host().disconnect(this);
    m_stacks.removeOne(&stack);
    m_occupied.removeOne(&stack);
    m_focus.forget(stack);
    if (m_busy.removeOne(&stack))
        QMetaObject::invokeMethod(this, &WindowStack::update, Qt::QueuedConnection);
    Q_EMIT stageLeft();
}

StageHost::Hosts WindowStack::hosts() const
{
    StageHost::Hosts hosts;
    for (const ModalStack *stack : m_stacks)
        hosts.append(&stack->host());
    return hosts;
}

void WindowStack::prepareToRoute()
{
    if (m_watch.isLookDue() && m_qt.depth() == 1)
        m_watch.look();
    for (const QPointer<StageHost> &host : hosts()) {
        if (host)
            Q_EMIT host->aboutToRoute();
    }
    if (std::exchange(m_isUpdateDue, false))
        update();
}

// Questions

bool WindowStack::hasModal() const
{
    return findOccupied(std::mem_fn(&ModalStack::isBlocking));
}

bool WindowStack::hasForeground() const
{
    return findOccupied(
        [](const ModalStack *stack) { return stack->levels().size() > stack->depth(); });
}

bool WindowStack::isBlocked(const QObject *object) const
{
    const QQuickItem *item = itemOf(const_cast<QObject *>(object));
    // What is declared in the window itself is behind everything.
    for (const QObject *outer = object; outer && !item; outer = outer->parent())
        item = outer == m_window ? m_qt.root() : nullptr;
    return item && findOccupied([item](const ModalStack *stack) { return stack->blocks(item); });
}

const ModalStack *WindowStack::stackThatHides(const QQuickItem *item) const
{
    return findOccupied([item](const ModalStack *stack) {
        return stack->blocks(item) && stack->topBlocker()->hides(item);
    });
}

bool WindowStack::isUnderOtherModal(const StageHost &host, const QQuickItem *item) const
{
    const ModalStack *own = findOccupied([&](const ModalStack *stack) {
        return &stack->host() == &host && stack->isBlocking() && !stack->isUnderOtherModal();
    });
    const QQuickItem *top = own && isBeneath(item, own->guardLine()) ? own->guardLine() : item;
    return findOccupied([&](const ModalStack *stack) {
        return &stack->host() != &host && !stack->isSealed() && stack->blocks(top);
    });
}

bool WindowStack::isInForeground(const QQuickItem *item) const
{
    return findOccupied([item](const ModalStack *stack) { return stack->isInForeground(item); });
}

bool WindowStack::isGuarded(const QQuickItem *focus) const
{
    const auto guards = [focus](const ModalStack *stack) {
        return stack->isGuarding() && (stack->coversWindow() || stack->host().encloses(focus));
    };
    return std::any_of(m_stacks.begin(), m_stacks.end(), guards) && !isInForeground(focus);
}

// Following changes

void WindowStack::followPopups(const QList<OpenPopup> &closed)
{
    // The second tap on an entry of a list must not answer the dialog that is beneath the list.
    for (const OpenPopup &open : closed) {
        for (const ModalStack *stack : std::as_const(m_occupied)) {
            if (stack->topModal())
                Q_EMIT uncovered(stack->host(), open.serial);
        }
    }
    // A Popup in a dialog opens anew as its level carries it into a window.
    if (ModalLevel::isAnyMoving())
        return void(QMetaObject::invokeMethod(this, &WindowStack::update, Qt::QueuedConnection));
    if (m_stacks.isEmpty())
        return;
    // Modeless popups by themselves are left to Qt, and so is the focus after them.
    const bool isOurConcern =
        !m_busy.isEmpty() || m_watch.hasModal() || !m_detachedPopups.isEmpty();
    if (closed.isEmpty())
        m_focus.remember();
    // Qt remembers only the active focus, which an inactive window does not have.
    m_recoversFocus |= !m_window->activeFocusItem();
    const auto recoverFocus = [&] {
        if (!m_recoversFocus)
            return;
        m_recoversFocus = !m_watch.isEmpty();
        survives(
            this, [&] { m_focus.recoverAfter(closed); }, [&] { m_focus.passToLaterPopup(closed); });
    };
    const auto passFocusOn = [&] {
        if (isOurConcern
            && std::any_of(closed.begin(), closed.end(), std::mem_fn(&OpenPopup::wantsFocus)))
            m_focus.passToDetachedPopup();
    };
    survives(
        this, [&] { isOurConcern ? update() : Q_EMIT changed(); }, recoverFocus, passFocusOn,
        [&] { m_focus.grantRequest(closed); }, [&] { m_focus.forgetPopups(closed); });
}

// An item or a popup may have moved under, or out from under, a modal that covers a part of the
// window.
void WindowStack::followFrame()
{
    const auto isPartial = [](const ModalStack *stack) {
        return stack->isBlocking() && !stack->topBlocker()->coversWholeWindow();
    };
    const ModalStack *partial = survives(this, [&] { fit(); }) ? findOccupied(isPartial) : nullptr;
    if (!partial)
        return;
    if (isBlocked(m_window->activeFocusItem()) || (!partial->isSealed() && !m_watch.isEmpty()))
        update();
    else
        Q_EMIT changed();
}

// Keeps the levels, the popups and the keyboard that have been moved aligned with where they were.
void WindowStack::fit()
{
    m_detachedPopups.followOverlay();
    if (m_keyboardContainer)
        m_keyboardContainer->followHome();
    forEachBusy(&ModalStack::fit);
}

// Updating

void WindowStack::arrange()
{
    m_order.arrange(m_stacks, m_watch.popups(), m_watch.overlay());
    m_busy.clear();
    m_occupied.clear();
    for (ModalStack *stack : std::as_const(m_stacks)) {
        if (!stack->isAtRest())
            m_busy.append(stack);
        if (stack->isOccupied())
            m_occupied.append(stack);
    }
    m_recoversFocus |= !m_order.popups().empty() && !m_occupied.isEmpty();
}

void WindowStack::update()
{
    if (!m_qt.root())
        return;
    arrange();
    const auto each = [this](auto step) { return [this, step] { forEachBusy(step); }; };
    const auto conceal = [this] {
        const ModalStack *blocking = findOccupied(std::mem_fn(&ModalStack::isBlocking));
        m_concealment.update(blocking ? blocking->host().stage() : nullptr);
    };
    survives(
        this, each([this](ModalStack &stack) { prepare(stack); }), each(&ModalStack::takePlaces),
        [&] { placePopups(); }, each([this](ModalStack &stack) { interruptInput(stack); }),
        [&] { interruptPopups(); }, [&] { lendFocusToList(); },
        each([this](ModalStack &stack) { m_focus.follow(stack); }), [&] { placeKeyboard(); },
        conceal, each(&ModalStack::announce), [&] { Q_EMIT changed(); });
}

void WindowStack::prepare(ModalStack &stack)
{
    if (stack.sealedBy() && !stack.isBlocking())
        m_focus.remember();
    if (survives(&stack, [&] { stack.prepare(); }) && stack.isBlocking() && stack.hasNewTop()
        && stack.host().delivery() == &m_qt)
        Q_EMIT aboutToBlock(stack);
}

// Any move runs handlers, which may arrange anew.
void WindowStack::placePopups()
{
    m_detachedPopups.forgetAllBut(m_order.popups());
    for (std::size_t i = 0; i < m_order.popups().size() && m_qt.root() && m_watch.overlay(); ++i) {
        const StackOrder::Popup popup = m_order.popups()[i];
        const OpenPopup &open = popup.open;
        if (!open.item || !open.item->window())
            continue;
        const bool takesFocus = !popup.isCovered() && isCovered(open) && m_focus.isOwedTo(open);
        if (popup.underModal && !isCovered(open))
            m_newlyCovered.append(open.item);
        const auto dock = [&] {
            if (open.item->window() != m_window && (popup.underLevel || hasForeground()))
                m_watch.dock(open);
        };
        const auto place = [&] {
            if (open.item && open.item->window() == m_window)
                m_detachedPopups.place(popup);
        };
        const auto focus = [&] {
            if (takesFocus && open.item)
                open.item->setFocus(true, Qt::PopupFocusReason);
        };
        if (!survives(this, dock, place, focus))
            return;
    }
}

void WindowStack::interruptInput(ModalStack &stack)
{
    if (stack.takeNewTop() && !survives(&stack, [&] { Q_EMIT topChanged(stack); }))
        return;
    // The top modal may be the same: it is leaving, or has come to outrank a Foreground.
    for (const QPointer<QQuickItem> &item : stack.takeNewlyShut()) {
        if (item && stack.host().delivery() == &m_qt
            && !survives(&stack, [&] { Q_EMIT shutOut(stack.host(), item); }))
            return;
    }
}

void WindowStack::interruptPopups()
{
    // A popup may have moved beneath a pane's modal that was open already.
    for (const QPointer<QQuickItem> &item : std::exchange(m_newlyCovered, {})) {
        const ModalStack *over = findOccupied([&item](const ModalStack *stack) {
            return item && stack->blocks(item) && !stack->topBlocker()->coversWholeWindow();
        });
        if (over && !survives(this, [&] { Q_EMIT shutOut(over->host(), item); }))
            return;
    }
    QList<OpenPopup> covered;
    for (const StackOrder::Popup &popup : m_order.popups()) {
        if (popup.underModal)
            covered.prepend(popup.open);
    }
    for (const OpenPopup &open : std::as_const(covered)) {
        if (open.isShown()
            && !survives(this, [&] { open.transient ? open.close() : open.abandonDrag(); }))
            return;
    }

    // A seal is beneath all the popups in the overlay, and a Menu stays there beneath a modal one.
    const QPointer<ModalStack> stack = findOccupied(std::mem_fn(&ModalStack::isSealed));
    const QList<OpenPopup> popups = stack ? m_watch.popups() : QList<OpenPopup>();
    const auto top = std::find_if(popups.begin(), popups.end(), [&](const OpenPopup &open) {
        return open.popup == stack->sealedPopup();
    });
    if (top == popups.end() || std::exchange(m_newestSealing, top->serial) == top->serial)
        return;
    for (auto lower = popups.begin(); lower != top; ++lower) {
        if (stack && lower->item && top->item && isBeneath(lower->item, top->item))
            Q_EMIT shutOut(stack->host(), lower->item);
    }
}

void WindowStack::lendFocusToList()
{
    QQuickItem *box = nullptr;
    for (const StackOrder::Popup &popup : m_order.popups()) {
        const bool counts = popup.open.transient && !popup.isCovered() && popup.open.isShown();
        QQuickItem *owner = counts ? popup.open.comboBox() : nullptr;
        // A modal list blocks its own ComboBox.
        if (owner && isInForeground(owner)
            && !isBlocked(popup.open.modal ? popup.open.item.data() : owner))
            box = owner;
    }
    m_focus.lendTo(box);
}

void WindowStack::placeKeyboard()
{
    m_keyboard.expectPanel(); // a Loader may have made it since
    QQuickItem *panel = hasModal() ? m_keyboard.activePanel() : nullptr;
    if (KeyboardContainer *container =
            panel ? nullptr : std::exchange(m_keyboardContainer, nullptr)) {
        container->deleteLater();
        container->giveBack();
    } else if (panel && !m_keyboardContainer
               && (isBlocked(panel) || encloses(m_watch.overlay(), panel))) {
        m_keyboardContainer = new KeyboardContainer(*panel, m_order.topZ());
    }
}

} // namespace touchstage
