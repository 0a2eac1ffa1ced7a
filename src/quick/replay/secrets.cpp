#include "secrets.h"

#include "items/itemtree.h"
#include "qt/controls/keyboardpanel.h"
#include "qt/itemtraits.h"
#include "qt/stocktypes.h"
#include "types/actorgroup.h"
#include "types/stageattached.h"

#include <QtGui/QGuiApplication>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// The item that a window or a Controls popup paints, or the item itself.
const QQuickItem *paintedItemOf(const QObject *object)
{
    if (object->isQuickItemType())
        return static_cast<const QQuickItem *>(object);
    if (object->isWindowType())
        return object->property("contentItem").value<QQuickItem *>();
    const bool isOpenPopup = isA(object, Stock::Popup) && object->property("visible").toBool();
    const auto *content =
        isOpenPopup ? object->property("contentItem").value<QQuickItem *>() : nullptr;
    return content ? content->parentItem() : nullptr;
}

bool showsAt(const QQuickItem *item, QPointF scenePosition)
{
    for (const QQuickItem *outer = item; outer; outer = outer->parentItem()) {
        if ((outer == item || outer->clip())
            && !outer->boundingRect().contains(outer->mapFromScene(scenePosition)))
            return false;
    }
    return true;
}

// With all that is in it or declared in it: children overflow, and dialogs leave their parents.
bool reachesTo(const QObject *object, const QQuickWindow &window, QPointF scenePosition)
{
    const auto reaches = [&](const QObject *inner) {
        return reachesTo(inner, window, scenePosition);
    };
    const QQuickItem *item = paintedItemOf(object);
    if (item && item->isVisible() && item->window() == &window) {
        const QList<QQuickItem *> children = item->childItems();
        if (showsAt(item, scenePosition) || std::any_of(children.begin(), children.end(), reaches))
            return true;
    }
    const QObjectList &declared = object->children();
    return std::any_of(declared.begin(), declared.end(), [&](const QObject *child) {
        const auto *childItem = qobject_cast<const QQuickItem *>(child);
        const bool isSeen = childItem && item && item->isVisible() && encloses(item, childItem);
        return !isSeen && reaches(child);
    });
}

bool isWithinSensitive(const QObject *object)
{
    const auto isWithin = [object](const StageAttached *mark) {
        const QQuickItem *area = paintedItemOf(mark->parent());
        for (const QObject *outer = object; outer; outer = outer->parent()) {
            if (outer == mark->parent() || encloses(area, qobject_cast<const QQuickItem *>(outer)))
                return true;
        }
        return false;
    };
    const QList<const StageAttached *> &marks = StageAttached::allSensitive();
    return std::any_of(marks.begin(), marks.end(), isWithin);
}

const QQuickItem *keyboardPanelIn(const QQuickItem *item)
{
    if (!item || isKeyboardPanel(item))
        return item;
    if (qobject_cast<const ActorGroup *>(item))
        return nullptr;
    const QList<QQuickItem *> children = item->childItems();
    for (const QQuickItem *child : children) {
        if (const QQuickItem *panel = keyboardPanelIn(child))
            return panel;
    }
    return nullptr;
}

bool takesText(const QQuickItem *item)
{
    return item && item->flags().testFlag(QQuickItem::ItemAcceptsInputMethod);
}

bool isPassword(const QQuickItem *item)
{
    constexpr int hints = Qt::ImhHiddenText | Qt::ImhSensitiveData;
    return item && item->inputMethodQuery(Qt::ImHints).toInt() & hints;
}

// A release may come without its text, and a dead key has none.
bool mayType(const QKeyEvent &event)
{
    const int key = event.key();
    return key < Qt::Key_Escape || key == Qt::Key_unknown
           || (key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay)
           || (!event.text().isEmpty() && event.text().at(0).unicode() > u' '
               && key != Qt::Key_Delete);
}

// Windows reports AltGr as Control and Alt, and on macOS Alt types.
bool isCommand(const QKeyEvent &event, const QQuickItem *focus)
{
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    const bool alt = event.modifiers().testFlag(Qt::AltModifier);
    return event.type() == QEvent::KeyPress && control != alt && (control || !takesText(focus));
}

} // namespace

Secrets::Secrets(QQuickWindow &window) : m_window(window)
{
    connect(&window, &QQuickWindow::activeFocusItemChanged, this,
            [this] { m_panelSearchIsDue |= takesText(focus()); });
}

// The field may be in another window than its keypad.
QQuickItem *Secrets::focus() const
{
    auto *item = qobject_cast<QQuickItem *>(QGuiApplication::focusObject());
    return item ? item : m_window.activeFocusItem();
}

bool Secrets::isFocusSecret() const
{
    return isPassword(focus()) || isWithinSensitive(focus());
}

const QQuickItem *Secrets::keyboardPanel()
{
    if (std::exchange(m_panelSearchIsDue, false) && !m_panel)
        m_panel = keyboardPanelIn(m_window.contentItem());
    return m_panel;
}

bool Secrets::liesAt(QPointF scenePosition)
{
    for (const StageAttached *mark : StageAttached::allSensitive()) {
        if (reachesTo(mark->parent(), m_window, scenePosition))
            return true;
    }
    const QQuickItem *panel = keyboardPanel();
    return panel && panel->isVisible() && hidesKeyboard() && showsAt(panel, scenePosition);
}

bool Secrets::hidesPointerAt(QPointF scenePosition)
{
    return isPassword(focus()) || liesAt(scenePosition);
}

bool Secrets::hidesPressOn(QObject *taker)
{
    if (isWithinSensitive(taker))
        return true;
    // A keyboard that came after the last search. Qt's has no Actors.
    if (m_panel || qobject_cast<Actor *>(taker) || !isInOnScreenKeyboard(itemOf(taker)))
        return false;
    m_panelSearchIsDue = true;
    return hidesKeyboard();
}

Secrets::KeyVerdict Secrets::judge(const QKeyEvent &press) const
{
    const bool isSecret = isFocusSecret();
    const int key = press.key();
    if (!mayType(press)) {
        // They would tell where the capitals are.
        const bool shifts = key == Qt::Key_Shift || key == Qt::Key_CapsLock || key == Qt::Key_AltGr;
        return shifts && isSecret ? KeyVerdict::LeaveOut : KeyVerdict::Keep;
    }
    if (isSecret)
        return KeyVerdict::Mask;
    const bool clicks = key == Qt::Key_Space && !takesText(focus());
    return m_recordsText || clicks || isCommand(press, focus()) ? KeyVerdict::Keep
                                                                : KeyVerdict::Mask;
}

} // namespace touchstage
