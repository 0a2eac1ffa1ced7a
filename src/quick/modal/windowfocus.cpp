#include "windowfocus.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "mirror/mirror.h"
#include "qt/controls/buttons.h"
#include "qt/controls/popupwatch.h"
#include "qt/stocktypes.h"

#include <QtCore/QTimer>

namespace touchstage {

namespace {

int takingBack = 0; // how many calls are nested

// The modeless window or the popup that the item is in.
const QQuickItem *modelessPlaceOf(const QQuickItem *item)
{
    const ModalLevel *level = ModalLevel::around(item);
    return level && level->isModeless() ? level : popupItemAround(item);
}

// Whether the item is hidden, is one of our frames, or is in a leaving or suspended window.
bool isUseless(const QQuickItem *focus)
{
    return !focus->isVisible() || qobject_cast<const Frame *>(focus)
           || ModalLevel::isInLeavingOrSuspended(focus);
}

// The keeper's level, if that is a modal which has yet to claim the focus. A modal takes it from
// anywhere when it is first uncovered. After that the user may leave it for another pane.
ModalLevel *newcomerAt(const QQuickItem *keeper)
{
    ModalLevel *level = ModalLevel::around(keeper);
    return level && level->item() == keeper && !level->hasClaimedFocus ? level : nullptr;
}

} // namespace

WindowFocus::WindowFocus(QQuickWindow &window, const QList<ModalStack *> &stacks,
                         const PopupWatch &popups)
    : m_window(window), m_stacks(stacks), m_popups(popups)
{
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, &WindowFocus::followFocus);
    followFocus();
}

bool WindowFocus::Trap::rejects(const QQuickItem *focus) const
{
    return stack->blocks(focus) || stack->isInForeground(focus)
           || encloses(focus, stack->host().stage());
}

// Remembering

bool WindowFocus::isBlocked(const QQuickItem *item) const
{
    return std::any_of(m_stacks.begin(), m_stacks.end(),
                       [item](const ModalStack *stack) { return stack->blocks(item); });
}

// Whether the focus is only there on its way back to a modal or from a list.
bool WindowFocus::isPassingThrough(const QQuickItem *focus) const
{
    const auto rejects = [focus](const Trap &trap) { return trap.rejects(focus); };
    return encloses(m_box, focus) || std::any_of(m_traps.begin(), m_traps.end(), rejects);
}

// Whether it is the window's root or an ApplicationWindow's content item.
bool WindowFocus::isNowhere(const QQuickItem *focus) const
{
    return focus == m_window.contentItem()
           || focus == m_window.property("contentItem").value<QQuickItem *>();
}

void WindowFocus::remember()
{
    QQuickItem *focus = focusItemOf(&m_window);
    settleButtonSoon(focus);
    // Closing a popup or moving a dialog drops the focus to a scope, which nobody has chosen.
    const bool mayBeDropped = !m_history.endsInPage() || m_popups.isOneClosing();
    if (focus && !isPassingThrough(focus) && !(mayBeDropped && isOuterScope(focus)))
        m_history.note(focus);
}

// Whether it is a focus scope outside the place where the user last was.
bool WindowFocus::isOuterScope(const QQuickItem *focus) const
{
    const auto isAny = [](const QQuickItem *) { return true; };
    const auto isInside = [focus](const QQuickItem *item) { return focus->isAncestorOf(item); };
    if (isNowhere(focus) || !focus->isFocusScope())
        return isNowhere(focus);
    const bool isInPage =
        !mirror::windowAround(const_cast<QQuickItem *>(focus)) && !popupItemAround(focus);
    return isInPage || (m_history.latest(isInside) && !isInside(m_history.latest(isAny)));
}

void WindowFocus::forgetPopups(const QList<OpenPopup> &closed)
{
    for (const OpenPopup &open : closed) {
        if (open.item && !open.isShown())
            m_history.forget(open.item);
    }
}

void WindowFocus::forgetDelegate(const QQuickItem *item)
{
    m_history.forgetWithin(item);
    if (encloses(item, m_request.item))
        m_request = {};
}

void WindowFocus::giveTo(QQuickItem *item)
{
    // A request that is waiting goes into the history, and so gets the focus after this item.
    m_history.note(std::exchange(m_request, {}).item);
    if (isBlocked(item) || isInBoxWithOpenList())
        m_history.note(item);
    else
        giveFocus(item);
}

// The user has gone on in the page, so whatever was waiting for the focus is out of date.
void WindowFocus::noteChoiceInPage()
{
    m_lastChoiceInPage = nextSerial();
    if (m_request.popup && m_request.popup->property("opened").toBool())
        m_request = {};
}

