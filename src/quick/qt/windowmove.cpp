#include "windowmove.h"

namespace touchstage {

void WindowMove::watch(QQuickItem *item)
{
    if (m_item)
        disconnect(m_item, &QQuickItem::windowChanged, this, nullptr);
    m_item = item;
    m_window = item ? item->window() : nullptr;
    if (item)
        connect(item, &QQuickItem::windowChanged, this, &WindowMove::awaitEnd);
}

// An item has its new window before its children do, and says so after them.
bool WindowMove::isUnderWay() const
{
    return !m_endSigns.isEmpty() || (m_item && m_item->window() != m_window);
}

// The last thing that setParentItem() does is to signal, except in an item's destructor.
void WindowMove::awaitEnd()
{
    for (const QQuickItem *outer = m_item; outer; outer = outer->parentItem())
        m_endSigns.append(connect(outer, &QQuickItem::parentChanged, this, &WindowMove::finish));
    QMetaObject::invokeMethod(this, &WindowMove::finish, Qt::QueuedConnection);
}

void WindowMove::finish()
{
    if (m_endSigns.isEmpty())
        return;
    for (const QMetaObject::Connection &sign : std::exchange(m_endSigns, {}))
        disconnect(sign);
    m_window = m_item ? m_item->window() : nullptr;
    Q_EMIT finished();
}

} // namespace touchstage
