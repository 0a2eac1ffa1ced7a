#pragma once

#include <QtGui/QAccessibleObject>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// An item's place in the accessibility tree, between Qt's own interfaces, whose class is private.
class AccessibleItem : public QAccessibleObject
{
public:
    explicit AccessibleItem(QQuickItem *item) : QAccessibleObject(item) {}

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
    /// The item's `Accessible` attached object, if it has one.
    QObject *attached() const;
    virtual QList<QQuickItem *> exposedChildren() const;
};

} // namespace touchstage
