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

Q_SIGNALS:
    void shutChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    class Shift;
    void follow(QQuickWindow *window);

    Frame *m_inner;
    Shift *m_shifts[2] = {};
    float m_distance = 0;
    // The renderer must see no shift, or it would clip the content away.
    std::atomic<bool> m_synchronizing = false;
    QMetaObject::Connection m_connections[2];
};

} // namespace touchstage
