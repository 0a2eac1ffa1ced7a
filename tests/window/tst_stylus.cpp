// Handlers get a stylus itself, and items the mouse events that follow, with ours in between.
#include "screen.h"

#include <QScopeGuard>
#include <qpa/qwindowsysteminterface_p.h>

using namespace touchstage::test;

namespace {

// It logs the pressure at each place of a stroke.
constexpr char signaturePad[] = R"(Item {
    implicitWidth: 400; implicitHeight: 300
    PointHandler { onPointChanged: if (point.pressure > 0) log.say(point.pressure) }
})";

Lines sign(Screen &screen)
{
    screen.down(Device::Stylus, {150, 150});
    screen.drag(Device::Stylus, {150, 150}, {250, 150});
    screen.up(Device::Stylus, {250, 150});
    return screen.heard();
}

} // namespace

class StylusTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHandlerGetsTheWholeStrokeWithItsPressure_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::newRow("beside a processor") << "InputProcessor {} %1";
        QTest::newRow("under a layer that declines") << "%1 TouchLayer { priority: -1 }";
        QTest::newRow("under an Actor that declines")
            << "%1 Actor { anchors.fill: parent; InputListener {} }";
        QTest::newRow("in an opaque Actor") << "Actor { anchors.fill: parent; opaque: true; %1 }";
        QTest::newRow("in a dialog") << "StageDialog { visible: true; padding: 0; %1 }";
        QTest::newRow("in a Foreground") << "StageDialog { visible: true } Foreground { %1 }";
        QTest::newRow("in a modal Popup") << "Popup { id: popup; modal: true; padding: 0; %1 }";
        QTest::newRow("in a modal Popup under a Foreground")
            << "Popup { id: popup; modal: true; padding: 0; %1 } Foreground {}";
        QTest::newRow("in a Foreground over a modal Popup")
            << "Popup { id: popup; modal: true } Foreground { %1 }";
        QTest::newRow("in a Viewport") << "Viewport { anchors.fill: parent; %1 }";
    }
    void aHandlerGetsTheWholeStrokeWithItsPressure()
    {
        QFETCH(const QString, scene);
        Lines plain;
        {
            Screen screen(QByteArray("Item {") + signaturePad + "}");
            plain = sign(screen);
        }
        QVERIFY(plain.count("0.5") >= 5);
        Screen screen("Stage {" + scene.arg(signaturePad).toUtf8() + "}");
        screen.run("if (typeof popup !== 'undefined') popup.open()");
        QCOMPARE(sign(screen), plain);
    }

    void aHandlerBeneathTheTakerHearsNothing_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::newRow("an Actor") << "%1 %2";
        QTest::newRow("beside a closed Drawer") << "%1 %2 Drawer {}";
        QTest::newRow("in a SwipeView") << "SwipeView { anchors.fill: parent; Item { %1 %2 } }";
    }
    void aHandlerBeneathTheTakerHearsNothing()
    {
        QFETCH(const QString, scene);
        const char *button = R"(Actor {
            anchors.fill: parent; preventStealing: true
            Listener { name: "actor" }
            Text { anchors.fill: parent; text: "Label" }
        })";
        Screen screen("Stage {" + scene.arg(signaturePad, button).toUtf8() + "}");
        QCOMPARE(sign(screen), Lines({"actor down", "actor up"}));
    }

    void aDoubleTapIsOneForAStockItem()
    {
        Screen screen(R"(Stage {
            InputProcessor {}
            MouseArea { anchors.fill: parent; onDoubleClicked: log.say("double") }
        })");
        for (const Rig::Tip tip :
             {Rig::Tip::Touching, Rig::Tip::Hovering, Rig::Tip::Touching, Rig::Tip::Hovering})
            screen.rig().stylus({50, 50}, tip);
        QCOMPARE(screen.heard(), Lines({"double"}));
    }

    void oursWorkWhereThePlatformMakesNoMouseEvents()
    {
        Screen screen(R"(Stage {
            InputProcessor { onTouchUp: log.say("processor") }
            Actor {
                width: 200; height: 300
                Listener { name: "actor" }
                Button { width: 100; height: 100; onClicked: log.say("in the Actor") }
            }
            Button { x: 200; width: 100; height: 100; onClicked: log.say("as in plain Qt, never") }
        })");
        using Tablet = QWindowSystemInterfacePrivate::TabletEvent;
        Tablet::setPlatformSynthesizesMouse(true);
        const auto restore = qScopeGuard([] { Tablet::setPlatformSynthesizesMouse(false); });
        for (const QPointF at : {QPointF(50, 200), QPointF(50, 50), QPointF(250, 50)})
            screen.tap(at, Device::Stylus);
        QCOMPARE(screen.heard(), Lines({"actor down", "processor", "actor up", "processor",
                                        "in the Actor", "processor"}));
    }
};

TOUCHSTAGE_SUITE(StylusTest)
#include "tst_stylus.moc"
