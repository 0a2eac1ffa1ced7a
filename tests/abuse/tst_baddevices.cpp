#include "notinglistener.h"
#include "screen.h"

#include <QtTest/QTest>
#include <qpa/qwindowsysteminterface.h>

using namespace touchstage::test;
using Wsi = QWindowSystemInterface;

class BadDevices : public QObject
{
    Q_OBJECT

    struct Point
    {
        int id;
        State state;
        QPointF at = {50, 50};
    };

    // Unlike the rig, this sends only what it is told.
    QString send(const QPointingDevice *device, const QList<Point> &points)
    {
        QQuickWindow &window = m_screen->rig().window();
        QList<Wsi::TouchPoint> raw;
        for (const Point &point : points) {
            Wsi::TouchPoint &touch = raw.emplace_back();
            touch.id = point.id;
            touch.state = point.state;
            touch.area = QRectF(window.position() + point.at - QPointF(2, 2), QSizeF(4, 4));
        }
        Wsi::handleTouchEvent(&window, Screen::hardware().nextTimestamp(), device, raw);
        m_screen->rig().frame();
        return m_screen->heard().join(", ");
    }
    QString send(const QList<Point> &points) { return send(m_touchscreen.get(), points); }

    static std::unique_ptr<QPointingDevice> plugScreen()
    {
        static qint64 systemId = 2000;
        auto screen = std::make_unique<QPointingDevice>(
            "screen", ++systemId, QInputDevice::DeviceType::TouchScreen,
            QPointingDevice::PointerType::Finger, QInputDevice::Capability::Position, 256, 0);
        Wsi::registerInputDevice(screen.get());
        return screen;
    }

    std::unique_ptr<QPointingDevice> m_touchscreen;
    std::unique_ptr<Screen> m_screen;

private Q_SLOTS:
    void init()
    {
        m_touchscreen = plugScreen();
        m_screen = std::make_unique<Screen>(
            Children{QString("Stage { anchors.fill: parent; Actor { anchors.fill: parent; %1 } }")
                         .arg(notingListener)});
    }

    // Whatever has happened, the next touch works.
    void cleanup()
    {
        QString log = send({{7, State::Pressed}});
        log += ", " + send({{7, State::Released}});
        m_screen->tap({60, 60});
        log += ", " + m_screen->heard().join(", ");
        m_screen.reset();
        QCOMPARE(log, "down, up, down, up");
    }

    void aLostReleaseEndsWhenTheNextSequenceBegins()
    {
        QCOMPARE(send({{1, State::Pressed}}), "down");
        QCOMPARE(send({{2, State::Pressed}}), "lost, down");
        QCOMPARE(send({{2, State::Released}}), "up");
    }

    void aLostReleaseEndsWithItsSequence()
    {
        QCOMPARE(send({{1, State::Pressed}, {2, State::Pressed, {90, 90}}}), "down, down");
        QCOMPARE(send({{2, State::Released, {90, 90}}}), "lost, up");
    }

    void aLostMouseReleaseEndsAtTheNextPress()
    {
        Rig &rig = m_screen->rig();
        rig.mouse(QEvent::MouseButtonPress, {50, 50}, Qt::LeftButton);
        rig.pause();
        rig.mouse(QEvent::MouseButtonPress, {50, 50}, Qt::LeftButton);
        rig.mouse(QEvent::MouseButtonRelease, {50, 50}, Qt::LeftButton);
        QCOMPARE(m_screen->heard().join(", "), "down, lost, down, up");
    }

    void aPressOnAnIdThatIsDownEndsTheOldPress()
    {
        QCOMPARE(send({{1, State::Pressed}}), "down");
        QCOMPARE(send({{1, State::Pressed, {90, 90}}}), "lost, down");
        QCOMPARE(send({{1, State::Released, {90, 90}}}), "up");
    }

    void anUnknownIdIsIgnored()
    {
        QCOMPARE(send({{5, State::Updated}}), "");
        QCOMPARE(send({{6, State::Released}}), "");
        QCOMPARE(send({{1, State::Pressed}}), "down");
        QCOMPARE(send({{1, State::Stationary}, {8, State::Released}}), "");
        QCOMPARE(send({{1, State::Released}}), "up");
    }

    void twoScreensMayUseTheSameId()
    {
        const std::unique_ptr<QPointingDevice> other = plugScreen();
        QCOMPARE(send({{1, State::Pressed}}), "down");
        QCOMPARE(send(other.get(), {{1, State::Pressed}}), "down");
        QCOMPARE(send({{1, State::Released}}), "up");
        QCOMPARE(send(other.get(), {{1, State::Released}}), "up");
    }

    void unpluggingAScreenEndsItsPresses()
    {
        QCOMPARE(send({{1, State::Pressed}}), "down");
        m_touchscreen = plugScreen();
        QCOMPARE(m_screen->heard().join(", "), "lost");
    }

    void aPressNowhereIsIgnored_data()
    {
        QTest::addColumn<qreal>("x");
        QTest::newRow("NaN") << qQNaN();
        QTest::newRow("infinite") << qInf();
        QTest::newRow("far away") << 1e9;
    }

    void aPressNowhereIsIgnored()
    {
        QFETCH(qreal, x);
        QCOMPARE(send({{1, State::Pressed, {x, 50}}}), "");
        QCOMPARE(send({{1, State::Released, {x, 50}}}), "");
    }

    void aPressThatGoesNowhereStillEnds_data() { aPressNowhereIsIgnored_data(); }

    void aPressThatGoesNowhereStillEnds()
    {
        QFETCH(qreal, x);
        QCOMPARE(send({{1, State::Pressed}}), "down");
        QVERIFY(!send({{1, State::Updated, {x, 50}}}).contains("nowhere"));
        QCOMPARE(send({{1, State::Released, {x, 50}}}), "up");
    }

    void eachOf256FingersEndsOnce()
    {
        const auto all = [](State state, int shift) {
            QList<Point> points;
            for (int id = 0; id < 256; ++id)
                points.append({id, state, QPoint(10 + id % 16 * 15 + shift, 10 + id / 16 * 15)});
            return points;
        };
        const auto times256 = [](const char *entry) { return QStringList(256, entry).join(", "); };
        QCOMPARE(send(all(State::Pressed, 0)), times256("down"));
        QCOMPARE(send(all(State::Updated, 5)), times256("move"));
        QCOMPARE(send(all(State::Released, 5)), times256("up"));
    }
};

TOUCHSTAGE_SUITE(BadDevices)
#include "tst_baddevices.moc"
