#include "windowstack.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "qt/stocktypes.h"
#include "stage/stocksearch.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QInputMethod>

#include <algorithm>

namespace touchstage {

WindowStack::WindowStack(QQuickWindow &window)
    : m_window(window), m_watch(window), m_focusHistory(window, [this](const QQuickItem *item) {
          return isBlocked(item) || m_listFocus.isLentTo(item);
      })
{
    connect(&m_watch, &PopupWatch::changed, this, &WindowStack::followPopups);
    connect(&window, &QQuickWindow::afterAnimating, this, &WindowStack::followFrame);
    connect(&window, &QWindow::widthChanged, this, &WindowStack::fit);
    connect(&window, &QWindow::heightChanged, this, &WindowStack::fit);
    // Queued, so that the program's own bindings have shown the panel.
    connect(QGuiApplication::inputMethod(), &QInputMethod::visibleChanged, this,
            &WindowStack::seatKeyboard, Qt::QueuedConnection);
}

WindowStack::~WindowStack()
{
    for (ModalStack *stack : std::as_const(m_stacks))
        stack->setArranger(nullptr);
}

void WindowStack::add(ModalStack &stack)
{
    m_stacks.append(&stack);
    stack.setArranger(this);
}

void WindowStack::remove(ModalStack &stack)
{
    m_stacks.removeOne(&stack);
    stack.setArranger(nullptr);
    if (!m_busy.removeOne(&stack))
        return;
    // An update says nothing if all that is left is at rest, yet what was blocked must be told.
    const auto announce = [this] {
        if (survives(this, [&] { update(); }) && m_window.contentItem())
            Q_EMIT changed();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

// Questions

std::vector<PopupPlace> WindowStack::popups() const
{
    std::vector<PopupPlace> there;
    std::copy_if(m_popups.begin(), m_popups.end(), std::back_inserter(there),
                 [](const PopupPlace &place) {
                     return place.open.popup && place.open.item && place.open.item->isVisible();
                 });
    return there;
}

QList<OpenPopup> WindowStack::popupsInOverlay() const
{
    QList<OpenPopup> there = m_watch.popups();
    there.removeIf(
        [this](const OpenPopup &open) { return open.item->parentItem() != m_watch.overlay(); });
    return there;
}

bool WindowStack::isBlocked(const QQuickItem *item) const
{
    return std::any_of(m_busy.begin(), m_busy.end(),
                       [item](const ModalStack *stack) { return stack->blocks(item); });
}

bool WindowStack::hasForeground() const
{
    return std::any_of(m_busy.begin(), m_busy.end(), [](const ModalStack *stack) {
        return stack->levels().size() > stack->depth();
    });
}

bool WindowStack::isKeyboardAt(QPointF scenePosition) const
{
    if (m_keyboardPanel)
        return m_keyboardPanel->contains(m_keyboardPanel->mapFromScene(scenePosition));
    const QInputMethod *method = QGuiApplication::inputMethod();
    return method->isVisible() && method->keyboardRectangle().contains(scenePosition);
}

bool WindowStack::isForegroundAt(QPointF scenePosition) const
{
    const auto shows = [scenePosition](const ModalLevel *level) {
        return !level->isModal() && !level->blocker()->isShut()
               && showsAnythingAt(level->blocker(), scenePosition);
    };
    return (m_keyboard && showsAnythingAt(m_keyboard, scenePosition))
           || std::any_of(m_busy.begin(), m_busy.end(), [&](const ModalStack *stack) {
                  return std::any_of(stack->levels().begin(), stack->levels().end(), shows);
              });
}

bool WindowStack::claimsPressAt(QPointF scenePosition) const
{
    const QList<OpenPopup> popups = m_watch.popups();
    const auto claims = [&](const OpenPopup &open) {
        return !isBlocked(open.item) && (open.takesOutsidePresses() || open.isAt(scenePosition));
    };
    return std::any_of(popups.begin(), popups.end(), claims) || isForegroundAt(scenePosition);
}

quint64 WindowStack::popupAt(QPointF scenePosition) const
{
    quint64 birth = 0;
    for (const PopupPlace &place : popups()) {
        if (!place.isCovered() && place.open.isAt(scenePosition)
            && !isA(place.open.popup, Stock::ToolTip))
            birth = place.open.birth;
    }
    return birth;
}

QObjectList WindowStack::popupsClosedByTapAt(QPointF scenePosition) const
{
    QList<OpenPopup> popups =
        isForegroundAt(scenePosition) ? QList<OpenPopup>() : popupsInOverlay();
    std::sort(popups.begin(), popups.end(),
              [](const OpenPopup &a, const OpenPopup &b) { return isBeneath(b.item, a.item); });
    QObjectList closed;
    for (const OpenPopup &open : std::as_const(popups)) {
        if (open.isAt(scenePosition))
            break;
        if (open.closesAtTapBeside(scenePosition))
            closed.append(open.popup);
        if (open.modal)
            break;
    }
    return closed;
}

QQuickItem *WindowStack::focusToReturnTo(QQuickItem *item) const
{
    const QList<OpenPopup> popups = m_watch.popups();
    const auto isThere = [&](const QQuickItem *candidate) {
        const auto isLeavingWithIt = [candidate](const OpenPopup &open) {
            return open.closing && encloses(open.item, candidate);
        };
        return candidate && candidate->window() == &m_window && candidate->parentItem()
               && !ModalLevel::isInLeavingOrSuspended(candidate)
               && std::none_of(popups.begin(), popups.end(), isLeavingWithIt);
    };
    // A modal that is still over it will pass the focus on.
    if (isThere(item) && item->isVisible())
        return item;
    QQuickItem *latest = m_focusHistory.latest([&](const QQuickItem *candidate) {
        return isThere(candidate) && candidate->isVisible() && !isBlocked(candidate);
    });
    // So will a dialog that has closed.
    return latest || !isThere(item) ? latest : item;
}

// Updating

void WindowStack::plan()
{
    m_popups = planStack(m_stacks, m_watch.popups(), m_watch.overlay());
    m_busy = m_stacks;
    m_busy.removeIf(std::mem_fn(&ModalStack::isAtRest));
    m_hasMixedWithPopups |=
        !m_popups.empty()
        && std::any_of(m_busy.cbegin(), m_busy.cend(), [](const ModalStack *stack) {
               return stack->isBlocking() || !stack->levels().empty();
           });
}

// A Popup in a dialog opens anew as its level carries it into a window.
void WindowStack::followPopups()
{
    const auto hasLeftWithFocus = [](const PopupPlace &place) {
        return place.open.popup && place.open.item && !place.open.item->isVisible()
               && place.open.popup->property("focus").toBool();
    };
    const bool isFocusFree = std::any_of(m_popups.begin(), m_popups.end(), hasLeftWithFocus);
    guardModalsUnderClosedPopups();
    if (ModalLevel::isAnyMoving())
        QMetaObject::invokeMethod(this, &WindowStack::update, Qt::QueuedConnection);
    else if (!m_stacks.isEmpty()
             && survives(
                 this, [&] { update(); }, [&] { returnLostFocus(); })
             && isFocusFree)
        passFocusToSeat();
}

// The second tap on an entry of a list must not answer the dialog that is beneath the list.
void WindowStack::guardModalsUnderClosedPopups()
{
    for (const PopupPlace &place : m_popups) {
        if (place.open.popup && place.open.item && place.open.item->isVisible())
            continue;
        for (ModalStack *stack : std::as_const(m_busy)) {
            if (stack->topModal())
                Q_EMIT uncovered(stack->host(), place.open.birth);
        }
    }
}

void WindowStack::update()
{
    const auto isIdle = [](const ModalStack *stack) { return stack->isAtRest(); };
    // The stack that asks is most often the newest, and a window can have hundreds.
    if (!m_window.contentItem()
        || (m_busy.isEmpty() && m_seats.empty() && m_watch.isEmpty() && m_concealment.isEmpty()
            && std::all_of(m_stacks.crbegin(), m_stacks.crend(), isIdle)))
        return;
    plan();
    const auto step = [this](ModalStack::Step each) { return [this, each] { runStep(each); }; };
    survives(
        this, step(&ModalStack::prepare), step(&ModalStack::takePlaces), [&] { seatPopups(); },
        step(&ModalStack::interruptInput), [&] { dismissCoveredPopups(); },
        [&] { interruptLowerPopups(); }, [&] { lendFocusToList(); }, step(&ModalStack::trapFocus),
        [&] { seatKeyboard(); }, [&] { conceal(); }, step(&ModalStack::announce),
        [&] { Q_EMIT changed(); });
}

void WindowStack::runStep(ModalStack::Step step)
{
    for (const QPointer<ModalStack> &stack :
         QList<QPointer<ModalStack>>(m_busy.cbegin(), m_busy.cend())) {
        // One that is changing windows is updated when Qt has finished with it.
        if (stack && !stack->host().isChangingWindows()
            && !survives(this, [&] { (stack->*step)(); }))
            return;
    }
}

void WindowStack::seatPopups()
{
    for (auto seat = m_seats.begin(); seat != m_seats.end();) {
        const auto isIts = [&](const PopupPlace &place) { return place.open.item == seat->first; };
        const bool vacant = std::none_of(m_popups.begin(), m_popups.end(), isIts);
        if (vacant && seat->second)
            seat->second->deleteLater();
        seat = vacant ? m_seats.erase(seat) : std::next(seat);
    }
    // Any move runs handlers, which may plan anew.
    for (std::size_t i = 0; i < m_popups.size(); ++i) {
        const PopupPlace place = m_popups[i];
        const bool takesFocus = isOwedFocus(place);
        const auto focus = [&] {
            if (takesFocus && place.open.item)
                place.open.item->setFocus(true, Qt::PopupFocusReason);
        };
        if (!survives(
                this, [&] { seat(place, i + 1); }, focus))
            return;
    }
}

// Whether it has opened beneath a modal, and is now being uncovered.
bool WindowStack::isOwedFocus(const PopupPlace &place) const
{
    const OpenPopup &open = place.open;
    const auto seat = m_seats.find(open.item);
    const auto isInIt = [&](const QQuickItem *item) { return encloses(open.item, item); };
    return !place.isCovered() && seat != m_seats.end() && seat->second && seat->second->isShut()
           && !open.closing && open.popup && open.popup->property("focus").toBool()
           && !m_focusHistory.latest(isInIt);
}

// `newer` is where the popups that have opened after it begin.
void WindowStack::seat(const PopupPlace &place, std::size_t newer)
{
    const OpenPopup &open = place.open;
    QQuickItem *overlay = m_watch.overlay();
    if (!open.item || !open.item->window() || !overlay || !m_window.contentItem())
        return;
    if (open.item->window() != &m_window) {
        if (!(place.underOurs || hasForeground()) || !survives(this, [&] { m_watch.dock(open); })
            || !open.item)
            return;
    }
    if (place.inOverlay || m_stacks.isEmpty()) {
        const auto found = m_seats.find(open.item);
        PopupSeat *seat = found == m_seats.end() ? nullptr : m_seats.extract(found).mapped().data();
        const auto isNext = [overlay](const PopupPlace &other) {
            return other.open.item && other.open.item->parentItem() == overlay;
        };
        const auto next = std::find_if(
            m_popups.begin() + qsizetype(std::min(newer, m_popups.size())), m_popups.end(), isNext);
        if (!seat)
            return;
        seat->deleteLater();
        return seat->giveBack(open, next == m_popups.end() ? nullptr
                                    : next->open.dimmer    ? next->open.dimmer
                                                           : next->open.item);
    }
    QPointer<PopupSeat> &slot = m_seats[open.item];
    if (!slot)
        slot = new PopupSeat(*overlay, m_stacks.first()->host().stage());
    const QPointer<PopupSeat> seat = slot;
    seat->setZ(place.z);
    seat->setShut(place.isCovered());
    // Or it would lose the focus, get it back and lose it again.
    if (place.isCovered())
        open.item->setFocus(false, Qt::PopupFocusReason);
    if (seat)
        seat->take(open);
}

void WindowStack::dismissCoveredPopups()
{
    const std::vector<PopupPlace> places = popups();
    for (auto place = places.rbegin(); place != places.rend(); ++place) {
        if (place->coveringStage && place->open.popup && place->open.item)
            place->open.isTransient() ? place->open.close() : place->open.abandonDrag();
    }
}

// A seal is beneath all the popups in the overlay, and a Menu stays there beneath a modal popup.
void WindowStack::interruptLowerPopups()
{
    const auto sealed =
        std::find_if(m_busy.cbegin(), m_busy.cend(), std::mem_fn(&ModalStack::isSealed));
    const QPointer<ModalStack> stack = sealed == m_busy.cend() ? nullptr : *sealed;
    const std::vector<PopupPlace> places = popups();
    const auto top = std::find_if(places.begin(), places.end(), [&](const PopupPlace &place) {
        return stack && place.open.popup == stack->sealedPopup();
    });
    if (top == places.end() || std::exchange(m_newestSealing, top->open.birth) == top->open.birth)
        return;
    for (auto lower = places.begin(); lower != top; ++lower) {
        if (stack && lower->open.item && top->open.item
            && isBeneath(lower->open.item, top->open.item))
            Q_EMIT stack->shutOut(lower->open.item);
    }
}

void WindowStack::endDrawerDrags()
{
    const QList<OpenPopup> popups = m_watch.popups();
    for (const OpenPopup &open : popups) {
        if (open.popup && open.item)
            open.abandonDrag();
        if (open.popup && open.item && open.item->isVisible() && open.isStalledDrawer())
            open.close();
    }
}

// Qt gives the focus to the window's root when a popup that had it closes. That stands if nothing
// of ours has been open along with the popups.
void WindowStack::returnLostFocus()
{
    const bool isOurConcern = m_hasMixedWithPopups;
    m_hasMixedWithPopups &= !m_watch.popups().isEmpty();
    if (isOurConcern && m_focusHistory.hasLostLatest()
        && m_focusHistory.isNowhere(focusItemOf(&m_window))) {
        if (QQuickItem *item = focusToReturnTo(nullptr))
            giveFocus(item);
    }
}

// Qt passes the focus from a popup that closes to the next, but only to one in the overlay. It
// knows nothing of a modeless window above that either.
void WindowStack::passFocusToSeat()
{
    const QQuickItem *focus = focusItemOf(&m_window);
    const auto isSeatedAbove = [&](const QQuickItem *item) {
        const ModalLevel *level = ModalLevel::around(item);
        const bool isSeated =
            level ? level->isModeless()
                  : !popupItemAround(focus) && m_seats.count(popupItemAround(item)) > 0;
        return isSeated && item->isVisible() && !isBlocked(item) && isBeneath(focus, item);
    };
    if (QQuickItem *item = focus ? m_focusHistory.latest(isSeatedAbove) : nullptr)
        giveFocus(item);
}

void WindowStack::lendFocusToList()
{
    QQuickItem *box = nullptr;
    for (const PopupPlace &place : popups()) {
        QQuickItem *owner = place.isCovered() ? nullptr : place.open.comboBox();
        const auto hasIt = [owner](const ModalStack *stack) {
            return stack->isInForeground(owner);
        };
        box = owner && std::any_of(m_busy.cbegin(), m_busy.cend(), hasIt) ? owner : box;
    }
    m_listFocus.follow(box, [this](QQuickItem *before) { return focusToReturnTo(before); });
}

void WindowStack::conceal()
{
    const auto blocking =
        std::find_if(m_busy.cbegin(), m_busy.cend(), std::mem_fn(&ModalStack::isBlocking));
    m_concealment.update(blocking == m_busy.cend() ? nullptr : (*blocking)->host().stage());
}

void WindowStack::seatKeyboard()
{
    if (!m_window.contentItem() || !QGuiApplication::inputMethod()->isVisible())
        m_keyboardPanel = nullptr;
    else if (!m_keyboardPanel)
        m_keyboardPanel = KeyboardSeat::findPanel(m_window.contentItem());
    const bool due =
        m_keyboardPanel
        && std::any_of(m_busy.cbegin(), m_busy.cend(), std::mem_fn(&ModalStack::isBlocking));
    if (KeyboardSeat *seat = due ? nullptr : std::exchange(m_keyboard, nullptr)) {
        seat->deleteLater();
        seat->giveBack();
    } else if (QQuickItem *panel = due && !m_keyboard ? m_keyboardPanel.data() : nullptr) {
        if (isBlocked(panel) || encloses(m_watch.overlay(), panel))
            m_keyboard = new KeyboardSeat(*panel, zAboveStack(m_watch.overlay()));
    }
}

void WindowStack::fit()
{
    for (const auto &[item, seat] : m_seats) {
        if (seat)
            seat->followOverlay();
    }
    if (m_keyboard)
        m_keyboard->followHome();
    runStep(&ModalStack::fit);
}

// An item may have moved under, or out from under, a modal that covers a part of the window.
void WindowStack::followFrame()
{
    const auto isPartial = [](const ModalStack *stack) {
        return stack->isBlocking() && !stack->topBlocker()->coversWholeWindow();
    };
    if (survives(this, [&] { fit(); }) && std::any_of(m_busy.cbegin(), m_busy.cend(), isPartial))
        Q_EMIT changed();
}

} // namespace touchstage
