#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

#include <functional>

namespace touchstage {

/// Lends the focus to a Foreground's ComboBox while its list is open. A press gives it none, and
/// the list gets its keys only through it.
class ListFocus
{
public:
    /// `box` is the one whose list is open, or null. `returnTo` is given where the focus was, and
    /// says where it goes back to. It may run handlers.
    void follow(QQuickItem *box, const std::function<QQuickItem *(QQuickItem *)> &returnTo);
    /// Whether the item is in the ComboBox that has borrowed the focus.
    bool isLentTo(const QQuickItem *item) const;
    /// Where the focus was. Null unless it is on loan.
    QQuickItem *lender() const;

private:
    QPointer<QQuickItem> m_box;
    QPointer<QQuickItem> m_before;
};

} // namespace touchstage
