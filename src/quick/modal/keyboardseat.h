#pragma once

#include "items/followtransform.h"
#include "items/frame.h"

namespace touchstage {

/// Lifts the panel of an on-screen keyboard above all modals for as long as this lives. It stands
/// in for the panel's parent, with the same size and place.
class KeyboardSeat : public Frame
{
public:
    KeyboardSeat(QQuickItem &panel, qreal z);

    /// The visible panel in a subtree, if any.
    static QQuickItem *findPanel(QQuickItem *subtree);

    void followHome();
    void giveBack();

private:
    QList<QRectF> neighbourhood() const;
    void refreshAnchors();

    QPointer<QQuickItem> m_panel;
    QPointer<QQuickItem> m_parent;
    QPointer<QQuickItem> m_nextSibling;
    QList<QRectF> m_neighbourhood; // when the anchors were last right
    FollowTransform m_transform;
};

} // namespace touchstage
