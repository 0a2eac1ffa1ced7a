#include "popups.h"

#include "items/frame.h"
#include "items/itemtree.h"
#include "qt/itemtraits.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

constexpr char overlayProperty[] = "_q_QQuickOverlay";
// Popup.ClosePolicy
constexpr int closesOutsideItself = 0x5;
constexpr int closesOnOutsidePressOrRelease = 0xf;
constexpr int closesOnEscape = 0x10;

int closePolicyOf(const QObject *popup)
{
    return popup->property("closePolicy").toInt();
}

bool spansPoint(const QQuickItem *item, QPointF scenePosition)
{
    return item && item->contains(item->mapFromScene(scenePosition));
}

} // namespace

QQuickItem *parentOfPopup(const QObject *popup)
{
    return popup->property("parent").value<QQuickItem *>();
}

QQuickItem *OpenPopup::parent() const
{
    return parentOfPopup(popup);
}

QList<QQuickItem *> OpenPopup::owners() const
{
    return {parent(), itemOf(popup->parent())};
}

bool OpenPopup::belongsTo(const QQuickItem *outer) const
{
    const QList<QQuickItem *> items = owners();
    return std::any_of(items.begin(), items.end(),
                       [outer](const QQuickItem *owner) { return encloses(outer, owner); });
}

bool OpenPopup::isPlacedIn(const QQuickItem *outer) const
{
    const QQuickItem *place = popup ? parent() : nullptr;
    const QQuickItem *around = popupItemAround(place);
    return encloses(outer, place)
           || (around && around->parent() != popup
               && OpenPopup{around->parent(), {}, {}}.isPlacedIn(outer));
}

QQuickItem *OpenPopup::comboBox() const
{
    QQuickItem *box = parent();
    return isA(box, Stock::ComboBox) && box->property("popup").value<QObject *>() == popup
               ? box
               : nullptr;
}

bool OpenPopup::wantsFocus() const
{
    return popup && popup->property("focus").toBool();
}

bool OpenPopup::takesOutsidePresses() const
{
    return modal
           || (!closing && !isA(popup, Stock::ToolTip)
               && (closePolicyOf(popup) & closesOnOutsidePressOrRelease));
}

bool OpenPopup::isAt(QPointF scenePosition) const
{
    return spansPoint(item, scenePosition);
}

bool OpenPopup::isInert() const
{
    return isA(popup, Stock::ToolTip) || !item->isEnabled();
}

bool OpenPopup::closesAtTapBeside(QPointF scenePosition) const
{
    const int flags =
        spansPoint(parent(), scenePosition) ? closesOutsideItself : closesOnOutsidePressOrRelease;
    return !closing && (closePolicyOf(popup) & flags) && popup->property("interactive") != false
           && (!dimmer || spansPoint(dimmer, scenePosition));
}

bool OpenPopup::blocksShortcuts() const
{
    return !isA(popup, Stock::ToolTip) && (modal || (closePolicyOf(popup) & closesOnEscape));
}

void OpenPopup::close() const
{
    QMetaObject::invokeMethod(popup, "close");
}

void OpenPopup::abandonDrag() const
{
    if (!isA(popup, Stock::Drawer) || (!item->keepMouseGrab() && !item->keepTouchGrab()))
        return;
    item->setKeepMouseGrab(false);
    item->setKeepTouchGrab(false);
    if (isOpened())
        popup->setProperty("position", 1);
    else
        close();
}

// In newer Qts any finger's release ends the drag and starts no transition.
bool OpenPopup::isStalledDrawer() const
{
    const auto *enter = popup->property("enter").value<QObject *>();
    return isA(popup, Stock::Drawer) && !closing && !isOpened()
           && !(enter && enter->property("running").toBool());
}

quint64 nextSerial()
{
    static quint64 serials = 0;
    return ++serials;
}

QQuickItem *overlayOf(const QQuickWindow &window)
{
    return window.contentItem() ? window.property(overlayProperty).value<QQuickItem *>() : nullptr;
}

bool announcesOverlay(const QEvent &event)
{
    return event.type() == QEvent::DynamicPropertyChange
           && static_cast<const QDynamicPropertyChangeEvent &>(event).propertyName()
                  == overlayProperty;
}

// A popup's item accepts every button, which rules out most items faster than their class names.
QQuickItem *popupItemAround(const QQuickItem *item)
{
    while (item && (item->acceptedMouseButtons() != Qt::AllButtons || !isA(item, Stock::PopupItem)))
        item = item->parentItem();
    return const_cast<QQuickItem *>(item);
}

bool isLooseInOverlay(const QQuickItem *item)
{
    const QQuickItem *outer = item;
    while (outer->parentItem() && outer->parentItem()->parentItem())
        outer = outer->parentItem();
    return outer->filtersChildMouseEvents() && isA(outer, Stock::Overlay) && !popupItemAround(item);
}

QQuickItem *modalPopupItemOver(const QQuickWindow *window, QPointF scenePosition)
{
    const QQuickItem *overlay = window ? overlayOf(*window) : nullptr;
    const QList<QQuickItem *> items = overlay ? paintOrder(overlay) : QList<QQuickItem *>();
    for (qsizetype i = items.size() - 1; i >= 0; --i) {
        const QObject *popup = isA(items[i], Stock::PopupItem) ? items[i]->parent() : nullptr;
        if (!popup || !popup->property("modal").toBool())
            continue;
        const QQuickItem *dimmer = popup->property("dim").toBool() ? items.value(i - 1) : nullptr;
        if (!dimmer || spansPoint(dimmer, scenePosition))
            return items[i];
    }
    return nullptr;
}

bool isParentOfOpenPopup(const QQuickItem *item)
{
    const QQuickItem *overlay = item->window() ? overlayOf(*item->window()) : nullptr;
    const QList<QQuickItem *> shown = overlay ? overlay->childItems() : QList<QQuickItem *>();
    return std::any_of(shown.begin(), shown.end(), [item](const QQuickItem *child) {
        return isA(child, Stock::PopupItem) && parentOfPopup(child->parent()) == item;
    });
}

// Out of the overlay, the dimmer and the popup's item are all that an item of ours holds.
bool isPopupBackdrop(const QQuickItem *item)
{
    const QQuickItem *parent = item->parentItem();
    const bool isDetached =
        qobject_cast<const Frame *>(parent) && isA(parent->childItems().value(1), Stock::PopupItem);
    return isA(item, Stock::Overlay)
           || ((isDetached || isA(parent, Stock::Overlay)) && !isA(item, Stock::PopupItem));
}

void OverlayPause::keepOpen(const QList<OpenPopup> &popups)
{
    constexpr int noFlagOfQts = 0x4000; // tells our value from any that a binding gives meanwhile
    for (const OpenPopup &open : popups)
        m_policies.emplace_back(open.popup, "closePolicy",
                                (closePolicyOf(open.popup) & ~closesOnOutsidePressOrRelease)
                                    | noFlagOfQts);
}

void OverlayPause::takeNoPresses(QQuickItem *overlay)
{
    if (!overlay->acceptTouchEvents())
        return;
    m_overlay = overlay;
    overlay->setAcceptTouchEvents(false);
    overlay->setAcceptedMouseButtons(Qt::NoButton);
}

OverlayPause::~OverlayPause()
{
    if (!m_overlay)
        return;
    m_overlay->setAcceptTouchEvents(true);
    m_overlay->setAcceptedMouseButtons(Qt::AllButtons);
}

} // namespace touchstage
