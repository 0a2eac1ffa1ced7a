#include "touchscreen.h"

#include "items/survives.h"

#include <touchstage/inspection.h>

#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

#include <algorithm>

namespace touchstage {

namespace {

// How far the touchscreens' clock is ahead of the real one. A Stage may move between windows.
qint64 clockLead = 0;

} // namespace

void runFrame(QQuickWindow &window)
{
    QEvent frame(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(&window, &frame);
}

Touchscreen::Touchscreen(QQuickWindow &window)
    : QObject(&window),
      m_window(window),
      m_device(QTest::createTouchDevice()),
      m_sequence(QTest::touchEvent(&window, m_device, false))
{
    m_device->setParent(this);
    connect(m_device, &QPointingDevice::grabChanged, this, &Touchscreen::noteGrab);
}

Touchscreen &Touchscreen::of(QQuickWindow &window)
{
    auto *screen = window.findChild<Touchscreen *>(QString(), Qt::FindDirectChildrenOnly);
    return screen ? *screen : *new Touchscreen(window);
}

Contact *Touchscreen::find(int id) const
{
    const auto found = std::find_if(m_contacts.begin(), m_contacts.end(),
                                    [id](const auto &contact) { return contact->id == id; });
    return found == m_contacts.end() ? nullptr : found->get();
}

// Fingers

std::shared_ptr<Contact> Touchscreen::press(QPoint position, QQuickItem *stage)
{
    auto contact = std::make_shared<Contact>();
    while (find(contact->id))
        ++contact->id;
    contact->screen = this;
    contact->stage = stage;
    contact->position = position;
    contact->due.push_back({QEventPoint::Pressed, position});
    return m_contacts.emplace_back(std::move(contact));
}

void Touchscreen::move(Contact &contact, QPoint position, Stride stride)
{
    if (std::exchange(contact.position, position) == position)
        return;
    if (stride == Stride::Whole && !contact.due.empty()
        && contact.due.back().state == QEventPoint::Updated)
        contact.due.pop_back();
    contact.due.push_back({QEventPoint::Updated, position});
}

void Touchscreen::release(Contact &contact)
{
    contact.state = Contact::State::Released;
    contact.due.push_back({QEventPoint::Released, contact.position});
}

// Events

void Touchscreen::send(Pace pace)
{
    const auto isDue = [](const auto &contact) { return !contact->due.empty(); };
    while (std::any_of(m_contacts.begin(), m_contacts.end(), isDue)) {
        if (!survives(this, [&] { sendEvent(pace); }))
            return;
    }
}

void Touchscreen::sendEvent(Pace pace)
{
    const std::vector<std::shared_ptr<Contact>> contacts = m_contacts;
    std::vector<std::shared_ptr<Contact>> lifted;
    QEventPoint::States states;
    for (const std::shared_ptr<Contact> &contact : contacts) {
        if (contact->due.empty()) {
            m_sequence.stationary(contact->id);
            continue;
        }
        const Contact::Change change = contact->due.front();
        contact->due.pop_front();
        states |= change.state;
        if (change.state == QEventPoint::Pressed) {
            m_sequence.press(contact->id, change.position);
        } else if (change.state == QEventPoint::Updated) {
            m_sequence.move(contact->id, change.position);
        } else {
            m_sequence.release(contact->id, change.position);
            lifted.push_back(contact);
        }
    }

    paceClock(states, pace);
    listen();
    // The filter that was installed last is the first to see the event.
    QCoreApplication::instance()->installEventFilter(this);
    m_stampIsDue = true;
    if (!survives(this, [&] { m_sequence.commit(false); })
        || (states & QEventPoint::Updated && !survives(this, [&] { runFrame(m_window); })))
        return;
    QCoreApplication::instance()->removeEventFilter(this);

    for (const std::shared_ptr<Contact> &contact : contacts) {
        if (contact->source == Contact::Source::None)
            describeUnrouted(*contact);
    }
    for (const std::shared_ptr<Contact> &contact : lifted)
        m_contacts.erase(std::remove(m_contacts.begin(), m_contacts.end(), contact),
                         m_contacts.end());
    listen();
    QCoreApplication::processEvents();
}

void Touchscreen::cancel()
{
    if (m_contacts.empty())
        return;
    for (const std::shared_ptr<Contact> &contact : std::exchange(m_contacts, {}))
        contact->state = Contact::State::Canceled;
    listen();
    m_hasLifted = true;
    QTouchEvent event(QEvent::TouchCancel, m_device);
    QSpontaneKeyEvent::setSpontaneous(&event);
    QCoreApplication::instance()->notify(&m_window, &event);
}

// Time

void Touchscreen::skip(qint64 milliseconds)
{
    clockLead += milliseconds;
}

// The clock jumps no more than it must, or a finger that is held meanwhile would be a long press.
void Touchscreen::paceClock(QEventPoint::States states, Pace pace)
{
    constexpr int frame = 16;
    constexpr int restBeforeLifting = 120; // so that a drag does not end in a flick
    if (states & QEventPoint::Pressed && pace == Pace::Apart && std::exchange(m_hasLifted, false))
        clockLead += QGuiApplication::styleHints()->mouseDoubleClickInterval();
    if (states & QEventPoint::Released && std::exchange(m_hasMoved, false))
        clockLead += restBeforeLifting;
    clockLead += frame;
    m_hasMoved |= states.testFlag(QEventPoint::Updated);
    m_hasLifted |= states.testFlag(QEventPoint::Released);
}

bool Touchscreen::eventFilter(QObject *receiver, QEvent *event)
{
    if (receiver != &m_window || !event->isPointerEvent())
        return false;
    auto *touch = static_cast<QPointerEvent *>(event);
    if (touch->device() != m_device || !std::exchange(m_stampIsDue, false))
        return false;
    const auto real = qint64(touch->timestamp());
    if (m_interval) {
        clockLead = m_lastStamp + *m_interval - real;
        // A Flickable goes by the velocity that Qt works out from a point's last two stamps, and
        // Qt Test has just given it one from the real clock.
        touch->setTimestamp(quint64(m_lastStamp));
    }
    m_lastStamp = real + clockLead;
    touch->setTimestamp(quint64(m_lastStamp));
    return false;
}

// Routes

// For as long as a finger is down: a Flickable's pressDelay puts its route off.
void Touchscreen::listen()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_stageConnections, {}))
        disconnect(connection);
    const QList<QQuickItem *> stages =
        m_contacts.empty() ? QList<QQuickItem *>() : stagesIn(&m_window);
    for (QQuickItem *stage : stages)
        m_stageConnections.push_back(connect(stage, SIGNAL(routed(touchstage::RouteValue)),
                                             SLOT(noteRoute(touchstage::RouteValue))));
}

