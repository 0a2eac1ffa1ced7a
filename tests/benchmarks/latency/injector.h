#pragma once

#include <QEventPoint>
#include <QPointingDevice>
#include <QWindow>

namespace touchstage::bench {

// Feeds events in where a platform plugin would. QTest's wrappers around the same entry points
// sleep or spin the event loop, which would put waits and rendering into the samples.
class Injector
{
public:
    explicit Injector(QWindow &window);

    // One event, with a finger at each position.
    void touch(QEventPoint::State state, const QList<QPointF> &positions);
    void mouse(QEvent::Type type, QPointF position);
    void keyClick(Qt::Key key);

private:
    QWindow &m_window;
    QPointingDevice *m_screen;
    int m_timestamp = 0;
};

} // namespace touchstage::bench
