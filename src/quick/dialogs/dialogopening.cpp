// How a StageDialog opens, and comes onto the screen and off it.
#include "stagedialog.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "modal/modalstack.h"
#include "qt/controls/popups.h"
#include "types/misuse.h"
#include "types/stage.h"
#include "windows/accessiblewindow.h"
#include "windows/nesting.h"

#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

// One answer is for one question: the latest.
QJSValue StageDialog::ask()
{
    const bool replaces = m_promise.isPending() && awaitsAnswer();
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
    if (host && !isOutranked())
        host->modals().guard(m_guardTime);
    if (!host || survives(this, [&] { host->cancelTouches(this); }))
        beginQuestion();
}

bool StageDialog::awaitsAnswer() const
{
    return m_presented && (m_state.phase() == Phase::Opening || m_state.phase() == Phase::Open);
}

bool StageDialog::mayOpen()
{
    if (m_retired || !Nesting::admits(this, Nesting::Opening))
        return false;
    if (!stage() && popupItemAround(this))
        qmlWarning(this) << "cannot open: its popup is in a window that has no Stage";
    else if (!stage())
        warnOutsideStage(this, "cannot open");
    else if (isModal() && stage()->modalDepth() >= ModalStack::maximumModals)
        qmlWarning(this) << "cannot open: " << ModalStack::maximumModals
                         << " modals are open already";
    else
        return true;
    return false;
}

void StageDialog::open()
{
    if (!isComponentComplete() || m_state.phase() == Phase::Closing) {
        m_openLater = true;
        if (m_exit.isPlaying()) {
            m_exit.skip();
            finishClosing();
        }
        return;
    }
    m_openLater = false;
    if (m_state.phase() != Phase::Closed)
        return;
    // One that is the value of a property is nobody's child item.
    if (!parentItem() && !m_retired)
        setParentItem(owner() ? owner() : itemOf(parent()));
    if (!mayOpen()) {
        stopWaiting();
        m_promise.resolve(Rejected);
        return setVisible(false);
    }
    m_owner.forgetIfDestroyed();
    if (!canBeSeen())
        return wait();
    stopWaiting();
    pinRows(owner());

    const Nesting nesting(Nesting::Opening);
    m_state.open();
    // Any handler may close the dialog, open it anew, or destroy it.
    const auto goesOnAfter = [this, opening = m_state.opening()](auto step) {
        return survives(this, step) && m_state.opening() == opening
               && m_state.phase() == Phase::Opening;
    };
    m_focus.rememberOutside();
    if (goesOnAfter([&] { beginQuestion(); }) && goesOnAfter([&] { Q_EMIT aboutToShow(); })
        && goesOnAfter([&] { checkOwner(); }) && goesOnAfter([&] { show(); })) {
        m_placement->beginAnimation();
        m_enter.play(this, [this] { finishOpening(); });
    }
}

void StageDialog::finishOpening()
{
    m_placement->endAnimation();
    if (!m_state.finishOpening())
        return;
    layOut();
    warnOfBadScale(this);
    if (survives(this, [&] { setOpened(true); }) && m_opened
        && survives(this, [&] { Q_EMIT opened(); }) && sight().hasFaded())
        updateLift();
}

void StageDialog::resume()
{
    if (stage() && !isOutranked())
        stage()->modals().guard(m_guardTime);
}

void StageDialog::show()
{
    m_presented = true;
    m_focus.rememberOutside();
    m_focus.rememberContent();
    if (!survives(this, [&] { applyPresence(); }) || !m_presented)
        return;
    m_fingers.watch(stage());
    if (m_scroller) {
        m_scroller->rewind();
        m_scroller->watchFocusIn(window());
    }
    layOut(Settle::Now);
    revealFocus();
    announceOpening(this);
    watchOutsideTaps();
    if (isModal())
        return;
    toFront();
    if (isEnabled())
        giveFocus(this);
}

// A modal's node reports outside taps, except while it is disabled. Disabled and modeless dialogs
// need this watcher.
void StageDialog::watchOutsideTaps()
{
    if (!m_presented || (isModal() && isEnabled()))
        return m_outsideTap.reset();
    if (m_outsideTap)
        return;
    m_outsideTap = std::make_unique<OutsideTap>(this, [this] {
        if (isBlocking() || (!isModal() && isEnabled()))
            dismissByTap();
    });
}

void StageDialog::hide()
{
    if (!std::exchange(m_presented, false))
        return setVisible(false);
    m_outsideTap.reset();
    m_fingers.watch(nullptr);
    if (m_scroller)
        m_scroller->watchFocusIn(nullptr);
    announceClosing(this);
    if (survives(this, [&] { applyPresence(); }) && survives(this, [&] { m_focus.giveBack(); }))
        m_focus.restoreContent();
}

// A modal dialog is never visible where it was declared, so no positioner there makes room for it.
void StageDialog::applyPresence()
{
    if (stage() && !isOutranked())
        stage()->modals().guard(m_guardTime, m_presented && isModal()
                                                 ? ModalStack::Change::ModalAppears
                                                 : ModalStack::Change::Other);
    const bool wasPresenting = std::exchange(m_presenting, true);
    if ((m_presented && !survives(this, [&] { updateLift(); }))
        || !survives(this, [&] { setVisible(m_presented); }))
        return;
    m_presenting = wasPresenting;
    if (survives(this, [&] { updateLift(); }))
        followVisibility();
}

// Whether it comes or goes beneath another modal, which that must not disturb.
bool StageDialog::isOutranked() const
{
    const ModalStack &modals = stage()->modals();
    const QQuickItem *top = modals.topModal();
    if (!top || top == this)
        return false;
    const bool rises = isModal() && !isBlocking();
    return rises ? top->property("priority").toInt() < m_priority : modals.blocks(this);
}

void StageDialog::setOpened(bool opened)
{
    if (std::exchange(m_opened, opened) != opened)
        Q_EMIT openedChanged();
}

} // namespace touchstage
