// An opaque Actor or a StageWindow over a map that has every kind of handler.
#include "screen.h"

using namespace touchstage::test;

class OpaqueTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QByteArray>("scene");
        const QByteArray handlers = R"(
            DragHandler { target: null; onActiveChanged: if (active) log.say("drag") }
            PinchHandler { target: null; onActiveChanged: if (active) log.say("pinch") }
            TapHandler { margin: 5; onPressedChanged: if (pressed) log.say("press") }
            HoverHandler { id: hover }
            WheelHandler { onWheel: log.say("wheel") }
        )";
        const QByteArray button =
            R"(Item { width: 50; height: 50; TapHandler { onTapped: log.say("inside") } })";
        const QByteArray shape = R"(Shape {
            anchors.fill: parent; containsMode: Shape.FillContains
            ShapePath { PathSvg { path: "M 0 0 H 400 V 300 H 0 z" } }
        )";
        const QByteArray flickable = "Flickable { anchors.fill: parent; interactive: false; "
                                     "contentWidth: 400; contentHeight: 300; ";
        const std::pair<const char *, QByteArray> panels[] = {
            {"actor", "Actor { opaque: true; width: 150; height: 300; " + button + " }"},
            {"window", "StageWindow { width: 150; height: 300; padding: 0; titleBarHeight: 0; "
                           + button + " }"},
            {"group", "ActorGroup { Actor { opaque: true; width: 150; height: 300 } } " + button},
        };
        for (const auto &[name, panel] : panels) {
            const QByteArray map = "Item { anchors.fill: parent; clip: true; " + handlers;
            const QByteArray stage = "Stage { anchors.fill: parent; ";
            QTest::addRow("%s over a sibling", name) << stage + map + "} " + panel + " }";
            QTest::addRow("%s in an ancestor", name) << stage + map + panel + " } }";
            QTest::addRow("%s over what is behind", name)
                << "Item { " + map + "} " + stage + panel + " } }";
            QTest::addRow("%s in a Stage in the map", name) << map + stage + panel + " } }";
            // These two have a contains() of their own.
            QTest::addRow("%s over a shape", name)
                << stage + shape + handlers + "} " + panel + " }";
            QTest::addRow("%s in a Flickable", name)
                << stage + flickable + handlers + panel + " } }";
        }
    }

    void nothingOverThePanelReachesTheMap_data() { Screen::addDevices(); }
    void nothingOverThePanelReachesTheMap()
    {
        QFETCH_GLOBAL(QByteArray, scene);
        QFETCH(Device, device);
        Screen screen(scene);
        for (const QPointF start : {QPointF(100, 200), QPointF(25, 25)}) {
            screen.down(device, start);
            screen.drag(device, start, {350, 200});
            screen.up(device, {350, 200});
        }
        QCOMPARE(screen.heard(), Lines());
        screen.tap({25, 25}, device);
        QCOMPARE(screen.heard(), Lines({"inside"}));
        screen.down(device, {300, 200});
        screen.drag(device, {300, 200}, {50, 200});
        QCOMPARE(screen.heard(), Lines({"press", "drag"}));
        screen.up(device, {50, 200});
    }

    void hoverAndWheelStopAtThePanel()
    {
        QFETCH_GLOBAL(QByteArray, scene);
        Screen screen(scene);
        screen.hover({300, 200});
        screen.rig().wheel({300, 200});
        QVERIFY(screen.run("hover.hovered").toBool());
        screen.hover({100, 200});
        screen.rig().wheel({100, 200});
        QVERIFY(!screen.run("hover.hovered").toBool());
        QCOMPARE(screen.heard(), Lines({"wheel"}));
    }

    void aFingerBesideThePanelStillDrivesTheMap_data()
    {
        QTest::addColumn<QList<QList<int>>>("events");
        QTest::newRow("panel first") << QList<QList<int>>{{0}, {1}};
        QTest::newRow("map first") << QList<QList<int>>{{1}, {0}};
        QTest::newRow("together") << QList<QList<int>>{{0, 1}};
    }
    void aFingerBesideThePanelStillDrivesTheMap()
    {
        QFETCH_GLOBAL(QByteArray, scene);
        QFETCH(QList<QList<int>>, events);
        for (const qreal y : {200, 25}) { // on the panel itself, and on the item in it
            Screen screen(scene);
            const auto at = [y](int finger, int step) {
                return Rig::Finger{finger, finger == 0 ? QPointF(40 - 4 * step, y)
                                                       : QPointF(200 + 20 * step, 200)};
            };
            for (const QList<int> &fingers : events) {
                QList<Rig::Finger> pressed;
                for (const int finger : fingers)
                    pressed.append(at(finger, 0));
                screen.rig().touch(State::Pressed, pressed);
            }
            for (int step = 1; step < 8; ++step)
                screen.rig().touch(State::Updated, {at(0, step), at(1, step)});
            screen.rig().touch(State::Released, {at(0, 7), at(1, 7)});
            QCOMPARE(screen.heard(), Lines({"press", "drag"}));
        }
    }
};

TOUCHSTAGE_SUITE(OpaqueTest)
#include "tst_opaque.moc"
