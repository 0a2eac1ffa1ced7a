#include "dialogscroller.h"

#include "input/keytable.h"
#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "qt/attached.h"
#include "qt/itemtraits.h"
#include "qt/scrollviews.h"
#include "qt/stockproperties.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// What the item's descendants cover, in its own coordinates. A Layout that is squeezed overflows,
// and a view does not, so sizes alone do not tell.
QRectF reachOfChildren(const QQuickItem *item)
{
    QRectF reach;
    const QList<QQuickItem *> children = item->childItems();
    for (const QQuickItem *child : children) {
        if (!child->isVisible())
            continue;
        QRectF rect(QPointF(), child->size());
        if (!child->clip() && !isA(child, Stock::Flickable) && !isGroup(child))
            rect |= child->boundingRect() | reachOfChildren(child);
        rect = child->mapRectToItem(item, rect);
        if (qIsFinite(rect.right() + rect.bottom()))
            reach |= rect;
    }
    return reach;
}

// The stretch of one axis to scroll over, which is the view's own if nothing is cut off.
std::pair<qreal, qreal> rangeOf(qreal first, qreal last, qreal view, qreal wanted, qreal padding)
{
    first = std::max(first, view - wanted);
    last = std::min(last, wanted);
    return {first < -padding ? first : 0, last > view + padding ? last : view};
}

// A horizontal ListView has a contentHeight of -1.
bool isInListThatShowsAllRows(const QQuickItem *item)
{
    while ((item = item->parentItem())) {
        const qreal contentHeight =
            isA(item, Stock::ItemView) ? item->property("contentHeight").toReal() : -1;
        if (contentHeight >= 0)
            return contentHeight <= item->height();
    }
    return false;
}

// Whether to scroll to the focused item. A tapped button is in sight already, and a view that
// scrolls places its own current row.
bool wantsToBeSeen(const QQuickItem *focus)
{
    const bool wasTapped = isA(focus, Stock::Control)
                           && focus->property("focusReason").toInt() == Qt::MouseFocusReason;
    return (focus->flags() & QQuickItem::ItemAcceptsInputMethod)
           || (!wasTapped && (focus->activeFocusOnTab() || isInListThatShowsAllRows(focus)));
}

QPointF distanceFor(int key, const QQuickItem *view)
{
    constexpr qreal line = 40;
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return {key == Qt::Key_Left ? -line : line, 0};
    case Qt::Key_Up:
    case Qt::Key_Down:
        return {0, key == Qt::Key_Up ? -line : line};
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return {0, key == Qt::Key_PageUp ? -view->height() : view->height()};
    default:
        return {0, key == Qt::Key_Home ? -qInf() : qInf()};
    }
}

// The views are listed from the outside in.
void collectViews(QQuickItem *item, QList<QPointer<QQuickItem>> &views)
{
    if (!item->isVisible() || !item->isEnabled() || isGroup(item))
        return;
    if (isA(item, Stock::Flickable))
        views.append(item);
    const QList<QQuickItem *> children = item->childItems();
    for (QQuickItem *child : children)
        collectViews(child, views);
}

} // namespace

DialogScroller::DialogScroller(QQuickItem *view, QQuickItem *content)
    : QObject(view), m_view(view), m_content(content)
{
    markAsPart(view);
    switchFlickable(view, false);
    // Content is seen in the padding too.
    view->setFlag(QQuickItem::ItemIsViewport, false);
    content->setParentItem(contentItemOf(view));
    connect(view, &QQuickItem::widthChanged, this, &DialogScroller::noteRevealIsDue);
    connect(view, &QQuickItem::heightChanged, this, &DialogScroller::noteRevealIsDue);
}

