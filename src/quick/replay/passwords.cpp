#include "passwords.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "modal/cover.h"
#include "qt/attached.h"
#include "qt/childwatch.h"
#include "qt/stocktypes.h"
#include "types/stageattached.h"

#include <QtGui/QGuiApplication>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// Unlike a field that only has sensitive data, a password keeps all input out while it is shown.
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

bool spans(const QQuickItem *item, const QQuickItem *field)
{
    return item->boundingRect().contains(item->mapRectFromItem(field, {QPointF(), field->size()}));
}

// Whether the item, or anything in it, could hide all of the field.
bool mayHide(const QQuickItem *item, const QQuickItem *field)
{
    return item->isVisible() && item->opacity() >= 1 && item != field && !isGroup(item)
           && (!item->clip() || qobject_cast<const Frame *>(item) || spans(item, field));
}

// Whether it is an opaque Rectangle over all of the field, like a page that is laid over a login.
bool hides(const QQuickItem *item, const QQuickItem *field)
{
    if (!isA(item, Stock::Rectangle) || !spans(item, field)
        || item->property("color").value<QColor>().alphaF() < 1 || !isBeneath(field, item))
        return false;
    while (item && mayHide(item, field))
        item = item->parentItem();
    return !item;
}

const QQuickItem *hiderIn(const QQuickItem *item, const QQuickItem *field)
{
    if (!mayHide(item, field))
        return nullptr;
    if (hides(item, field))
        return item;
    const QList<QQuickItem *> children = item->childItems();
    for (const QQuickItem *child : children) {
        if (const QQuickItem *hider = hiderIn(child, field))
            return hider;
    }
    return nullptr;
}

bool isBlocked(const QQuickItem *field)
{
    const WindowStack *stages = WindowStack::find(field->window());
    const auto isCoveredAt = [=](qreal share) {
        const Touch pointer{0, field->mapToScene(QPointF(field->width(), field->height()) * share)};
        const QQuickItem *cover = coverAt(*stages, pointer, Cover::Guards::Ignored).item;
        return cover && isBeneath(field, cover);
    };
    return stages && (stages->isBlocked(field) || (isCoveredAt(0.01) && isCoveredAt(0.99)));
}

// A StackView hides the pages that lie beneath its current one.
bool isOnLowerPage(const QQuickItem *item)
{
    for (; item && !item->isVisible(); item = item->parentItem()) {
        if (isA(item->parentItem(), Stock::StackView) && item->parentItem()->isVisible())
            return true;
    }
    return false;
}

} // namespace

bool isInSight(const QQuickItem *item)
{
    return item && item->window() && item->isVisible() && opacityInWindow(item->parentItem()) > 0
           && !visibleRectOf(item).isEmpty();
}

Passwords::Passwords(QQuickWindow &window) : m_window(window)
{
    connect(&window, &QQuickWindow::afterAnimating, this, [this] { m_bare.clear(); });
    connect(ChildWatch::instance(), &ChildWatch::childAdded, this, &Passwords::noteObject);
}

void Passwords::look()
{
    if (m_underKeypad && showingOf(m_underKeypad) != Showing::Covered)
        m_underKeypad.clear();
    m_showing = m_underKeypad ? Showing::Open : Showing::None;
    const QWindowList windows = QGuiApplication::allWindows();
    for (const QWindow *each : windows) {
        const auto *window = qobject_cast<const QQuickWindow *>(each);
        if (window && window->contentItem())
            learn(window->contentItem());
    }
    while (!m_changed.isEmpty()) {
        const Items changed = std::exchange(m_changed, {});
        for (const QQuickItem *item : changed)
            search(item);
    }
    for (const QQuickItem *field : std::as_const(m_fields)) {
        if (!isPassword(field))
            continue;
        watch(field);
        if (field->window() == &m_window)
            m_showing = std::max(m_showing, showingOf(field));
    }
    const QList<const QQuickItem *> marked = sensitiveFields();
    for (const QQuickItem *field : marked)
        watch(field);
    // A field that no search has found may have the focus.
    if (const QQuickItem *focus = focusItemOf(&m_window); focus && isPassword(focus))
        watch(focus);
}

void Passwords::noteKeypadInModal()
{
    const WindowStack *stages = WindowStack::find(&m_window);
    for (const QQuickItem *field : std::as_const(m_fields)) {
        if (field->window() == &m_window && isPassword(field) && isInSight(field)
            && stages->isBlocked(field))
            m_underKeypad = field;
    }
}

