#include "stagedialog.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "modal/windowstack.h"
#include "qt/controls/popups.h"
#include "qt/destruction.h"
#include "qt/itemtraits.h"
#include "types/misuse.h"
#include "windows/nesting.h"

#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// A popup shows its items before it takes its place in the stack, which would then be above theirs.
bool isInOpeningPopup(const QQuickItem *item, const QQuickWindow *window)
{
    const QQuickItem *popup = popupItemAround(item);
    const WindowStack *stages = WindowStack::find(window);
    return popup && popup->isVisible() && popup->window() && stages
           && !stages->popupWatch().isOpen(popup);
}

} // namespace

StageDialog::StageDialog()
{
    connect(this, &StageWindow::footerChanged, this, &StageDialog::wireFooter);
    connect(&m_owner, &DialogOwner::changed, this, &StageDialog::ownerChanged);
    connect(&m_owner, &DialogOwner::mayHaveComeOrGone, this, &StageDialog::checkOwner);
    connect(&sight(), &StageSight::changed, this, &StageDialog::checkWait);
    connect(&sight(), &StageSight::framePassed, this, &StageDialog::checkWaitAtFrame);
}

StageDialog::~StageDialog()
{
    m_owner.disconnect(this);
    sight().disconnect(this);
    m_closingPromise.resolve(m_result);
    m_promise.resolve(Rejected);
}

// Properties

void StageDialog::setClosePolicy(ClosePolicy policy)
{
    if (policy & ~ClosePolicy({CloseOnEscape, CloseOnTapOutside})) {
        qmlWarning(this) << "closePolicy must be StageDialog.NoAutoClose, or made of "
                            "StageDialog.CloseOnEscape and StageDialog.CloseOnTapOutside, not "
                         << policy.toInt();
        return;
    }
    if (std::exchange(m_closePolicy, policy) != policy)
        Q_EMIT closePolicyChanged();
}

void StageDialog::setOwner(QQuickItem *owner)
{
    if (encloses(this, owner))
        return void(qmlWarning(this) << "owner cannot be the dialog itself or an item inside it");
    if (!survives(this, [&] { m_owner.give(owner); }))
        return;
    if (m_rowPin)
        pinRows(owner);
    checkOwner();
}

void StageDialog::setEnter(QObject *animation)
{
    if (!m_enter.setAnimation(animation))
        qmlWarning(this) << "enter must be an Animation";
    Q_EMIT enterChanged();
}

void StageDialog::setExit(QObject *animation)
{
    if (!m_exit.setAnimation(animation))
        qmlWarning(this) << "exit must be an Animation";
    Q_EMIT exitChanged();
}

void StageDialog::wireFooter()
{
    if (m_wiredFooter) {
        disconnect(m_wiredFooter, nullptr, this, SLOT(accept()));
        disconnect(m_wiredFooter, nullptr, this, SLOT(reject()));
    }
    m_wiredFooter = layout().part(Part::Footer);
    const QMetaObject *type = m_wiredFooter ? m_wiredFooter->metaObject() : nullptr;
    if (type && type->indexOfSignal("accepted()") >= 0)
        connect(m_wiredFooter, SIGNAL(accepted()), this, SLOT(accept()));
    if (type && type->indexOfSignal("rejected()") >= 0)
        connect(m_wiredFooter, SIGNAL(rejected()), this, SLOT(reject()));
}

// Opening

// One answer is for one question: the latest.
QJSValue StageDialog::ask()
{
    const bool replaces = m_promise.isPending() && m_state.awaitsAnswer();
    m_promise.resolve(Rejected);
    QJSEngine *engine = qmlEngine(this);
    QJSValue promise = engine ? m_promise.value(*engine) : QJSValue();
    replaces ? replaceQuestion() : open();
    return promise;
}

// A finger that is on its way to a button has read the old question.
void StageDialog::replaceQuestion()
{
    const QPointer<Stage> host = stage();
    resume();
    if (!host || survives(this, [&] { host->cancelTouches(this); }))
        beginQuestion();
}

