#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// An item of the library's own structure. The mirror reads its position and its z.
class Frame : public QQuickItem
{
    Q_OBJECT

public:
    /// `owner` is the item that users declared, and that this is a part of.
    Frame(QQuickItem *parent, QQuickItem *owner);

    QQuickItem *owner() const { return m_owner; }
    /// What it counts as a child of, wherever it is put for painting.
    QQuickItem *home() const { return m_home ? m_home.data() : parentItem(); }
    void setHome(QQuickItem *home) { m_home = home; }
    /// Makes its clip apply to Actors too. By default a frame's clip only keeps Qt's delivery out.
    void mirrorClip() { m_mirrorsClip = true; }
    bool mirrorsClip() const { return m_mirrorsClip; }

    QQmlListProperty<QObject> data();
    /// Takes over a child that is just being given to the owner.
    void adopt(QQuickItem *child);

Q_SIGNALS:
    void childAdded(QQuickItem *child);

protected:
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    QQuickItem *m_owner;
    QPointer<QQuickItem> m_home;
    bool m_mirrorsClip = false;
};

/// The default property of Item.
QQmlListProperty<QObject> dataOf(QQuickItem *item);
/// The parent item, or a Frame's home. For an item that a Frame is about to adopt it is that Frame.
QQuickItem *homeOf(const QQuickItem *item);
/// The object's parent, or the owner if that is a Frame.
QObject *declarerOf(const QObject *object);

} // namespace touchstage
