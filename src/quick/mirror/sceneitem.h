#pragma once

#include "itemnode.h"

#include <QtQml/qqmlregistration.h>

namespace touchstage {

/// An item of ours that has a node in the core's scene: an Actor or a TouchLayer.
class SceneItem : public QQuickItem
{
    Q_OBJECT
    QML_ANONYMOUS

public:
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    static constexpr bool hearsOfEveryTransform = true;
#else
    static constexpr bool hearsOfEveryTransform = false;
#endif

    ~SceneItem() override;

    /// Null only while the item is being destroyed.
    Node *mirrorNode() const
    {
        return m_node;
    }
    Node &node() const
    {
        return *m_node;
    }

    /// Whether it is an ActorGroup, which Qt's own walk over the items never enters.
    virtual bool isGroup() const
    {
        return false;
    }
    /// Has Qt count it among the items that may take a press. That keeps it in paint order with
    /// stock items, and shows its presses to a Flickable around it.
    void joinQtDelivery();

protected:
    SceneItem() = default;

    /// Each concrete class calls this once, from its constructor.
    template<typename T>
    void setNode(T *node)
    {
        m_node = node;
        m_reflection = node;
    }
    /// Cancels what the item holds. A subclass whose parts hear that calls it from its destructor.
    void leaveScene();

    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private Q_SLOTS:
    void refit();

private:
    Node *m_node = nullptr;
    Reflection *m_reflection = nullptr;
};

bool isInActorGroup(const QQuickItem *item);

} // namespace touchstage
