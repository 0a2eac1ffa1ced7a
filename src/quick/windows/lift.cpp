#include "lift.h"

#include "delivery/bridge.h"
#include "items/attached.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

Lift::Lift(QQuickItem *window) : m_window(window)
{
    connect(&m_homeMove, &WindowMove::finished, this, &Lift::announceHome);
}

// The only sign of such a move is that Qt has put the window's focus aside.
bool Lift::awaitsMove()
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

void Lift::raise(ModalHost &host, const ModalHost::Modal &modal)
{
    const QList<QQuickItem *> siblings = m_window->parentItem()->childItems();
    m_nextSibling = siblings.value(siblings.indexOf(m_window) + 1);
    m_host = &host;
    connect(&host, &ModalHost::closing, this, &Lift::lower);
    QQuickItem *seat = host.addModal(m_window, modal);
    copyMirroring(seat);
    copyPalette(seat);
    const QPointer<Lift> alive = this;
    moveTo(seat);
    if (alive && m_window->parentItem() != seat)
        rehome();
}

void Lift::change(const ModalHost::Modal &modal)
{
    if (!m_host)
        return;
    m_host->changeModal(m_window, modal);
    m_host->update();
}

void Lift::lower()
{
    const QPointer<ModalHost> host = std::exchange(m_host, nullptr);
    if (!host)
        return;
    host->disconnect(this);
    host->remove(m_window);
    const QPointer<Lift> alive = this;
    // Or it would bring the focus to whichever scope it comes home to.
    m_window->setFocus(false);
    if (!alive)
        return;
    const Bridge *bridge = Bridge::of(m_window);
    moveTo(m_home ? m_home.data() : bridge ? bridge->contentGate()->inner() : nullptr);
    if (alive && !m_host && m_window->parentItem() != m_home)
        rehome();
    if (alive && !m_host && m_nextSibling && m_nextSibling->parentItem() == m_window->parentItem())
        m_window->stackBefore(m_nextSibling);
    if (host)
        host->update();
}

void Lift::rehome()
{
    const QPointer<ModalHost> host = std::exchange(m_host, nullptr);
    if (m_home)
        m_home->disconnect(this);
    m_home = m_window->parentItem();
    m_awaitingMove = false;
    m_homeVisible = !m_home || m_home->isVisible();
    m_homeMove.watch(m_home);
    if (m_home) {
        connect(m_home, &QQuickItem::visibleChanged, this, &Lift::announceHome);
        connect(m_home, &QQuickItem::parentChanged, this, &Lift::announceHome);
        connect(m_home, &QObject::destroyed, this, &Lift::loseHome);
    }
    if (!host)
        return;
    host->disconnect(this);
    host->remove(m_window);
    host->update();
}

void Lift::announceHome()
{
    m_homeVisible = !m_home || m_home->isVisible();
    Q_EMIT homeChanged();
}

// As Qt does to the children of an item that is deleted.
void Lift::loseHome()
{
    if (m_host)
        m_window->setParentItem(nullptr);
}

// A handler may give the window another parent on the way.
void Lift::moveTo(QQuickItem *parent)
{
    const QPointer<Lift> alive = this;
    const bool wasMoving = std::exchange(m_moving, true);
    m_window->setParentItem(parent);
    if (alive)
        m_moving = wasMoving;
}

// A right-to-left page mirrors its dialogs, although they leave it.
void Lift::copyMirroring(QQuickItem *seat)
{
    const QQmlProperty seats = attachedProperty(seat, "LayoutMirroring.enabled", m_window);
    const QVariant mirrored =
        attachedProperty(m_window, "LayoutMirroring.enabled", m_window).read();
    if (mirrored == seats.read())
        return;
    seats.write(mirrored);
    attachedProperty(seat, "LayoutMirroring.childrenInherit", m_window).write(true);
}

// A dark page has dark dialogs. Where the page has no colours of its own, they follow the Stage's.
void Lift::copyPalette(QQuickItem *seat)
{
    const QVariant palette = m_window->property("palette");
    const auto *pages = palette.value<QObject *>();
    const auto *seats = seat->property("palette").value<QObject *>();
    for (const char *role : {"window", "windowText", "button", "highlight"}) {
        if (pages->property(role) != seats->property(role))
            return void(seat->setProperty("palette", palette));
    }
}

} // namespace touchstage
