#pragma once

#include "items/frame.h"
#include "items/itemtree.h"
#include "qt/itemtraits.h"

#include <touchstage/window.h>

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Something in the core that stands for an object of the program's.
class Representative
{
public:
    virtual QObject *represented() const = 0;

protected:
    Representative() = default;
    ~Representative() = default;
    Q_DISABLE_COPY_MOVE(Representative)
};

/// Null if the thing is no Representative.
template<typename Thing>
QObject *representedBy(const Thing *thing)
{
    const auto *representative = dynamic_cast<const Representative *>(thing);
    return representative ? representative->represented() : nullptr;
}

/// The half of a mirroring node that reads the item. Nothing is copied, so nothing can go stale
/// but the index, which only proposes.
class ItemReader : public Representative
{
public:
    QQuickItem *item() const { return m_item; }
    QObject *represented() const override { return m_item; }

    virtual Node &node() = 0;
    /// Tell the core that the item has changed.
    virtual void reportBounds() = 0;
    virtual void reportState() = 0;
    void noteNewParent();
    bool isOutOfUse() const { return m_isOutOfUse; }
    void setOutOfUse(bool isOut);

    /// The changes that the node is connected to hear of.
    enum Watch : quint8 { Scale = 1, Origin = 2, Clip = 4, Mask = 8, Geometry = 16 };

protected:
    explicit ItemReader(QQuickItem *item) : m_item(item), m_isFrame(qobject_cast<Frame *>(item)) {}
    ~ItemReader() = default;

    /// Has the node refitted whenever the item gives the signal.
    virtual void refitAt(const QMetaMethod &signal) const;
    Stacking readStacking() const;
    std::optional<QRectF> readHitBounds(const Node &node) const;
    bool readClips() const
    {
        return m_item->clip() && (!m_isFrame || static_cast<Frame *>(m_item)->mirrorsClip());
    }
    bool isOnlyShifted() const
    {
        return m_item->scale() == 1 && m_item->rotation() == 0
               && (m_isFrame || !hasTransformList(m_item));
    }

private:
    void watch(const Node &node) const;

    QQuickItem *m_item;
    mutable int m_siblingIndex = -1;
    mutable quint8 m_watched = 0;
    bool m_isFrame;
    bool m_isOutOfUse = false;
};

/// Searches outwards from where the item is thought to be, or from the end if the hint is -1.
qsizetype indexNear(const QList<QQuickItem *> &siblings, const QQuickItem *item, qsizetype hint);
/// In doubles, unless the item has a `transform` list.
QTransform transformToParent(QQuickItem *item);

/// A core Node or Window that mirrors an item.
template<typename Base>
class ItemNode : public Base, public ItemReader
{
public:
    explicit ItemNode(QQuickItem *item) : ItemReader(item) {}
    ~ItemNode() override { Base::remove(); }

    Node &node() override { return *this; }
    void reportBounds() override { Base::boundsChanged(); }
    void reportState() override { Base::stateChanged(); }

    QObject *object() const override { return item(); }
    QRectF geometry() const override { return {item()->position(), item()->size()}; }
    QTransform transform() const override { return transformToParent(item()); }
    std::optional<QPointF> shift() const override
    {
        return isOnlyShifted() ? std::optional(item()->position()) : std::nullopt;
    }
    QPointF mapFromParent(QPointF point) const override
    {
        return isOnlyShifted() ? point - item()->position() : Base::mapFromParent(point);
    }
    Stacking stacking() const override { return readStacking(); }
    std::optional<QRectF> hitBounds() const override { return readHitBounds(*this); }
    qreal hitMargin() const override
    {
        const Node *row = Base::hitMargin() > 0 ? nullptr : Base::shownRow();
        return row ? row->hitMargin() : Base::hitMargin();
    }
    bool isVisible() const override { return item()->isVisible() && !isOutOfUse(); }
    bool isEnabled() const override { return item()->isEnabled(); }
    bool clips() const override { return Base::clips() || readClips(); }
    bool contains(QPointF point) const override
    {
        return item()->contains(point) && !isCulled(item());
    }
};

/// Null for a root, and for a node that mirrors no item.
QQuickItem *itemOf(const Node *node);

} // namespace touchstage
