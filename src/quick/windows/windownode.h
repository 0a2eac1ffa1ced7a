#pragma once

#include "mirror/itemnode.h"

namespace touchstage {

class StageWindow;

/// A StageWindow in the core's scene. It moves and resizes the item, and shows the resize cursors.
class WindowNode : public ItemNode<Window>
{
public:
    explicit WindowNode(StageWindow &window);

    void setGeometry(const QRectF &geometry) override;

protected:
    void tappedOutside() override;
    void raise(Node *ceiling) override;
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

    StageWindow &m_window;
    CursorSetter m_cursorSetter;
};

} // namespace touchstage
