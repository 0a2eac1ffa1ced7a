#include "qtdelivery.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

QtDelivery::QtDelivery(QQuickWindow &window) : m_window(window)
{
    window.installEventFilter(this);
}

// QCoreApplication::sendEvent() would mark the event as not spontaneous.
void QtDelivery::passOn(QEvent &event, Pass pass)
{
    const QScopedValueRollback<const QEvent *> passing(m_passing, &event);
    const QScopedValueRollback current(m_pass, pass);
    const QScopedValueRollback nested(m_hadNestedEvent, false);
    QCoreApplication::instance()->notify(&m_window, &event);
}

bool QtDelivery::passToFilters(QEvent &event)
{
    const QScopedValueRollback<const QEvent *> withholding(m_withheld, &event);
    passOn(event);
    event.accept();
    return !m_withheld;
}

bool QtDelivery::eventFilter(QObject *, QEvent *event)
{
    return event == m_withheld && std::exchange(m_withheld, nullptr);
}

qsizetype QtDelivery::pointCount() const
{
    return m_passing && m_passing->isPointerEvent()
               ? static_cast<const QPointerEvent *>(m_passing)->pointCount()
               : 0;
}

} // namespace touchstage
