#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

#include <functional>

namespace touchstage {

/// Where the user has been in a window. It has one visit for each place, which is the page, a
/// popup, a dialog or a Foreground. A visit leads to the last item that had the focus there, or to
/// whatever has replaced that item.
class FocusHistory
{
public:
    using Test = std::function<bool(QQuickItem *)>;

    void note(QQuickItem *focus);
    /// The item has asked for the focus and been refused. It gets the focus later if the item that
    /// had it is gone by then. Returns true if that item is gone already.
    bool noteRefusal(QQuickItem *item, const Test &isCovered);
    /// Treats what the focus scopes have chosen in place of hidden items as refused requests.
    void keepScopesChoices();
    /// Forgets the visit to a place that has closed.
    void forget(const QQuickItem *place);
    /// Treats the item and all in it as destroyed.
    void forgetWithin(const QQuickItem *outer);

    /// The latest destination that passes the test. It may be hidden.
    QQuickItem *latest(const Test &passes) const;
    /// Whether a visit was to this item, or now leads to it.
    bool knows(const QQuickItem *item) const;
    /// Whether the latest visit is to the page, or there is none.
    bool endsInPage() const { return m_visits.empty() || !m_visits.back().place; }
    /// Whether the latest visit is to a popup or a dialog that has gone out of sight.
    bool hasLostLatest() const;

private:
    /// An item, and what was around it in its place when it had or wanted the focus.
    struct Spot
    {
        struct Scope
        {
            QPointer<QQuickItem> item;
            bool isView;                      // it hands the focus to its current page or row
            QPointer<QQuickItem> viewsChoice; // that page or row
        };

        static Spot of(QQuickItem *item, const QQuickItem *place);
        /// Whether the item is visible, and no view around it has turned away from it.
        bool isCurrent() const { return !isGone() && item->isVisible() && !newPage(); }
        /// A view takes a removed row out of the window before it destroys it.
        bool isGone() const { return !item || !item->window(); }
        QQuickItem *newPage() const;
        QQuickItem *scopesChoice() const;

        QPointer<QQuickItem> item;
        QList<Scope> scopes; // the innermost first
    };

    struct Visit
    {
        QQuickItem *destination() const;

        const QQuickItem *place;      // only compared, and null for the page
        QPointer<QQuickItem> standIn; // its window or popup, for when nothing else is left
        Spot had;
        Spot refused;
    };

    static Visit visitTo(QQuickItem *item);

    QList<Visit> m_visits;
};

} // namespace touchstage
