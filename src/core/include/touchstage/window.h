#pragma once

#include <touchstage/node.h>

namespace touchstage {

struct WindowOptions
{
    bool movable = true;
    bool resizable = false;
    bool keepWithinStage = true;
    qreal titleBarHeight = 0;
    qreal resizeBorder = 8; ///< Half of it lies inside the window.
    QSizeF minimumSize = {0, 0};
};

/// A node that clips, is raised by a press, is moved by its title bar, and is resized by its sides
/// and bottom. The topmost modal window that is shown blocks all input to what is beneath it.
class TOUCHSTAGE_CORE_EXPORT Window : public Node
{
public:
    explicit Window(const QRectF &geometry = {});
    ~Window() override;

    WindowOptions options;

    bool isModal() const { return m_modal; }
    void setModal(bool modal);
    /// Only such children can be hit in the title bar.
    void addTitleChild(Node &child);
    /// The edges that a press at this point, in its own coordinates, would drag.
    Qt::Edges edgesAt(QPointF point) const;
    /// The shortest move, in the parent's coordinates, that brings it onto the stage. The title bar
    /// wins if it does not fit.
    QPointF offsetIntoStage(QPointF afterShift = {}) const;

    void toFront() override;
    Node *hit(QPointF point, HitMode mode) override;

protected:
    /// A finger was pressed and released outside this window while it was the top modal.
    virtual void tappedOutside() {}
    /// Puts it on top of its siblings, or just beneath the given one.
    virtual void raise(Node *ceiling);
    void sceneChanged(Scene *before) override;

private:
    friend class Scene;
    class Parts;

    std::unique_ptr<Parts> m_parts;
    Handle<Node> m_focusInside; // while another modal is above it
    bool m_modal = false;
};

} // namespace touchstage