void StageDialog::open()
{
    if (!isComponentComplete() || m_state.isClosing()) {
        m_state.take(Step::Defer);
        if (m_exit.skip())
            finishClosing();
        return;
    }
    // One that is the value of a property is nobody's child item.
    const auto findParent = [&] {
        if (!parentItem() && !m_retired)
            setParentItem(owner() ? owner() : itemOf(parent()));
    };
    if (m_state.isActive() || !survives(this, findParent) || m_state.isActive())
        return;
    if (!mayOpen()) {
        withdraw();
        m_promise.resolve(Rejected);
        return setVisible(false);
    }
    m_owner.forgetIfDestroyed();
    canBeSeen() ? beginOpening() : wait();
}

bool StageDialog::mayOpen()
{
    if (m_retired || !Nesting::admits(this, Nesting::Opening))
        return false;
    const Stage *host = stage();
    if (!host && popupItemAround(this))
        qmlWarning(this) << "cannot open: its popup is in a window that has no Stage";
    else if (!host)
        warnOutsideStage(this, "cannot open");
    else if (isModal() && host->modalDepth() >= ModalStack::maximumModals)
        qmlWarning(this) << "cannot open: " << ModalStack::maximumModals
                         << " modals are open already";
    else
        return true;
    return false;
}

void StageDialog::beginOpening()
{
    withdraw();
    pinRows(owner());
    const Nesting nesting(Nesting::Opening);
    m_state.take(Step::Announce);
    // Any handler may close the dialog, open it anew, or destroy it.
    const auto goesOnAfter = [this, opening = m_state.opening()](auto step) {
        return survives(this, step) && m_state.opening() == opening
               && (m_state.phase() == Phase::Announcing || m_state.phase() == Phase::Opening);
    };
    const auto measure = [this] {
        if (isSignalConnected(QMetaMethod::fromSignal(&StageDialog::aboutToShow)))
            layOut(Settle::Now); // the handler may place it by its size
    };
    m_focus.rememberOutside();
    if (goesOnAfter([&] { needParts(); }) && goesOnAfter([&] { beginQuestion(); })
        && goesOnAfter(measure) && goesOnAfter([&] { Q_EMIT aboutToShow(); })
        && goesOnAfter([&] { checkOwner(); }) && goesOnAfter([&] { show(); })) {
        placement().beginAnimation();
        m_enter.play(this, [this] { finishOpening(); });
    }
}

void StageDialog::show()
{
    m_state.take(Step::Show);
    m_focus.rememberOutside();
    m_focus.rememberContent();
    if (!survives(this, [&] { applyPresence(); }) || isWaiting())
        return;
    m_state.take(Step::FinishShowing);
    if (survives(this, [&] { followVisibility(); }) && m_state.isOnScreen())
        startTakingInput();
}

void StageDialog::finishOpening()
{
    placement().endAnimation();
    if (!m_state.finishOpening())
        return;
    const auto goesOnAfter = [this](auto step) { return survives(this, step) && m_state.isOpen(); };
    warnOfBadScale(this);
    if (goesOnAfter([&] { layOut(); }) && goesOnAfter([&] { Q_EMIT openedChanged(); })
        && goesOnAfter([&] { Q_EMIT opened(); }) && sight().hasFaded())
        updateLift();
}

// Waiting until somebody could see it

bool StageDialog::canBeSeen() const
{
    const Stage *host = stage();
    return StageSight::isUsable(host) && !isOrphaned() && (isModal() || home()->isVisible())
           && !isInOpeningPopup(home(), host->window());
}

void StageDialog::wait()
{
    if (m_state.take(Step::Wait)) {
        m_owner.goLast();
        pinRows(owner());
    }
    updateSight();
    // If `visible` has opened it, that stays true while the Stage is unusable, so that its binding
    // can still cancel the opening.
    if (!sight().check()) {
        updateLift();
    } else if (isVisible()) {
        m_state.take(Step::Defer); // so that hiding it does not end the wait
        if (survives(this, [&] { setVisible(false); }) && m_state.isOpeningDue()
            && m_state.take(Step::Wait))
            updateSight();
    }
}

// Returns whether an opening was due.
bool StageDialog::withdraw()
{
    if (!m_state.take(Step::Withdraw))
        return false;
    m_waitWarning.reset();
    m_rowPin.reset();
    updateSight();
    return true;
}

void StageDialog::checkWait()
{
    if (!isWaiting())
        return;
    if (m_retired || m_owner.isDestroyed())
        return reject();
    if (!stage())
        return;
    updateSight();
    if (sight().check() && canBeSeen())
        open();
}

