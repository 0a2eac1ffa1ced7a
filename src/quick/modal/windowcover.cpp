#include "windowcover.h"

#include "items/survives.h"
#include "stage/stagehost.h"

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

// Keeps the ModalRoot on the Stage while it is a child of the window's root.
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

WindowCover::WindowCover(StageHost &host) : m_host(host) {}

WindowCover::~WindowCover() = default;

// Qt loses count of an item's windows if a handler moves it while it is already moving.
void WindowCover::setOn(bool on, bool hasModals)
{
    m_hasModals = hasModals;
    m_wanted = on;
    if (std::exchange(m_moving, true))
        return;
    while (m_wanted) {
        if (!survives(this, [&] { moveRoot(*std::exchange(m_wanted, std::nullopt)); }))
            return;
    }
    m_moving = false;
}

void WindowCover::moveRoot(bool on)
{
    QQuickItem *stage = m_host.stage();
    QtDelivery *qt = m_host.delivery();
    // The modals of a hidden Stage come down first, or they would leave in the middle of the move.
    const bool out = on && qt && (stage->isVisible() || m_hasModals);
    ModalRoot *root = m_host.modalRoot();
    QQuickItem *parent = out ? qt->root() : m_host.routeEnd();
    // A window that is being destroyed has no root, and is going through the root's children.
    if (root->parentItem() == parent || (m_window && !m_window->contentItem()))
        return;
    m_window = out ? &qt->window() : nullptr;
    disconnect(m_frameConnection);
    m_transform = out ? std::make_unique<StageTransform>() : nullptr;
    if (out) {
        m_transform->appendToItem(root);
        // Nothing says when an ancestor of the Stage moves.
        m_frameConnection = connect(&qt->window(), &QQuickWindow::afterAnimating, this,
                                    &WindowCover::areaMayHaveChanged);
    }
    root->setFiltersChildMouseEvents(out);
    root->setParentItem(parent);
    // It must lose its window before the Stage does, whose cancels may move the focus.
    if (root->parentItem() == parent)
        root->stackBefore(out ? childAround(parent, stage)
                              : m_host.grabHolder(GrabHolder::Grip::Stealable));
    Q_EMIT areaMayHaveChanged();
}

QRectF WindowCover::area() const
{
    const QQuickItem *stage = m_host.stage();
    if (!isOn() || !stage->window())
        return stage->boundingRect();
    return stage->mapRectFromScene(QRectF(QPointF(), stage->window()->size()));
}

void WindowCover::followStage()
{
    if (m_transform)
        m_transform->follow(m_host.stage());
}

} // namespace touchstage
