#include "popups.h"

#include "items/itemtree.h"

#include <QtGui/QGuiApplication>
#include <QtQuick/QQuickWindow>

#include <algorithm>

namespace touchstage {

namespace {

QQuickItem *overlayIn(const QQuickItem *root)
{
    const QList<QQuickItem *> children = root->childItems();
    const auto overlay = std::find_if(children.begin(), children.end(), [](const QQuickItem *item) {
        return item->inherits("QQuickOverlay");
    });
    return overlay == children.end() ? nullptr : *overlay;
}

void appendPopupItems(const QQuickItem *container, QList<QQuickItem *> &items)
{
    for (QQuickItem *child : container ? paintOrder(container) : QList<QQuickItem *>()) {
        if (child->inherits("QQuickPopupItem") && child->parent()
            && child->parent()->inherits("QQuickPopup"))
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
            && other->inherits("QQuickPopupWindow"))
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

void PopupWatch::look()
{
    QObject *found = nullptr;
    if (m_window && m_window->contentItem()) {
        // The overlay is announced from its base class's constructor, so every child is watched.
        QList<QQuickItem *> containers = m_window->contentItem()->childItems();
        containers.append(m_window->contentItem());
        for (const QQuickItem *container : std::as_const(containers))
            connect(container, &QQuickItem::childrenChanged, this, &PopupWatch::look,
                    Qt::UniqueConnection);

        for (const QQuickItem *item : popupItemsOver(m_stage, m_window)) {
            QObject *popup = item->parent();
            connect(popup, SIGNAL(modalChanged()), this, SLOT(look()), Qt::UniqueConnection);
            // Our cancels run handlers, which a Popup is ready for only at its own signals.
            connect(popup, SIGNAL(visibleChanged()), this, SLOT(look()), Qt::UniqueConnection);
            if (item->isVisible() && popup->property("modal").toBool())
                found = popup;
        }
    }
    m_popup = found;
    const bool hasPopup = found != nullptr;
    if (std::exchange(m_hadPopup, hasPopup) != hasPopup)
        Q_EMIT changed();
}

bool PopupWatch::popupNeedsFocus() const
{
    const auto *owner = m_popup ? m_popup->property("parent").value<QQuickItem *>() : nullptr;
    return m_window && owner && owner->inherits("QQuickComboBox")
           && encloses(owner, m_window->activeFocusItem());
}

bool isInPopup(const QQuickItem *item)
{
    while (item && !item->inherits("QQuickPopupItem"))
        item = item->parentItem();
    return item;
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
