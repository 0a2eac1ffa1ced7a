#include "dialogowner.h"

#include "types/stage.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

DialogOwner::DialogOwner()
{
    connect(&m_move, &WindowMove::finished, this, &DialogOwner::mayHaveComeOrGone);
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
    goLast();
    if (item)
        connect(item, &QObject::destroyed, this, &DialogOwner::mayHaveComeOrGone);
    Q_EMIT changed();
}

void DialogOwner::goLast()
{
    disconnect(m_visibility);
    if (m_item)
        m_visibility =
            connect(m_item, &QQuickItem::visibleChanged, this, &DialogOwner::mayHaveComeOrGone);
}

bool DialogOwner::isGoneFrom(const Stage &stage) const
{
    if (!m_item)
        return m_expected;
    // A Stage that changes windows takes the owner along.
    return !m_item->isVisible() || (!m_item->window() && Stage::of(m_item) != &stage);
}

} // namespace touchstage
