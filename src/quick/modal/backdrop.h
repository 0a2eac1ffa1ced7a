#pragma once

#include "stage/stagehost.h"

#include <QtGui/QColor>

namespace touchstage {

/// The backdrop of one modal. It dims what is beneath, and makes Tab wrap around inside.
class Backdrop : public Marker
{
    Q_OBJECT

public:
    Backdrop(QQuickItem *parent, StageHost &host);

    InputBlocker *blocker() const { return m_blocker; }
    /// `area` is what it covers, in the Stage's coordinates. The blocker stays on the Stage.
    void fit(const QRectF &area, QSizeF stageSize);
    void setDimColor(const QColor &color);
    void setModal(QQuickItem *modal) { m_modal = modal; }
    /// Gives the focus to the modal's first or last tab stop, or failing that to the modal.
    void enterByTab(Qt::FocusReason reason);

    bool endsRoutes() const override { return true; }
    bool contains(const QPointF &point) const override { return isWithin(point); }

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;

private:
    Frame *addTabStop(Qt::FocusReason wrapsFor);

    Frame *m_firstStop;
    InputBlocker *m_blocker;
    Frame *m_lastStop;
    QPointer<QQuickItem> m_modal;
    QColor m_dimColor = Qt::transparent;
};

} // namespace touchstage
