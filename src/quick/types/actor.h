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
    Q_PROPERTY(bool preventStealing READ preventStealing WRITE setPreventStealing NOTIFY
                   preventStealingChanged FINAL)
    Q_PROPERTY(qreal hitMargin READ hitMargin WRITE setHitMargin NOTIFY hitMarginChanged FINAL)
    // QML can assign any number, which a Qt::CursorShape cannot hold.
    Q_PROPERTY(int cursorShape READ cursorShape WRITE setCursorShape RESET resetCursorShape NOTIFY
                   cursorShapeChanged FINAL)
    Q_PROPERTY(
        bool focusOnPress READ focusOnPress WRITE setFocusOnPress NOTIFY focusOnPressChanged FINAL)
    Q_PROPERTY(QQmlListProperty<QObject> actorData READ actorData CONSTANT FINAL)
    Q_CLASSINFO("DefaultProperty", "actorData")

public:
    enum TouchableMode : int { Disabled, Enabled, ChildrenOnly };
    Q_ENUM(TouchableMode)

    Actor();
    ~Actor() override;

    TouchableMode touchable() const { return TouchableMode(node().touchable()); }
    void setTouchable(TouchableMode touchable);
    bool isOpaque() const { return node().isOpaque(); }
    void setOpaque(bool opaque);
    bool isActor() const override { return true; }
    bool preventStealing() const { return node().preventsStealing(); }
    void setPreventStealing(bool prevent);
    qreal hitMargin() const { return node().hitMargin(); }
    void setHitMargin(qreal margin);
    int cursorShape() const;
    void setCursorShape(int shape);
    void resetCursorShape() { changeCursorShape({}); }
    bool focusOnPress() const;
    void setFocusOnPress(bool focus);
    /// Has the accessible press action click its ClickListeners, unless the program handles it.
    void offerPressAction();
    /// Item's `data`, except that listeners are not entered in `resources`, which would take more
    /// memory than the listeners do.
    QQmlListProperty<QObject> actorData();

    Q_INVOKABLE void toFront();
    Q_INVOKABLE void toBack();

Q_SIGNALS:
    void touchableChanged();
    void opaqueChanged();
    void preventStealingChanged();
    void hitMarginChanged();
    void cursorShapeChanged();
    void focusOnPressChanged();

protected:
    /// For a subclass that sets a node of its own.
    struct WithoutNode
    {
    };
    explicit Actor(WithoutNode);

    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private Q_SLOTS:
    // Qt's accessibility calls it by this name.
    void accessiblePressAction();

private:
    class PointerEffects;

    PointerEffects &effects();
    void changeCursorShape(std::optional<Qt::CursorShape> shape);
    void showCursor();

    std::unique_ptr<PointerEffects> m_effects; // few Actors need any
};

} // namespace touchstage
