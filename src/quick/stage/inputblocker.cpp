#include "inputblocker.h"

#include <QtGui/QMatrix4x4>
#include <QtQuick/QQuickWindow>

#include <cmath>

namespace touchstage {

class InputBlocker::Shift : public QQuickTransform
{
public:
    Shift(InputBlocker *blocker, QQuickItem *item, float sign)
        : QQuickTransform(blocker), m_blocker(blocker), m_sign(sign)
    {
        appendToItem(item);
    }

    void applyTo(QMatrix4x4 *matrix) const override
    {
        if (!m_blocker->m_synchronizing)
            matrix->translate(0, m_sign * m_blocker->m_distance);
    }

private:
    const InputBlocker *m_blocker;
    float m_sign;
};

InputBlocker::InputBlocker(QQuickItem *parent, QQuickItem *owner)
    : Frame(parent, owner), m_inner(new Frame(this, owner))
{
    setFlag(ItemClipsChildrenToShape);
    fit({});
}

void InputBlocker::fit(QSizeF size)
{
    // Qt maps through these shifts in floats, so they are no longer than they must be.
    constexpr qreal shortest = 8192;
    const qreal height = qIsFinite(size.height()) ? size.height() : 0;
    m_distance = float(std::max(shortest, std::ceil(height) + 1));
    if (!m_unbounded)
        setSize(size);
    m_inner->setSize(size);
}

void InputBlocker::setShut(bool shut)
{
    if (shut == isShut())
        return;
    delete std::exchange(m_shifts[0], shut ? new Shift(this, this, 1) : nullptr);
    delete std::exchange(m_shifts[1], shut ? new Shift(this, m_inner, -1) : nullptr);
    follow(window());
    Q_EMIT shutChanged();
}

void InputBlocker::setUnbounded(bool unbounded)
{
    if (std::exchange(m_unbounded, unbounded) == unbounded)
        return;
    setSize(unbounded ? QSizeF(0, 1) : m_inner->size());
    follow(window());
}

QRectF InputBlocker::windowRect() const
{
    return window() && parentItem() ? parentItem()->mapRectFromScene(QRectF({}, window()->size()))
                                    : QRectF();
}

// A rectangle that is simply huge would overflow the renderers' integers.
QRectF InputBlocker::clipRect() const
{
    if (!m_unbounded || !m_synchronizing)
        return Frame::clipRect();
    const QRectF seen = windowRect();
    return m_paintedRect =
               seen.adjusted(-seen.width(), -seen.height(), seen.width(), seen.height());
}

// The renderer asks for the clip again only after a change of size.
void InputBlocker::refreshClip()
{
    constexpr qreal mostExcess = 8;
    const QRectF seen = windowRect();
    const bool fits =
        m_paintedRect.contains(seen) && m_paintedRect.width() < mostExcess * seen.width();
    if (!fits && isVisible() && seen.isValid() && !parentItem()->mapRectToScene(seen).isEmpty())
        setHeight(height() == 1 ? 2 : 1);
}

void InputBlocker::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemSceneChange)
        follow(data.window);
    Frame::itemChange(change, data);
}

void InputBlocker::follow(QQuickWindow *window)
{
    for (const QMetaObject::Connection &connection : m_connections)
        disconnect(connection);
    if (!window || !isShut())
        return;
    m_connections[0] = connect(
        window, &QQuickWindow::beforeSynchronizing, this, [this] { m_synchronizing = true; },
        Qt::DirectConnection);
    m_connections[1] = connect(
        window, &QQuickWindow::afterSynchronizing, this, [this] { m_synchronizing = false; },
        Qt::DirectConnection);
    if (m_unbounded)
        m_connections[2] =
            connect(window, &QQuickWindow::afterAnimating, this, &InputBlocker::refreshClip);
}

} // namespace touchstage
