#pragma once

#include <touchstage/window.h>

#include <functional>
#include <map>

namespace touchstage {

struct Sighting;

/// A tree of nodes on a stage, with its modal windows and its two kinds of focus.
class TOUCHSTAGE_CORE_EXPORT Scene : public Tracked
{
public:
    /// While it lives, hit() and coverAt() find what is beneath a node and its descendants.
    class LookThrough
    {
    public:
        LookThrough(Scene &scene, const Node *node)
            : m_scene(scene), m_before(std::exchange(scene.m_unseen, node))
        {
        }
        ~LookThrough() { m_scene.m_unseen = m_before; }
        Q_DISABLE_COPY_MOVE(LookThrough)

    private:
        Scene &m_scene;
        const Node *m_before;
    };

    /// While it lives, cancels wait for its end, but for those of a receiver that retires.
    class TOUCHSTAGE_CORE_EXPORT CancelPause
    {
    public:
        explicit CancelPause(Scene &scene);
        ~CancelPause();
        Q_DISABLE_COPY_MOVE(CancelPause)

        /// Ends it and sends nothing. The cancels come at the next change, or in place of the next
        /// event of their presses.
        void endQuietly();

    private:
        Handle<Scene> m_scene;
    };

    Scene();
    ~Scene() override;

    /// Has no area of its own. Its coordinates are the stage's.
    Node &root() { return m_root; }
    const Node &root() const { return m_root; }
    /// What windows are kept within. While it is empty they are free.
    QSizeF size() const { return m_size; }
    void setSize(QSizeF size) { m_size = size; }
    /// From the stage's coordinates to the window's, in which gestures and margins are measured.
    QTransform windowTransform() const { return m_toWindow ? m_toWindow() : QTransform(); }
    void setWindowMapping(std::function<QTransform()> toWindow)
    {
        m_toWindow = std::move(toWindow);
    }

    /// The topmost node at the point. The top modal is the hit wherever nothing above it is.
    Node *hit(QPointF point, HitMode mode = HitMode::Touchable);
    /// The top modal, or a higher opaque node at the point.
    Node *coverAt(QPointF point);
    /// Whether an ancestor's clip hides the node at the point. Those around the top modal do not.
    bool isClippedAway(const Node &node, QPointF point) const;

    Window *topModal() const { return m_topModal; }
    bool isBlocked(const Node &node) const { return m_topModal && node.isBeneath(*m_topModal); }

    /// A modal takes the keyboard focus and gives it back. A node that is hidden or removed loses
    /// either focus. The setters refuse, and return false, for a node that could not hear anything.
    Node *keyboardFocus() const { return m_keyboardFocus; }
    bool setKeyboardFocus(Node *node);
    /// With none, or while it is covered, the wheel goes to what is under the pointer.
    Node *scrollFocus() const { return m_scrollFocus; }
    bool setScrollFocus(Node *node);

private:
    friend class Explanation;
    friend class Holds;
    friend class HostedRouting;
    friend class Node;
    friend class Router;
    friend class Walk;
    friend class Window;
    std::vector<Sighting> nodesAt(QPointF point);
    /// Changes whenever the top modal does.
    quint64 modalEpoch() const { return m_modalEpoch; }
    Node *hitDirectly(QPointF point, HitMode mode);
    Node *hitByMargin(QPointF point, HitMode mode, Node *hit);
    void countMargin(qreal margin, int change);
    /// `changed` has been added, moved, shown or hidden. It is null if a node has left.
    void review(const Node *changed = nullptr);
    void reviewFocus();
    void electModal();
    void moveFocus(Window *before, Window *after);
    bool canFocus(const Node *node) const;
    static void collect(Sighting sighting, QPointF point, std::vector<Sighting> &found);
    Node *opaqueAt(Node &node, QPointF point) const;

    Node m_root;
    QSizeF m_size;
    std::vector<Window *> m_modals;
    Handle<Window> m_topModal;
    Handle<Node> m_focusUnderModal;
    bool m_hadModal = false;
    quint64 m_modalEpoch = 0;
    int m_opaqueCount = 0;
    int m_cancelPauses = 0;
    std::map<qreal, int> m_margins; // how many nodes have each
    const Node *m_unseen = nullptr;
    std::function<QTransform()> m_toWindow;
    Handle<Node> m_keyboardFocus;
    Handle<Node> m_scrollFocus;
    std::function<void()> m_onReview;
};

} // namespace touchstage
