#include "modalmover.h"

#include "modal/windowfocus.h"
#include "qt/controls/inheritance.h"
#include "stage/stagehost.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

ModalMover::ModalMover(QQuickItem *window) : m_window(window)
{
    connect(&m_homeMove, &WindowMove::finished, this, &ModalMover::announceHome);
}

// The only sign of such a move is that Qt has put the window's focus aside.
bool ModalMover::awaitsMove()
{
    if (m_awaitingMove && m_homeMove.isUnderWay())
        return true;
    const QQuickItem *scope = m_window->parentItem();
    while (scope && !scope->isFocusScope())
        scope = scope->parentItem();
    const bool isAside = scope && m_window->hasFocus() && scope->scopedFocusItem() != m_window;
    m_awaitingMove = isAside && !m_awaitingMove; // for one move, and no longer
    if (m_awaitingMove)
        m_homeMove.awaitEnd();
    return m_awaitingMove;
}

void ModalMover::raise(ModalStack &host, const ModalLevel::Settings &settings)
{
    m_home = TreePlace::of(*m_window);
    m_host = &host;
    connect(&host, &ModalStack::closing, this, &ModalMover::lower);
    m_mode = settings.mode;
    QQuickItem *container = host.addWindow(m_window, settings);
    inheritLooks(container, m_window->parentItem());
    if (survives(this, [&] { moveTo({container, {}}); }) && m_window->parentItem() != container)
        rehome();
}

void ModalMover::change(const ModalLevel::Settings &settings)
{
    if (!m_host)
        return;
    m_mode = settings.mode;
    m_host->changeModal(m_window, settings);
    m_host->update();
}

void ModalMover::lower()
{
    const QPointer<ModalStack> host = std::exchange(m_host, nullptr);
    if (!host)
        return;
    host->disconnect(this);
    host->remove(m_window);
    // Clear its focus first, or it would take the focus in its home's scope.
    if (!survives(this, [&] { WindowFocus::takeFrom(m_window); }))
        return;
    const StageHost *stage = StageHost::of(m_window);
    const TreePlace place = m_home.parent || !stage ? m_home : TreePlace{stage->content(), {}};
    if (survives(this, [&] { moveTo(place); }) && !m_host
        && m_window->parentItem() != m_home.parent)
        rehome();
    if (host)
        host->update();
}

void ModalMover::rehome()
{
    const QPointer<ModalStack> host = std::exchange(m_host, nullptr);
    if (m_home.parent)
        m_home.parent->disconnect(this);
    QQuickItem *home = m_window->parentItem();
    m_home = {home, {}};
    m_awaitingMove = false;
    m_homeVisible = !home || home->isVisible();
    m_homeMove.watch(home);
    if (home) {
        connect(home, &QQuickItem::visibleChanged, this, &ModalMover::announceHome);
        connect(home, &QQuickItem::parentChanged, this, &ModalMover::announceHome);
        connect(home, &QObject::destroyed, this, &ModalMover::loseHome);
    }
    if (!host)
        return;
    host->disconnect(this);
    host->remove(m_window);
    host->update();
}

void ModalMover::announceHome()
{
    m_homeVisible = !m_home.parent || m_home.parent->isVisible();
    Q_EMIT homeChanged();
}

// As Qt does to the children of an item that is deleted.
void ModalMover::loseHome()
{
    if (m_host)
        m_window->setParentItem(nullptr);
}

// A handler may give the window another parent on the way.
void ModalMover::moveTo(const TreePlace &place)
{
    const bool wasMoving = std::exchange(m_moving, true);
    if (survives(this, [&] { putAt(m_window, place); }))
        m_moving = wasMoving;
}

} // namespace touchstage
