#include "popupwatch.h"

#include "qt/stocktypes.h"

#include <QtCore/QSet>
#include <QtGui/QGuiApplication>
#include <QtQuick/QQuickWindow>

#include <algorithm>

namespace touchstage {

namespace {

bool isPopupItem(const QQuickItem *item)
{
    return isA(item, Stock::PopupItem) && isA(item->parent(), Stock::Popup);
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
    connect(m_overlay, &QQuickItem::childrenChanged, this, &PopupWatch::followOverlay,
            Qt::UniqueConnection);
    for (const QQuickItem *item : popupItems())
        connectTo(*item);
    lookSoon();
}

QList<OpenPopup> PopupWatch::popups() const
{
    QList<OpenPopup> there = m_popups;
    there.removeIf([](const OpenPopup &open) { return !open.isShown(); });
    return there;
}

QList<OpenPopup> PopupWatch::popupsInOverlay() const
{
    QList<OpenPopup> there = popups();
    there.removeIf([this](const OpenPopup &open) { return open.item->parentItem() != m_overlay; });
    return there;
}

bool PopupWatch::hasModal() const
{
    return std::any_of(m_popups.begin(), m_popups.end(), std::mem_fn(&OpenPopup::modal));
}

bool PopupWatch::isOpen(const QQuickItem *popupItem) const
{
    return std::any_of(m_popups.rbegin(), m_popups.rend(),
                       [popupItem](const OpenPopup &open) { return open.item == popupItem; });
}

bool PopupWatch::isOpening(const QQuickItem *popupItem) const
{
    return std::any_of(m_popups.rbegin(), m_popups.rend(), [popupItem](const OpenPopup &open) {
        return open.item == popupItem && !open.closing && !open.isOpened();
    });
}

bool PopupWatch::isOneClosing() const
{
    return std::any_of(m_popups.begin(), m_popups.end(), std::mem_fn(&OpenPopup::closing));
}

bool PopupWatch::isClosing(const QObject *popup) const
{
    return std::any_of(m_popups.rbegin(), m_popups.rend(), [popup](const OpenPopup &open) {
        return open.closing && open.popup == popup;
    });
}

bool PopupWatch::isOneVanishing() const
{
    return std::any_of(m_popups.begin(), m_popups.end(),
                       [](const OpenPopup &open) { return open.closing && !open.isShown(); });
}

bool PopupWatch::hasClosingIn(const QQuickItem *item) const
{
    return std::any_of(m_popups.begin(), m_popups.end(), [item](const OpenPopup &open) {
        return open.closing && open.isPlacedIn(item);
    });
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

bool PopupWatch::isInItsPlace(const QQuickItem *item) const
{
    const QWindow *window = item->window();
    return m_overlay && m_window.contentItem() && isPopupItem(item)
           && (item->parentItem() == m_overlay || (isPopupWindow(window) && window->isVisible()));
}

// It lists the popups in the overlay, and those in windows of their own.
QList<QQuickItem *> PopupWatch::popupItems() const
{
    QList<QQuickItem *> items = m_overlay ? m_overlay->childItems() : QList<QQuickItem *>();
    const QWindowList windows = QGuiApplication::allWindows();
    for (const QWindow *other : windows) {
        if (other->isVisible() && isPopupWindow(other))
            items += static_cast<const QQuickWindow *>(other)->contentItem()->childItems();
    }
    items.removeIf([this](const QQuickItem *item) { return !isInItsPlace(item); });
    return items;
}

void PopupWatch::connectTo(const QQuickItem &item)
{
    const auto isNew =
        connect(&item, &QObject::destroyed, this, &PopupWatch::lookSoon, Qt::UniqueConnection);
    if (!isNew)
        return;
    for (const char *signal : {SIGNAL(modalChanged()), SIGNAL(visibleChanged())})
        connect(item.parent(), signal, this, SLOT(followPopup()));
    connect(item.parent(), SIGNAL(aboutToHide()), this, SLOT(noteClosing()));
}

// A change runs handlers. A Popup is ready for those at its own signals, but not while it is moving
// its items about.
void PopupWatch::lookSoon()
{
    if (!std::exchange(m_lookIsDue, true))
        QMetaObject::invokeMethod(this, &PopupWatch::look, Qt::QueuedConnection);
}

// Qt adds an item as the last child.
void PopupWatch::followOverlay()
{
    lookSoon();
    QQuickItem *last = m_overlay->childItems().value(m_overlay->childItems().size() - 1);
    if (isPopupItem(last))
        connectTo(*last);
    else if (last && !last->parent())
        moveIfDimmerOfDetachedPopup(last);
}

// When `modal` or `dim` changes, Qt puts a new dimmer into the overlay and at once stacks it
// beneath the popup's item, with a warning if that is not its sibling.
void PopupWatch::moveIfDimmerOfDetachedPopup(QQuickItem *item)
{
    const auto lacksDimmer = [this](const OpenPopup &open) {
        return !(open.dimmer && open.dimmer->parentItem()) && open.isShown()
               && open.item->window() == &m_window && open.item->parentItem() != m_overlay
               && open.popup->property("dim").toBool();
    };
    const auto move = [this, lacksDimmer, item] {
        const auto owner = std::find_if(m_popups.begin(), m_popups.end(), lacksDimmer);
        if (owner == m_popups.end() || item->parentItem() != m_overlay)
            return;
        owner->dimmer = item;
        item->setParentItem(owner->item->parentItem());
    };
    if (std::any_of(m_popups.cbegin(), m_popups.cend(), lacksDimmer))
        connect(item, &QQuickItem::parentChanged, this, move, Qt::SingleShotConnection);
}

void PopupWatch::followPopup()
{
    const QObject *popup = sender();
    // One that has lost its parent may be in the middle of that item's destructor.
    if (!popup->property("parent").value<QQuickItem *>())
        return lookSoon();
    QList<QQuickItem *> items = popup->findChildren<QQuickItem *>(Qt::FindDirectChildrenOnly);
    items.removeIf([this](const QQuickItem *item) { return !isInItsPlace(item); });
    lookAt(items, popup);
}

void PopupWatch::noteClosing()
{
    const QObject *popup = sender();
    for (OpenPopup &open : m_popups)
        open.closing |= open.popup == popup;
}

// Qt puts it just before the popup's item, or if that is in another window, last.
QQuickItem *PopupWatch::dimmerOf(const QQuickItem *item) const
{
    if (!m_overlay || !item->parent()->property("dim").toBool())
        return nullptr;
    const QList<QQuickItem *> siblings = m_overlay->childItems();
    QQuickItem *before = siblings.value(
        (item->parentItem() == m_overlay ? siblings.lastIndexOf(item) : siblings.size()) - 1);
    return before && !isA(before, Stock::PopupItem) && before->z() == item->z() ? before : nullptr;
}

void PopupWatch::look()
{
    m_lookIsDue = false;
    lookAt(popupItems(), nullptr);
}

// `popup` is the only one to look at, which has just sent a signal, or null for all.
void PopupWatch::lookAt(const QList<QQuickItem *> &items, const QObject *popup)
{
    const auto isConcerned = [popup](const OpenPopup &open) {
        return !popup || open.popup == popup;
    };
    // One that opens anew in the middle of closing comes out on top.
    const auto isOver = [&](const OpenPopup &open) {
        return isConcerned(open) && (!open.isShown() || (popup && open.closing));
    };
    QList<OpenPopup> ended;
    QSet<const QQuickItem *> known;
    for (qsizetype i = m_popups.size(); i-- > 0;) {
        if (isOver(m_popups.at(i)))
            ended.append(m_popups.takeAt(i));
        else if (isConcerned(m_popups.at(i)))
            known.insert(m_popups.at(i).item);
    }

    bool differs = !ended.isEmpty();
    for (QQuickItem *item : items) {
        if (known.contains(item))
            continue;
        connectTo(*item);
        if (!item->isVisible())
            continue;
        OpenPopup open{item->parent(), item, {}, nextSerial()};
        open.transient = isA(open.popup, Stock::Menu, Stock::ToolTip) || open.comboBox();
        if (popup && !ended.isEmpty()) {
            const OpenPopup before = ended.takeFirst();
            open.dimmer = before.dimmer;
            if (auto docked = m_docked.extract(before.serial)) {
                docked.key() = open.serial;
                m_docked.insert(std::move(docked));
            }
        }
        m_popups.append(open);
        differs = true;
    }
    for (OpenPopup &open : m_popups) {
        if (!isConcerned(open))
            continue;
        const bool modal = open.popup->property("modal").toBool();
        differs |= std::exchange(open.modal, modal) != modal;
        if (!open.dimmer || !open.dimmer->parentItem())
            open.dimmer = dimmerOf(open.item);
    }
    for (const OpenPopup &open : std::as_const(ended))
        m_docked.erase(open.serial);
    if (differs)
        Q_EMIT changed(ended);
}

void PopupWatch::closeThoseIn(const QQuickItem *item) const
{
    QList<OpenPopup> inside = popups();
    inside.removeIf([item](const OpenPopup &open) { return !open.isPlacedIn(item); });
    for (auto open = inside.crbegin(); open != inside.crend(); ++open) {
        if (open->isShown() && !open->closing)
            open->close();
    }
}

void PopupWatch::endDrawerDrags() const
{
    for (const OpenPopup &open : popups()) {
        if (open.isShown())
            open.abandonDrag();
        if (open.isShown() && open.isStalledDrawer())
            open.close();
    }
}

void PopupWatch::dock(const OpenPopup &open)
{
    const QPointer<QQuickWindow> window = open.item->window();
    const bool hadFocus = open.wantsFocus();
    m_docked.try_emplace(open.serial, open, *m_overlay);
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
