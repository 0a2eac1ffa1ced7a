// The work that a Stage leaves undone, and that leaving it undone changes nothing.
#include "screen.h"

using namespace touchstage::test;

namespace {

class Watcher : public QObject
{
public:
    Watcher(QObject *watched, QList<QEvent::Type> types) : m_types(std::move(types))
    {
        watched->installEventFilter(this);
    }

    int count = 0;
    bool consumes = false;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        const bool matches = m_types.contains(event->type());
        count += matches;
        return matches && consumes;
    }

private:
    QList<QEvent::Type> m_types;
};

// The timers, queued calls and frames of the whole program, once it has had time to calm down.
int wakeUps(const std::function<void()> &stir = [] {})
{
    Rig::wait(250);
    const Watcher watcher(qApp, {QEvent::Timer, QEvent::MetaCall, QEvent::UpdateRequest});
    stir();
    Rig::wait(250);
    return watcher.count;
}

constexpr char loneActor[] = R"(Stage {
    id: stage
    property bool watched
    ActorGroup { Actor { id: actor; width: 100; height: 100; Listener { name: "actor" } } }
    Item {
        anchors.fill: parent; visible: stage.watched
        containmentMask: QtObject {
            function contains(point: point): bool { log.say("searched"); return true }
        }
    }
    Item {
        x: 200; width: 200; height: 300
        DragHandler { target: null; onActiveChanged: log.say("drag " + active) }
        TapHandler { onTapped: log.say("tapped") }
    }
})";

} // namespace

class EffortTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anIdleStageDoesNoWorkAndSchedulesNoFrame()
    {
        Screen screen(R"(Stage {
            TouchLayer {}
            ActorGroup {
                Actor { id: actor; width: 100; height: 100; ClickListener {} Listener {} }
            }
            StageDialog { id: dialog; width: 100; height: 100; guardTime: 20 }
        })");
        QCOMPARE(wakeUps(), 0);
        screen.tap({50, 50});
        screen.hover({50, 50});
        QCOMPARE(wakeUps(), 0);
        screen.run("dialog.open()");
        QCOMPARE(wakeUps(), 0);
        screen.run("dialog.close()");
        QCOMPARE(wakeUps(), 0);
        QVERIFY(wakeUps([&] { screen.rig().window().update(); }) > 0);
    }

    void aMaskFarFromThePressIsNotAsked()
    {
        Screen screen(R"(Stage { ActorGroup { Repeater {
            model: 4
            Actor {
                x: index % 2 * 300; y: Math.floor(index / 2) * 200; width: 20; height: 20
                containmentMask: QtObject {
                    function contains(point: point): bool { log.say(index); return true }
                }
            }
        } } })");
        screen.tap({310, 10});
        Lines asked = screen.heard();
        asked.removeDuplicates();
        QCOMPARE(asked, Lines({"1"}));
    }

    void aLoneFingerOnActorsNeedsNoSearchOfQts()
    {
        Screen screen(loneActor);
        screen.run("watched = true");
        screen.heard();
        Watcher deliveries(qApp, {QEvent::TouchEnd});
        screen.tap({50, 50});
        QCOMPARE(screen.heard(), Lines({"actor down", "actor up"}));
        // The window is sent the event, and no item is.
        QCOMPARE(deliveries.count, 1);
    }

    void norDoesAClick()
    {
        Screen screen(loneActor);
        screen.hover({50, 50});
        Watcher deliveries(qApp, {QEvent::MouseButtonRelease});
        screen.tap({50, 50}, Device::Mouse);
        QCOMPARE(screen.heard(), Lines({"actor down", "actor up"}));
        QCOMPARE(deliveries.count, 1);
    }

    void eventFiltersStillSeeThatClickAndMayConsumeIt()
    {
        Screen screen(loneActor);
        screen.hover({50, 50});
        Watcher filter(&screen.rig().window(),
                       {QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease});
        screen.down(Device::Mouse, {50, 50});
        screen.hover({60, 50});
        screen.up(Device::Mouse, {60, 50});
        QCOMPARE(filter.count, 3);
        QCOMPARE(screen.heard(), Lines({"actor down", "actor up"}));
        filter.consumes = true;
        screen.tap({50, 50}, Device::Mouse);
        QCOMPARE(screen.heard(), Lines());
    }

    void thatClickKeepsTheMouseFromStockItemsUntilItsRelease()
    {
        Screen screen(R"(Stage {
            Actor { width: 100; height: 100; Listener { name: "actor" } }
            MouseArea {
                x: 200; width: 200; height: 300; hoverEnabled: true
                onEntered: log.say("entered")
                DragHandler { target: null; onActiveChanged: log.say("drag " + active) }
            }
        })");
        screen.down(Device::Mouse, {50, 50});
        screen.drag(Device::Mouse, {50, 50}, {350, 50});
        QCOMPARE(screen.heard(), Lines({"actor down"}));
        screen.up(Device::Mouse, {350, 50});
        QVERIFY(!screen.rig().window().mouseGrabberItem());
        screen.hover({340, 50});
        QCOMPARE(screen.heard(), Lines({"actor up", "entered"}));
    }

    void eventFiltersStillSeeThatFingerAndMayConsumeIt()
    {
        Screen screen(loneActor);
        Watcher filter(&screen.rig().window(),
                       {QEvent::TouchBegin, QEvent::TouchUpdate, QEvent::TouchEnd});
        screen.press({50, 50});
        screen.move({60, 50});
        screen.release({60, 50});
        QCOMPARE(filter.count, 3);
        QCOMPARE(screen.heard(), Lines({"actor down", "actor up"}));
        filter.consumes = true;
        screen.tap({50, 50});
        QCOMPARE(screen.heard(), Lines());
    }

    void thatFingerStaysOursWhenASecondComes()
    {
        Screen screen(loneActor);
        screen.press({50, 50});
        screen.slide({50, 50}, {250, 50});
        screen.press({300, 200}, 1);
        screen.release({300, 200}, 1);
        screen.slide({250, 50}, {350, 100});
        screen.release({350, 100});
        QCOMPARE(screen.heard(), Lines({"actor down", "tapped", "actor up"}));
    }
};

TOUCHSTAGE_SUITE(EffortTest)
#include "tst_effort.moc"
