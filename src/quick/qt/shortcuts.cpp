#include "shortcuts.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

namespace {

// Qt gives its shortcuts ids below 0, so none fires at this event.
class ShortcutNotice : public QShortcutEvent
{
public:
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    explicit ShortcutNotice(const QKeySequence &keys) : QShortcutEvent(keys, 1) {}
    QT_WARNING_POP
};

} // namespace

Qt::ShortcutContext StockShortcut::context() const
{
    return isA(target, Stock::Shortcut) ? Qt::ShortcutContext(target->property("context").toInt())
                                        : Qt::WindowShortcut;
}

bool StockShortcut::isNotice(const QShortcutEvent &event)
{
    return dynamic_cast<const ShortcutNotice *>(&event);
}

void StockShortcut::fire(const QKeyEvent &event) const
{
    ShortcutNotice notice(keys);
    if (QCoreApplication::sendEvent(owner, &notice) || !target)
        return;
    if (isA(target, Stock::Action))
        QMetaObject::invokeMethod(target, "trigger", Q_ARG(QObject *, owner.data()));
    else if (!isA(target, Stock::Shortcut))
        QMetaObject::invokeMethod(target, "clicked");
    else if (!event.isAutoRepeat() || target->property("autoRepeat").toBool())
        QMetaObject::invokeMethod(target, "activated");
}

} // namespace touchstage
