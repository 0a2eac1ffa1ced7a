#pragma once

#include "items/frame.h"
#include "sight.h"

namespace touchstage {

/// The parent of a view's delegates, in the view's coordinates.
///
/// Qt would visit every delegate at each press and hover. For as long as none has a stock item that
/// takes input, this keeps it out: it clips, and has no area except for the renderer.
class DelegateHolder : public Frame
{
    Q_OBJECT

public:
    explicit DelegateHolder(QQuickItem *view) : Frame(view, view) {}

    void setSight(const Sight &sight);
    /// Lets Qt in for good if the item, or one inside it, needs that.
    void examine(const QQuickItem *item);

    /// Qt 6.12 takes the children for being within this, even if it does not clip.
    QRectF clipRect() const override { return clip() ? m_shown.rect() : Frame::clipRect(); }

private:
    Edges m_shown{0, 0, 0, 0};
    bool m_hasStockInput = false;
};

} // namespace touchstage
