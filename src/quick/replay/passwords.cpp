#include "passwords.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "modal/windowstages.h"
#include "qt/attached.h"
#include "qt/stocktypes.h"
#include "types/stageattached.h"

#include <QtGui/QGuiApplication>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// A field that is read-only takes no input method, and one that shows its text while it is edited
// does not call that text hidden.
bool isPassword(const QQuickItem *item)
{
    if (!item->acceptedMouseButtons() && !(item->flags() & QQuickItem::ItemAcceptsInputMethod))
        return false;
    const int hints = item->inputMethodQuery(Qt::ImHints).toInt();
    return hints & Qt::ImhHiddenText
           || (hints & Qt::ImhSensitiveData && item->property("echoMode").toInt() != 0);
}

QList<const QQuickItem *> sensitiveFields()
{
    QList<const QQuickItem *> fields;
    for (const StageAttached *mark : StageAttached::allSensitive()) {
        if (isA(mark->parent(), Stock::TextInput, Stock::TextEdit))
            fields.append(static_cast<const QQuickItem *>(mark->parent()));
    }
    return fields;
}

// Whether an opaque Rectangle in the subtree hides all of the field, as a page does that is laid
// over a login.
bool paintsOver(const QQuickItem *item, const QQuickItem *field)
{
    if (!item->isVisible() || item->opacity() < 1 || item == field || isGroup(item))
        return false;
    const bool spans =
        item->boundingRect().contains(item->mapRectFromItem(field, {QPointF(), field->size()}));
    if (spans && isA(item, Stock::Rectangle)
        && item->property("color").value<QColor>().alphaF() == 1 && isBeneath(field, item))
        return true;
    const bool clipsItAway = !spans && item->clip() && !qobject_cast<const Frame *>(item);
    const QList<QQuickItem *> children = clipsItAway ? QList<QQuickItem *>() : item->childItems();
    return std::any_of(children.begin(), children.end(),
                       [field](const QQuickItem *child) { return paintsOver(child, field); });
}

bool isCovered(const QQuickItem *field)
{
    const WindowStages *stages = WindowStages::find(field->window());
    const auto isCoveredAt = [=](qreal share) {
        const Touch pointer{0, field->mapToScene(QPointF(field->width(), field->height()) * share)};
        const QQuickItem *cover = stages->coverAt(pointer, WindowStages::Guards::Ignored).item;
        return cover && isBeneath(field, cover);
    };
    if (stages && (stages->stack().isBlocked(field) || (isCoveredAt(0.01) && isCoveredAt(0.99))))
        return true;
    return paintsOver(field->window()->contentItem(), field);
}

} // namespace

bool isInSight(const QQuickItem *item)
{
    if (!item || !item->window() || !item->isVisible() || opacityInWindow(item->parentItem()) == 0)
        return false;
    const QRectF place(QPointF(), item->size().expandedTo({1, 1}));
    QRectF seen = item->mapRectToScene(place) & QRectF({}, item->window()->size());
    for (const QQuickItem *outer = item; (outer = outer->parentItem());) {
        if (outer->clip() && !qobject_cast<const Frame *>(outer))
            seen &= outer->mapRectToScene(outer->boundingRect());
    }
    return !seen.isEmpty();
}

void Passwords::look()
{
    if (m_underKeypad && !(isInSight(m_underKeypad) && isCovered(m_underKeypad)))
        m_underKeypad.clear();
    m_showing = m_underKeypad ? Showing::Open : Showing::None;
    const QWindowList windows = QGuiApplication::allWindows();
    for (const QWindow *each : windows) {
        const auto *window = qobject_cast<const QQuickWindow *>(each);
        if (window && window->contentItem() && (window == &m_window || window->isVisible()))
            lookInto(window->contentItem());
    }
    const QList<const QQuickItem *> marked = sensitiveFields();
    for (const QQuickItem *field : marked)
        watch(field);
    // A field that is hidden may keep the focus, and is still sent the keys.
    if (const QQuickItem *focus = focusItemOf(&m_window); focus && isPassword(focus))
        watch(focus);
}

void Passwords::lookInto(const QQuickItem *item)
{
    const QList<QQuickItem *> children = item->childItems();
    if (!item->isVisible() || (!children.isEmpty() && isGroup(item)))
        return;
    if (isPassword(item)) {
        watch(item);
        if (item->window() == &m_window && isInSight(item))
            m_showing = std::max(m_showing, isCovered(item) ? Showing::Covered : Showing::Open);
    }
    for (const QQuickItem *child : children)
        lookInto(child);
}

void Passwords::watch(const QQuickItem *field)
{
    if (m_watched.contains(field))
        return;
    m_watched.removeAll(nullptr);
    m_watched.append(field);
    connectToChange(field, "text", this, "noteText()");
}

// A program clears the field after a wrong password, which tells nothing.
void Passwords::noteText()
{
    const auto *field = static_cast<const QQuickItem *>(sender());
    if ((isPassword(field) || sensitiveFields().contains(field))
        && !field->property("text").toString().isEmpty())
        Q_EMIT typedInto(field);
}

} // namespace touchstage