// A page that is about to be shown takes no longer than a transition. The time that the program
// takes to start does not count.
void StageDialog::checkWaitAtFrame()
{
    if (!survives(this, [&] { checkWait(); }) || !isWaiting() || m_waitWarning || !stage())
        return;
    constexpr int patience = 750;
    m_waitWarning.emplace().start(WindowClock::of(stage()->window()), patience,
                                  [this] { sight().warnOfWait(); });
}

// Following the scene

bool StageDialog::isOrphaned() const
{
    const Stage *host = stage();
    return m_retired || !host || !host->isVisible() || m_owner.isGoneFrom(*host);
}

void StageDialog::checkOwner()
{
    if (isWaiting())
        checkWait();
    else if (m_state.isActive() && isOrphaned())
        dismiss(ClosedWithOwner, Veto::Ignored);
}

void StageDialog::loseRow()
{
    isWaiting() ? reject() : dismiss(ClosedWithOwner, Veto::Ignored);
}

// One that covers the window is no longer among the Stage's children, and is not hidden with them.
void StageDialog::followStageVisibility()
{
    if (survives(this, [&] { updateLift(); }) && !isWaiting())
        checkOwner();
}

void StageDialog::retire()
{
    m_retired = true;
    checkOwner();
}

// Showing it opens it and hiding it closes it, whoever does so and whenever.
void StageDialog::followVisibility()
{
    const QQuickItem *outer = parentItem();
    if (isVisible()) {
        if (!m_state.isOnScreen())
            open();
    } else if (m_state.isOnScreen()) {
        const bool withOwner = (outer && !outer->isVisible()) || isOrphaned();
        dismiss(withOwner ? ClosedWithOwner : ClosedByCall, Veto::Ignored);
    } else if (isWaiting()) {
        // Only one that `visible` has opened is visible while it waits. It opens anew when its page
        // is shown.
        outer && outer->isVisible() ? reject() : void(withdraw());
    }
}

// Closing

void StageDialog::done(const QJSValue &result)
{
    const bool isNo =
        result.isUndefined() || result.isNull() || (result.isBool() && !result.toBool());
    const QJSValue answer = isNo ? QJSValue(Rejected) : result;
    if (!withdraw())
        return requestClose(answer, ClosedByCall, Veto::Allowed);
    m_promise.resolve(answer);
    // An opening that was only due may have been asked for by showing it.
    if (!m_state.isOnScreen())
        setVisible(false);
}

void StageDialog::dismissByKey()
{
    if (m_closePolicy & CloseOnEscape)
        dismiss(ClosedByEscape, Veto::Allowed);
}

void StageDialog::dismissByTap()
{
    if (m_closePolicy & CloseOnTapOutside)
        dismiss(ClosedByTapOutside, Veto::Allowed);
}

void StageDialog::dismiss(CloseReason reason, Veto veto)
{
    if (veto == Veto::Ignored && m_exit.skip())
        finishClosing();
    else
        requestClose(Rejected, reason, veto);
}

void StageDialog::requestClose(const QJSValue &result, CloseReason reason, Veto veto)
{
    if (!m_state.requestClose())
        return;
    const Nesting nesting(Nesting::Asking);
    CloseRequest request(result, reason);
    QQmlEngine::setObjectOwnership(&request, QQmlEngine::CppOwnership);
    // What a handler asks from here on is a new question, which this result does not answer.
    Promise asked = std::exchange(m_promise, {});
    if (!survives(this, [&] { Q_EMIT closing(&request); }))
        return asked.resolve(Rejected);
    if (request.isAccepted() || veto == Veto::Ignored) {
        m_closingPromise = asked;
        return commitClose(result, reason, isOrphaned() ? Veto::Ignored : veto);
    }
    if (m_promise.isPending())
        asked.resolve(Rejected);
    else
        m_promise = asked;

    m_state.veto();
    const auto resumeOpening = [&] {
        if (m_state.phase() == Phase::Opening && !m_enter.isPlaying())
            finishOpening();
    };
    if (survives(this, resumeOpening, [&] { checkOwner(); }) && m_state.isOnScreen()
        && m_state.phase() != Phase::Showing)
        followVisibility();
}