bool WindowFocus::isKeptAbove(const QQuickItem *item, const QQuickItem *focus) const
{
    const QQuickItem *taker = popupItemAround(focus);
    if (!taker || encloses(taker, item))
        return false;
    if (encloses(m_box, item))
        return isBeneath(taker, m_box);
    // A new popup is beneath an older one only if we have detached one, so their parents differ.
    const QQuickItem *holder = popupItemAround(item);
    return holder && holder->parentItem() != taker->parentItem() && m_popups.isOpening(taker)
           && isBeneath(taker, holder) && isInUse(item);
}

void WindowFocus::followFocus()
{
    QQuickItem *focus = m_window.contentItem() ? m_window.activeFocusItem() : nullptr;
    QQuickItem *const previous = std::exchange(m_previous, focus);
    // When a popup has closed, Qt focuses the old item again, and its scope forgets any other.
    if (focus && !m_popups.isEmpty() && !m_popups.isOneVanishing())
        m_history.keepScopesChoices();
    // The focus falls to a scope when an item in it lets go. Qt also passes through an
    // ApplicationWindow's outermost scopes as it moves the focus.
    const bool isChosen = focus && focus->parentItem() && !isNowhere(focus)
                          && !(focus->isFocusScope() && !focus->parentItem()->parentItem())
                          && !focus->isAncestorOf(previous);
    if (isChosen && !isPassingThrough(focus) && !isBlocked(focus) && !isRestoredByQt(focus)) {
        m_history.note(focus);
        if (!popupItemAround(focus) && !ModalLevel::around(focus) && !m_popups.isOneVanishing())
            noteChoiceInPage();
    }

    if (previous && isKeptAbove(previous, focus))
        return giveFocus(previous);
    QVarLengthArray<QPointer<ModalStack>, 4> trapping;
    for (const Trap &trap : m_traps)
        trapping.append(trap.stack);
    for (const QPointer<ModalStack> &stack : trapping) {
        if (stack && !survives(this, [&] { guard(*stack); }))
            return;
    }
}

// Giving back

// Whether the item is in a popup that is closing or is beneath a modal one. A Menu beneath a modal
// popup is not sealed, so isBlocked() misses it.
bool WindowFocus::isInPopupOutOfUse(const QQuickItem *item) const
{
    const QQuickItem *popupItem = popupItemAround(item);
    const QList<OpenPopup> popups = popupItem ? m_popups.popups() : QList<OpenPopup>();
    return std::any_of(popups.begin(), popups.end(), [popupItem](const OpenPopup &open) {
        return open.item == popupItem
                   ? open.closing
                   : open.modal && !open.closing && isBeneath(popupItem, open.item);
    });
}

bool WindowFocus::isInUse(const QQuickItem *item) const
{
    return item->isVisible() && item->window() == &m_window
           && !ModalLevel::isInLeavingOrSuspended(item) && !isBlocked(item)
           && !isInPopupOutOfUse(item);
}

QQuickItem *WindowFocus::wayBack() const
{
    return m_history.latest([this](const QQuickItem *item) { return isInUse(item); });
}

// Falls back to a hidden item of the page, so that it has the keys when the page is shown again.
QQuickItem *WindowFocus::wayBackEvenIfHidden() const
{
    QQuickItem *shown = wayBack();
    return shown ? shown : m_history.latest([this](const QQuickItem *item) {
        return item->window() == &m_window && !ModalLevel::around(item) && !popupItemAround(item)
               && !isBlocked(item);
    });
}

bool WindowFocus::hasWayBack() const
{
    return wayBack() && !isNowhere(wayBack());
}

// A field in it may take the focus again whenever it loses it, unless the field is disabled.
void WindowFocus::takeFrom(QQuickItem *item)
{
    const auto take = [item] { item->setFocus(false); };
    if (survives(item, take) && item->hasFocus() && item->isEnabled())
        survives(
            item, [item] { item->setEnabled(false); }, take, [item] { item->setEnabled(true); });
}

void WindowFocus::giveBackFrom(QQuickItem *item)
{
    m_history.forget(item);
    const QPointer<QQuickItem> target =
        encloses(item, focusItemOf(&m_window)) ? wayBackEvenIfHidden() : nullptr;
    const bool isInside = encloses(item, target);
    // A field that finishes editing may open a modal.
    if (survives(this, [&] { takeFrom(item); }) && target && !isInside)
        isBlocked(target) ? m_history.note(target) : giveFocus(target);
}

