#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickWindow>

#include <functional>

namespace touchstage {

/// Where the user has been: the last item to have had the focus in the page, and in each popup
/// and modal.
class FocusHistory : public QObject
{
public:
    using Test = std::function<bool(QQuickItem *)>;

    /// The focus only passes through an item that is blocked.
    FocusHistory(QQuickWindow &window, Test isBlocked);

    /// The latest that passes the test.
    QQuickItem *latest(const Test &usable) const;
    /// Whether the latest of all has gone out of sight, as when its popup has closed.
    bool hasLostLatest() const;
    /// Whether it is the window's root or an ApplicationWindow's content item.
    bool isNowhere(const QQuickItem *focus) const;

private:
    struct Visit
    {
        QPointer<QQuickItem> item;
        const QQuickItem *place; // only compared
    };

    void note();

    QQuickWindow &m_window;
    Test m_isBlocked;
    std::vector<Visit> m_visits;
};

} // namespace touchstage