// Nothing tells when a field is made, but each item tells when it gets a child. The item may not
// be complete yet, so the next look searches it. Returns whether it is new.
bool Passwords::learn(const QQuickItem *item)
{
    if (m_known.contains(item))
        return false;
    m_known.insert(item);
    m_changed.insert(item);
    connect(item, &QQuickItem::childrenChanged, this, [this, item] { noteChildren(item); });
    connect(item, &QQuickItem::visibleChildrenChanged, this, [this] { m_bare.clear(); });
    connect(item, &QObject::destroyed, this, [this, item] {
        for (Items *items : {&m_known, &m_changed, &m_fields, &m_bare})
            items->remove(item);
    });
    if (isA(item, Stock::Loader)) // what it loads may be a Popup, which is not a child item
        connectToChange(item, "item", this, "noteLoad()");
    return true;
}

// A group may have very many children that come and go. New ones are at the end of the list.
void Passwords::noteChildren(const QQuickItem *item)
{
    if (!isGroup(item) && !isInActorGroup(item)) {
        m_changed.insert(item);
        return;
    }
    const QList<QQuickItem *> children = item->childItems();
    auto child = children.crbegin();
    while (child != children.crend() && learn(*child))
        ++child;
}

// A Popup that is created later changes no item's children, so its owner is searched again.
void Passwords::noteObject(const QObject *parent, const QObject *child)
{
    while (parent && !parent->isQuickItemType() && !parent->isWindowType())
        parent = parent->parent();
    const auto *window = qobject_cast<const QQuickWindow *>(parent);
    const auto *owner = window ? window->contentItem() : qobject_cast<const QQuickItem *>(parent);
    if (!child->isQuickItemType() && m_known.contains(owner))
        m_changed.insert(owner);
}

void Passwords::noteLoad()
{
    m_changed.insert(static_cast<const QQuickItem *>(sender()));
}

void Passwords::search(const QQuickItem *item)
{
    if (item->flags() & QQuickItem::ItemAcceptsInputMethod
        || isA(item, Stock::TextInput, Stock::TextEdit))
        m_fields.insert(item);
    const QList<QQuickItem *> children = item->childItems();
    for (const QQuickItem *child : children)
        learn(child);
    learnOwnedBy(item);
    if (!item->parentItem() && item->window())
        learnOwnedBy(item->window());
}

// The items of a closed Popup are in no window.
void Passwords::learnOwnedBy(const QObject *owner)
{
    for (const QObject *child : owner->children()) {
        if (child && child->isQuickItemType())
            learn(static_cast<const QQuickItem *>(child));
        else if (child)
            learnOwnedBy(child);
    }
}

Passwords::Showing Passwords::showingOf(const QQuickItem *field)
{
    if (isInSight(field))
        return isCovered(field) ? Showing::Covered : Showing::Open;
    return isOnLowerPage(field) ? Showing::Covered : Showing::None;
}

// A field that has no cover counts as open until the scene changes, which gives nothing away.
bool Passwords::isCovered(const QQuickItem *field)
{
    if (isBlocked(field) || (m_hider && hides(m_hider, field)))
        return true;
    if (m_bare.contains(field))
        return false;
    const QQuickItem *hider = hiderIn(field->window()->contentItem(), field);
    if (hider)
        m_hider = hider;
    else
        m_bare.insert(field);
    return hider;
}

void Passwords::watch(const QQuickItem *field)
{
    if (m_lengths.contains(field))
        return;
    const qsizetype length = field->property("text").toString().size();
    m_lengths.insert(field, length);
    connect(field, &QObject::destroyed, this, [this, field] { m_lengths.remove(field); });
    connectToChange(field, "text", this, "noteText()");
    // A password that starts with one character may have been created by the press that typed it.
    if (length == 1 && isPassword(field))
        Q_EMIT typedInto(field, Typing::ByKey);
}

// If the text is empty before and after, an earlier handler has cleared it before we saw the new
// character. That counts as typing.
void Passwords::noteText()
{
    const auto *field = static_cast<const QQuickItem *>(sender());
    if (!isPassword(field) && !sensitiveFields().contains(field))
        return;
    const qsizetype length = field->property("text").toString().size();
    const qsizetype before = std::exchange(m_lengths[field], length);
    Q_EMIT typedInto(field, length > before + 1         ? Typing::AllAtOnce
                            : length == 0 && before > 0 ? Typing::Cleared
                                                        : Typing::ByKey);
}

} // namespace touchstage
