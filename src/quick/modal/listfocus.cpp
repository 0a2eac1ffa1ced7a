#include "listfocus.h"

#include "items/itemtree.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

void ListFocus::follow(QQuickItem *box, const std::function<QQuickItem *(QQuickItem *)> &returnTo)
{
    if (box == m_box)
        return;
    const QPointer<QQuickItem> before = lender();
    if (box) {
        QQuickItem *focus = focusItemOf(box->window());
        if (encloses(box, focus))
            return;
        m_box = box;
        m_before = before ? before.data() : focus;
        return giveFocus(box);
    }
    QQuickItem *borrower = std::exchange(m_box, nullptr);
    const QPointer<QQuickItem> target = before ? returnTo(before) : nullptr;
    if (target && !encloses(target, borrower))
        giveFocus(target);
    else if (before)
        borrower->setFocus(false);
}

bool ListFocus::isLentTo(const QQuickItem *item) const
{
    return encloses(m_box, item);
}

QQuickItem *ListFocus::lender() const
{
    if (!m_box || !isLentTo(focusItemOf(m_box->window())))
        return nullptr;
    return m_before ? m_before.data() : m_box->window()->contentItem();
}

} // namespace touchstage
