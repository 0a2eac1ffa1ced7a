#pragma once

#include "player.h"

#include <touchstage/routevalue.h>

#include <QtCore/QPointer>
#include <QtGui/QPointingDevice>
#include <QtQuick/QQuickItem>
#include <QtQuick/QQuickWindow>

#include <deque>
#include <memory>
#include <optional>

namespace touchstage {

class Touchscreen;

/// One finger, from its press to its end.
struct Contact
{
    enum class State { Down, Released, Canceled };
    struct Change
    {
        QEventPoint::State state;
        QPoint position;
    };

    QPointer<Touchscreen> screen;
    QPointer<QQuickItem> stage; // of the item that was pressed
    int id = 0;
    /// As they will be once the changes that are due have been sent.
    State state = State::Down;
    QPoint position;
    std::deque<Change> due;
    /// If it is set, each change comes exactly so long after the event before, however long that
    /// one took to deliver, and the finger does not rest before it lifts.
    std::optional<int> interval;

    QPointer<QObject> grabber;
    RouteValue route;
    /// Whose account the route is. A better one replaces it.
    enum class Source { None, OtherStage, OtherStageWithTaker, OwnStage } source = Source::None;
};

/// The fingers that testers have on a window, and the routes that their presses took.
class Touchscreen : public QObject
{
    Q_OBJECT

public:
    enum class Pace { Apart, Quick };

    static Touchscreen &of(QQuickWindow &window);

    QQuickWindow &window() const { return m_window; }

    // These only note a change, for the next send().
    std::shared_ptr<Contact> press(QPoint position, QQuickItem *stage);
    /// A whole move replaces one that is still due. The steps of a slide are all sent.
    enum class Stride { Whole, Step };
    void move(Contact &contact, QPoint position, Stride stride);
    void release(Contact &contact);

    /// Sends what is due, in as few events as it can. A quick press may complete a double tap.
    void send(Pace pace = Pace::Apart);
    void cancel();

private Q_SLOTS:
    void noteRoute(const touchstage::RouteValue &route);

private:
    explicit Touchscreen(QQuickWindow &window);

    void sendEvent(Pace pace);
    qint64 nextStamp(QEventPoint::States states, Pace pace, std::optional<int> interval);
    void listen();
    void noteGrab(QObject *grabber, QPointingDevice::GrabTransition transition,
                  const QPointerEvent *event, const QEventPoint &point);
    void describeUnrouted(Contact &contact) const;
    Contact *find(int id) const;

    QQuickWindow &m_window;
    QPointingDevice *m_device;
    std::shared_ptr<Player> m_player; // outlives this, if an event destroys the window
    std::vector<std::shared_ptr<Contact>> m_contacts;
    std::vector<QMetaObject::Connection> m_stageConnections;
    qint64 m_lastStamp = 0;
    bool m_hasMoved = false;
    bool m_hasLifted = true;
};

} // namespace touchstage
