#include "windowcover.h"

#include "bridge.h"
#include "modalhost.h"
#include "windowhook.h"

#include <QtGui/QMatrix4x4>

namespace touchstage {

namespace {

QQuickItem *childAround(const QQuickItem *parent, QQuickItem *item)
{
    while (item && item->parentItem() != parent)
        item = item->parentItem();
    return item;
}

} // namespace

// Keeps the Deck on the Stage while it is a child of the window's root.
class WindowCover::StageTransform : public QQuickTransform
{
public:
    void follow(const QQuickItem *stage)
    {
        const QTransform now = stage->itemTransform(nullptr, nullptr);
        if (std::exchange(m_transform, now) != now)
            update();
    }

    void applyTo(QMatrix4x4 *matrix) const override { *matrix *= QMatrix4x4(m_transform); }

private:
    QTransform m_transform;
};

WindowCover::WindowCover(Bridge &bridge) : m_bridge(bridge) {}

WindowCover::~WindowCover() = default;

// Qt loses count of an item's windows if a handler moves it while it is already moving.
void WindowCover::setOn(bool on)
{
    m_wanted = on;
    if (std::exchange(m_moving, true))
        return;
    const QPointer<WindowCover> alive = this;
    while (alive && m_wanted)
        moveDeck(*std::exchange(m_wanted, std::nullopt));
    if (alive)
        m_moving = false;
}

void WindowCover::moveDeck(bool on)
{
    QQuickItem *stage = m_bridge.stage();
    WindowHook *hook = m_bridge.hook();
    // The modals of a hidden Stage come down first, or they would leave in the middle of the move.
    const bool out = on && hook && (stage->isVisible() || m_bridge.modals().depth() > 0);
    Surface *deck = m_bridge.deck();
    QQuickItem *parent = out ? hook->root() : m_bridge.floor();
    // A window that is being destroyed has no root, and is going through the root's children.
    if (deck->parentItem() == parent || (m_window && !m_window->contentItem()))
        return;
    m_window = out ? &hook->window() : nullptr;
    disconnect(m_frameConnection);
    m_transform = out ? std::make_unique<StageTransform>() : nullptr;
    if (out) {
        m_transform->appendToItem(deck);
        // Nothing says when an ancestor of the Stage moves.
        m_frameConnection = connect(&hook->window(), &QQuickWindow::afterAnimating, this,
                                    &WindowCover::areaMayHaveChanged);
    }
    deck->setFiltersChildMouseEvents(out);
    deck->setParentItem(parent);
    // It must lose its window before the Stage does, whose cancels may move the focus.
    if (deck->parentItem() == parent)
        deck->stackBefore(out ? childAround(parent, stage) : m_bridge.keeper());
    Q_EMIT areaMayHaveChanged();
}

QRectF WindowCover::area() const
{
    const QQuickItem *stage = m_bridge.stage();
    if (!isOn() || !stage->window())
        return stage->boundingRect();
    return stage->mapRectFromScene(QRectF(QPointF(), stage->window()->size()));
}

void WindowCover::followStage()
{
    if (m_transform)
        m_transform->follow(m_bridge.stage());
}

} // namespace touchstage