// Whether a closing popup has put the focus back where it once was, which is no new choice.
bool WindowFocus::isRestoredByQt(const QQuickItem *focus) const
{
    return m_popups.isOneVanishing()
           && (m_history.knows(focus) || !focus->isVisible() || wasOnlyLent(focus));
}

// Whether the focus is in a Foreground's ComboBox whose list has closed, and that the user has
// never chosen.
bool WindowFocus::wasOnlyLent(const QQuickItem *focus) const
{
    const auto hasIt = [focus](const ModalStack *stack) { return stack->isInForeground(focus); };
    return (isA(focus, Stock::ComboBox) || isA(focus->parentItem(), Stock::ComboBox))
           && !encloses(m_box, focus) && std::any_of(m_stacks.begin(), m_stacks.end(), hasIt)
           && !m_history.knows(focus);
}

void WindowFocus::recoverAfter(const QList<OpenPopup> &closed)
{
    const bool mayHaveDroppedIt =
        m_history.hasLostLatest()
        || std::any_of(closed.begin(), closed.end(), std::mem_fn(&OpenPopup::wantsFocus));
    const QQuickItem *focus = focusItemOf(&m_window);
    if (!focus || !mayHaveDroppedIt)
        return;
    // Each choice goes to the end of the history, so only Qt puts the focus on an earlier entry.
    const bool isLost = isNowhere(focus) || isInPopupOutOfUse(focus) || m_history.knows(focus)
                        || !focus->isVisible() || (m_traps.empty() && isUseless(focus))
                        || wasOnlyLent(focus);
    if (QQuickItem *item = isLost ? wayBackEvenIfHidden() : nullptr; item && item != focus)
        giveFocus(item);
}

void WindowFocus::passToLaterPopup(const QList<OpenPopup> &closed)
{
    const QQuickItem *focus = focusItemOf(&m_window);
    const auto hasWaited = [&](const OpenPopup &open) {
        const auto isOlderModal = [&open](const OpenPopup &modal) {
            return modal.modal && modal.serial < open.serial;
        };
        return std::any_of(closed.begin(), closed.end(), isOlderModal) && open.isShown()
               && hasYetToHaveFocus(open) && !isBlocked(open.item) && !isInPopupOutOfUse(open.item)
               && isBeneath(focus, open.item);
    };
    const QList<OpenPopup> popups = focus ? m_popups.popups() : QList<OpenPopup>();
    if (const auto open = std::find_if(popups.rbegin(), popups.rend(), hasWaited);
        open != popups.rend())
        giveFocus(open->item);
}

void WindowFocus::passToDetachedPopup()
{
    const QQuickItem *focus = focusItemOf(&m_window);
    const auto isDetachedAbove = [&](const QQuickItem *item) {
        const QQuickItem *place = modelessPlaceOf(item);
        const bool isDetached = qobject_cast<const ModalLevel *>(place)
                                || (place && !ModalLevel::around(item) && !popupItemAround(focus)
                                    && qobject_cast<const Frame *>(place->parentItem()));
        return isDetached && item->isVisible() && !isBlocked(item) && isBeneath(focus, item);
    };
    if (QQuickItem *item = focus ? m_history.latest(isDetachedAbove) : nullptr)
        giveFocus(item);
}

bool WindowFocus::isOwedTo(const OpenPopup &open) const
{
    return open.serial > m_lastChoiceInPage && hasYetToHaveFocus(open);
}

bool WindowFocus::hasYetToHaveFocus(const OpenPopup &open) const
{
    const auto isShownInIt = [&open](const QQuickItem *item) {
        return item->isVisible() && encloses(open.item, item);
    };
    return !open.closing && open.wantsFocus() && !m_history.latest(isShownInIt);
}

// Lending

bool WindowFocus::isInBoxWithOpenList() const
{
    return encloses(m_box, focusItemOf(&m_window));
}

void WindowFocus::lendTo(QQuickItem *box)
{
    if (box == m_box)
        return;
    if (box)
        remember();
    QQuickItem *lastBox = isInBoxWithOpenList() ? m_box.data() : nullptr;
    m_box = box;
    // A box that had the focus before its list opened is the way back, and keeps it.
    if (box && !isInBoxWithOpenList())
        giveFocus(box);
    else if (!box && lastBox && !encloses(lastBox, wayBack()))
        giveBackFrom(lastBox);
}

// Trapping

