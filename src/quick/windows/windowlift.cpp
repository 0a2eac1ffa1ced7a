// How a StageWindow follows its Stage, and is lifted above the content while it is modal.
#include "stagewindow.h"

#include "items/survives.h"
#include "modalmover.h"
#include "nesting.h"
#include "qt/controls/popups.h"
#include "stage/stagehost.h"
#include "types/stage.h"
#include "windownode.h"

#include <QtCore/QTimer>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

using Seat = ModalMover::Seat;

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
    return m_mover->seat() == Seat::Modal;
}

void StageWindow::followStage()
{
    if (Stage *now = stage(); now != m_stage) {
        if (m_stage)
            m_stage->disconnect(this);
        m_stage = now;
        if (now) {
            connect(now, &Stage::widthChanged, this, &StageWindow::fitStage);
            connect(now, &Stage::heightChanged, this, &StageWindow::fitStage);
            connect(now, &Stage::bottomInsetChanged, this, [this] { layOut(); });
            connect(now, &Stage::visibleChanged, this, &StageWindow::followStageVisibility);
            layOut();
            m_parking.settle();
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

// A modal that nobody can see must not block the window.
void StageWindow::updateLift()
{
    if (!isComponentComplete() || m_mover->isMoving()
        || ((needsLift() || m_mover->isUp()) && m_mover->awaitsMove()))
        return;
    Stage *host = stage();
    updateSight();
    if (!needsLift() || (m_mover->isUp() && isBlocking() != m_modal) || !host || !host->isVisible()
        || !isPresented() || !m_sight.isOnScreen())
        lower();
    else if (!m_mover->isUp() && !m_mover->isHomeInFlux())
        raise(*host);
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
    const auto lift = [&] {
        m_mover->raise(host.modals(), m_modal ? Seat::Modal : Seat::Modeless, standing().priority);
    };
    // A handler may hide or move it on the way.
    if (survives(this, lift, [&] { updateStanding(); }))
        followStage();
}

void StageWindow::lower()
{
    const bool wasUp = m_mover->isUp();
    const bool seatIsHidden = wasUp && parentItem() && !parentItem()->isVisible();
    if (!survives(
            this, [&] { m_node->setModal(false); }, [&] { m_mover->lower(); })
        || !wasUp)
        return;
    // A handler may have made it modal again on the way, or shown the Stage that Qt is hiding. Qt
    // would then go on to hide each new seat.
    if (seatIsHidden)
        QTimer::singleShot(0, this, &StageWindow::followStage);
    else
        followStage();
}

void StageWindow::updateStanding()
{
    if (!m_mover->isUp())
        return;
    const Standing now = standing();
    if (survives(this, [&] { m_node->setModal(isBlocking()); }))
        m_mover->change({now.priority, now.dimColor, now.leaving, [this] { dismissByKey(); }});
}

} // namespace touchstage
