// The names of the QML API, so that none can vanish unnoticed.
import QtQuick
import QtTest
import TouchStage
import TouchStage.Test

Stage {
    id: stage
    width: 100
    height: 100

    TouchLayer { id: touchLayer; onTouchBegan: touch => suite.lastTouch = touch }
    Actor {
        id: actor
        anchors.fill: parent

        InputListener { id: listener; onTouchDown: event => suite.lastEvent = event }
        ClickListener { id: click; enabled: false }
        DragListener { id: drag; enabled: false }
    }
    Actor {
        PinchListener { id: pinch }
        DragSource { id: source }
        DropListener { id: drop }
    }
    Viewport { id: viewport }
    ActorGroup { id: group }
    ActorView { id: view }
    InputProcessor { id: processor }
    StageWindow { id: stageWindow; visible: false }
    StageDialog { id: dialog }
    StageMessageBox { id: box }
    Foreground { id: foreground }
    StageInspector { id: inspector; visible: false }
    StageRecorder { id: recorder }
    StageTester { id: tester }

    TestCase {
        id: suite

        property var lastTouch
        property var lastEvent
        readonly property string signalsOfEvents: "touchDown touchDragged touchUp touchCanceled "
            + "mouseMoved entered exited scrolled keyDown keyUp keyTyped"

        function offers(object, names) {
            compare(names.split(" ").filter(name => object[name] === undefined && !(name in object)), [])
        }

        function test_stage() {
            offers(stage, "contentItem modalDepth topModal scrollFocus coversWindow bottomInset "
                   + "sealsPopups hit cancelTouches invalidate explain routed")
            offers(Stage, "NotCanceled ModalOpened Removed Stolen System Requested")
            offers(actor.Stage, "stage blocked sensitive")
            offers(foreground, "priority")
        }

        function test_view() {
            offers(view, "model delegate detailSize maximumDelegates count bounds indexAt indicesIn itemAtIndex")
        }

        function test_layer() {
            offers(touchLayer, "priority mode swallowsTouches touchEnabled preventStealing touches "
                   + "touchBegan touchMoved touchEnded touchCanceled "
                   + "touchesBegan touchesMoved touchesEnded touchesCanceled")
            offers(TouchLayer, "OneByOne AllAtOnce")
        }

        function test_actors() {
            for (const item of [actor, group, stageWindow, dialog])
                offers(item, "touchable opaque preventStealing containmentMask toFront toBack")
            offers(Actor, "Disabled Enabled ChildrenOnly")
        }

        function test_listeners() {
            offers(listener, "capture enabled parent " + signalsOfEvents)
            offers(processor, "order enabled " + signalsOfEvents)
            offers(InputProcessor, "BeforeStage AfterStage")
            const ofGestures = "enabled parent acceptedButtons canceled "
            offers(click, ofGestures + "pressed hovered tapCount clicked longPressed")
            offers(drag, ofGestures + "dragging target dragThreshold dragStarted dragged dragStopped")
        }

        function test_gestures() {
            offers(click, "cancelOnLeave doubleClicked singleClicked")
            offers(drag, "axis holdToDrag swiped")
            offers(DragListener, "Left Right Up Down")
            offers(pinch, "enabled pinching scale rotation centroid target pinchStarted pinched pinchStopped canceled")
            offers(source, "dragging payload keys proxy finished")
            offers(drop, "enabled keys containsDrag entered moved exited dropped")
            offers(viewport, "contentItem zoom minimumZoom maximumZoom angle rotatable center contentBounds moving fit zoomAt")
            offers(group, "cursorShape hitMargin focusOnPress actorsIn")
            offers(stage, "decided")
            offers(tester, "pinch longPress wait")
        }

        function test_touchesAndEvents() {
            mouseClick(actor)
            const ofPoints = "pointId x y stageX stageY startX startY deltaX deltaY pressure "
                + "button modifiers deviceType cancelReason timestamp velocityX velocityY previousX previousY "
            offers(lastTouch, ofPoints + "claim")
            offers(lastEvent, ofPoints + "target relatedActor key text autoRepeat angleDelta "
                   + "pixelDelta handle stop cancel")
        }

        function test_windows() {
            for (const item of [stageWindow, dialog]) {
                offers(item, "title modal movable resizable keepWithinStage titleBarHeight "
                       + "resizeBorder minimumWidth minimumHeight padding contentItem background "
                       + "header footer look")
            }
            offers(dialog, "open close accept reject done ask opened result closeReason closePolicy "
                   + "owner priority dimColor enter exit guardTime aboutToShow closing accepted "
                   + "rejected closed")
            offers(StageDialog, "Rejected Accepted NoAutoClose CloseOnEscape CloseOnTapOutside "
                   + "ClosedByCall ClosedByEscape ClosedByTapOutside ClosedWithOwner")
        }

        function test_messageBoxAndTools() {
            offers(box, "text buttons standardButtons defaultButton cancelButton clickedButton")
            offers(inspector, "stage text")
            offers(tester, "tap doubleTap press together systemCancel leaks reset replay monkey")
            offers(recorder, "running duration recordsText save")
            offers(tester.press(actor), "moveTo slideTo flickTo release route down pointId")
            tester.reset()
        }

        name: "Names"
        when: windowShown
    }
}
