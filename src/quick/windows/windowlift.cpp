// How a StageWindow follows its Stage, and is lifted above the content while it is modal.
#include "stagewindow.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "modal/windowstack.h"
#include "modalmover.h"
#include "nesting.h"
#include "qt/controls/popups.h"
#include "stage/stagehost.h"
#include "types/repeaterguard.h"
#include "types/stage.h"
#include "windownode.h"

#include <QtCore/QTimer>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

using Mode = ModalLevel::Mode;

Stage *StageWindow::stage() const
{
    return Stage::of(this);
}

QQuickItem *StageWindow::home() const
{
    return m_mover->home();
}

bool StageWindow::isBeingMoved() const
{
    return m_mover->isMoving();
}

// In a Controls popup it is outside its Stage, where no Actor gets input.
bool StageWindow::needsLift() const
{
    return m_modal || (popupItemAround(home()) && !StageHost::of(home()));
}

bool StageWindow::isBlocking() const
{
    return m_mover->mode() == Mode::Modal;
}

void StageWindow::pinRows(QQuickItem *owner)
{
    RepeaterGuard::guardAround(this);
    m_rowPin = RowPin::create(*this, owner);
    // The release that would answer it may come before the event loop has told of a removal.
    if (const StageHost *host = StageHost::of(stage()))
        connect(host, &StageHost::aboutToRoute, m_rowPin.get(), &RowPin::checkRemoval);
    connect(m_rowPin.get(), &RowPin::rowLost, this, &StageWindow::loseRow);
}

void StageWindow::updatePin()
{
    const bool isPageHidden = home() && !home()->isVisible();
    if (!m_modal || (!m_mover->isUp() && !isPageHidden))
        m_rowPin.reset();
    else if (m_mover->isUp() && !m_rowPin)
        pinRows(nullptr);
}

void StageWindow::followStage()
{
    if (Stage *now = stage(); now != m_stage) {
        m_stage = now;
        // To disconnect from the Stage would be to search through all of its windows.
        m_stageWatch = std::make_unique<QObject>();
        if (const QObject *watch = m_stageWatch.get(); now) {
            connect(now, &Stage::widthChanged, watch, [this] { fitStage(); });
            connect(now, &Stage::heightChanged, watch, [this] { fitStage(); });
            connect(now, &Stage::bottomInsetChanged, watch, [this] { layOut(); });
            connect(now, &Stage::visibleChanged, watch, [this] { followStageVisibility(); });
            layOut();
            m_placement.settle();
        }
    }
    updateLift();
}

bool StageWindow::isPresented() const
{
    return isVisible() && home() && home()->isVisible() && Stage::of(home()) == stage();
}

void StageWindow::updateSight()
{
    m_sight.watch(isWaiting() || (needsLift() && isPresented()) ? stage() : nullptr);
}

// One that is visible while it waits must not be seen or pressed where it was declared.
bool StageWindow::wantsLevel() const
{
    if (isWaiting())
        return StageWindow::isPresented();
    return needsLift() && isPresented();
}

// A modal that nobody can see or answer must not block the window.
Mode StageWindow::dueMode() const
{
    if (!isPresented() || !m_sight.isUsable()
        || (m_modal && m_sight.hasFaded() && !isInTransition()))
        return Mode::Suspended;
    return m_modal ? Mode::Modal : Mode::Modeless;
}

ModalLevel::Settings StageWindow::dueSettings()
{
    ModalLevel::Settings due = settings();
    due.mode = dueMode();
    due.popupItem = popupItemAround(home());
    return due;
}

void StageWindow::updateLift()
{
    if (!isComponentComplete() || m_mover->isMoving()
        || ((needsLift() || isWaiting() || m_mover->isUp()) && m_mover->awaitsMove()))
        return;
    Stage *host = stage();
    updateSight();
    const auto move = [&] {
        if (!wantsLevel() || (m_mover->isUp() && m_wasRaisedAsModal != m_modal) || !host
            || !host->isVisible())
            lower();
        else if (!m_mover->isUp() && !m_mover->isHomeInFlux())
            raise(*host);
        else if (m_mover->isUp() && m_mover->mode() != dueMode())
            changeMode();
    };
    // A window that stops being modal but stays visible stays in front, and keeps the focus.
    const bool staysOpen = m_mover->isUp() && m_wasRaisedAsModal && !m_modal && isPresented();
    const QPointer<QQuickItem> focus = staysOpen ? focusItemOf(window()) : nullptr;
    const auto keepFocus = [&] {
        if (staysOpen)
            toFront();
        if (WindowStack *stages = encloses(this, focus) ? WindowStack::find(window()) : nullptr)
            stages->focus().giveTo(focus);
    };
    if (survives(this, move, keepFocus) && !m_mover->isHomeInFlux())
        updatePin();
}

void StageWindow::giveFocusBack()
{
    WindowStack *stages = WindowStack::find(window());
    if (stages && encloses(this, focusItemOf(window())) && stages->focus().hasWayBack())
        stages->focus().giveBackFrom(this);
}

void StageWindow::raise(Stage &host)
{
    if (m_modal && host.modalDepth() >= ModalStack::maximumModals) {
        qmlWarning(this) << "is not shown: " << ModalStack::maximumModals
                         << " modals are open already";
        return setVisible(false);
    }
    if (!Nesting::admits(this, Nesting::Lifting))
        return setVisible(false);
    const Nesting nesting(Nesting::Lifting);
    m_wasRaisedAsModal = m_modal;
    const auto lift = [&] { m_mover->raise(host.modals(), dueSettings()); };
    // A handler may hide or move it on the way.
    if (survives(this, lift, [&] { updateSettings(); }))
        followStage();
}

// A program may enable the Stage whenever the modal goes, and disable it whenever that comes.
void StageWindow::changeMode()
{
    const bool resumes = dueMode() != Mode::Suspended;
    if (resumes && !Nesting::admits(this, Nesting::Lifting))
        return;
    if (!resumes && m_sight.hasFaded())
        m_sight.warnOfFading();
    const Nesting nesting(Nesting::Lifting);
    if (!resumes || survives(this, [&] { resume(); }))
        updateSettings();
}

void StageWindow::setNodeMode(std::optional<Mode> mode)
{
    survives(
        this, [&] { m_node->setModal(mode == Mode::Modal); },
        [&] { m_node->setSuspended(mode == Mode::Suspended); });
}

void StageWindow::lower()
{
    const bool wasUp = m_mover->isUp();
    const bool containerIsHidden = wasUp && parentItem() && !parentItem()->isVisible();
    if (!survives(
            this, [&] { setNodeMode({}); }, [&] { m_mover->lower(); })
        || !wasUp)
        return;
    // A handler may have made it modal again on the way, or shown the Stage that Qt is hiding. Qt
    // would then go on to hide each new container.
    if (containerIsHidden)
        QTimer::singleShot(0, this, &StageWindow::followStage);
    else
        followStage();
}

void StageWindow::updateSettings()
{
    if (!m_mover->isUp())
        return;
    // The node's cancels run handlers, which may change what is due.
    const Mode mode = dueMode();
    if (!survives(this, [&] { setNodeMode(mode); }))
        return;
    if (mode == dueMode())
        m_mover->change(dueSettings());
    else
        updateSettings();
}

} // namespace touchstage
