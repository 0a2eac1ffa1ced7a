#include "stagedialog.h"

#include "delivery/bridge.h"
#include "delivery/modalhost.h"
#include "lifeline.h"
#include "stage.h"

#include <QtCore/QScopedValueRollback>
#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>
#include <QtQuick/QQuickWindow>

namespace touchstage {

using State = DialogState::Phase;

namespace {

thread_local int nestedOpenings = 0;

} // namespace

StageDialog::StageDialog()
{
    m_movable = false;
    setModal(true);
    setVisible(false);
    m_placement.emplace(this);
    connect(this, &StageDialog::priorityChanged, this, &StageDialog::updateStanding);
    connect(this, &StageDialog::dimColorChanged, this, &StageDialog::updateStanding);
    connect(this, &StageWindow::footerChanged, this, &StageDialog::wireFooter);
}

StageDialog::~StageDialog()
{
    for (const QMetaObject::Connection &connection : m_ownerConnections)
        disconnect(connection);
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
    if (m_retired)
        return false;
    if (!stage())
        qmlWarning(this) << "cannot open: it is not inside a Stage";
    else if (nestedOpenings >= maximumNesting)
        qmlWarning(this) << "cannot open: handlers have opened dialogs " << maximumNesting
                         << " deep";
    else if (isModal() && stage()->modalDepth() >= ModalHost::maximumModals)
        qmlWarning(this) << "cannot open: " << ModalHost::maximumModals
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
    if (!mayOpen()) {
        setVisible(false);
        return m_promise.resolve(Rejected);
    }

    const QScopedValueRollback nesting(nestedOpenings, nestedOpenings + 1);
    m_state.open();
    // Any handler may close the dialog, open it anew, or destroy it.
    const auto goesOn = [this, alive = QPointer(this), opening = m_state.opening()] {
        return alive && m_state.opening() == opening && m_state.phase() == State::Opening;
    };
    watchOwner();
    Q_EMIT aboutToShow();
    if (goesOn())
        checkOwner();
    if (goesOn())
        present(true);
    if (goesOn()) {
        m_placement->setAnimating(true);
        m_enter.play(this, [this] { finishOpening(); });
    }
}

void StageDialog::finishOpening()
{
    m_placement->setAnimating(false);
    m_enter.undo(nullptr);
    const QPointer<StageDialog> alive = this;
    if (!m_state.finishOpening())
        return;
    layOut();
    setOpened(true);
    if (alive && m_opened)
        Q_EMIT opened();
}

void StageDialog::present(bool presented)
{
    if (std::exchange(m_presented, presented) == presented)
        return;
    const QPointer<StageDialog> alive = this;
    if (Stage *host = stage(); host && isModal())
        host->bridge().modals().guard(m_guardTime);
    m_presenting = true;
    if (presented)
        updateLift();
    if (alive)
        setVisible(m_presented);
    if (!alive)
        return;
    m_presenting = false;
    updateLift();
    if (alive && m_presented)
        layOut();
    if (alive && m_presented && !isModal())
        forceActiveFocus(Qt::PopupFocusReason);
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
    if (std::exchange(m_openLater, false))
        m_promise.resolve(result);
    requestClose(result, ClosedByCall);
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
        [&] {
            if (Stage *host = stage(); host && isModal() && animates)
                host->bridge().modals().guard(0);
            animates ? updateStanding() : present(false);
        },
        [&] { Q_EMIT(result.isNumber() && result.toNumber() == 0 ? rejected() : accepted()); },
    };
    for (const std::function<void()> &step : steps) {
        if (alive)
            step();
    }
    if (!alive)
        return;
    if (!animates || m_openLater || isOrphaned())
        return finishClosing();
    m_placement->setAnimating(true);
    m_exit.play(this, [this] { finishClosing(); });
}

void StageDialog::finishClosing()
{
    const QPointer<StageDialog> alive = this;
    present(false);
    if (!alive)
        return;
    m_exit.undo(this);
    m_placement->setAnimating(false);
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

QQuickItem *StageDialog::owner() const
{
    if (m_ownership != Ownership::Declared)
        return m_owner;
    const auto *frame = qobject_cast<Frame *>(home());
    return frame ? frame->owner() : home();
}

void StageDialog::setOwner(QQuickItem *owner)
{
    const bool changed = owner != this->owner();
    m_ownership = owner ? Ownership::Given : Ownership::None;
    m_owner = owner;
    watchOwner();
    if (changed)
        Q_EMIT ownerChanged();
    if (m_state.phase() != State::Closed)
        checkOwner();
}

void StageDialog::watchOwner()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_ownerConnections, {}))
        disconnect(connection);
    if (const QQuickItem *item = owner()) {
        m_ownerConnections = {
            connect(item, &QQuickItem::visibleChanged, this, &StageDialog::checkOwner),
            connect(item, &QQuickItem::windowChanged, this, &StageDialog::checkOwner),
            connect(item, &QObject::destroyed, this, &StageDialog::checkOwner)};
    }
}

bool StageDialog::isOrphaned() const
{
    const Stage *host = stage();
    if (m_retired || !host || !host->isVisible())
        return true;
    if (m_ownership == Ownership::None)
        return false;
    const QQuickItem *item = owner();
    // A Stage that changes windows takes the owner along.
    return !item || !item->isVisible() || (!item->window() && Stage::of(item) != host);
}

void StageDialog::checkOwner()
{
    if (m_state.phase() == State::Closed && m_ownership == Ownership::Given && !m_owner)
        m_ownership = Ownership::None;
    if (m_state.phase() != State::Closed && isOrphaned())
        requestClose(Rejected, ClosedWithOwner, Veto::Ignored);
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
    const Stage *host = stage();
    if (!m_presented || !host || host->size().isEmpty())
        return;
    Qt::Orientations sized;
    sized.setFlag(Qt::Horizontal, widthValid());
    sized.setFlag(Qt::Vertical, heightValid());
    const QRectF room(QPointF(), largestSize());
    m_placement->fit(isModal() ? room : host->mapRectToItem(parentItem(), room), sized);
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
    m_openLater |= isVisible();
}

void StageDialog::openIfAsked()
{
    if (m_openLater)
        open();
}

void StageDialog::itemChange(ItemChange change, const ItemChangeData &data)
{
    const QPointer<StageDialog> alive = this;
    const bool byUs = m_presenting || isBeingMoved();
    StageWindow::itemChange(change, data);
    if (!alive || byUs || !m_placement || !isComponentComplete())
        return;
    if (change == ItemParentHasChanged) {
        watchOwner();
        Q_EMIT ownerChanged();
        checkOwner();
    } else if (change == ItemVisibleHasChanged && data.boolValue
               && m_state.phase() == State::Closed) {
        open();
    } else if (change == ItemVisibleHasChanged && !data.boolValue && m_presented) {
        const bool hiddenWithParent = parentItem() && !parentItem()->isVisible();
        requestClose(Rejected, hiddenWithParent || isOrphaned() ? ClosedWithOwner : ClosedByCall,
                     Veto::Ignored);
    }
}

void StageDialog::geometryChange(const QRectF &now, const QRectF &before)
{
    StageWindow::geometryChange(now, before);
    if (m_placement && m_placement->noteChange(now, before))
        polish();
}

} // namespace touchstage
