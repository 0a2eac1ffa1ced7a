#include "dialogowner.h"

#include "types/stage.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

DialogOwner::DialogOwner()
{
    connect(&m_move, &WindowMove::finished, this, &DialogOwner::mayBeGone);
}

void DialogOwner::give(QQuickItem *item)
{
    m_given = true;
    watch(item);
}

// What is declared in a Stage, a window, a Page or a Flickable goes into its content item.
void DialogOwner::followHome(QQuickItem *home)
{
    if (m_given)
        return;
    QQuickItem *outer = home;
    while (outer && outer->property("contentItem").value<QQuickItem *>() != home)
        outer = outer->parentItem();
    watch(outer ? outer : home);
}

void DialogOwner::watch(QQuickItem *item)
{
    m_expected = item;
    if (item == m_item)
        return;
    if (m_item)
        m_item->disconnect(this);
    m_item = item;
    m_move.watch(item);
    if (item) {
        connect(item, &QQuickItem::visibleChanged, this, &DialogOwner::mayBeGone);
        connect(item, &QObject::destroyed, this, &DialogOwner::mayBeGone);
    }
    Q_EMIT changed();
}

bool DialogOwner::isGoneFrom(const Stage &stage) const
{
    if (!m_item)
        return m_expected;
    // A Stage that changes windows takes the owner along.
    return !m_item->isVisible() || (!m_item->window() && Stage::of(m_item) != &stage);
}

} // namespace touchstage
