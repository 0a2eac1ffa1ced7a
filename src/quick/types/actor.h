#pragma once

#include "mirroreditem.h"

namespace touchstage {

class Actor : public touchstage::MirroredItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Actor)
    Q_PROPERTY(
        TouchableMode touchable READ touchable WRITE setTouchable NOTIFY touchableChanged FINAL)
    Q_PROPERTY(bool opaque READ isOpaque WRITE setOpaque NOTIFY opaqueChanged FINAL)
    Q_PROPERTY(bool preventStealing MEMBER m_preventStealing NOTIFY preventStealingChanged FINAL)
    Q_PROPERTY(QQmlListProperty<QObject> actorData READ actorData CONSTANT FINAL)
    Q_CLASSINFO("DefaultProperty", "actorData")

public:
    enum TouchableMode { Disabled, Enabled, ChildrenOnly };
    Q_ENUM(TouchableMode)

    Actor();

    TouchableMode touchable() const { return TouchableMode(node().touchable()); }
    void setTouchable(TouchableMode touchable);
    bool isOpaque() const { return node().isOpaque(); }
    void setOpaque(bool opaque);
    bool isActor() const override { return true; }
    bool preventStealing() const override { return m_preventStealing; }
    /// Item's `data`, except that listeners are not entered in `resources`, which would take more
    /// memory than the listeners do.
    QQmlListProperty<QObject> actorData();

    Q_INVOKABLE void toFront();
    Q_INVOKABLE void toBack();

Q_SIGNALS:
    void touchableChanged();
    void opaqueChanged();
    void preventStealingChanged();

protected:
    /// For a subclass that sets a node of its own.
    struct WithoutNode
    {
    };
    explicit Actor(WithoutNode) {}

    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    bool m_preventStealing = false;
};

} // namespace touchstage
