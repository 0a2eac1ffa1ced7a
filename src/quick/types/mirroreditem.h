#pragma once

#include "mirror/itemnode.h"
#include "mirror/sceneitem.h"

namespace touchstage {

/// What an Actor and a TouchLayer share: it keeps its node in step, and warns of a shape that
/// can get no input.
class MirroredItem : public touchstage::SceneItem
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    ~MirroredItem() override;

protected:
    MirroredItem() = default;

    /// Each concrete class calls this once, from its constructor.
    template<typename T>
    void setNode(T *node)
    {
        m_node = node;
        m_reader = node;
    }
    /// Cancels what the item holds. A subclass whose parts hear that calls it from its destructor.
    void leaveScene();

    void refit() override;
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    ItemReader *m_reader = nullptr;
};

} // namespace touchstage
