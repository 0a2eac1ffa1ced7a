#pragma once

#include <QtGui/QMatrix4x4>
#include <QtQuick/QQuickItem>
#include <QtQuick/QQuickWindow>

namespace touchstage {

/// Gives a child of the window's root the coordinates of another item.
class FollowTransform : public QQuickTransform
{
public:
    /// Nothing says when an ancestor of that item moves, so call this for each frame.
    void follow(const QQuickItem *item)
    {
        const QTransform now =
            item->itemTransform(item->window() ? item->window()->contentItem() : nullptr, nullptr);
        if (std::exchange(m_transform, now) != now)
            update();
    }

    void applyTo(QMatrix4x4 *matrix) const override { *matrix *= QMatrix4x4(m_transform); }

private:
    QTransform m_transform;
};

} // namespace touchstage
