#include "accessiblewindow.h"

#include "qt/accessibleitem.h"
#include "qt/attached.h"
#include "stagewindow.h"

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

QAccessibleInterface *createWindowInterface(const QString &className, QObject *object)
{
    const bool isWindow = className == QLatin1String(StageWindow::staticMetaObject.className());
    return isWindow ? new AccessibleWindow(static_cast<StageWindow *>(object)) : nullptr;
}

} // namespace

void expose(StageWindow *window, QAccessible::Role role)
{
    QAccessible::installFactory(createWindowInterface);
    QObject *attached = attachedProperty(window, "Accessible.role", window).object();
    if (!attached)
        return;
    attached->setProperty("role", role);
    auto rename = [window, attached, title = QString()]() mutable {
        if (attached->property("name").toString() == std::exchange(title, window->title()))
            attached->setProperty("name", title);
    };
    QObject::connect(window, &StageWindow::titleChanged, attached, rename);
}

void announceOpening(StageWindow *dialog)
{
    QAccessibleEvent start(dialog, QAccessible::DialogStart);
    QAccessible::updateAccessibility(&start);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    const QString name = attachedProperty(dialog, "Accessible.name", dialog).read().toString();
    if (!name.isEmpty()) {
        QAccessibleAnnouncementEvent announcement(dialog, name);
        QAccessible::updateAccessibility(&announcement);
    }
#endif
}

void announceClosing(StageWindow *dialog)
{
    QAccessibleEvent end(dialog, QAccessible::DialogEnd);
    QAccessible::updateAccessibility(&end);
}

} // namespace touchstage
