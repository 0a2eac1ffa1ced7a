#include "buttons.h"

#include "qt/stockproperties.h"

#include <QtCore/QAbstractEventDispatcher>
#include <QtCore/QCoreApplication>
#include <QtCore/QMetaProperty>
#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>
#include <QtGui/QTouchEvent>

namespace touchstage {

namespace {

void stopRepeating(QQuickItem *button)
{
    const QSignalBlocker quiet(button);
    if (button->property("autoRepeat").toBool() && button->setProperty("autoRepeat", false))
        button->setProperty("autoRepeat", true);
}

// A reset changes only a `down` that the program has set, and that one stays.
void raiseButton(QQuickItem *button)
{
    const QMetaObject *type = button->metaObject();
    const QMetaProperty down = type->property(type->indexOfProperty("down"));
    if (!down.read(button).toBool())
        return;
    {
        const QSignalBlocker quiet(button);
        down.reset(button);
        if (!down.read(button).toBool())
            return void(down.write(button, true));
        down.write(button, false);
        down.reset(button);
    }
    down.notifySignal().invoke(button);
}

} // namespace

void settleButtonSoon(QQuickItem *item)
{
    if (!isA(item, Stock::AbstractButton) || !isPressed(item))
        return;
    const auto settle = [item] {
        if (isPressed(item))
            return;
        stopRepeating(item);
        raiseButton(item);
    };
    QMetaObject::invokeMethod(item, settle, Qt::QueuedConnection);
}

void cancelPressOfButton(QQuickItem *item)
{
    if (!isA(item, Stock::AbstractButton, Stock::ComboBox) || !isPressed(item))
        return;
    QTouchEvent cancel(QEvent::TouchCancel, QPointingDevice::primaryPointingDevice());
    QCoreApplication::sendEvent(item, &cancel);
}

void returnHandleOfSwitch(QQuickItem *item)
{
    if (!isA(item, Stock::Switch, Stock::SwitchDelegate))
        return;
    item->setKeepMouseGrab(false);
    item->setKeepTouchGrab(false);
    item->setProperty("position", item->property("checked").toBool() ? 1 : 0);
}

// The item stops its timer only when that fires, so this fires it now, with signals blocked.
void dropLongPress(QQuickItem *item)
{
    if (!isA(item, Stock::TextField, Stock::TextArea, Stock::SwipeDelegate))
        return;
    const QSignalBlocker quiet(item);
    const auto timers = QAbstractEventDispatcher::instance()->registeredTimers(item);
    for (const auto &timer : timers) {
        QTimerEvent timeout(timer.timerId);
        if (timer.interval == QGuiApplication::styleHints()->mousePressAndHoldInterval())
            static_cast<QObject *>(item)->event(&timeout); // past the filter of a tester
    }
}

bool actsAtAnyReleaseOf(const QQuickItem *item, int key)
{
    return isA(item, Stock::ComboBox)
           && (key == Qt::Key_Space || key == Qt::Key_Select || key == Qt::Key_Return
               || key == Qt::Key_Enter);
}

} // namespace touchstage
