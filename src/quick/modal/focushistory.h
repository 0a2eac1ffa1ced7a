#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

#include <functional>

namespace touchstage {

/// Where the user has been in a window: the last item to have had the focus in the page, and in
/// each popup, dialog and Foreground.
class FocusHistory
{
public:
    /// Whether it is visible, and no view around it has turned to another page or row since it had
    /// the focus.
    bool isShown(const QQuickItem *item) const;
    /// What a view or a focus scope around the item has chosen in its place, or null.
    QQuickItem *successorOf(const QQuickItem *item) const;

    void note(QQuickItem *focus);
    /// Forgets the one in this place, which has closed.
    void forget(const QQuickItem *place);
    /// Treats the item and all in it as destroyed.
    void forgetWithin(const QQuickItem *outer);
    /// The latest that passes the test. It may be hidden.
    QQuickItem *latest(const std::function<bool(QQuickItem *)> &passes) const;
    /// Whether the latest of all is in the page, or there is none.
    bool endsInPage() const { return m_visits.empty() || !m_visits.back().place; }
    /// Whether the latest of all has gone out of sight with its popup or dialog.
    bool hasLostLatest() const { return !endsInPage() && !m_visits.back().isVisible(); }
    /// Whether latest() gives the item only in place of one inside it that is hidden or gone.
    bool isStandIn(const QQuickItem *item) const;
    /// Whether the one in the page is no longer shown, or has been destroyed.
    bool hasLostPage() const;
    /// The innermost focus scope that was around the one in the page and is still visible, or null.
    QQuickItem *scopeOfPage() const;

private:
    struct Visit
    {
        QPointer<QQuickItem> item;
        const QQuickItem *place;      // only compared, and null for the page
        QPointer<QQuickItem> standIn; // its window or popup, for when the item is hidden or gone
        // Each view around it with its current item at that time, the innermost first.
        QList<std::pair<QPointer<QQuickItem>, QPointer<QQuickItem>>> choices;

        QQuickItem *newChoice() const;
        QQuickItem *target() const
        {
            return standIn && !(item && item->isVisible() && !newChoice()) ? standIn : item;
        }
        bool isVisible() const { return target() && target()->isVisible(); }
    };

    QList<Visit> m_visits;
    QList<QPointer<QQuickItem>> m_pageScopes; // the innermost first
};

} // namespace touchstage