void DialogScroller::fit(const Room &room)
{
    const QSizeF view(m_content->width(), std::max<qreal>(0, m_content->height() - room.covered));
    const bool mayOverflow = room.wanted.width() > view.width() + room.padding
                             || room.wanted.height() > view.height() + room.padding;
    const QRectF reach = mayOverflow ? reachOfChildren(m_content) : QRectF();
    const auto [left, right] =
        rangeOf(reach.left(), reach.right(), view.width(), room.wanted.width(), room.padding);
    const auto [top, bottom] =
        rangeOf(reach.top(), reach.bottom(), view.height(), room.wanted.height(), room.padding);
    const QSizeF whole(right - left, bottom - top);

    const bool wasResized = view != m_view->size();
    m_view->setSize(view);
    m_content->setPosition({-left, -top});
    if (std::exchange(m_whole, whole) == whole && !wasResized)
        return;
    m_view->setProperty("contentWidth", whole.width());
    m_view->setProperty("contentHeight", whole.height());
    switchFlickable(m_view, whole != view);
    if (whole == view)
        rewind();
}

void DialogScroller::rewind()
{
    m_view->setProperty("contentX", 0);
    m_view->setProperty("contentY", 0);
}

// Content that gives way has views of its own, which a focused button in the footer is not in.
bool DialogScroller::scrollByKey(const QKeyEvent &event)
{
    const int key = event.key();
    if (!isNavigationKey(key) || !m_view->window())
        return false;
    m_revealIsDue = false; // The field has had the key, but it was no typing.
    QList<QPointer<QQuickItem>> views;
    collectViews(m_view, views);
    const QQuickItem *focus = m_view->window()->activeFocusItem();
    const auto others =
        std::stable_partition(views.begin(), views.end(),
                              [focus](const QQuickItem *view) { return encloses(view, focus); });
    std::reverse(views.begin(), others);
    return std::any_of(views.cbegin(), views.cend(), [key](QQuickItem *view) {
        return view && stepFlickable(view, distanceFor(key, view));
    });
}

void DialogScroller::watchFocusIn(QQuickItem *dialog)
{
    // A window may have hundreds of dialogs open, and only the one with the focus listens to it.
    const auto follow = [this, dialog] {
        disconnect(m_focusWatch);
        QQuickWindow *window = dialog && dialog->hasActiveFocus() ? dialog->window() : nullptr;
        if (window) {
            m_focusWatch = connect(window, &QQuickWindow::activeFocusItemChanged, this,
                                   [this, window] { followFocus(window->activeFocusItem()); });
        }
        followFocus(window ? window->activeFocusItem() : nullptr);
    };
    disconnect(m_dialogWatch);
    if (dialog)
        m_dialogWatch = connect(dialog, &QQuickItem::activeFocusChanged, this, follow);
    follow();
}

void DialogScroller::followFocus(QQuickItem *focus)
{
    disconnect(m_cursorWatch);
    const bool isField = focus && m_content->isAncestorOf(focus) && wantsToBeSeen(focus);
    m_field = isField ? focus : nullptr;
    m_typing.watch(m_field);
    if (!isField)
        return;
    if (isA(focus, Stock::TextEdit))
        m_cursorWatch = connectToChange(focus, "cursorRectangle", this, "noteRevealIsDue()");
    noteRevealIsDue();
}

void DialogScroller::noteRevealIsDue()
{
    if (m_field && !std::exchange(m_revealIsDue, true))
        Q_EMIT revealIsDue();
}

void DialogScroller::revealFocus()
{
    if (!std::exchange(m_revealIsDue, false) || !m_field)
        return;
    // The cursor comes last, and so wins where the field is too large.
    QList<QRectF> parts{{QPointF(), m_field->size()}};
    if (isA(m_field, Stock::TextEdit))
        parts.append(m_field->property("cursorRectangle").toRectF());

    QPointer<QQuickItem> outer = m_field;
    while (outer && outer != m_view) {
        outer = outer->parentItem();
        for (const QRectF &part : std::as_const(parts)) {
            if (m_field && isA(outer, Stock::Flickable)
                && outer->property("contentHeight").toReal() > outer->height())
                scrollIntoView(outer, m_field, part, Qt::Vertical);
            if (m_field && outer == m_view
                && m_view->property("contentWidth").toReal() > m_view->width())
                scrollIntoView(m_view, m_field, part, Qt::Horizontal);
        }
    }
}

} // namespace touchstage
