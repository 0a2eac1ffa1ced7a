#pragma once

#include "items/frame.h"

#include <QtGui/QImage>

namespace touchstage {

/// Shows a picture of boxes.
class BoxLayer : public Frame
{
    Q_OBJECT

public:
    BoxLayer(QQuickItem *parent, QQuickItem *view);

    /// The image may be null.
    void show(const QImage &image, const QRectF &place);

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;

private:
    QImage m_image;
    bool m_isNew = false;
};

} // namespace touchstage
