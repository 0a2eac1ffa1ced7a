// What random sequences have found, each in its shortest form.

#include "notinglistener.h"
#include "screen.h"

#include <QtTest/QTest>

using namespace touchstage::test;

namespace {

constexpr char coveringStage[] = R"(Stage {
    id: stage
    anchors.fill: parent
    coversWindow: true
    StageDialog {
        id: dialog
        width: 300; height: 300
        Actor {
            anchors.fill: parent
            focus: true
            ClickListener { onClicked: log.say("clicked"); onCanceled: dialog.close() }
        }
    }
    Popup { id: popup; modal: true }
})";

} // namespace

class Upheavals : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aWindowMayGoWhileAModalCoversIt_data()
    {
        QTest::addColumn<QString>("modal");
        QTest::newRow("dialog") << "dialog";
        QTest::newRow("popup") << "popup";
    }

    void aWindowMayGoWhileAModalCoversIt()
    {
        QFETCH(QString, modal);
        Screen screen(Children{coveringStage});
        screen.evaluate(modal + ".open()");
        screen.rig().touch(QEventPoint::Pressed, {{0, {150, 150}}});
        screen.destroyWindow();

        screen.openWindow();
        screen.rig().cancelTouch();
        screen.rootItem()->setParentItem(screen.rig().window().contentItem());
        screen.evaluate("popup.close(); dialog.open()");
        screen.rig().settle();
        screen.tap({150, 150});
        QCOMPARE(screen.heard().join(", "), "clicked");
    }

    void aWindowMayGoUnderAFinger_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("dialog") << "dialog.open()";
        QTest::newRow("popup over a dialog") << "dialog.open(); popup.open()";
    }

    void aWindowMayGoUnderAFinger()
    {
        QFETCH(QString, script);
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            Item { focus: true }
            Popup { id: popup; modal: true; focus: true }
            Item { StageDialog { id: dialog; onClosed: log.say("closed") } }
        })"});
        screen.evaluate(script);
        screen.rig().touch(QEventPoint::Pressed, {{0, {150, 150}}});
        screen.destroyWindow();

        screen.openWindow();
        screen.rig().cancelTouch();
        screen.evaluate("dialog.close()");
        QCOMPARE(screen.heard().join(", "), "closed");
    }

    void aModalThatCoversTheWindowFollowsItsStageToAnother()
    {
        Screen screen(Children{coveringStage});
        screen.evaluate("dialog.owner = null; dialog.open()");
        const auto first = screen.openWindow();
        screen.rootItem()->setParentItem(screen.rig().window().contentItem());
        screen.rig().settle();
        screen.tap({150, 150});
        QCOMPARE(screen.heard().join(", "), "clicked");
    }

    void aWindowThatAStageLeavesKeepsNoFocusOnIt()
    {
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            StageDialog { id: dialog; owner: null }
            Item { id: field; onActiveFocusChanged: if (!activeFocus) dialog.open() }
        })"});
        screen.evaluate("field.forceActiveFocus()");
        screen.rootItem()->setParentItem(nullptr);
        const QQuickItem *focus = screen.rig().window().activeFocusItem();
        QVERIFY(!focus || focus->window() == &screen.rig().window());
    }

    void aCancelMayMoveTheFocusWhileTheStageChangesWindows()
    {
        QQuickWindow other;
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            TouchLayer {
                onTouchBegan: touch => touch.claim()
                onTouchCanceled: { log.say("canceled"); field.forceActiveFocus() }
            }
            Item { id: field }
        })"});
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}});
        screen.rootItem()->setParentItem(other.contentItem());
        QCOMPARE(screen.heard().join(", "), "canceled");
        QVERIFY(screen.evaluate("field.focus").toBool());
        screen.rootItem()->setParentItem(screen.rig().window().contentItem());
        QCOMPARE(other.contentItem()->scopedFocusItem(), nullptr);
        screen.rig().cancelTouch();
    }

    void aCancelMayMoveAStageThatIsBeingDestroyed()
    {
        QQuickWindow other;
        Screen screen(Children{R"(MouseArea { anchors.fill: parent; onClicked: log.say("clicked") }
            Stage { width: 10; height: 10 }
            Stage { id: stage; objectName: "stage"; anchors.fill: parent }
            TouchLayer {
                Component.onCompleted: parent = stage.contentItem
                onTouchBegan: touch => touch.claim()
                onTouchCanceled: { log.say("canceled"); helper.call() }
            })"});
        screen.setHelper([&] {
            screen.rootItem()->setParentItem(other.contentItem());
            screen.rootItem()->setParentItem(screen.rig().window().contentItem());
        });
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}});
        delete screen.rootItem()->findChild<QQuickItem *>("stage");
        screen.rig().touch(QEventPoint::Released, {{0, {50, 50}}});
        screen.tap({50, 50});
        QCOMPARE(screen.heard().join(", "), "canceled, clicked");
    }

    void aPopupInADialogThatCoversTheWindowMayChangeWindows()
    {
        QTest::failOnWarning(QRegularExpression("different windows"));
        QQuickWindow other;
        Screen screen(Children{R"(Stage {
            anchors.fill: parent; coversWindow: true
            StageDialog { id: dialog; Item { Popup { id: popup; modal: true } } }
        })"});
        screen.evaluate("dialog.open(); popup.open()");
        for (QQuickWindow *window : {&other, &screen.rig().window(), &other}) {
            screen.rootItem()->setParentItem(window->contentItem());
            screen.rig().settle();
            QCOMPARE(screen.evaluate("dialog.Window.window").value<QObject *>(), window);
        }
    }

    void aModalWindowGoesWithAParentThatIsDeleted()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent
            Item { id: page; objectName: "page" }
            StageWindow { id: window; parent: page; modal: true }
        })"});
        QCOMPARE(screen.evaluate("stage.modalDepth"), 1);
        delete screen.rootItem()->findChild<QQuickItem *>("page");
        QCOMPARE(screen.evaluate("stage.modalDepth"), 0);
        screen.rig().settle();
        QCOMPARE(screen.evaluate("stage.modalDepth"), 0);
    }

    void aModalWindowGoesWithAParentThatIsDeletedWhileItIsLifted()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent
            Item { id: page; objectName: "page" }
            StageWindow { id: window; parent: page; onParentChanged: if (modal) helper.call() }
        })"});
        screen.setHelper([&] { delete screen.rootItem()->findChild<QQuickItem *>("page"); });
        screen.evaluate("window.parent = page; window.modal = true");
        screen.rig().settle();
        QCOMPARE(screen.evaluate("stage.modalDepth"), 0);
    }

    void aHandlerMayUndoTheHidingOrShowingOfAStage_data()
    {
        QTest::addColumn<QString>("watched");
        QTest::addColumn<QString>("visible");
        QTest::addColumn<QString>("covers");
        for (const char *watched : {"sibling", "page", "window", "content", "dialog"}) {
            for (const char *visible : {"true", "false"}) {
                for (const char *covers : {"true", "false"}) {
                    QTest::addRow("%s, visible %s, coversWindow %s", watched, visible, covers)
                        << watched << visible << covers;
                }
            }
        }
    }

    void aHandlerMayUndoTheHidingOrShowingOfAStage()
    {
        QFETCH(QString, watched);
        QFETCH(QString, visible);
        QFETCH(QString, covers);
        Screen screen(Children{QString(R"(Item { id: sibling }
            Stage {
                id: stage; anchors.fill: parent; coversWindow: %3
                Item {
                    id: page
                    StageWindow { id: window; modal: true; Item { id: content } StageWindow { modal: true } }
                }
                StageDialog { id: dialog }
            }
            function undo() {
                if (%1.visible !== %2)
                    return
                %1.visibleChanged.disconnect(undo)
                root.visible = !root.visible
            })")
                                   .arg(watched, visible, covers)});
        screen.evaluate("dialog.open();" + watched + ".visibleChanged.connect(undo)");
        screen.evaluate("for (const shown of [false, true, false, true]) root.visible = shown");
        screen.rig().settle();
        QCOMPARE(screen.evaluate("stage.modalDepth - dialog.visible"), 2);
        screen.evaluate("dialog.close(); window.visible = false");
        QCOMPARE(screen.evaluate("stage.modalDepth"), 0);
    }

    void aDialogMayOpenAsItsStageLosesItsWindow()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent
            Item { onWindowChanged: window => window || dialog.open() }
            StageDialog { id: dialog; owner: null; onOpened: log.say("opened") }
        })"});
        screen.evaluate("stage.parent = null");
        QCOMPARE(screen.heard().join(", "), "opened");
    }

    void aModalWindowThatAHandlerMovesOnItsWayStillBlocks_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("down")
            << "window.modal = true; window.visibleChanged.connect(move); page.visible = false";
        QTest::newRow("up")
            << "window.parentChanged.connect(move); window.modal = true; page.visible = false";
    }

    void aModalWindowThatAHandlerMovesOnItsWayStillBlocks()
    {
        QFETCH(QString, script);
        Screen screen(Children{R"(Stage {
                id: stage; anchors.fill: parent
                MouseArea { anchors.fill: parent; onPressed: log.say("leaked") }
                Item { id: other }
                Item { id: page; StageWindow { id: window; width: 50; height: 50 } }
            }
            function move() {
                window.visibleChanged.disconnect(move)
                window.parentChanged.disconnect(move)
                window.parent = other
            })"});
        screen.evaluate(script);
        screen.tap({200, 200});
        QCOMPARE(screen.evaluate("window.visible && stage.topModal === window"), true);
        QCOMPARE(screen.heard().join(", "), "");
    }

    void aHiddenStageThatCoveredItsWindowClosesItsDialogs()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent; coversWindow: true
            Item { id: field; objectName: "field"; focus: true }
            Item { StageDialog { id: lower } }
            StageDialog { id: upper; owner: null }
        })"});
        screen.evaluate("lower.open(); upper.open(); stage.visible = false; stage.visible = true");
        screen.rig().settle();
        QCOMPARE(screen.evaluate("stage.modalDepth"), 0);
        QCOMPARE(screen.rig().window().contentItem()->scopedFocusItem(),
                 screen.rootItem()->findChild<QQuickItem *>("field"));
    }

    void aHandlerMayHideTheStageWhileAWindowIsDeleted()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent
            onModalDepthChanged: if (!modalDepth) visible = false
            StageWindow { id: page; objectName: "page" }
            StageDialog { id: dialog }
        })"});
        screen.evaluate("dialog.parent = page; dialog.open()");
        delete screen.rootItem()->findChild<QQuickItem *>("page");
        QCOMPARE(screen.evaluate("stage.visible"), false);
    }

    void aModalWindowWithTheFocusMayBeShownByMovingItsPage()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent
            FocusScope {
                visible: false
                Item { id: page; StageWindow { id: window; objectName: "window"; modal: true; focus: true } }
            }
        })"});
        screen.evaluate("page.parent = stage.contentItem");
        QCOMPARE(screen.evaluate("stage.modalDepth"), 1);
        QVERIFY(screen.evaluate("window.activeFocus").toBool());
        QCOMPARE(screen.rig().window().contentItem()->scopedFocusItem(),
                 screen.rootItem()->findChild<QQuickItem *>("window"));
    }

    void aDialogMayCloseAsItIsGivenAParent()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent
            Item { id: page }
            Item {
                id: other
                StageDialog { id: dialog; Item { focus: true; onActiveFocusChanged: activeFocus || dialog.close() } }
            }
        })"});
        screen.evaluate("dialog.open(); dialog.parent = page");
        QCOMPARE(screen.evaluate(
                     "[stage.modalDepth, page.children.length, other.children.length].join()"),
                 "0,1,0");
    }

    void aDialogThatOpensInMidMoveLeavesBothWindowsTheirFocus()
    {
        QQuickWindow other;
        QQuickItem field(other.contentItem());
        field.setFocus(true);
        Screen screen(Children{R"(Item { onWindowChanged: window => window || dialog.open() }
            Stage { anchors.fill: parent; StageDialog { id: dialog; modal: false; owner: null } })"});
        screen.rootItem()->setParentItem(other.contentItem());
        QVERIFY(screen.evaluate("dialog.opened").toBool());
        QCOMPARE(screen.rig().window().contentItem()->scopedFocusItem(), nullptr);
        QCOMPARE(other.contentItem()->scopedFocusItem(), &field);
    }

    void aStockItemThatLeavesWithItsStageLosesItsFinger()
    {
        QQuickWindow other;
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            MouseArea { anchors.fill: parent; onPositionChanged: log.say("move"); onCanceled: log.say("canceled") }
        })"});
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}});
        screen.rootItem()->setParentItem(other.contentItem());
        screen.rig().touch(QEventPoint::Updated, {{0, {90, 90}}});
        screen.rig().touch(QEventPoint::Released, {{0, {90, 90}}});
        QCOMPARE(screen.heard().join(", "), "canceled");
    }

    void aFlickableThatLeavesTheWindowWithADelayedPressLosesItsFinger()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent
            MouseArea { anchors.fill: parent; onClicked: log.say("clicked") }
            Flickable {
                id: view; anchors.fill: parent; contentHeight: 900; pressDelay: 100000
                MouseArea { width: 300; height: 900; onPressed: log.say("pressed") }
            }
        })"});
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}});
        screen.evaluate("view.parent = null");
        screen.rig().touch(QEventPoint::Released, {{0, {50, 50}}});
        screen.tap({50, 50});
        QCOMPARE(screen.heard().join(", "), "clicked");

        screen.evaluate("view.parent = stage.contentItem");
        screen.rig().mouse(QEvent::MouseButtonPress, {50, 50}, Qt::LeftButton);
        screen.evaluate("view.parent = null");
        screen.rig().mouse(QEvent::MouseButtonRelease, {50, 50}, Qt::LeftButton);
        screen.tap({50, 50});
        QCOMPARE(screen.heard().join(", "), "clicked");
    }

    void anActorIsCanceledWhileTheStockItemThatItVisitsIsStillWhole()
    {
        Screen screen(Children{QString(R"(Stage { id: stage; anchors.fill: parent }
            Component { id: maker; Flickable { width: 300; height: 300; contentHeight: 900 } }
            Actor { id: actor; width: 100; height: 100; %1
                InputListener { onTouchDown: event => event.handle(); onTouchCanceled: helper.call() }
            })")
                                   .arg(notingListener)});
        const auto *view = screen.evaluate("maker.createObject(stage)").value<QObject *>();
        screen.evaluate("actor.parent = stage.contentItem.children[0].contentItem");
        bool wasWhole = false;
        screen.setHelper([&] { wasWhole = view->inherits("QQuickFlickable"); });
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}});
        screen.evaluate("stage.contentItem.children[0].destroy()");
        screen.rig().settle();
        screen.rig().touch(QEventPoint::Released, {{0, {50, 50}}});
        QCOMPARE(screen.heard().join(", "), "down, canceled");
        QVERIFY(wasWhole);
    }

    void aDialogOpensAgainAfterItsParentWasDeleted()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent
            StageDialog { id: dialog }
            StageWindow { id: page; objectName: "page" }
        })"});
        screen.evaluate("dialog.parent = page; dialog.open()");
        delete screen.rootItem()->findChild<QQuickItem *>("page");
        QCOMPARE(screen.evaluate("stage.modalDepth"), 0);
        screen.evaluate("dialog.owner = null; dialog.open()");
        QCOMPARE(screen.evaluate("stage.modalDepth"), 1);
    }

    void aModalCoversItsWindowAsSoonAsItIsBack()
    {
        QQuickWindow tiny;
        tiny.resize(10, 10);
        Screen screen(Children{R"(MouseArea { anchors.fill: parent; onPressed: log.say("leaked") }
            Stage { anchors.fill: parent; coversWindow: true; StageDialog { id: dialog } })"});
        screen.evaluate("dialog.open()");
        screen.rootItem()->setParentItem(tiny.contentItem());
        Q_EMIT screen.rig().window().afterAnimating();
        screen.rootItem()->setParentItem(screen.rig().window().contentItem());
        screen.rig().frozen([&] { screen.tap({50, 50}); });
        QCOMPARE(screen.heard().join(", "), "");
    }

    // Not by refilling a ListModel at once, which crashes a plain Repeater too.
    void aDelegateThatIsCanceledAsItGoesMayChangeTheModel_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("change");
        QTest::newRow("a bound number") << "size"
                                        << "--size";
        QTest::newRow("a bound array") << "Array(size).fill(0)"
                                       << "--size";
        QTest::newRow("a row removed") << "list"
                                       << "list.remove(list.count - 1)";
        QTest::newRow("a list refilled later")
            << "list"
            << "if (list.count === 3) list.remove(2);"
               "else Qt.callLater(() => { list.clear(); list.append([{a: 1}, {a: 2}]) })";
    }

    void aDelegateThatIsCanceledAsItGoesMayChangeTheModel()
    {
        QFETCH(QString, model);
        QFETCH(QString, change);
        Screen screen(Children{QString(R"(property int size: 3
            function change() { %2 }
            ListModel { id: list; ListElement { a: 1 } ListElement { a: 2 } ListElement { a: 3 } }
            Stage {
                anchors.fill: parent
                Repeater {
                    model: %1
                    Actor { width: 100; height: 100; %3 InputListener { onTouchDown: event => event.handle(); onTouchCanceled: change() } }
                }
            })")
                                   .arg(model, change, notingListener)});
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}});
        screen.evaluate("change()");
        screen.rig().touch(QEventPoint::Released, {{0, {50, 50}}});
        screen.rig().settle();
        screen.tap({50, 50});
        QCOMPARE(screen.heard().join(", "), "down, canceled, down, up");
    }

    void aModalThatOutlastsTheHidingOfItsStageIsAnnouncedAgain()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent; coversWindow: true
            Actor { id: witness; readonly property bool blocked: Stage.blocked }
            StageWindow { modal: true }
            StageWindow { onVisibleChanged: if (!visible) stage.coversWindow = false }
        })"});
        screen.evaluate("stage.visible = false; log.say(witness.blocked)");
        screen.evaluate("stage.visible = true; log.say(witness.blocked)");
        QCOMPARE(screen.heard().join(", "), "false, true");
    }

    void aTapHandlerMayOpenADialogAsTwoFingersLift()
    {
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            Item { width: 100; height: 100; TapHandler { onTapped: dialog.open() } }
            StageDialog { id: dialog }
        })"});
        screen.rig().touch(QEventPoint::Pressed, {{0, {200, 200}}, {1, {200, 50}}});
        screen.rig().touch(QEventPoint::Updated, {{1, {60, 50}}});
        screen.rig().touch(QEventPoint::Pressed, {{2, {50, 50}}});
        screen.rig().touch(QEventPoint::Released, {{0, {200, 200}}});
        screen.rig().touch(QEventPoint::Released, {{1, {60, 50}}, {2, {50, 50}}});
        QVERIFY(screen.evaluate("dialog.visible").toBool());
    }

    void aGroupOutlivesThePageThatCreatedIt()
    {
        Screen screen(Children{QString(R"(Stage { id: stage; anchors.fill: parent }
            Loader { id: page; sourceComponent: Item { property Component maker: ActorGroup {} } }
            Component { id: actor; Actor { width: 100; height: 100; %1 } })")
                                   .arg(notingListener)});
        screen.evaluate(
            "actor.createObject(page.item.maker.createObject(stage)); page.active = false");
        screen.rig().settle();
        screen.tap({50, 50});
        QCOMPARE(screen.heard().join(", "), "down, up");
    }
};

TOUCHSTAGE_SUITE(Upheavals)
#include "tst_upheavals.moc"