std::vector<WindowFocus::Trap>::iterator WindowFocus::trapOf(const ModalStack *stack)
{
    return std::find_if(m_traps.begin(), m_traps.end(),
                        [stack](const Trap &trap) { return trap.stack == stack; });
}

void WindowFocus::follow(ModalStack &stack)
{
    auto trap = trapOf(&stack);
    if (QQuickItem *keeper = stack.focusKeeper()) {
        if (trap == m_traps.end())
            trap = m_traps.insert(trap, {&stack, {}});
        trap->keeper = keeper;
        trap->isLeftToPopup = stack.isSealingPopupGone();
        // A backdrop takes the focus from a dialog that is leaving, and passes it on to a popup.
        const bool isInBackdrop =
            qobject_cast<Backdrop *>(keeper) && encloses(keeper, focusItemOf(&m_window));
        if (isInBackdrop || newcomerAt(keeper))
            takeBack(stack, Target::Keeper);
        else if (isStray(*trap))
            takeBack(stack, Target::Latest);
    } else if (trap != m_traps.end()) {
        const Trap ended = *trap;
        m_traps.erase(trap);
        release(ended);
    }
}

// Whether the focus is where this trap keeps it from, or where nobody can have wanted it.
bool WindowFocus::isStray(const Trap &trap) const
{
    const QQuickItem *focus = focusItemOf(&m_window);
    if (!focus || trap.rejects(focus))
        return true;
    const auto hasIt = [focus](const Trap &other) { return encloses(other.keeper, focus); };
    return isUseless(focus) && std::none_of(m_traps.begin(), m_traps.end(), hasIt);
}

void WindowFocus::forget(const ModalStack &stack)
{
    if (const auto trap = trapOf(&stack); trap != m_traps.end())
        m_traps.erase(trap);
}

// The focus stays where the user or the program has put it meanwhile.
void WindowFocus::release(const Trap &trap)
{
    const QQuickItem *focus = focusItemOf(&m_window);
    const bool isAdrift = trap.isLeftToPopup || !focus || isUseless(focus)
                          || encloses(trap.keeper, focus)
                          || encloses(focus, trap.stack->host().stage());
    if (const ModalLevel *level = ModalLevel::around(trap.keeper); level && level->item())
        m_history.forget(level->item());
    if (trap.keeper)
        m_history.forget(trap.keeper);
    const QPointer<QQuickItem> target = isAdrift ? wayBackEvenIfHidden() : nullptr;
    if (trap.keeper)
        trap.keeper->setFocus(false);
    if (survives(this, [&] { target ? giveFocus(target) : void(); }) && m_request.item
        && !m_request.popup)
        grantRequestNow();
}

// A Controls Dialog emits `accepted` just before it begins to close, and that handler may say where
// the focus goes next. The request is dropped unless the popup begins to close in the same turn of
// the event loop.
void WindowFocus::keepRequest(const Request &request)
{
    m_request = request;
    QTimer::singleShot(0, this, [this, popup = request.popup] {
        if (m_request.popup == popup && !m_popups.isClosing(popup))
            m_request = {};
    });
}

void WindowFocus::grantRequest(const QList<OpenPopup> &closed)
{
    const auto hasRequest = [this](const OpenPopup &open) { return open.popup == m_request.popup; };
    if (!m_request.item || std::none_of(closed.begin(), closed.end(), hasRequest))
        return;
    // A popup that has opened since the request keeps the focus until it closes.
    for (const OpenPopup &open : m_popups.popups()) {
        if (open.serial > m_request.serial && open.wantsFocus() && !open.closing) {
            m_request.popup = open.popup;
            return;
        }
    }
    grantRequestNow();
}

void WindowFocus::grantRequestNow()
{
    const QPointer<QQuickItem> item = std::exchange(m_request, {}).item;
    if (item->isEnabled() && item->isVisible())
        return giveTo(item);
    // A handler of `closed` may yet show or enable it, or else move the focus itself.
    QTimer::singleShot(0, this, [this, item, focus = focusItemOf(&m_window)] {
        if (item && item->isEnabled() && item->isVisible() && focusItemOf(&m_window) == focus)
            giveTo(item);
    });
}

// The popup that seals the Stage, if it wants the focus. The seal takes no keys.
std::optional<OpenPopup> WindowFocus::popupAwaitingFocus(const ModalStack &stack) const
{
    for (const OpenPopup &open : stack.isSealed() ? m_popups.popups() : QList<OpenPopup>()) {
        if (open.popup == stack.sealedPopup() && open.wantsFocus() && !open.closing)
            return open;
    }
    return {};
}

