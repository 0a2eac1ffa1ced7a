#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

#include <functional>
#include <vector>

namespace touchstage {

/// Where the user has been in a window: the last item to have had the focus in the page, and in
/// each popup, dialog and Foreground.
class FocusHistory
{
public:
    void note(QQuickItem *focus);
    /// The latest that is visible and passes the test.
    QQuickItem *latest(const std::function<bool(QQuickItem *)> &passes) const;
    /// The one in the page, even if that is hidden.
    QQuickItem *inPage() const;
    /// Whether the latest of all is in the page, or there is none.
    bool endsInPage() const { return m_visits.empty() || !m_visits.back().place; }
    /// Whether the latest of all has gone out of sight with its popup or dialog.
    bool hasLostLatest() const;

private:
    struct Visit
    {
        QPointer<QQuickItem> item;
        const QQuickItem *place; // only compared, and null for the page

        bool isVisible() const { return item && item->isVisible(); }
    };

    std::vector<Visit> m_visits;
};

} // namespace touchstage