// With no exit animation the dialog is gone before its result is told, so that those handlers can
// move the focus to the page.
void StageDialog::commitClose(const QJSValue &result, CloseReason reason, Veto veto)
{
    const bool animates = exit() && m_state.isOnScreen() && veto == Veto::Allowed;
    const bool wasOpen = m_state.isOpen();
    m_state.commit();
    if (m_promise.isPending())
        m_state.take(Step::Defer);
    m_result = result;
    m_closeReason = reason;
    m_enter.skip();

    const bool rejects = result.isNumber() && result.toNumber() == Rejected;
    const auto closePopups = [this] {
        if (const WindowStack *stages = WindowStack::find(window()))
            stages->popupWatch().closeThoseIn(this);
    };
    if (!survives(
            this, [&] { Q_EMIT resultChanged(); }, [&] { Q_EMIT closeReasonChanged(); },
            [&] { wasOpen ? Q_EMIT openedChanged() : void(); }, closePopups,
            [&] { animates ? stopTakingInput() : hide(); },
            [&] { Q_EMIT rejects ? rejected() : accepted(); }))
        return;
    if (!animates || m_state.isOpeningDue() || !isVisible() || isOrphaned())
        return finishClosing();
    placement().beginAnimation();
    m_exit.play(this, [this] { finishClosing(); });
}

void StageDialog::hide()
{
    if (!m_state.take(Step::Hide))
        return setVisible(false);
    survives(
        this, [&] { leaveScreen(); }, [&] { followVisibility(); }, [&] { m_focus.giveBack(); },
        [&] { m_focus.restoreContent(); });
}

void StageDialog::finishClosing()
{
    const Nesting nesting(Nesting::Closing);
    if (!survives(this, [&] { hide(); }))
        return;
    layout().setEnabled(true);
    m_exit.undo(this);
    placement().reset();
    if (!m_state.finishClosing())
        return;
    m_rowPin.reset();
    Promise promise = std::exchange(m_closingPromise, {});
    const QJSValue result = m_result;
    if (survives(this, [&] { Q_EMIT closed(), promise.resolve(result); }) && m_state.isOpeningDue())
        open();
}

// The item

void StageDialog::classBegin()
{
    DialogWindow::classBegin();
    callWhenSceneIsComplete(this, SLOT(openIfAsked()));
    callBeforeDestruction(this, SLOT(retire()));
}

void StageDialog::componentComplete()
{
    DialogWindow::componentComplete();
    // With `visible: true` it opens in a moment. Until then a Column would place it.
    const QQuickItem *outer = parentItem();
    if (isVisible() && isModal() && isA(outer, Stock::BasePositioner, Stock::Layout)) {
        m_state.take(Step::Defer);
        setVisible(false);
    }
}

void StageDialog::openIfAsked()
{
    if (m_state.isOpeningDue() || isVisible())
        open();
}

void StageDialog::itemChange(ItemChange change, const ItemChangeData &data)
{
    const bool byUs = isBeingMoved();
    if (!survives(this, [&] { DialogWindow::itemChange(change, data); }) || byUs)
        return;
    if (change == ItemParentHasChanged) {
        // A closed dialog with `focus: true` must not take the keys from the page.
        if (!isPresented())
            setFocus(false);
        if (survives(this, [&] { m_owner.followHome(home()); }))
            checkOwner();
    } else if (change == ItemVisibleHasChanged && isComponentComplete()) {
        followVisibility();
    } else if (change == ItemActiveFocusHasChanged && data.boolValue && !isPresented()) {
        const bool isByPopup = m_state.phase() != Phase::Announcing && m_focus.hasClosingPopup();
        if (survives(this, [&] { m_focus.giveBack(); }) && isByPopup)
            m_focus.restoreContent();
    }
}

// A modal dialog hears of these keys from the Stage, which never lets them pass.
void StageDialog::keyPressEvent(QKeyEvent *event)
{
    if (scrollByKey(*event))
        return event->accept();
    const bool dismisses = ModalStack::isDismissKey(event->key());
    event->setAccepted(dismisses && !isModal() && (m_closePolicy & CloseOnEscape));
    if (event->isAccepted() && !event->isAutoRepeat())
        dismissByKey();
}

} // namespace touchstage
