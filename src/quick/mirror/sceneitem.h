#pragma once

#include <touchstage/node.h>

#include <QtQml/qqmlregistration.h>
#include <QtQuick/QQuickItem>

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
    virtual bool isActor() const
    {
        return false;
    }
    /// Has Qt count it among the items that may take a press. That keeps it in paint order with
    /// stock items, and shows its presses to a Flickable around it.
    void joinQtDelivery();

protected:
    SceneItem() = default;

    Node *m_node = nullptr;

private Q_SLOTS:
    /// Its bounds may have changed.
    virtual void refit() {}
};

/// Whether it is an item of the library's, of any Stage.
bool isOurs(const QQuickItem *item);
/// Null is not.
bool isActor(const QQuickItem *item);
/// Whether it is an ActorGroup. Null is not.
bool isGroup(const QQuickItem *item);
bool isInActorGroup(const QQuickItem *item);

} // namespace touchstage
