#include "popups.h"

#include "items/itemtree.h"
#include "stocktypes.h"

#include <QtGui/QGuiApplication>
#include <QtQuick/QQuickWindow>

#include <algorithm>

namespace touchstage {

namespace {

QQuickItem *overlayIn(const QQuickItem *root)
{
    const QList<QQuickItem *> children = root->childItems();
    const auto overlay = std::find_if(children.begin(), children.end(), [](const QQuickItem *item) {
        return isA(item, Stock::Overlay);
    });
    return overlay == children.end() ? nullptr : *overlay;
}

void appendPopupItems(const QQuickItem *container, QList<QQuickItem *> &items)
{
    for (QQuickItem *child : container ? paintOrder(container) : QList<QQuickItem *>()) {
        if (isA(child, Stock::PopupItem) && child->parent() && isA(child->parent(), Stock::Popup))
            items.append(child);
    }
}

// From bottom to top, without a popup that the Stage is in, or those beneath that.
QList<QQuickItem *> popupItemsOver(const QQuickItem *stage, const QQuickWindow *window)
{
    QList<QQuickItem *> items;
    appendPopupItems(overlayIn(window->contentItem()), items);
    const QWindowList windows = QGuiApplication::allWindows();
    for (const QWindow *other : windows) {
        if (other->isVisible() && other->transientParent() == window
            && isA(other, Stock::PopupWindow))
            appendPopupItems(static_cast<const QQuickWindow *>(other)->contentItem(), items);
    }
    const auto host = std::find_if(items.cbegin(), items.cend(), [stage](const QQuickItem *item) {
        return item->isAncestorOf(stage);
    });
    return host == items.cend() ? items : QList<QQuickItem *>(host + 1, items.cend());
}

} // namespace

void PopupWatch::setWindow(QQuickWindow *window)
{
    m_window = window;
    look();
}

// Returns the items of the popups over the Stage.
QList<QQuickItem *> PopupWatch::connectToPopups()
{
    if (!m_window || !m_window->contentItem())
        return {};
    // The overlay is announced from its base class's constructor, so every child is watched.
    QList<QQuickItem *> containers = m_window->contentItem()->childItems();
    containers.append(m_window->contentItem());
    for (const QQuickItem *container : std::as_const(containers))
        connect(container, &QQuickItem::childrenChanged, this, &PopupWatch::lookSoon,
                Qt::UniqueConnection);

    QList<QQuickItem *> items = popupItemsOver(m_stage, m_window);
    for (const QQuickItem *item : std::as_const(items)) {
        for (const char *signal : {SIGNAL(modalChanged()), SIGNAL(visibleChanged())})
            connect(item->parent(), signal, this, SLOT(followPopup()), Qt::UniqueConnection);
    }
    return items;
}

// A change of the seal runs handlers. A Popup is ready for those at its own signals, but not while
// it is moving its items about.
void PopupWatch::lookSoon()
{
    connectToPopups();
    if (!std::exchange(m_lookIsDue, true))
        QMetaObject::invokeMethod(this, &PopupWatch::look, Qt::QueuedConnection);
}

// One that has lost its parent may be in the middle of that item's destructor.
void PopupWatch::followPopup()
{
    sender()->property("parent").value<QQuickItem *>() ? look() : lookSoon();
}

void PopupWatch::look()
{
    m_lookIsDue = false;
    m_popup = nullptr;
    const QList<QQuickItem *> items = connectToPopups();
    for (const QQuickItem *item : items) {
        if (item->isVisible() && item->parent()->property("modal").toBool())
            m_popup = item->parent();
    }
    const bool hasPopup = m_popup;
    if (std::exchange(m_hadPopup, hasPopup) != hasPopup)
        Q_EMIT changed();
}

bool PopupWatch::popupNeedsFocus() const
{
    const auto *owner = m_popup ? m_popup->property("parent").value<QQuickItem *>() : nullptr;
    return m_window && owner && isA(owner, Stock::ComboBox)
           && encloses(owner, m_window->activeFocusItem());
}

bool isInPopup(const QQuickItem *item)
{
    while (item && !isA(item, Stock::PopupItem))
        item = item->parentItem();
    return item;
}

bool isPopupBackdrop(const QQuickItem *item)
{
    return isA(item, Stock::Overlay)
           || (isA(item->parentItem(), Stock::Overlay) && !isA(item, Stock::PopupItem));
}

void closeLightPopups(QQuickItem *stage, const std::function<bool(const QQuickItem *)> &chosen)
{
    constexpr int closesOnOutsidePressOrRelease = 0xf;
    std::vector<QPointer<QObject>> popups;
    for (const QQuickItem *item : popupItemsOver(stage, stage->window())) {
        QObject *popup = item->parent();
        const auto *owner = popup->property("parent").value<QQuickItem *>();
        const bool light = popup->property("closePolicy").toInt() & closesOnOutsidePressOrRelease;
        if (light && item->isVisible() && owner && chosen(owner))
            popups.emplace_back(popup);
    }
    for (auto popup = popups.rbegin(); popup != popups.rend(); ++popup) {
        if (*popup)
            QMetaObject::invokeMethod(*popup, "close");
    }
}

DrawerLock::DrawerLock(const QQuickItem *root)
{
    QQuickItem *overlay = root ? overlayIn(root) : nullptr;
    QList<QQuickItem *> popups;
    appendPopupItems(overlay, popups);
    const bool showsAny =
        std::any_of(popups.cbegin(), popups.cend(), std::mem_fn(&QQuickItem::isVisible));
    if (!overlay || !overlay->acceptTouchEvents() || showsAny)
        return;
    m_overlay = overlay;
    overlay->setAcceptTouchEvents(false);
    overlay->setAcceptedMouseButtons(Qt::NoButton);
}

DrawerLock::~DrawerLock()
{
    if (!m_overlay)
        return;
    m_overlay->setAcceptTouchEvents(true);
    m_overlay->setAcceptedMouseButtons(Qt::AllButtons);
}

} // namespace touchstage
