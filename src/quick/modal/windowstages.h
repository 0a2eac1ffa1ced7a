#pragma once

#include "modalstack.h"

namespace touchstage {

/// What keeps a pointer from all that is beneath it.
struct Cover
{
    /// The gravest thing over the pointer, even if a higher one is the item.
    enum class Cause { OpaqueOrGuard, Modal, Popup };

    QPointer<QQuickItem> item;
    Cause cause = Cause::OpaqueOrGuard;
};

/// The Stages in one window, and what their modals block.
class WindowStages : public QObject
{
    Q_OBJECT

public:
    using Hosts = QVarLengthArray<QPointer<StageHost>, 4>;
    enum class Guards { Ignored, Applied };

    explicit WindowStages(QtDelivery &qt);
    ~WindowStages() override;

    /// Null if no Stage has been in the window.
    static WindowStages *find(const QQuickWindow *window);

    QtDelivery &delivery() const { return m_qt; }
    /// It stays until its Stage leaves the window.
    void add(ModalStack &stack);
    bool isEmpty() const { return m_hosts.isEmpty(); }
    /// A copy, since a handler may add or destroy a Stage.
    Hosts hosts() const { return m_hosts; }
    Hosts hostsFromTop() const;

    bool hasModal() const;
    /// Whether any Stage's modal is over the object.
    bool isBlocked(QObject *object) const;
    bool isInForeground(const QQuickItem *item) const;
    /// Whether it is in a modal that is on its way out.
    bool isLeaving(const QQuickItem *item) const;
    /// The highest cover of any Stage, for a pointer in the window's coordinates.
    Cover coverAt(const Touch &pointer, Guards guards) const;

    void lookForPopups();

Q_SIGNALS:
    // Those of each ModalStack
    void aboutToBlock(touchstage::ModalStack &stack);
    void topChanged(touchstage::ModalStack &stack);
    void shutOut(touchstage::StageHost &host, QQuickItem *subtree);
    void guardRequested(touchstage::StageHost &host);
    void blockingChanged();

    void stageLeft();

private:
    void remove(ModalStack &stack);
    template<typename Predicate>
    bool anyStack(Predicate predicate) const
    {
        return std::any_of(m_stacks.begin(), m_stacks.end(), predicate);
    }

    QtDelivery &m_qt;
    const QQuickWindow *m_window;
    Hosts m_hosts;
    QVarLengthArray<ModalStack *, 4> m_stacks; // in the same order
};

} // namespace touchstage
