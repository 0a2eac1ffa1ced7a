#pragma once

#include <QtGui/QAccessibleObject>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// An item's place in the accessibility tree, between Qt's own interfaces, whose class is private.
class AccessibleItem : public QAccessibleObject
{
public:
    explicit AccessibleItem(QQuickItem *item) : QAccessibleObject(item) {}

    /// The item's `Accessible` attached object, if it has one. Asking QML for it would make one,
    /// and so put the item in the tree.
    static QObject *attachedOf(const QQuickItem *item);
    static bool isExposed(const QQuickItem *item);
    /// The nearest ancestor that is in the tree, or the window.
    static QObject *exposedParentOf(const QQuickItem *item);

    QWindow *window() const override;
    QRect rect() const override;
    QAccessibleInterface *parent() const override;
    QAccessibleInterface *child(int index) const override;
    QAccessibleInterface *childAt(int x, int y) const override;
    QAccessibleInterface *focusChild() const override;
    int childCount() const override;
    int indexOfChild(const QAccessibleInterface *child) const override;

protected:
    QQuickItem *item() const { return static_cast<QQuickItem *>(object()); }
    virtual QList<QQuickItem *> exposedChildren() const;
};

} // namespace touchstage
