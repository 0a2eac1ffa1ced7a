#include "popupwatch.h"

#include "qt/stocktypes.h"

#include <QtGui/QGuiApplication>
#include <QtQuick/QQuickWindow>

#include <algorithm>

namespace touchstage {

namespace {

bool isShown(const QQuickItem *item)
{
    return item && item->isVisible() && item->parentItem();
}

// A popup's window closes the popup when it hears that it has been hidden.
class HideSwallower : public QObject
{
protected:
    bool eventFilter(QObject *, QEvent *event) override { return event->type() == QEvent::Hide; }
};

} // namespace

PopupWatch::PopupWatch(QQuickWindow &window) : m_window(window)
{
    watchOverlay();
}

void PopupWatch::watchOverlay()
{
    m_overlay = overlayOf(m_window);
    if (!m_overlay)
        return;
    for (const auto slot : {&PopupWatch::lookSoon, &PopupWatch::seatNewDimmer})
        connect(m_overlay, &QQuickItem::childrenChanged, this, slot, Qt::UniqueConnection);
    lookSoon();
}

QList<OpenPopup> PopupWatch::popups() const
{
    QList<OpenPopup> there = m_popups;
    there.removeIf([](const OpenPopup &open) { return !open.popup || !isShown(open.item); });
    return there;
}

bool PopupWatch::isPopupWindow(const QObject *object) const
{
    const auto *window = qobject_cast<const QWindow *>(object);
    while (isA(window, Stock::PopupWindow) && window->transientParent() != &m_window)
        window = window->transientParent();
    return isA(window, Stock::PopupWindow);
}

QQuickWindow *PopupWatch::topPopupWindow() const
{
    QQuickWindow *top = nullptr;
    for (const OpenPopup &open : popups()) {
        if (isPopupWindow(open.item->window()) && open.item->window()->type() == Qt::Popup)
            top = open.item->window();
    }
    return top;
}

// Returns the items of those in the overlay and in windows of their own.
QList<QQuickItem *> PopupWatch::connectToPopups()
{
    if (!m_overlay || !m_window.contentItem())
        return {};
    QList<QQuickItem *> items = m_overlay->childItems();
    const QWindowList windows = QGuiApplication::allWindows();
    for (const QWindow *other : windows) {
        if (other->isVisible() && isPopupWindow(other))
            items += static_cast<const QQuickWindow *>(other)->contentItem()->childItems();
    }
    items.removeIf([](const QQuickItem *item) {
        return !isA(item, Stock::PopupItem) || !isA(item->parent(), Stock::Popup);
    });
    for (const QQuickItem *item : std::as_const(items)) {
        for (const char *signal : {SIGNAL(modalChanged()), SIGNAL(visibleChanged())})
            connect(item->parent(), signal, this, SLOT(followPopup()), Qt::UniqueConnection);
        connect(item->parent(), SIGNAL(aboutToHide()), this, SLOT(noteClosing()),
                Qt::UniqueConnection);
        connect(item, &QObject::destroyed, this, &PopupWatch::lookSoon, Qt::UniqueConnection);
    }
    return items;
}

// A change runs handlers. A Popup is ready for those at its own signals, but not while it is moving
// its items about.
void PopupWatch::lookSoon()
{
    if (sender() == m_overlay || !sender())
        connectToPopups();
    if (!std::exchange(m_lookIsDue, true))
        QMetaObject::invokeMethod(this, &PopupWatch::look, Qt::QueuedConnection);
}

// When `modal` or `dim` changes, Qt puts a new dimmer into the overlay and at once stacks it
// beneath the popup's item, with a warning if that is not its sibling.
void PopupWatch::seatNewDimmer()
{
    const auto findOwner = [this] {
        return std::find_if(m_popups.begin(), m_popups.end(), [this](const OpenPopup &open) {
            return open.popup && isShown(open.item) && open.item->window() == &m_window
                   && open.item->parentItem() != m_overlay && open.popup->property("dim").toBool()
                   && !(open.dimmer && open.dimmer->parentItem());
        });
    };
    if (findOwner() == m_popups.end() || m_overlay->childItems().isEmpty())
        return;
    QQuickItem *newest = m_overlay->childItems().constLast();
    if (isA(newest, Stock::PopupItem) || newest->parent())
        return;
    const auto seat = [this, findOwner, newest] {
        const auto owner = findOwner();
        if (owner == m_popups.end() || newest->parentItem() != m_overlay)
            return;
        owner->dimmer = newest;
        newest->setParentItem(owner->item->parentItem());
    };
    connect(newest, &QQuickItem::parentChanged, this, seat, Qt::SingleShotConnection);
}

void PopupWatch::followPopup()
{
    // One that opens anew in the middle of closing comes out on top.
    for (OpenPopup &open : m_popups) {
        if (open.popup == sender() && open.closing)
            open.popup = nullptr;
    }
    // One that has lost its parent may be in the middle of that item's destructor.
    sender()->property("parent").value<QQuickItem *>() ? look() : lookSoon();
}

void PopupWatch::noteClosing()
{
    for (OpenPopup &open : m_popups)
        open.closing |= open.popup == sender();
}

// Qt puts it just before the popup's item, or if that is in another window, last.
QQuickItem *PopupWatch::dimmerOf(const QQuickItem *item) const
{
    const QList<QQuickItem *> siblings =
        m_overlay ? m_overlay->childItems() : QList<QQuickItem *>();
    QQuickItem *before = siblings.value(
        (item->parentItem() == m_overlay ? siblings.indexOf(item) : siblings.size()) - 1);
    const bool dims = item->parent()->property("dim").toBool() && before
                      && !isA(before, Stock::PopupItem) && before->z() == item->z();
    return dims ? before : nullptr;
}

void PopupWatch::look()
{
    m_lookIsDue = false;
    QList<OpenPopup> now = popups();
    bool differs = now.size() != m_popups.size();
    const QList<QQuickItem *> items = connectToPopups();
    for (QQuickItem *item : items) {
        const auto isIt = [item](const OpenPopup &open) { return open.item == item; };
        if (isShown(item) && std::none_of(now.cbegin(), now.cend(), isIt)) {
            const auto before = std::find_if(m_popups.cbegin(), m_popups.cend(), isIt);
            now.append({item->parent(), item, before != m_popups.cend() ? before->dimmer : nullptr,
                        nextBirth()});
            differs = true;
        }
    }
    for (OpenPopup &open : now) {
        const bool modal = open.popup->property("modal").toBool();
        differs |= std::exchange(open.modal, modal) != modal;
        if (!open.dimmer || !open.dimmer->parentItem())
            open.dimmer = dimmerOf(open.item);
    }
    for (const OpenPopup &open : std::exchange(m_popups, now)) {
        if (!isShown(open.item))
            m_docked.erase(open.birth);
    }
    if (differs)
        Q_EMIT changed();
}

void PopupWatch::dock(const OpenPopup &open)
{
    const QPointer<QQuickWindow> window = open.item->window();
    const bool hadFocus = open.popup->property("focus").toBool();
    m_docked.try_emplace(open.birth, open, *m_overlay);
    HideSwallower swallower;
    window->installEventFilter(&swallower);
    open.item->setParentItem(m_overlay);
    if (window)
        window->hide();
    if (!open.item)
        return;
    open.item->polish();
    open.item->ensurePolished();
    open.item->setFocus(hadFocus, Qt::PopupFocusReason);
    if (QGuiApplication::applicationState() == Qt::ApplicationActive)
        m_window.requestActivate();
}

} // namespace touchstage
