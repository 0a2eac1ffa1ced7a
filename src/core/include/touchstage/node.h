#pragma once

#include <touchstage/receiver.h>

#include <QtCore/QRectF>
#include <QtGui/QTransform>

#include <memory>
#include <optional>
#include <vector>

QT_FORWARD_DECLARE_CLASS(QObject)

namespace touchstage {

class ChildIndex;
class Scene;

enum class Touchable : quint8 { Disabled, Enabled, ChildrenOnly };

enum class HitMode {
    Touchable, ///< Honours Touchable and isEnabled().
    Visible,   ///< Any visible node can be hit.
};

/// A node's place among its siblings. A negative z is painted beneath the parent.
struct Stacking
{
    qreal z = 0;
    qint64 index = 0;

    bool operator<(const Stacking &other) const
    {
        return z != other.z ? z < other.z : index < other.index;
    }
};

/// A rectangle in a tree, painted after its parent and its earlier siblings.
///
/// A node owns neither its children nor its listeners, and leaves the tree when it is destroyed.
/// A subclass may keep its state elsewhere and override the getters. It then calls boundsChanged()
/// and stateChanged() itself.
class TOUCHSTAGE_CORE_EXPORT Node : public Tracked
{
public:
    /// Nodes that are nested deeper than this are never hit.
    static constexpr int maximumDepth = 1000;

    Node();
    explicit Node(const QRectF &geometry);
    ~Node() override;

    /// What it stands for in the program, if a subclass says so. The core makes no use of it.
    virtual QObject *object() const { return nullptr; }

    // The tree

    Scene *scene() const { return m_scene; }
    Node *parent() const { return m_parent; }
    /// From bottom to top.
    std::vector<Node *> children() const;
    bool hasChildren() const;
    /// Puts the child on top of the others. It keeps its presses if it stays in the scene.
    void addChild(Node &child);
    void remove();
    /// A window that a modal blocks goes no higher than just beneath that modal.
    virtual void toFront();
    virtual void toBack();
    virtual Stacking stacking() const { return {0, m_index}; }
    /// Whether the other is this node or a descendant.
    bool encloses(const Node &other) const;
    /// Whether it is painted before the other, and is no part of it.
    bool isBeneath(const Node &other) const;

    // Geometry. Scale and rotation (clockwise, in degrees) act about the centre.

    virtual QRectF geometry() const { return m_geometry; }
    virtual void setGeometry(const QRectF &geometry);
    void setScale(qreal scale);
    void setRotation(qreal degrees);
    /// From its own coordinates to its parent's.
    virtual QTransform transform() const;
    QTransform stageTransform() const;
    /// A node with a scale of zero maps every point to NaN, which nothing contains.
    virtual QPointF mapFromParent(QPointF point) const;
    /// What mapFromParent() subtracts, if that is known to be all that it does.
    virtual std::optional<QPointF> shift() const { return {}; }
    QPointF mapFromStage(QPointF point) const;
    /// The same for several points, in place. It is quicker than mapping them one by one.
    void mapEachFromStage(std::initializer_list<QPointF *> points) const;

    // State

    virtual bool isVisible() const { return m_visible; }
    void setVisible(bool visible);
    /// A disabled node is like a hidden one, except that it still covers if it is opaque.
    virtual bool isEnabled() const { return true; }
    /// In a scene, and visible along with all its ancestors.
    bool isShown() const;
    /// Shown, and enabled along with all its ancestors.
    bool isLive() const;
    virtual bool clips() const { return m_clips; }
    void setClips(bool clips);
    Touchable touchable() const { return m_touchable; }
    void setTouchable(Touchable touchable) { m_touchable = touchable; }
    /// No pointer input over an opaque node reaches what is beneath it.
    bool isOpaque() const { return m_opaque; }
    void setOpaque(bool opaque);
    /// Nothing around it can take a press from its listeners, and no pinch can use a finger on it.
    bool preventsStealing() const { return m_preventsStealing; }
    void setPreventsStealing(bool prevents) { m_preventsStealing = prevents; }

    // Hits. Points are in the node's own coordinates.

    virtual bool contains(QPointF point) const;
    /// The topmost node at the point, among this one and its descendants.
    virtual Node *hit(QPointF point, HitMode mode);
    /// The children that may have something in the rectangle, in no particular order. A node that
    /// makes its children on demand makes those that a margin may reach first.
    virtual std::vector<Node *> childrenIn(const QRectF &rect);
    /// Where the node itself can be hit. Override it along with a contains() or hit() that reaches
    /// outside the rectangle. With no bounds, the node is tested at every event.
    virtual std::optional<QRectF> hitBounds() const;
    /// How far around its rectangle, in the window's pixels, Scene::hit() finds it where nothing
    /// beside it is hit. The nearest wins.
    virtual qreal hitMargin() const { return m_hitMargin; }
    void setHitMargin(qreal margin);
    bool isWithinMargin(QPointF stagePoint) const;
    /// The visible targets inside it whose rectangles overlap this one, from bottom to top.
    std::vector<Node *> descendantsIn(const QRectF &rect);
    /// False for a node that only groups others, and is never a hit in any mode.
    virtual bool isTarget() const { return true; }

    // Rows. A node may stand for one row of a view, whose own listeners hear all of its rows.

    virtual bool isRow() const { return false; }
    /// -1 if it is no row, or if its row has been removed.
    virtual int row() const { return -1; }
    /// The row that it is the delegate of, or null. One node lies between the two.
    const Node *shownRow() const;
    /// What an event at the target is about, for a listener of this node: the outermost row
    /// between the two, or else this node.
    virtual Node *subjectFor(Node *target);

    // Events

    /// Takes the listener from any other node.
    void addListener(Listener &listener);
    /// Cancels what it holds.
    void removeListener(Listener &listener);
    Listener *firstListener() const { return m_listeners; }
    /// Captures down to this node and bubbles up again. Returns whether a listener canceled it.
    bool fire(Event &event);

protected:
    /// Report a change of geometry(), transform(), hitBounds() or clips(). Costs O(1).
    void boundsChanged();
    /// Report a change of isVisible(), isEnabled() or stacking(). May cancel presses.
    void stateChanged();
    /// Called after it has entered or left a scene. It must not change the tree.
    virtual void sceneChanged(Scene * /*before*/) {}
    /// hit() among the children, or only those that pass the filter.
    Node *hitChildren(QPointF point, HitMode mode, bool (*filter)(const Node &) = nullptr);

private:
    friend class ChildIndex;
    friend class Listener;
    friend class Scene;
    friend class Window;
    void detach();
    void enter(Scene *scene);
    void unlist(Listener &listener);

    Scene *m_scene = nullptr;
    Node *m_parent = nullptr;
    std::unique_ptr<ChildIndex> m_children;
    Listener *m_listeners = nullptr;
    QRectF m_geometry;
    qreal m_scale = 1;
    qreal m_rotation = 0;
    qreal m_hitMargin = 0;
    qint64 m_index = 0;
    // Its places in the parent's ChildIndex, or -1.
    int m_slot = -1;
    int m_leaf = -1;
    int m_looseSlot = -1;
    Touchable m_touchable = Touchable::Enabled;
    bool m_visible : 1;
    bool m_clips : 1;
    bool m_opaque : 1;
    bool m_inTitleBar : 1;
    bool m_preventsStealing : 1;
};

} // namespace touchstage
