#include "dialogwindow.h"

#include "items/survives.h"
#include "modal/windowstack.h"
#include "windows/accessiblewindow.h"

#include <QtQml/qqmlinfo.h>

namespace touchstage {

DialogWindow::DialogWindow()
{
    m_movable = false;
    m_role = QAccessible::Dialog;
    m_parts = Parts::Unneeded;
    setModal(true);
    setVisible(false);
    placement().centre();
    connect(this, &DialogWindow::priorityChanged, this, &DialogWindow::updateSettings);
    connect(this, &DialogWindow::guardTimeChanged, this, [this] {
        if (m_guardTime < 0)
            qmlWarning(this) << "guardTime must be 0 or more, not " << m_guardTime;
    });
    connect(this, &DialogWindow::dimColorChanged, this, &DialogWindow::updateSettings);
    connect(this, &StageWindow::modalChanged, this, &DialogWindow::watchOutsideTaps);
    connect(this, &StageWindow::modalChanged, this, [this] {
        if (m_state.phase() == DialogState::Phase::Closing)
            stopTakingInput();
    });
    connect(this, &QQuickItem::enabledChanged, this, &DialogWindow::watchOutsideTaps);
    connect(&m_fingers, &DialogFingers::lifted, this, &DialogWindow::updatePolish);
}

DialogWindow::~DialogWindow()
{
    disconnect(this, &QQuickItem::enabledChanged, this, &DialogWindow::watchOutsideTaps);
    delete std::exchange(m_scroller, nullptr);
}

// Coming and going

// A modal dialog is never visible where it was declared, so no positioner there makes room for it.
void DialogWindow::applyPresence()
{
    using Change = ModalStack::Change;
    guard(m_guardTime, isPresented() && isModal() ? Change::ModalAppears : Change::Other);
    if ((!isPresented() || survives(this, [&] { updateLift(); }))
        && survives(this, [&] { setVisible(isPresented()); }))
        updateLift();
}

void DialogWindow::startTakingInput()
{
    m_fingers.watch(stage());
    if (m_scroller) {
        m_scroller->rewind();
        m_scroller->watchFocusIn(this);
    }
    layOut(Settle::Now);
    revealFocus();
    announceOpening(this);
    watchOutsideTaps();
    if (isModal())
        return;
    toFront();
    if (WindowStack *stages = isEnabled() ? WindowStack::find(window()) : nullptr)
        stages->focus().giveTo(this);
}

void DialogWindow::stopTakingInput()
{
    const QPointer<Stage> host = stage();
    guard(0);
    const auto cancelTouches = [&] {
        if (host)
            host->router().cancelTouches(node(), CancelReason::Removed);
    };
    // Only a modal has a blocker to shut.
    if (survives(
            this, [&] { updateSettings(); }, cancelTouches)
        && !isModal())
        layout().setEnabled(false);
}

void DialogWindow::leaveScreen()
{
    m_outsideTap.reset();
    m_fingers.watch(nullptr);
    if (m_scroller)
        m_scroller->watchFocusIn(nullptr);
    announceClosing(this);
    applyPresence();
}

void DialogWindow::guard(int milliseconds, ModalStack::Change change)
{
    if (const Stage *host = stage(); host && !isOutranked(host->modals()))
        host->modals().guard(milliseconds, change);
}

// Whether it comes or goes beneath another modal. That modal must not be guarded for its sake.
bool DialogWindow::isOutranked(const ModalStack &modals) const
{
    const ModalLevel *top = modals.topModalLevel();
    if (!top || top->item() == this)
        return false;
    const bool rises = isModal() && !isBlocking();
    return rises ? top->settings.priority < m_priority : modals.blocks(this);
}

ModalLevel::Settings DialogWindow::settings()
{
    return {m_priority, m_dimColor, m_state.isClosing(), [this] { dismissByKey(); }};
}

// A modal's node reports outside taps, except while it is disabled. Disabled and modeless dialogs
// need this watcher.
void DialogWindow::watchOutsideTaps()
{
    if (!isPresented() || (isModal() && isEnabled()))
        return m_outsideTap.reset();
    if (m_outsideTap)
        return;
    m_outsideTap = std::make_unique<OutsideTap>(this, [this] {
        if (isBlocking() || (!isModal() && isEnabled()))
            dismissByTap();
    });
}

// Size and content

void DialogWindow::createParts()
{
    StageWindow::createParts();
    if (QQuickItem *view = layout().createItem(QStringLiteral("ContentView.qml"))) {
        layout().wrapContent(view);
        m_scroller = new DialogScroller(view, layout().content());
        connect(m_scroller, &DialogScroller::revealIsDue, this, &QQuickItem::polish);
    }
}

void DialogWindow::fitContent()
{
    if (!m_scroller)
        return;
    // Anchors may hold it under the keyboard.
    const qreal room = largestSize().height();
    qreal covered = 0;
    if (const Stage *host = isPresented() ? stage() : nullptr; host && room < host->height()) {
        const qreal bottom = titleBarHeight() + layout().content()->height() + 2 * padding();
        covered = std::max<qreal>(0, bottom - mapFromItem(host, {0, room}).y());
    }
    // Content that is only stretched asks for nothing, and yet may have been written for more room.
    QSizeF wanted = layout().contentSize().wanted();
    if (covered > 0 || height() >= room)
        wanted.setHeight(qInf());
    m_scroller->fit({wanted, padding(), covered});
}

void DialogWindow::revealFocus()
{
    if (m_scroller && !staysStill())
        m_scroller->revealFocus();
}

void DialogWindow::updatePolish()
{
    if (survives(this, [&] { StageWindow::updatePolish(); }))
        revealFocus();
}

void DialogWindow::geometryChange(const QRectF &now, const QRectF &before)
{
    if (survives(this, [&] { StageWindow::geometryChange(now, before); })
        && placement().noteResize(now.size(), before.size()) && !staysStill())
        updatePosition();
}

} // namespace touchstage