// A press may pass through several Stages.
void Touchscreen::noteRoute(const RouteValue &route)
{
    Contact *contact = find(route.pointId());
    if (!contact)
        return;
    using Source = Contact::Source;
    const bool isTaken = route.takenBy();
    const Source source = sender() == contact->stage ? Source::OwnStage
                          : isTaken                  ? Source::OtherStageWithTaker
                                                     : Source::OtherStage;
    if (source > contact->source) {
        contact->source = source;
        contact->route = route;
    }
}

void Touchscreen::noteGrab(QObject *grabber, QPointingDevice::GrabTransition transition,
                           const QPointerEvent *, const QEventPoint &point)
{
    Contact *contact = find(point.id());
    if (contact
        && (transition == QPointingDevice::GrabExclusive
            || (transition == QPointingDevice::GrabPassive && !contact->grabber)))
        contact->grabber = grabber;
}

void Touchscreen::describeUnrouted(Contact &contact) const
{
    RouteValue::Facts facts;
    facts.position =
        contact.stage ? contact.stage->mapFromScene(contact.position) : contact.position;
    facts.pointId = contact.id;
    facts.takenBy = declaredObjectOf(contact.grabber);
    facts.text = QStringLiteral("%1 took the press, which no Stage has routed.")
                     .arg(facts.takenBy ? describe(facts.takenBy) : QStringLiteral("Nobody"));
    contact.route = RouteValue(std::move(facts));
}

} // namespace touchstage
