#pragma once

#include "items/frame.h"

#include <atomic>

namespace touchstage {

/// Keeps Qt's pointer, hover, cursor and drag delivery out of a subtree, and changes nothing else.
///
/// It is a clipping item. When it shuts, it steps aside while its inner item steps back by the same
/// distance. The content stays put, but Qt finds every pointer outside the clip and skips it.
class InputBlocker : public Frame
{
    Q_OBJECT

public:
    InputBlocker(QQuickItem *parent, QQuickItem *owner);

    Frame *inner() const { return m_inner; }
    void fit(QSizeF size);
    bool isShut() const { return m_shifts[0]; }
    void setShut(bool shut);
    /// While it is shut, has it clip away only what is outside the window anyway.
    void setUnbounded(bool unbounded);

    QRectF clipRect() const override;

Q_SIGNALS:
    void shutChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    class Shift;
    void follow(QQuickWindow *window);
    QRectF windowRect() const;
    void refreshClip();

    Frame *m_inner;
    Shift *m_shifts[2] = {};
    float m_distance = 0;
    bool m_unbounded = false;
    mutable QRectF m_paintedRect;
    // The renderer must see no shift, or it would clip the content away.
    std::atomic<bool> m_synchronizing = false;
    QMetaObject::Connection m_connections[3];
};

} // namespace touchstage
