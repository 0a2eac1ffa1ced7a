// How a StageDialog that is opened while nobody could see it waits until somebody can.
#include "stagedialog.h"

#include "items/survives.h"
#include "modal/windowstack.h"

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

bool StageDialog::canBeSeen()
{
    sight().watch(stage());
    return sight().check() && !isOrphaned() && (isModal() || home()->isVisible())
           && !isInOpeningPopup(home(), stage()->window());
}

void StageDialog::wait()
{
    m_openLater = true;
    if (!std::exchange(m_waiting, true)) {
        m_owner.goLast();
        pinRows(owner());
        if (QQuickWindow *screen = stage()->window())
            screen->update();
    }
    // Where `visible` has opened it, that stays true if it can, so that its binding may take it
    // back.
    if (!sight().check()) {
        updateLift();
    } else if (isVisible()) {
        m_waiting = false;
        if (survives(this, [&] { setVisible(false); }) && m_openLater) {
            m_waiting = true;
            updateSight();
        }
    }
}

void StageDialog::stopWaiting()
{
    m_waiting = false;
    m_waitWarning.reset();
    m_rowPin.reset();
    updateSight();
}

// Only one that `visible` has opened is visible while it waits. It opens anew when its page is
// shown.
void StageDialog::hideWhileWaiting()
{
    if (parentItem() && parentItem()->isVisible())
        return reject();
    m_openLater = false;
    stopWaiting();
}

void StageDialog::checkWait()
{
    if (!m_waiting)
        return;
    if (m_retired || m_owner.isDestroyed())
        reject();
    else if (stage() && canBeSeen())
        open();
}

// A page that is about to be shown takes no longer than a transition. The time that the program
// takes to start does not count.
void StageDialog::checkWaitAtFrame()
{
    if (!m_waiting || !survives(this, [&] { checkWait(); }) || !m_waiting || m_waitWarning
        || !stage())
        return;
    constexpr int patience = 750;
    m_waitWarning.emplace().start(WindowClock::of(stage()->window()), patience,
                                  [this] { sight().warnOfWait(); });
}

} // namespace touchstage
