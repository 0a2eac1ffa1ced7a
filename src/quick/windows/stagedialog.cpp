#include "stagedialog.h"

#include "accessiblewindow.h"
#include "items/itemtree.h"
#include "modal/modalstack.h"
#include "nesting.h"
#include "qt/destruction.h"
#include "stage/stagehost.h"
#include "types/misuse.h"
#include "types/stage.h"

#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

using State = DialogState::Phase;

StageDialog::StageDialog()
{
    m_movable = false;
    setModal(true);
    setVisible(false);
    m_placement.emplace(this);
    connect(this, &StageDialog::priorityChanged, this, &StageDialog::updateStanding);
    connect(this, &StageDialog::guardTimeChanged, this, [this] {
        if (m_guardTime < 0)
            qmlWarning(this) << "guardTime must be 0 or more, not " << m_guardTime;
    });
    connect(this, &StageDialog::dimColorChanged, this, &StageDialog::updateStanding);
    connect(this, &StageWindow::footerChanged, this, &StageDialog::wireFooter);
    connect(&m_owner, &DialogOwner::changed, this, &StageDialog::ownerChanged);
    connect(&m_owner, &DialogOwner::mayBeGone, this, &StageDialog::checkOwner);
}

StageDialog::~StageDialog()
{
    m_owner.disconnect(this);
    m_closingPromise.resolve(m_result);
    m_promise.resolve(Rejected);
}

// Opening

QJSValue StageDialog::ask()
{
    QJSEngine *engine = qmlEngine(this);
    QJSValue promise = engine ? m_promise.value(*engine) : QJSValue();
    open();
    return promise;
}

bool StageDialog::mayOpen()
{
    if (m_retired || !Nesting::admits(this, Nesting::Opening))
        return false;
    if (!stage())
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
    if (!isComponentComplete() || m_state.phase() == State::Closing) {
        m_openLater = true;
        if (m_exit.isPlaying()) {
            m_exit.skip();
            finishClosing();
        }
        return;
    }
    m_openLater = false;
    if (m_state.phase() != State::Closed)
        return;
    // One that is the value of a property is nobody's child item.
    if (!parentItem() && !m_retired)
        setParentItem(owner() ? owner() : itemOf(parent()));
    if (!mayOpen()) {
        setVisible(false);
        return m_promise.resolve(Rejected);
    }

    const Nesting nesting(Nesting::Opening);
    m_state.open();
    // Any handler may close the dialog, open it anew, or destroy it.
    const auto goesOn = [this, alive = QPointer(this), opening = m_state.opening()] {
        return alive && m_state.opening() == opening && m_state.phase() == State::Opening;
    };
    m_owner.forgetIfDestroyed();
    m_focus.rememberOutside();
    Q_EMIT aboutToShow();
    if (goesOn())
        checkOwner();
    if (goesOn())
        show();
    if (goesOn()) {
        m_placement->beginAnimation();
        m_enter.play(this, [this] { finishOpening(); });
    }
}

void StageDialog::finishOpening()
{
    m_placement->endAnimation();
    const QPointer<StageDialog> alive = this;
    if (!m_state.finishOpening())
        return;
    layOut();
    warnOfBadScale(this);
    setOpened(true);
    if (alive && m_opened)
        Q_EMIT opened();
}

void StageDialog::show()
{
    const QPointer<StageDialog> alive = this;
    m_presented = true;
    m_focus.rememberOutside();
    m_focus.rememberContent();
    applyPresence();
    if (!alive || !m_presented)
        return;
    layOut(Settle::Now);
    announceOpening(this);
    if (isModal())
        return;
    m_outsideTap = std::make_unique<OutsideTap>(this, [this] {
        if (!isModal())
            dismissByTap();
    });
    toFront();
    giveFocus(this);
}

void StageDialog::hide()
{
    if (!std::exchange(m_presented, false))
        return setVisible(false);
    const QPointer<StageDialog> alive = this;
    m_outsideTap.reset();
    announceClosing(this);
    applyPresence();
    if (alive)
        m_focus.giveBack();
    if (alive)
        m_focus.restoreContent();
}

// A modal dialog is never visible where it was declared, so no positioner there makes room for it.
void StageDialog::applyPresence()
{
    const QPointer<StageDialog> alive = this;
    if (stage() && !isOutranked())
        stage()->modals().guard(m_guardTime);
    const bool wasPresenting = std::exchange(m_presenting, true);
    if (m_presented)
        updateLift();
    if (alive)
        setVisible(m_presented);
    if (!alive)
        return;
    m_presenting = wasPresenting;
    updateLift();
    if (alive)
        followVisibility();
}

