#pragma once

#include "mirror/itemnode.h"
#include "types/actor.h"

namespace touchstage {

/// A StageWindow in the core's scene. It moves and resizes the item, and shows the resize cursors.
class WindowNode : public ItemNode<Window>
{
public:
    explicit WindowNode(Actor &window);

    std::function<void()> onTappedOutside;
    std::function<void()> onEnteredScene;
    std::function<void()> onDragged;

    void setGeometry(const QRectF &geometry) override;
    std::optional<QRectF> hitBounds() const override;
    bool isVisible() const override { return !m_suspended && ItemNode::isVisible(); }
    /// While it is, it takes no input and covers nothing.
    void setSuspended(bool suspended);

protected:
    void tappedOutside() override { onTappedOutside(); }
    void raise(Node *) override { m_window.toFront(); }
    void sceneChanged(Scene *before) override;

private:
    class CursorSetter : public Listener
    {
    public:
        explicit CursorSetter(WindowNode &node) : Listener(Phase::Capture), m_node(node) {}

        bool mayTakePresses() const override { return false; }
        void hear(Event &event) override;

    private:
        WindowNode &m_node;
    };

    Actor &m_window;
    CursorSetter m_cursorSetter;
    bool m_suspended = false;
};

} // namespace touchstage
