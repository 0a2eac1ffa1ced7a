#pragma once

#include "windowstack.h"

namespace touchstage {

/// What keeps a pointer from all that is beneath it.
struct Cover
{
    /// The gravest thing over the pointer, even if a higher one is the item.
    enum class Cause { OpaqueOrGuard, Modal, Popup };

    QPointer<QQuickItem> item;
    Cause cause = Cause::OpaqueOrGuard;
    bool onForeground = false; ///< A Foreground shows something there, so it closes no popup.
    bool claimed = false; ///< It is meant for that or for a popup, and is no tap outside a modal.
    quint64 popup = 0;    ///< The birth of the popup that the pointer is on.
};

/// The Stages in one window, and what their modals block.
class WindowStages : public QObject
{
    Q_OBJECT

public:
    using Hosts = StageHost::Hosts;
    enum class Guards { Ignored, Applied };

    explicit WindowStages(QtDelivery &qt);
    ~WindowStages() override;

    /// Null if no Stage has been in the window.
    static WindowStages *find(const QQuickWindow *window);

    /// The Stage that the object is in. What is in a Popup belongs to the Stage that the popup is
    /// declared in, or else to its window's outermost.
    static StageHost *hostFor(QObject *object);
    /// Whether the Stage is in the item, or in a modal or a popup of a Stage that is.
    static bool isWithin(const QQuickItem *outer, const StageHost *host);

    QtDelivery &delivery() const { return m_qt; }
    WindowStack &stack() { return m_stack; }
    const WindowStack &stack() const { return m_stack; }
    /// It stays until its Stage leaves the window.
    void add(ModalStack &stack);
    bool isEmpty() const { return m_hosts.isEmpty(); }
    /// A copy, since a handler may add or destroy a Stage.
    Hosts hosts() const { return m_hosts; }
    Hosts hostsFromTop() const { return fromTop(m_hosts); }
    static Hosts fromTop(Hosts hosts);

    /// The item, and the items of the open popups that belong to anything in it or in one of them.
    QList<QPointer<QQuickItem>> withItsPopups(QQuickItem *item) const;

    bool hasModal() const;
    /// Whether any Stage's modal is over the object.
    bool isBlocked(QObject *object) const;
    /// Whether another Stage's modal is over the item, and over this Stage's own modals.
    bool isUnderStranger(const StageHost &host, const QQuickItem *item) const;
    bool isInForeground(const QQuickItem *item) const;
    /// The highest cover of any Stage, for a pointer in the window's coordinates.
    Cover coverAt(const Touch &pointer, Guards guards) const;
    /// The highest guard line that a modal has there.
    QQuickItem *guardLineAt(QPointF scenePosition) const;
    /// Whether a dialog's guardTime keeps keys from the item.
    bool isGuarded(const QQuickItem *focus) const;

Q_SIGNALS:
    // Those of each ModalStack
    void aboutToBlock(touchstage::ModalStack &stack);
    void topChanged(touchstage::ModalStack &stack);
    void shutOut(touchstage::StageHost &host, QQuickItem *subtree);
    void guardRequested(touchstage::StageHost &host, touchstage::ModalStack::Change change);

    void stageLeft();

private:
    void remove(ModalStack &stack);
    template<typename Predicate>
    bool anyStack(Predicate predicate) const
    {
        return std::any_of(m_stack.busyStacks().begin(), m_stack.busyStacks().end(), predicate);
    }

    QtDelivery &m_qt;
    const QQuickWindow *m_window;
    Hosts m_hosts;
    WindowStack m_stack;
};

} // namespace touchstage