// Whether it comes or goes beneath another modal, which that must not disturb.
bool StageDialog::isOutranked() const
{
    const ModalStack &modals = stage()->modals();
    const QQuickItem *top = modals.topModal();
    if (!top || top == this)
        return false;
    const bool rises = isModal() && !modals.modals().contains(this);
    return rises ? top->property("priority").toInt() < m_priority : modals.blocks(this);
}

void StageDialog::setOpened(bool opened)
{
    if (std::exchange(m_opened, opened) != opened)
        Q_EMIT openedChanged();
}

// Closing

void StageDialog::close()
{
    done(Rejected);
}

void StageDialog::accept()
{
    done(Accepted);
}

void StageDialog::reject()
{
    done(Rejected);
}

void StageDialog::done(const QJSValue &result)
{
    if (!std::exchange(m_openLater, false))
        return requestClose(result, ClosedByCall);
    // An opening that was only due may have been asked for by showing it.
    m_promise.resolve(result);
    if (!m_presented)
        setVisible(false);
}

void StageDialog::setClosePolicy(ClosePolicy policy)
{
    if (std::exchange(m_closePolicy, policy) != policy)
        Q_EMIT closePolicyChanged();
}

void StageDialog::dismissByKey()
{
    if (m_closePolicy & CloseOnEscape)
        requestClose(Rejected, ClosedByEscape);
}

void StageDialog::dismissByTap()
{
    if (m_closePolicy & CloseOnTapOutside)
        requestClose(Rejected, ClosedByTapOutside);
}

void StageDialog::requestClose(const QJSValue &result, CloseReason reason, Veto veto)
{
    if (veto == Veto::Ignored && m_exit.isPlaying()) {
        m_exit.skip();
        return finishClosing();
    }
    if (!m_state.requestClose())
        return;
    const Nesting nesting(Nesting::Asking);
    const QPointer<StageDialog> alive = this;
    CloseRequest request(result, reason);
    QQmlEngine::setObjectOwnership(&request, QQmlEngine::CppOwnership);
    Q_EMIT closing(&request);
    if (!alive)
        return;
    if (request.isAccepted() || veto == Veto::Ignored)
        return commitClose(result, reason, isOrphaned() ? Veto::Ignored : veto);

    m_state.veto();
    if (m_state.phase() == State::Opening && m_presented && !m_presenting && !m_enter.isPlaying())
        finishOpening();
    if (alive)
        checkOwner();
    if (alive && m_presented && !m_presenting)
        followVisibility();
}

// With no exit animation the dialog is gone before its result is told, so that those handlers can
// move the focus to the page.
void StageDialog::commitClose(const QJSValue &result, CloseReason reason, Veto veto)
{
    const QPointer<StageDialog> alive = this;
    const bool animates = exit() && m_presented && veto == Veto::Allowed;
    m_state.commit();
    m_closingPromise = std::exchange(m_promise, {});
    m_result = result;
    m_closeReason = reason;
    m_enter.skip();

    const std::function<void()> steps[] = {
        [&] { Q_EMIT resultChanged(); },
        [&] { Q_EMIT closeReasonChanged(); },
        [&] { setOpened(false); },
        [&] { animates ? beginLeaving() : hide(); },
        [&] {
            if (result.isNumber() && result.toNumber() == Rejected)
                Q_EMIT rejected();
            else
                Q_EMIT accepted();
        },
    };
    for (const std::function<void()> &step : steps) {
        if (alive)
            step();
    }
    if (!alive)
        return;
    if (!animates || m_openLater || !isVisible() || isOrphaned())
        return finishClosing();
    m_placement->beginAnimation();
    m_exit.play(this, [this] { finishClosing(); });
}

// It stays on the screen for its exit animation, but takes no more input.
void StageDialog::beginLeaving()
{
    const QPointer<StageDialog> alive = this;
    const QPointer<Stage> host = stage();
    if (host && !isOutranked())
        host->modals().guard(0);
    updateStanding();
    if (alive && host)
        host->router().cancelTouches(node(), CancelReason::Removed);
    // Only a modal has a blocker to shut.
    if (alive && !isModal())
        setPartsEnabled(false);
}

void StageDialog::finishClosing()
{
    const Nesting nesting(Nesting::Closing);
    const QPointer<StageDialog> alive = this;
    hide();
    if (!alive)
        return;
    setPartsEnabled(true);
    m_exit.undo(this);
    m_placement->reset();
    if (!m_state.finishClosing())
        return;
    Promise promise = std::exchange(m_closingPromise, {});
    const QJSValue result = m_result;
    Q_EMIT closed();
    promise.resolve(result);
    if (alive && std::exchange(m_openLater, false))
        open();
}

// The owner

void StageDialog::setOwner(QQuickItem *owner)
{
    const QPointer<StageDialog> alive = this;
    m_owner.give(owner);
    if (alive)
        checkOwner();
}

bool StageDialog::isOrphaned() const
{
    const Stage *host = stage();
    return m_retired || !host || !host->isVisible() || m_owner.isGoneFrom(*host);
}