// The item has asked for the focus from beneath the modal. The handlers of a dialog that is on its
// way out may say where the focus goes next, and so may a page that replaces the old one.
void WindowFocus::noteRequest(const Trap &trap, QQuickItem *item)
{
    const ModalStack &stack = *trap.stack;
    const ModalLevel *modal = ModalLevel::around(trap.keeper);
    const bool isLeaving = modal && modal->settings.leaving;
    const auto isCovered = [&stack](const QQuickItem *other) {
        return !other->window() || stack.blocks(other) || stack.isInForeground(other);
    };
    if (isLeaving && !item->isVisible())
        m_request = {item, nullptr, nextSerial()};
    else if (isLeaving)
        m_history.note(item);
    else if (!(stack.blocks(item) && m_history.noteRefusal(item, isCovered)) && stack.isSealed())
        keepRequest({item, stack.sealedPopup(), nextSerial()});
}

void WindowFocus::guard(ModalStack &stack)
{
    const auto trap = trapOf(&stack);
    QQuickItem *focus = m_window.activeFocusItem();
    if (trap == m_traps.end() || !trap->keeper || !focus || isInBoxWithOpenList())
        return;
    if (const auto popup = focus == trap->keeper ? popupAwaitingFocus(stack) : std::nullopt;
        popup && popup->isOpened())
        return takeBack(stack, Target::Keeper);
    // While a dialog leaves, its backdrop holds the focus, even against an item in that dialog.
    if (encloses(trap->keeper, focus)) {
        if (focus != trap->keeper && ModalLevel::isInLeavingOrSuspended(focus))
            takeBack(stack, Target::Keeper);
        return;
    }
    // Qt passes through the scopes around the Stage as it moves the focus, and may leave it there.
    if (encloses(focus, stack.host().stage())) {
        QTimer::singleShot(0, this, [this, stack = QPointer(&stack)] {
            if (stack && encloses(m_window.activeFocusItem(), stack->host().stage()))
                takeBack(*stack, m_history.hasLostLatest() ? Target::Latest : Target::Keeper);
        });
    } else if (stack.blocks(focus) || stack.isInForeground(focus)) {
        if (!isRestoredByQt(focus) && !stack.isSealingPopupGone())
            noteRequest(*trap, focus);
        takeBack(stack, Target::Keeper);
    }
}

bool WindowFocus::isRefusing(const QQuickItem *item) const
{
    const QQuickItem *window = mirror::windowAround(const_cast<QQuickItem *>(item));
    return (window && !window->isVisible()) || ModalLevel::isInLeavingOrSuspended(item)
           || (takingBack > 0 && isBlocked(item));
}

void WindowFocus::takeBack(ModalStack &stack, Target target)
{
    const auto trap = trapOf(&stack);
    // A handler may move the focus beneath the modal again each time that we take it.
    constexpr int deepest = 5;
    const QScopedValueRollback nested(takingBack, takingBack + 1);
    if (trap == m_traps.end() || !trap->keeper || !stack.host().delivery() || takingBack > deepest)
        return;
    QQuickItem *keeper = trap->keeper;
    const QQuickItem *focus = focusItemOf(&m_window);
    trap->isLeftToPopup = stack.isSealingPopupGone();
    // A ComboBox closes its list if it loses the focus.
    if (trap->isLeftToPopup || stack.isInSealingComboBox(focus) || isInBoxWithOpenList()
        || isBlocked(keeper))
        return;
    if (ModalLevel *newcomer = newcomerAt(keeper))
        newcomer->hasClaimedFocus = true;
    // A popup or a modeless window above keeps the focus that it has, and gets back what it had.
    const auto isAbove = [keeper](const QQuickItem *item) {
        const QQuickItem *place = modelessPlaceOf(item);
        return place && item->isVisible() && !encloses(place, keeper) && !isBeneath(item, keeper);
    };
    if (isAbove(focus))
        return;
    QQuickItem *latest = wayBack();
    // A popup that is opening takes the focus by itself. Inside the keeper, its own focus scope
    // knows better than the history.
    const std::optional<OpenPopup> popup = popupAwaitingFocus(stack);
    const bool isOpening = popup && !popup->isOpened();
    const bool goesBack = target == Target::Latest && !isOpening && latest
                          && !isPassingThrough(latest) && !encloses(keeper, latest);
    if (goesBack || isAbove(latest))
        return giveFocus(latest);
    giveFocus(popup && !isOpening ? popup->item.data() : keeper);
}

} // namespace touchstage
