// How a StageDialog is asked to close, and gives its result.
#include "stagedialog.h"

#include "closerequest.h"
#include "items/survives.h"
#include "modal/modalstack.h"
#include "types/stage.h"
#include "windows/nesting.h"
#include "windows/windowlayout.h"

#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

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
    const bool isNo =
        result.isUndefined() || result.isNull() || (result.isBool() && !result.toBool());
    const QJSValue answer = isNo ? QJSValue(Rejected) : result;
    if (!std::exchange(m_openLater, false))
        return requestClose(answer, ClosedByCall);
    // An opening that was only due may have been asked for by showing it.
    stopWaiting();
    m_promise.resolve(answer);
    if (!m_presented)
        setVisible(false);
}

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
    CloseRequest request(result, reason);
    QQmlEngine::setObjectOwnership(&request, QQmlEngine::CppOwnership);
    // What a handler asks from here on is a new question, which this result does not answer.
    Promise asked = std::exchange(m_promise, {});
    if (!survives(this, [&] { Q_EMIT closing(&request); }))
        return asked.resolve(Rejected);
    if (request.isAccepted() || veto == Veto::Ignored) {
        m_closingPromise = asked;
        m_openLater = m_promise.isPending();
        return commitClose(result, reason, isOrphaned() ? Veto::Ignored : veto);
    }
    if (m_promise.isPending())
        asked.resolve(Rejected);
    else
        m_promise = asked;

    m_state.veto();
    const auto resumeOpening = [&] {
        if (m_state.phase() == Phase::Opening && m_presented && !m_presenting
            && !m_enter.isPlaying())
            finishOpening();
    };
    if (survives(this, resumeOpening, [&] { checkOwner(); }) && m_presented && !m_presenting)
        followVisibility();
}

// With no exit animation the dialog is gone before its result is told, so that those handlers can
// move the focus to the page.
void StageDialog::commitClose(const QJSValue &result, CloseReason reason, Veto veto)
{
    const bool animates = exit() && m_presented && veto == Veto::Allowed;
    m_state.commit();
    m_result = result;
    m_closeReason = reason;
    m_enter.skip();

    const bool rejects = result.isNumber() && result.toNumber() == Rejected;
    if (!survives(
            this, [&] { Q_EMIT resultChanged(); }, [&] { Q_EMIT closeReasonChanged(); },
            [&] { setOpened(false); }, [&] { animates ? beginLeaving() : hide(); },
            [&] { Q_EMIT rejects ? rejected() : accepted(); }))
        return;
    if (!animates || m_openLater || !isVisible() || isOrphaned())
        return finishClosing();
    m_placement->beginAnimation();
    m_exit.play(this, [this] { finishClosing(); });
}

// It stays on the screen for its exit animation, but takes no more input.
void StageDialog::beginLeaving()
{
    const QPointer<Stage> host = stage();
    if (host && !isOutranked())
        host->modals().guard(0);
    const auto cancelTouches = [&] {
        if (host)
            host->router().cancelTouches(node(), CancelReason::Removed);
    };
    // Only a modal has a blocker to shut.
    if (survives(
            this, [&] { updateStanding(); }, cancelTouches)
        && !isModal())
        layout().setEnabled(false);
}

void StageDialog::finishClosing()
{
    const Nesting nesting(Nesting::Closing);
    if (!survives(this, [&] { hide(); }))
        return;
    layout().setEnabled(true);
    m_exit.undo(this);
    m_placement->reset();
    if (!m_state.finishClosing())
        return;
    m_rowPin.reset();
    Promise promise = std::exchange(m_closingPromise, {});
    const QJSValue result = m_result;
    if (survives(this, [&] { Q_EMIT closed(), promise.resolve(result); })
        && std::exchange(m_openLater, false))
        open();
}

} // namespace touchstage
