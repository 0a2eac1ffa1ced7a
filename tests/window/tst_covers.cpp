// Ways past a cover that Qt's grabs and masks do not close by themselves.
#include "screen.h"

using namespace touchstage::test;

/// An item with a shape of its own, which never asks its containmentMask.
class Outline : public QQuickItem
{
    Q_OBJECT

public:
    bool contains(const QPointF &point) const override { return boundingRect().contains(point); }
};

class CoversTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qmlRegisterType<Outline>("Covers", 1, 0, "Outline"); }

    void aSecondButtonStaysWithTheCoverOfTheFirst_data()
    {
        QTest::addColumn<QString>("around");
        QTest::addColumn<QString>("panel");
        const std::pair<const char *, const char *> arounds[] = {
            {"points",
             R"(MultiPointTouchArea { anchors.fill: parent; onPressed: log.say("leak"); %1 })"},
            {"area", R"(MouseArea { anchors.fill: parent; onPressed: log.say("leak") } %1)"},
            {"handlers", R"(Item {
                anchors.fill: parent
                DragHandler { target: null; onActiveChanged: if (active) log.say("leak") }
                TapHandler { onPressedChanged: if (pressed) log.say("leak") }
            } %1)"},
            {"list",
             R"(Flickable { anchors.fill: parent; contentHeight: 900; onDragStarted: log.say("leak"); %1 })"},
        };
        for (const auto &[name, around] : arounds) {
            QTest::addRow("%s, bare", name) << around << "";
            QTest::addRow("%s, listener", name)
                << around << "InputListener { onTouchDown: event => event.handle() }";
        }
    }
    void aSecondButtonStaysWithTheCoverOfTheFirst()
    {
        QFETCH(const QString, around);
        QFETCH(const QString, panel);
        const QString actor = "Actor { opaque: true; width: 100; height: 300; " + panel + " }";
        Screen screen("Stage {" + around.arg(actor).toUtf8() + "}");
        for (const bool rightLiftsFirst : {false, true}) {
            screen.rig().mouse(QEvent::MouseButtonPress, {50, 50}, Qt::RightButton);
            screen.drag(Device::Mouse, {50, 50}, {200, 250});
            screen.down(Device::Mouse, {200, 250});
            screen.drag(Device::Mouse, {200, 250}, {200, 150});
            if (rightLiftsFirst)
                screen.rig().mouse(QEvent::MouseButtonRelease, {200, 150}, Qt::RightButton);
            screen.drag(Device::Mouse, {200, 150}, {200, 50});
            screen.up(Device::Mouse, {200, 50});
            if (!rightLiftsFirst)
                screen.rig().mouse(QEvent::MouseButtonRelease, {200, 50}, Qt::RightButton);
            QCOMPARE(screen.heard(), Lines());
        }
        screen.down(Device::Mouse, {200, 250});
        screen.drag(Device::Mouse, {200, 250}, {200, 50});
        screen.up(Device::Mouse, {200, 50});
        QVERIFY(screen.heard().contains("leak"));
    }

    void aSecondButtonLeavesAHandlerInACoverItsTap()
    {
        const QString target = R"(Item {
            implicitWidth: 400; implicitHeight: 300
            TapHandler { acceptedButtons: Qt.LeftButton | Qt.RightButton; onTapped: log.say("tap") }
        })";
        for (const char *cover : {"Item { %1 }", "StageDialog { visible: true; %1 }",
                                  "Actor { anchors.fill: parent; opaque: true; %1 }"}) {
            Screen screen("Stage {" + QString(cover).arg(target).toUtf8() + "}");
            for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton})
                    screen.rig().mouse(type, {200, 150}, button);
            }
            QCOMPARE(screen.heard(), Lines({"tap"}));
        }
    }

    void aButtonThatNobodyWantsLeavesTheNextOneItsClick()
    {
        const QString target = R"(Item {
            implicitWidth: 400; implicitHeight: 300
            Button { anchors.fill: parent; onClicked: log.say("click") }
        })";
        for (const char *cover : {"Item { %1 }", "StageDialog { visible: true; %1 }",
                                  "Actor { anchors.fill: parent; opaque: true; %1 }"}) {
            Screen screen(
                R"(Stage { MouseArea { anchors.fill: parent; onPressed: log.say("leak") })"
                + QString(cover).arg(target).toUtf8() + "}");
            screen.rig().mouse(QEvent::MouseButtonPress, {200, 150}, Qt::RightButton);
            screen.rig().mouse(QEvent::MouseButtonPress, {200, 150}, Qt::LeftButton);
            screen.rig().mouse(QEvent::MouseMove, {201, 150}, Qt::NoButton);
            screen.rig().mouse(QEvent::MouseButtonRelease, {201, 150}, Qt::LeftButton);
            screen.rig().mouse(QEvent::MouseButtonRelease, {201, 150}, Qt::RightButton);
            QCOMPARE(screen.heard(), Lines({"click"}));
        }
    }

    void quickPressesInAForegroundLeaveTheFocus_data() { Screen::addDevices(); }
    void quickPressesInAForegroundLeaveTheFocus()
    {
        QFETCH(const Device, device);
        Screen screen(R"(Stage {
            StageDialog { visible: true; TextField { focus: true; onEditingFinished: log.say("finished") } }
            Foreground { Button { width: 80; height: 80; onClicked: log.say("click") } }
        })");
        screen.tap({40, 40}, device);
        Screen::hardware().timestamp -= Rig::pauseMs; // takes back the pause before the next press
        screen.tap({40, 40}, device);
        QCOMPARE(screen.heard(), Lines({"click", "click"}));
    }

    void aViewFollowsItsIndexWhileOursKeepsTheFinger_data() { Screen::addDevices(); }

    void aViewFollowsItsIndexWhileOursKeepsTheFinger()
    {
        QFETCH(const Device, device);
        for (const char *holder : {"preventStealing: true; ClickListener {}", "DragSource {}"}) {
            Screen screen(QByteArray(R"(Stage { SwipeView {
                id: pages; anchors.fill: parent
                Component.onCompleted: contentItem.highlightMoveDuration = 0
                Item { Actor { width: 100; height: 300; )")
                          + holder + "} } Item {} } }");
            screen.down(device, {50, 50});
            screen.drag(device, {50, 50}, {50, 200});
            screen.run("pages.currentIndex = 1");
            QCOMPARE(screen.run("pages.contentItem.contentX").toInt(), 400);
            screen.up(device, {50, 200});
        }
    }

    void anItemWithItsOwnShapeIsCovered_data() { Screen::addDevices(); }
    void anItemWithItsOwnShapeIsCovered()
    {
        QFETCH(const Device, device);
        Screen screen(R"(import Covers; Item {
            Outline {
                anchors.fill: parent
                TapHandler { onPressedChanged: if (pressed) log.say("press") }
                DragHandler { target: null; onActiveChanged: if (active) log.say("drag") }
                WheelHandler { onWheel: log.say("wheel") }
            }
            Stage {
                anchors.fill: parent
                Actor { opaque: true; width: 100; height: 300; Button { width: 50; height: 50 } }
                StageDialog { id: dialog }
            }
        })");
        const auto tryAt = [&](QPointF at) {
            screen.down(device, at);
            screen.drag(device, at, at + QPointF(0, 200));
            screen.up(device, at + QPointF(0, 200));
            screen.rig().wheel(at);
            return screen.heard();
        };
        QCOMPARE(tryAt({25, 25}), Lines());
        QCOMPARE(tryAt({75, 25}), Lines());
        screen.run("dialog.open()");
        QCOMPARE(tryAt({350, 25}), Lines());
        screen.run("dialog.close()");
        QCOMPARE(tryAt({350, 25}).mid(0, 2), Lines({"press", "drag"}));
    }

    void aPressOnTheParentOfASealedPopupIsNoPressOutsideIt_data() { Screen::addDevices(); }
    void aPressOnTheParentOfASealedPopupIsNoPressOutsideIt()
    {
        QFETCH(const Device, device);
        Screen screen(R"(Item {
            Button {
                width: 100; height: 100; onPressed: log.say("leak")
                TapHandler { onPressedChanged: log.say("leak") }
                Popup { id: popup; x: 200; width: 50; height: 50; modal: true; closePolicy: Popup.CloseOnPressOutsideParent }
            }
            Stage { anchors.fill: parent }
        })");
        screen.run("popup.open()");
        screen.tap({50, 50}, device);
        QVERIFY(screen.run("popup.opened").toBool());
        screen.tap({50, 250});
        QVERIFY(!screen.run("popup.opened").toBool());
        QCOMPARE(screen.heard(), Lines());
    }

    void aModalDrawerIsSwipedInOverAnything_data()
    {
        QTest::addColumn<Device>("device");
        QTest::addColumn<QByteArray>("content");
        for (const Device device : {Device::Touch, Device::Mouse, Device::Stylus}) {
            for (const char *content : {"Page {", "MouseArea {", "Actor { ClickListener {}",
                                        "Flickable { contentHeight: 900;", "Item {"})
                QTest::addRow("%s, device %d", content, int(device))
                    << device << QByteArray(content);
        }
    }
    void aModalDrawerIsSwipedInOverAnything()
    {
        QFETCH(const Device, device);
        QFETCH(const QByteArray, content);
        const auto positionOver = [device](const QByteArray &body) {
            Screen screen("ApplicationWindow { Drawer { id: drawer; width: 200; height: 300 }"
                          + body + "}");
            screen.down(device, {2, 150});
            screen.drag(device, {2, 150}, {182, 150});
            const qreal position = screen.evaluate("drawer.position").toReal();
            screen.up(device, {182, 150});
            return position;
        };
        const qreal plain = positionOver("Page { anchors.fill: parent }");
        QVERIFY(plain > 0.5 || device == Device::Stylus); // which Qt's own Drawer loses
        QVERIFY(
            positionOver("Stage { anchors.fill: parent;" + content + " anchors.fill: parent } }")
            >= plain);
    }
};

TOUCHSTAGE_SUITE(CoversTest)
#include "tst_covers.moc"
