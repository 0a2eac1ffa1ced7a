#pragma once

#include <touchstage/scene.h>

#include <QtCore/QStringList>
#include <QtCore/QVariant>

namespace touchstage {

class DragSession;

/// Takes what is dropped on its node, or on one inside it that has no target for that drag.
/// Each Entered is followed by one Exited or Dropped.
class TOUCHSTAGE_CORE_EXPORT DropTarget : public Listener
{
public:
    enum class Report { Entered, Moved, Exited, Dropped };

    /// It takes a drag that has any of these. With none, it takes every drag.
    QStringList keys;

    bool containsDrag() const { return !m_sessions.empty(); }

    void hear(Event &) override {}
    bool mayTakePresses() const override { return false; }
    void letGo() override;

protected:
    virtual void report(Report report, const QVariant &payload, Event &event) = 0;

private:
    friend class DragSession;
    std::vector<DragSession *> m_sessions;
};

/// One drag of a payload, which the winner of a finger starts and ends. It finds its target as a
/// press would, so covers apply.
class TOUCHSTAGE_CORE_EXPORT DragSession : public Tracked
{
public:
    DragSession() = default;
    /// Cancels it, if it has not ended.
    ~DragSession() override;

    QVariant payload;
    QStringList keys;
    /// A node that moves along with the finger. The search for a target looks through it.
    Handle<Node> carried;

    /// The node under a point of the scene, which is its root if nothing else is there. Null where
    /// a cover hides whatever there is.
    Node *nodeAt(Scene &scene, QPointF point) const;
    /// The finger is over this node, or over nothing that it can reach. The touch is in that node's
    /// scene. Call it again whenever the scene may have changed under a resting finger.
    void moveTo(Node *node, const Touch &touch);
    /// Ends it on the target that it is over, if any.
    void drop();
    void cancel();

    bool hasEnded() const { return m_ended; }
    DropTarget *target() const { return m_target; }
    /// The node of the target that took it, from the moment of the drop.
    Node *droppedOn() const { return m_droppedOn; }

private:
    friend class DropTarget;
    DropTarget *targetFor(Node *node, QPointF point) const;
    void leave(DropTarget::Report report);
    void tell(DropTarget &target, DropTarget::Report report);

    Handle<DropTarget> m_target;
    Handle<Node> m_subject; // the target's node, or the row of it that was entered
    Handle<Node> m_node;
    Handle<Node> m_droppedOn;
    Touch m_touch;
    QPointF m_localPosition;
    quint64 m_moves = 0;
    bool m_ended = false;
};

} // namespace touchstage
