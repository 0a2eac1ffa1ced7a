#pragma once

#include <touchstage/window.h>

#include <functional>

namespace touchstage {

struct Sighting;

/// A tree of nodes on a stage, with its modal windows and its two kinds of focus.
class TOUCHSTAGE_CORE_EXPORT Scene : public Tracked
{
public:
    Scene();
    ~Scene() override;

    /// Has no area of its own. Its coordinates are the stage's.
    Node &root() { return m_root; }
    const Node &root() const { return m_root; }
    /// What windows are kept within. While it is empty they are free.
    QSizeF size() const { return m_size; }
    void setSize(QSizeF size) { m_size = size; }

    /// The topmost node at the point. The top modal is the hit wherever nothing above it is.
    Node *hit(QPointF point, HitMode mode = HitMode::Touchable);
    /// The top modal, or a higher opaque node at the point.
    Node *coverAt(QPointF point);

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
    void review();
    void electModal();
    void moveFocus(Window *before, Window *after);
    bool canFocus(const Node *node) const;
    static void collect(Sighting sighting, QPointF point, std::vector<Sighting> &found);
    static Node *opaqueAt(Node &node, QPointF point);

    Node m_root;
    QSizeF m_size;
    std::vector<Window *> m_modals;
    Handle<Window> m_topModal;
    Handle<Node> m_focusUnderModal;
    bool m_hadModal = false;
    quint64 m_modalEpoch = 0;
    int m_opaqueCount = 0;
    Handle<Node> m_keyboardFocus;
    Handle<Node> m_scrollFocus;
    std::function<void()> m_onReview;
};

} // namespace touchstage
