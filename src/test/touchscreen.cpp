#include "touchscreen.h"

#include "items/survives.h"

#include <touchstage/inspection.h>

#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>
#include <QtTest/QTest>

#include <algorithm>

namespace touchstage {

Touchscreen::Touchscreen(QQuickWindow &window)
    : QObject(&window),
      m_window(window),
      m_device(QTest::createTouchDevice()),
      m_player(std::make_shared<Player>(&window, m_device))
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
    RecordedEvent event{RecordedEvent::Type::Touch};
    QEventPoint::States states;
    std::optional<int> interval;
    for (const std::shared_ptr<Contact> &contact : contacts) {
        if (contact->due.empty())
            continue;
        const Contact::Change change = contact->due.front();
        contact->due.pop_front();
        states |= change.state;
        interval = contact->interval;
        event.points.append({contact->id, change.state, change.position});
        if (change.state == QEventPoint::Released)
            lifted.push_back(contact);
    }

    listen();
    SteppedTime &time = SteppedTime::instance();
    const qint64 stamp = nextStamp(states, pace, interval);
    if (!survives(this, [&] { std::shared_ptr(m_player)->send(event, stamp); })
        || (states & QEventPoint::Updated && !survives(this, [&] { time.frame(&m_window); })))
        return;

    for (const std::shared_ptr<Contact> &contact : contacts) {
        if (contact->source == Contact::Source::None)
            describeUnrouted(*contact);
    }
    for (const std::shared_ptr<Contact> &contact : lifted)
        m_contacts.erase(std::remove(m_contacts.begin(), m_contacts.end(), contact),
                         m_contacts.end());
    listen();
    QCoreApplication::processEvents();
    time.findStockTimers();
}

void Touchscreen::cancel()
{
    if (m_contacts.empty())
        return;
    for (const std::shared_ptr<Contact> &contact : std::exchange(m_contacts, {}))
        contact->state = Contact::State::Canceled;
    listen();
    m_hasLifted = true;
    std::shared_ptr(m_player)->send({RecordedEvent::Type::Cancel});
    SteppedTime::instance().findStockTimers();
}

// Stamps jump no more than they must, or a finger that is held meanwhile would be a long press.
qint64 Touchscreen::nextStamp(QEventPoint::States states, Pace pace, std::optional<int> interval)
{
    constexpr int frame = 16;
    constexpr int restBeforeLifting = 120; // so that a drag does not end in a flick
    qint64 gap = frame;
    if (states & QEventPoint::Pressed && pace == Pace::Apart && std::exchange(m_hasLifted, false))
        gap += QGuiApplication::styleHints()->mouseDoubleClickInterval();
    if (states & QEventPoint::Released && std::exchange(m_hasMoved, false))
        gap += restBeforeLifting;
    m_hasMoved |= states.testFlag(QEventPoint::Updated);
    m_hasLifted |= states.testFlag(QEventPoint::Released);

    const qint64 now = SteppedTime::instance().stamp();
    m_lastStamp = interval ? m_lastStamp + *interval : now + gap;
    SteppedTime::instance().skipStamps(m_lastStamp - now);
    return m_lastStamp;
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
    const QObject *declared = contact.stage ? contact.stage.data() : facts.takenBy.data();
    facts.engine = declared ? qmlEngine(declared) : nullptr;
    facts.text = QStringLiteral("%1 took the press, which no Stage has routed.")
                     .arg(facts.takenBy ? describe(facts.takenBy) : QStringLiteral("Nobody"));
    contact.route = RouteValue(std::move(facts));
}

} // namespace touchstage
