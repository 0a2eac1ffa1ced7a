#pragma once

#include <QtCore/QScopedValueRollback>
#include <QtQuick/QQuickWindow>

#include <functional>

namespace touchstage {

/// Qt Quick's own delivery of one window's events, which runs in the middle of ours.
class QtDelivery : public QObject
{
public:
    enum class Pass {
        Plain,
        Offering, ///< Qt must find each Stage's RouteStart and RouteEnd among its targets.
    };

    explicit QtDelivery(QQuickWindow &window);

    QQuickWindow &window() const { return m_window; }
    /// Null once the window is being destroyed, before its items hear of that.
    QQuickItem *root() const { return m_window.contentItem(); }

    /// Counts as one more delivery for as long as it lives.
    class Scope
    {
    public:
        explicit Scope(QtDelivery &qt)
            : m_depth(qt.m_depth, qt.m_depth + 1), m_pass(qt.m_pass, Pass::Plain)
        {
        }

    private:
        QScopedValueRollback<int> m_depth;
        QScopedValueRollback<Pass> m_pass;
    };

    /// Lets Qt deliver the event that `take` has been given. The event filters that have seen it on
    /// its way here do not see it again.
    void passOn(QEvent &event, Pass pass = Pass::Plain);
    /// Runs a query that finds the items as Qt's search for a taker of the event would.
    void whileOffering(QEvent &event, const std::function<void()> &query);
    /// Delivers an event that the overlay's filter has kept from the window.
    void passAroundFilters(QEvent &event, Pass pass);
    /// Shows a mouse event, or a lone finger's, to the filters that have yet to see it. No item
    /// gets it, but for the holder of a move that Qt holds back, and a release drops no grab.
    /// Returns false if a filter has consumed a press.
    bool passToFilters(QPointerEvent &event);
    /// Call when the window is given an overlay, before its own filters hear of that.
    void getAheadOfOverlay();
    /// Call for each event that any window is sent.
    void noteWindowEvent(const QEvent &event)
    {
        m_hadNestedEvent |= m_passing && !isPassing(event);
    }

    /// How many deliveries are going on, one inside the other.
    int depth() const { return m_depth; }
    bool isPassing(const QEvent &event) const { return &event == m_passing; }
    bool isOffering() const { return m_pass == Pass::Offering; }
    /// Whether any window has had another event since Qt began to deliver this one.
    bool hasHadNestedEvent() const { return m_hadNestedEvent; }
    qsizetype pointCount() const;

    /// Is offered each of the window's events, and says whether it has taken it.
    std::function<bool(QEvent &event)> take;
    /// Hears a child filter of ours, and says whether to end Qt's search.
    std::function<bool(QQuickItem *target, QEvent *event)> childFilter;

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    template<typename Send>
    void deliver(QEvent &event, Pass pass, Send send);

    QQuickWindow &m_window;
    const QEvent *m_passing = nullptr;
    QEvent::Type m_hiddenType = QEvent::None;
    Pass m_pass = Pass::Plain;
    int m_depth = 0;
    bool m_hadNestedEvent = false;
};

} // namespace touchstage
