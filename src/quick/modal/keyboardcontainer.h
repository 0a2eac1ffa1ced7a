#pragma once

#include "items/followtransform.h"
#include "items/frame.h"
#include "items/treeplace.h"

namespace touchstage {

/// Lifts the panel of an on-screen keyboard above all modals for as long as this lives. It stands
/// in for the panel's parent, with the same size and place.
class KeyboardContainer : public Frame
{
public:
    KeyboardContainer(QQuickItem &panel, qreal z);

    void followHome();
    void giveBack();

private:
    QList<QRectF> neighbourhood() const;
    void refreshAnchors();

    QPointer<QQuickItem> m_panel;
    TreePlace m_place;
    QList<QRectF> m_neighbourhood; // when the anchors were last right
    FollowTransform m_transform;
};

} // namespace touchstage
