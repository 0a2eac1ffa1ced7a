#include "secrets.h"

#include "input/keytable.h"
#include "input/windowinput.h"
#include "items/itemtree.h"
#include "qt/controls/keyboardpanel.h"
#include "qt/itemtraits.h"
#include "qt/rows/stockrow.h"
#include "qt/shortcuts.h"
#include "types/actor.h"
#include "types/inputreceiver.h"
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
    return item->boundingRect().contains(item->mapFromScene(scenePosition))
           && visibleRectOf(item).contains(scenePosition);
}

// The objects that are marked, in any window. A Repeater's delegates are its siblings, and a
// listener stands for its item.
QList<QPointer<QObject>> sensitiveObjects()
{
    QList<QPointer<QObject>> objects;
    for (const StageAttached *mark : StageAttached::allSensitive()) {
        QObject *marked = mark->parent();
        objects.append(marked);
        if (isHandler(marked) || qobject_cast<InputReceiver *>(marked))
            objects.append(itemOf(marked));
        const int count = isA(marked, Stock::Repeater) ? marked->property("count").toInt() : 0;
        for (int i = 0; i < count; ++i) {
            if (QQuickItem *delegate = delegateAt(marked, i))
                objects.append(delegate);
        }
    }
    return objects;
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
        if ((showsAt(item, scenePosition) && opacityInWindow(item) > 0)
            || std::any_of(children.begin(), children.end(), reaches))
            return true;
    }
    const QObjectList &declared = object->children();
    return std::any_of(declared.begin(), declared.end(), [&](const QObject *child) {
        const auto *childItem = qobject_cast<const QQuickItem *>(child);
        const bool isSeen = childItem && item && item->isVisible() && encloses(item, childItem);
        return !isSeen && reaches(child);
    });
}

// Whether the key is a part of a shortcut that is in the object, and is not hidden.
bool hasShortcutFor(QObject *object, int key)
{
    const auto isHidden = [](const QObject *part) {
        return part->isQuickItemType() && !static_cast<const QQuickItem *>(part)->isVisible();
    };
    const QList<StockShortcut> shortcuts =
        isHidden(object) ? QList<StockShortcut>() : shortcutsIn(object, isHidden);
    for (const StockShortcut &each : shortcuts) {
        for (int i = 0; i < each.keys.count(); ++i) {
            if (each.keys[i].key() == (key == Qt::Key_Backtab ? Qt::Key_Tab : key)
                || each.keys[i].key() == key)
                return true;
        }
    }
    return false;
}

bool takesText(const QQuickItem *item)
{
    return item && item->flags().testFlag(QQuickItem::ItemAcceptsInputMethod);
}

// A release may come without its text, and a dead key has none.
bool mayType(const QKeyEvent &event)
{
    const int key = event.key();
    return key < Qt::Key_Escape || key == Qt::Key_unknown || isDeadKey(key)
           || (!event.text().isEmpty() && event.text().at(0).unicode() > u' '
               && key != Qt::Key_Delete);
}

// On macOS, Alt types.
bool isCommand(const QKeyEvent &event, const QQuickItem *focus)
{
    const bool isWithAlt =
        (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == Qt::AltModifier;
    return event.type() == QEvent::KeyPress
           && (isWithControl(event) || (isWithAlt && !takesText(focus)));
}

bool isPartOfTyping(const QKeyEvent &press)
{
    return mayType(press) || isModifierKey(press.key()) || press.key() == Qt::Key_Backspace;
}

} // namespace

Secrets::Secrets(QQuickWindow &window)
    : m_window(window), m_keyboard(WindowInput::of(window).stages().keyboard()), m_passwords(window)
{
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, [this] {
        if (takesText(focus()))
            m_keyboard.expectPanel();
    });
    m_keyboard.expectPanel();
}

template<typename Predicate>
bool Secrets::anySensitive(Predicate predicate) const
{
    if (!m_sensitive)
        m_sensitive = sensitiveObjects();
    const QList<QPointer<QObject>> objects = *m_sensitive;
    return std::any_of(objects.begin(), objects.end(),
                       [&](QObject *object) { return object && predicate(object); });
}

bool Secrets::isWithinSensitive(const QObject *object) const
{
    return anySensitive([object](const QObject *marked) {
        const QQuickItem *area = paintedItemOf(marked);
        for (const QObject *outer = object; outer; outer = outer->parent()) {
            if (outer == marked || encloses(area, qobject_cast<const QQuickItem *>(outer)))
                return true;
        }
        return false;
    });
}

bool Secrets::holdsSecret(const QQuickItem *item) const
{
    constexpr int hints = Qt::ImhHiddenText | Qt::ImhSensitiveData;
    return item && (item->inputMethodQuery(Qt::ImHints).toInt() & hints || isWithinSensitive(item));
}

// The field may be in another window than its keypad.
QQuickItem *Secrets::focus() const
{
    auto *item = qobject_cast<QQuickItem *>(QGuiApplication::focusObject());
    return item ? item : m_window.activeFocusItem();
}

bool Secrets::isBeingEntered()
{
    // A view's current row gets the focus before it has been scrolled into sight.
    const auto isSecret = [this](const QQuickItem *item) {
        return holdsSecret(item)
               && (isInSight(item)
                   || (item->isVisible() && isWithinSensitive(item) && showsSensitiveItem()));
    };
    m_passwords.look();
    // No item has the active focus while the window is not active.
    const QQuickItem *own = focusItemOf(&m_window);
    return m_passwords.showing() == Passwords::Showing::Open || isSecret(own)
           || (focus() != own && isSecret(focus()));
}

// A field that is out of sight may still have the focus.
bool Secrets::typesSecret() const
{
    return takesText(focus()) && holdsSecret(focus());
}

bool Secrets::liesAt(QPointF scenePosition)
{
    if (anySensitive([&](const QObject *each) { return reachesTo(each, m_window, scenePosition); }))
        return true;
    const QQuickItem *panel = m_keyboard.panel();
    return panel && hidesKeyboard() && showsAt(panel, scenePosition);
}

bool Secrets::showsSensitiveItem() const
{
    return anySensitive([this](const QObject *marked) {
        const QQuickItem *item = paintedItemOf(marked);
        return isInSight(item) && item->window() == &m_window;
    });
}

bool Secrets::hidesPressOn(QObject *taker)
{
    if (isWithinSensitive(taker))
        return true;
    // A keyboard that came after the last search. Qt's has no Actors.
    if (m_keyboard.panel() || qobject_cast<Actor *>(taker) || !isInOnScreenKeyboard(itemOf(taker)))
        return false;
    m_keyboard.expectPanel();
    return hidesKeyboard();
}

bool Secrets::isStrayTyping(const QKeyEvent &press) const
{
    return isPartOfTyping(press) && !takesText(focus());
}

Secrets::KeyVerdict Secrets::judge(const QKeyEvent &press)
{
    const int key = press.key();
    if (isBeingEntered() || (isPartOfTyping(press) && typesSecret())
        || anySensitive([key](QObject *marked) { return hasShortcutFor(marked, key); }))
        return KeyVerdict::LeaveOut;
    if (!mayType(press))
        return KeyVerdict::Keep;
    const bool clicks = key == Qt::Key_Space && !takesText(focus());
    return m_recordsText || clicks || isCommand(press, focus()) ? KeyVerdict::Keep
                                                                : KeyVerdict::Mask;
}

} // namespace touchstage