void StageDialog::checkOwner()
{
    if (m_state.phase() != State::Closed && isOrphaned())
        requestClose(Rejected, ClosedWithOwner, Veto::Ignored);
}

// One that covers the window is no longer among the Stage's children, and is not hidden with them.
void StageDialog::followStageVisibility()
{
    const QPointer<StageDialog> alive = this;
    updateLift();
    if (alive)
        checkOwner();
}

void StageDialog::retire()
{
    m_retired = true;
    checkOwner();
}

// Looks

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

StageWindow::Standing StageDialog::standing() const
{
    return {m_priority, m_dimColor, m_state.phase() == State::Closing};
}

QSizeF StageDialog::largestSize() const
{
    const Stage *host = stage();
    if (!host || host->size().isEmpty())
        return StageWindow::largestSize();
    return {host->width(), std::max<qreal>(0, host->height() - host->bottomInset())};
}

void StageDialog::place()
{
    if (!m_presented)
        return;
    Qt::Orientations sized;
    sized.setFlag(Qt::Horizontal, widthValid());
    sized.setFlag(Qt::Vertical, heightValid());
    m_placement->limit(largestSize(), sized);
    position();
}

void StageDialog::position()
{
    using Reach = DialogPlacement::Reach;
    const Stage *host = stage();
    if (!m_presented || !host || host->size().isEmpty())
        return;
    const QRectF room(QPointF(), largestSize());
    m_placement->position(isModal() ? room : host->mapRectToItem(parentItem(), room),
                          m_keepWithinStage ? Reach::WithinRoom : Reach::Anywhere);
}

void StageDialog::wireFooter()
{
    if (m_wiredFooter) {
        disconnect(m_wiredFooter, nullptr, this, SLOT(accept()));
        disconnect(m_wiredFooter, nullptr, this, SLOT(reject()));
    }
    m_wiredFooter = footer();
    const QMetaObject *type = footer() ? footer()->metaObject() : nullptr;
    if (type && type->indexOfSignal("accepted()") >= 0)
        connect(footer(), SIGNAL(accepted()), this, SLOT(accept()));
    if (type && type->indexOfSignal("rejected()") >= 0)
        connect(footer(), SIGNAL(rejected()), this, SLOT(reject()));
}

// The item

void StageDialog::classBegin()
{
    StageWindow::classBegin();
    callWhenSceneIsComplete(this, SLOT(openIfAsked()));
    callBeforeDestruction(this, SLOT(retire()));
}

void StageDialog::componentComplete()
{
    StageWindow::componentComplete();
    // With `visible: true` it opens in a moment. Until then a Column would place it.
    const QQuickItem *outer = parentItem();
    if (isVisible() && isModal() && isA(outer, Stock::BasePositioner, Stock::Layout)) {
        m_openLater = true;
        setVisible(false);
    }
}

void StageDialog::openIfAsked()
{
    if (m_openLater || isVisible())
        open();
}

void StageDialog::itemChange(ItemChange change, const ItemChangeData &data)
{
    const QPointer<StageDialog> alive = this;
    const bool byUs = isBeingMoved();
    StageWindow::itemChange(change, data);
    if (!alive || byUs || !m_placement)
        return;
    if (change == ItemParentHasChanged) {
        // A closed dialog with `focus: true` must not take the keys from the page.
        if (!m_presented)
            setFocus(false);
        m_owner.followHome(home());
        if (alive)
            checkOwner();
    } else if (change == ItemVisibleHasChanged && isComponentComplete()) {
        followVisibility();
    } else if (change == ItemActiveFocusHasChanged && data.boolValue && !m_presented) {
        m_focus.giveBack();
    }
}

// Showing it opens it and hiding it closes it, whoever does so and whenever.
void StageDialog::followVisibility()
{
    if (isVisible() && !m_presented) {
        open();
    } else if (!isVisible() && m_presented) {
        const bool withOwner = (parentItem() && !parentItem()->isVisible()) || isOrphaned();
        requestClose(Rejected, withOwner ? ClosedWithOwner : ClosedByCall, Veto::Ignored);
    }
}

void StageDialog::geometryChange(const QRectF &now, const QRectF &before)
{
    const QPointer<StageDialog> alive = this;
    StageWindow::geometryChange(now, before);
    if (alive && m_placement && m_placement->noteChange(now, before))
        position();
}

// A modal dialog hears of these keys from the Stage, which never lets them pass.
void StageDialog::keyPressEvent(QKeyEvent *event)
{
    const bool dismisses = ModalStack::isDismissKey(event->key());
    event->setAccepted(dismisses && !isModal() && (m_closePolicy & CloseOnEscape));
    if (event->isAccepted() && !event->isAutoRepeat())
        dismissByKey();
}

} // namespace touchstage
