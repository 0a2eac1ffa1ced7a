#include "qtdelivery.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

namespace {

struct TypeAccess : QEvent
{
    static Type exchange(QEvent &event, Type type)
    {
        return Type(std::exchange(event.*&TypeAccess::t, type));
    }
};

// Qt Quick marks each point as not accepted just before it asks whether there is a press to search
// for. From then on this event denies having a press or a release, and its point is accepted.
template<typename Base>
class EventForFilters : public Base
{
public:
    // It borrows the event's list of points, since Qt would copy one that is shared.
    explicit EventForFilters(QPointerEvent &event)
        : Base(static_cast<const Base &>(event)), m_lender(event.*&EventForFilters::m_points)
    {
        m_lender = QList<QEventPoint>();
        Base::setAccepted(true);
    }
    ~EventForFilters() override { m_lender.swap(this->m_points); }
    Q_DISABLE_COPY_MOVE(EventForFilters)

    bool isBeginEvent() const override { return !isPastFilters() && Base::isBeginEvent(); }
    bool isEndEvent() const override { return !isPastFilters() && Base::isEndEvent(); }
    bool hasReachedQtQuick() const { return m_reached; }

private:
    bool isPastFilters() const
    {
        if (QEventPoint lone = Base::points().first(); !lone.isAccepted()) {
            m_reached = true;
            lone.setAccepted(); // which its copies share
        }
        return m_reached;
    }

    QList<QEventPoint> &m_lender;
    mutable bool m_reached = false;
};

} // namespace

QtDelivery::QtDelivery(QQuickWindow &window) : m_window(window)
{
    window.installEventFilter(this);
}

template<typename Send>
void QtDelivery::deliver(QEvent &event, Pass pass, Send send)
{
    const QScopedValueRollback<const QEvent *> passing(m_passing, &event);
    const QScopedValueRollback current(m_pass, pass);
    const QScopedValueRollback nested(m_hadNestedEvent, false);
    send();
}

// The only way to the filters after ours leads past those before it once more, so the event has no
// type until it is back here. QCoreApplication::sendEvent() would mark it as not spontaneous.
void QtDelivery::passOn(QEvent &event, Pass pass)
{
    const QEvent::Type type = TypeAccess::exchange(event, QEvent::None);
    const QScopedValueRollback hidden(m_hiddenType, type);
    deliver(event, pass, [&] { QCoreApplication::instance()->notify(&m_window, &event); });
    TypeAccess::exchange(event, type);
}

bool QtDelivery::passToFilters(QPointerEvent &event)
{
    const auto pass = [this](auto &&copy) {
        passOn(copy);
        return copy.hasReachedQtQuick();
    };
    return event.isSinglePointEvent() ? pass(EventForFilters<QMouseEvent>(event))
                                      : pass(EventForFilters<QTouchEvent>(event));
}

void QtDelivery::whileOffering(QEvent &event, const std::function<void()> &query)
{
    deliver(event, Pass::Offering, query);
}

void QtDelivery::passAroundFilters(QEvent &event, Pass pass)
{
    deliver(event, pass, [&] { static_cast<QObject &>(m_window).event(&event); });
}

bool QtDelivery::eventFilter(QObject *, QEvent *event)
{
    if (event == m_passing) {
        TypeAccess::exchange(*event, m_hiddenType);
        return false;
    }
    return take && take(*event);
}

// The overlay's own filter delivers presses by itself, and lets no later filter see them.
void QtDelivery::getAheadOfOverlay()
{
    m_window.installEventFilter(this);
}

qsizetype QtDelivery::pointCount() const
{
    return m_passing && m_passing->isPointerEvent()
               ? static_cast<const QPointerEvent *>(m_passing)->pointCount()
               : 0;
}

} // namespace touchstage
