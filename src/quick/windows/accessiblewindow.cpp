#include "accessiblewindow.h"

#include "qt/accessibleitem.h"
#include "qt/attached.h"

namespace touchstage {

namespace {

// Qt's own interface for an item cannot say that it is modal.
class AccessibleWindow : public AccessibleItem
{
public:
    using AccessibleItem::AccessibleItem;

    QAccessible::Role role() const override { return QAccessible::Role(given("role").toInt()); }

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Name)
            return given("name").toString();
        return kind == QAccessible::Description ? given("description").toString() : QString();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.modal = item()->property("modal").toBool();
        state.movable = item()->property("movable").toBool();
        state.sizeable = item()->property("resizable").toBool();
        state.invisible = !window() || !item()->isVisible();
        state.disabled = !item()->isEnabled();
        state.focusable = item()->isEnabled();
        state.focused = item()->hasActiveFocus() && !item()->scopedFocusItem();
        state.active = item()->hasActiveFocus();
        return state;
    }

private:
    QVariant given(const char *name) const
    {
        const QObject *attached = attachedOf(item());
        return attached ? attached->property(name) : QVariant();
    }
};

} // namespace

QAccessibleInterface *createWindowInterface(QQuickItem *window)
{
    return new AccessibleWindow(window);
}

void setAccessible(QQuickItem *window, const char *name, const QVariant &value)
{
    if (QObject *attached = attach(window, Stock::AccessibleAttached))
        attached->setProperty(name, value);
}

void replaceAccessible(QQuickItem *window, const char *name, const QString &before,
                       const QString &now)
{
    QObject *attached = attach(window, Stock::AccessibleAttached);
    if (attached && attached->property(name).toString() == before)
        attached->setProperty(name, now);
}

void announceOpening(QQuickItem *dialog)
{
    QAccessibleEvent start(dialog, QAccessible::DialogStart);
    QAccessible::updateAccessibility(&start);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    const QObject *attached = AccessibleItem::attachedOf(dialog);
    const QString name = attached ? attached->property("name").toString() : QString();
    if (!name.isEmpty()) {
        QAccessibleAnnouncementEvent announcement(dialog, name);
        QAccessible::updateAccessibility(&announcement);
    }
#endif
}

void announceClosing(QQuickItem *dialog)
{
    QAccessibleEvent end(dialog, QAccessible::DialogEnd);
    QAccessible::updateAccessibility(&end);
}

} // namespace touchstage
