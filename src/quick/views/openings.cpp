#include "openings.h"

#include "modal/windowstack.h"
#include "qt/childwatch.h"
#include "qt/rows/rowpin.h"
#include "qt/stocktypes.h"

#include <QtCore/QMetaMethod>
#include <QtGui/QGuiApplication>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// Controls' popups, the platform's dialogs and windows have only these members in common.
bool isClosable(const QObject &object)
{
    return !object.isQuickItemType() && object.metaObject()->indexOfMethod("close()") >= 0;
}

bool isOpenStockObject(const QObject &object)
{
    return isClosable(object) && object.property("visible").toBool();
}

bool mayComeToOpen(const QObject &object)
{
    return isClosable(object) || isA(&object, Stock::Loader, Stock::Repeater, Stock::ItemView);
}

void collect(QObject &object, bool (*isWanted)(const QObject &), Openings::List &found)
{
    if (isWanted(object))
        found.append(&object);
    for (QObject *child : object.children()) {
        if (child)
            collect(*child, isWanted, found);
    }
    if (!object.isQuickItemType())
        return;
    // A Repeater's delegates are nobody's QObject children.
    const QList<QQuickItem *> items = static_cast<QQuickItem &>(object).childItems();
    for (QQuickItem *child : items) {
        if (!child->parent())
            collect(*child, isWanted, found);
    }
}

QList<OpenPopup> popupsOf(QQuickWindow *window)
{
    const WindowStack *stages = WindowStack::find(window);
    return stages ? stages->popupWatch().popups() : QList<OpenPopup>();
}

} // namespace

Openings::Openings(const QQuickItem &view) : m_view(view)
{
    connect(ChildWatch::instance(), &ChildWatch::childAdded, this, &Openings::noteChildOf);
}

// The view's own children hold the delegates.
void Openings::noteChildOf(const QObject *parent)
{
    const auto isInDelegate = [this](const QObject *object) {
        const auto *item = qobject_cast<const QQuickItem *>(object);
        return item && item->parentItem() != &m_view && m_view.isAncestorOf(item);
    };
    while (parent && !isInDelegate(parent))
        parent = parent->parent();
    if (parent)
        ++m_additions;
}

Openings::List Openings::in(QQuickItem *item)
{
    List found;
    if (!item)
        return found;
    collect(*item, isOpenStockObject, found);
    return found + dialogsOf(item);
}

Openings::List Openings::dialogsOf(QQuickItem *item)
{
    List found;
    for (RowPin *pin : RowPin::all()) {
        if (pin->holds(item))
            found.append(pin);
    }
    for (const OpenPopup &open : popupsOf(item->window())) {
        if (itemsAround({open.popup, open.parent()}).contains(item))
            found.append(open.popup);
    }
    return found;
}

Openings::Sieve::Sieve(const Openings &openings) : m_additions(openings.m_additions)
{
    QQuickWindow *window = openings.m_view.window();
    QObjectList open;
    for (const OpenPopup &each : popupsOf(window))
        open << each.popup << each.parent();
    const QWindowList windows = QGuiApplication::allWindows();
    std::copy_if(windows.begin(), windows.end(), std::back_inserter(open),
                 [window](const QWindow *other) { return other != window && other->isVisible(); });
    m_aroundOpen = itemsAround(open);
}

// Nothing lists the platform's open dialogs, so a delegate that could have one is always searched.
bool Openings::Sieve::mayHaveAny(RowDelegate &delegate) const
{
    QQuickItem *item = delegate.item();
    if (!item)
        return false;
    if (std::exchange(delegate.additionsWhenExamined, m_additions) != m_additions) {
        List found;
        collect(*item, mayComeToOpen, found);
        delegate.isPlain = found.isEmpty();
    }
    return !delegate.isPlain || m_aroundOpen.contains(item) || RowPin::isAnyOn(item);
}

void Openings::close(const List &openings)
{
    for (const QPointer<QObject> &opening : openings) {
        if (auto *pin = qobject_cast<RowPin *>(opening))
            Q_EMIT pin->rowLost();
        else if (opening && isOpenStockObject(*opening))
            QMetaObject::invokeMethod(opening, "close");
    }
}

bool Openings::watch(QQuickItem *item)
{
    const List openings = in(item);
    for (const QObject *opening : openings) {
        connect(opening, &QObject::destroyed, this, &Openings::closed, Qt::UniqueConnection);
        const QMetaObject *type = opening->metaObject();
        if (const int visible = type->indexOfProperty("visible"); visible >= 0) {
            connect(opening, type->property(visible).notifySignal(), this,
                    QMetaMethod::fromSignal(&Openings::closed), Qt::UniqueConnection);
        }
    }
    return !openings.isEmpty();
}

} // namespace touchstage
