#pragma once

#include "gate.h"
#include "surface.h"

#include <QtGui/QColor>

namespace touchstage {

/// The backdrop of one modal. It dims what is beneath, and makes Tab wrap around inside.
class Shield : public Surface
{
    Q_OBJECT

public:
    explicit Shield(Bridge &bridge);

    Gate *gate() const { return m_gate; }
    /// `area` is what it covers, in the Stage's coordinates. The gate stays on the Stage.
    void fit(const QRectF &area, QSizeF stageSize);
    void setDimColor(const QColor &color);
    void setModal(QQuickItem *modal) { m_modal = modal; }
    /// Gives the focus to the modal's first or last tab stop, or failing that to the modal.
    void enterByTab(Qt::FocusReason reason);

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;

private:
    Frame *addTabStop(Qt::FocusReason wrapsFor);

    Frame *m_firstStop;
    Gate *m_gate;
    Frame *m_lastStop;
    QPointer<QQuickItem> m_modal;
    QColor m_dimColor = Qt::transparent;
};

} // namespace touchstage
