#pragma once

#include "gate.h"
#include "items/windowmove.h"
#include "surface.h"

#include <touchstage/detail/hosted.h>

namespace touchstage {

class ModalHost;
class WindowHook;

/// Joins one Stage's router to Qt's delivery, through these items:
///
///     Stage
///       Floor
///         Gate > the content
///         Deck
///           Shield > Gate > a modal      as many as are open, and
///           Gate > a Foreground          in order of priority
///           Probe
///         Keeper, Sink
class Bridge : public QObject
{
    Q_OBJECT

public:
    explicit Bridge(QQuickItem *stage);
    ~Bridge() override;

    /// Of the nearest Stage that the item is, or is inside.
    static Bridge *of(const QQuickItem *item);

    bool isBeingDestroyed() const { return m_dying; }
    QQuickItem *stage() const { return m_stage; }
    Router &router() { return m_router; }
    HostedRouting routing() { return HostedRouting(m_router); }
    ModalHost &modals() const { return *m_modals; }
    WindowHook *hook() const;

    Surface *floor() const { return m_floor; }
    Surface *deck() const { return m_deck; }
    Surface *probe() const { return m_probe; }
    Surface *keeper() const { return m_keeper; }
    Surface *sink() const { return m_sink; }
    Gate *contentGate() const { return m_gate; }
    /// Whether the Deck has left the Stage to cover the window.
    bool isDeckOut() const { return m_deck->parentItem() != m_floor; }

    void setWindow(QQuickWindow *window);
    /// Whether Qt is taking the Stage into or out of a window. No handler may be run meanwhile.
    bool isChangingWindows() const { return !m_dying && m_move.isUnderWay(); }
    /// Follows the Stage's size, and whether it is visible and enabled.
    void update();

    /// Sends Qt's cancel to the stock items and handlers in a subtree that hold a press.
    void cancelStockGestures(QQuickItem *subtree);

    bool encloses(const QQuickItem *item) const;
    /// Whether a pointer there, in the window's coordinates, is the Stage's business.
    bool spans(QPointF scenePosition) const;
    /// The item of a node, where the root's is the Floor.
    QQuickItem *itemFor(const Node *node) const;
    /// The same for a cover. A modal blocks even where the router does not see it: in a disabled
    /// Stage, and between being lifted and being shown.
    QQuickItem *coverItemFor(const Node *cover) const;

    /// Has the Probe keep the hover at one point from all stock items.
    void setTakesHoverAt(std::optional<QPointF> scenePosition);
    bool takesHoverAt(QPointF probePosition) const;

    /// Whether somebody wants each press explained.
    bool isObserved() const { return m_observed; }
    void setRouteObserver(std::function<void(const Route &)> observer);

Q_SIGNALS:
    /// Work that was put off until the next input is due.
    void aboutToRoute();
    /// A finger has come, moved or gone.
    void fingersChanged();

private:
    void finishMove();

    QQuickItem *m_stage;
    Router m_router;
    Surface *m_floor;
    Surface *m_deck;
    Surface *m_probe;
    Surface *m_keeper;
    Surface *m_sink;
    Gate *m_gate;
    std::unique_ptr<ModalHost> m_modals;
    QPointer<WindowHook> m_hook;
    WindowMove m_move;
    std::optional<QPointF> m_hoverPosition;
    bool m_leftWindow = false;
    bool m_observed = false;
    bool m_dying = false;
};

} // namespace touchstage
