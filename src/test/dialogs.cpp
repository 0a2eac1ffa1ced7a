#include "dialogs.h"

#include "items/itemtree.h"
#include "qt/stocktypes.h"

#include <touchstage/inspection.h>

#include <QtGui/QGuiApplication>

#include <algorithm>

namespace touchstage {

namespace {

// A popup that is beneath something of ours has left the overlay for an item of ours.
void collectPopups(const QQuickItem *parent, QList<OpenDialog> &found)
{
    const QList<QQuickItem *> children = parent->childItems();
    for (QQuickItem *child : children) {
        if (isA(child, Stock::Overlay) || roleOf(child) == Role::Structure)
            collectPopups(child, found);
        else if (isA(child, Stock::PopupItem) && child->isVisible())
            found.prepend({child->parent(), child});
    }
}

void collectForegrounds(QQuickItem *item, QList<QQuickItem *> &found)
{
    if (roleOf(item) == Role::Foreground)
        found.append(item);
    const QList<QQuickItem *> children = item->childItems();
    for (QQuickItem *child : children)
        collectForegrounds(child, found);
}

void sortFromTop(QList<OpenDialog> &dialogs, const QQuickWindow &window)
{
    const auto heightOf = [&window](const OpenDialog &dialog) {
        const QQuickItem *outer = dialog.item;
        while (outer->parentItem() && outer->parentItem()->parentItem())
            outer = outer->parentItem();
        return std::tuple(outer->window() != &window, outer->z(), dialog.item->z());
    };
    std::stable_sort(dialogs.begin(), dialogs.end(), [&](const OpenDialog &a, const OpenDialog &b) {
        return heightOf(a) > heightOf(b);
    });
}

bool belongsTo(const QObject *popup, const QQuickItem *item)
{
    const QObject *home = popup->parent();
    while (home && !home->isQuickItemType())
        home = home->parent();
    return encloses(item, static_cast<const QQuickItem *>(home))
           || encloses(item, popup->property("parent").value<QQuickItem *>());
}

} // namespace

QList<OpenDialog> popupsIn(const QQuickWindow &window)
{
    QList<OpenDialog> popups;
    collectPopups(window.contentItem(), popups);
    const QWindowList windows = QGuiApplication::allWindows();
    for (const QWindow *other : windows) {
        if (isA(other, Stock::PopupWindow) && other->transientParent() == &window)
            collectPopups(static_cast<const QQuickWindow *>(other)->contentItem(), popups);
    }
    sortFromTop(popups, window);
    return popups;
}

QList<OpenDialog> dialogsIn(const QQuickWindow &window)
{
    QList<OpenDialog> dialogs = popupsIn(window);
    const QList<QQuickItem *> stages = stagesIn(&window);
    for (const QQuickItem *stage : stages) {
        if (auto *modal = stage->property("topModal").value<QQuickItem *>())
            dialogs.append(OpenDialog{modal, modal});
    }
    sortFromTop(dialogs, window);
    return dialogs;
}

QList<QQuickItem *> coveredPopupsOf(const QQuickItem *item, const QList<OpenDialog> &dialogs)
{
    QList<QQuickItem *> covered;
    bool isUnderModal = false;
    for (const OpenDialog &dialog : dialogs) {
        if (isUnderModal && isA(dialog.item, Stock::PopupItem) && belongsTo(dialog.object, item))
            covered.append(dialog.item);
        isUnderModal |= dialog.object->property("modal").toBool();
    }
    return covered;
}

const QQuickItem *foregroundAround(const QQuickItem *item)
{
    while (item && roleOf(item) != Role::Foreground)
        item = item->parentItem();
    return item;
}

QList<QQuickItem *> foregroundsBeside(const QQuickItem *item)
{
    QList<QQuickItem *> found;
    collectForegrounds(item->window()->contentItem(), found);
    found.removeIf([item](const QQuickItem *each) { return encloses(each, item); });
    return found;
}

} // namespace touchstage
