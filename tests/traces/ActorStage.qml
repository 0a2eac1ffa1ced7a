import QtQuick
import TouchStage

Stage {
    id: stage

    required property var replay
    readonly property var actors: ({ root: stage })

    function addActor(parentId, inTitleBar, properties) {
        const outer = actors[parentId];
        const home = inTitleBar ? outer.header : (outer.contentItem ?? outer);
        const component = "titleBarHeight" in properties ? windowComponent : actorComponent;
        const actor = component.createObject(home, properties);
        actors[actor.objectName] = actor;
        move(actor.objectName, properties.x, properties.y);
    }

    function addListener(actorId, id, capture) {
        listenerComponent.createObject(actors[actorId], { objectName: id, capture: capture });
    }

    // The recordings measure a window's children from its corner, and not from its content's.
    function move(id, x, y) {
        const actor = actors[id];
        let outer = actor.parent;
        while (!outer.objectName)
            outer = outer.parent;
        const origin = outer.mapFromItem(actor.parent, 0, 0);
        actor.x = x - Math.round(origin.x);
        actor.y = y - Math.round(origin.y);
    }

    function set(id, property, value) {
        actors[id][property] = value;
    }

    function giveKeyboardFocus(id) {
        const item = actors[id] ?? nobody;
        item.forceActiveFocus();
        // A window is a focus scope, which passes the focus on to the child that had it last.
        while (item.activeFocus && Window.activeFocusItem !== item)
            Window.activeFocusItem.focus = false;
    }

    function giveScrollFocus(id) {
        scrollFocus = actors[id] ?? null;
    }

    function idAt(x, y, touchable) {
        return hit(x, y, touchable)?.objectName ?? "";
    }

    function raise(id) {
        actors[id].toFront();
    }

    function remove(id) {
        actors[id].parent = null;
    }

    objectName: "root"
    anchors.fill: parent

    Item {
        id: nobody

        focus: true
    }

    InputProcessor {
        order: InputProcessor.AfterStage
        onTouchDown: stage.replay.notePassed("touchDown")
        onMouseMoved: stage.replay.notePassed("mouseMoved")
        onScrolled: stage.replay.notePassed("scrolled")
        onKeyDown: stage.replay.notePassed("keyDown")
        onKeyTyped: stage.replay.notePassed("keyTyped")
        onKeyUp: stage.replay.notePassed("keyUp")
    }

    Component {
        id: actorComponent

        Actor {}
    }

    Component {
        id: windowComponent

        StageWindow {
            opaque: false
            padding: 0
            background: null
            header: Item {}
        }
    }

    Component {
        id: listenerComponent

        InputListener {
            function report(type, event) {
                const verdicts = stage.replay.report(objectName, type, {
                    target: event.target.objectName,
                    related: event.relatedActor?.objectName ?? "",
                    local: Qt.point(event.x, event.y),
                    pointId: event.pointId,
                    cancelReason: event.cancelReason
                });
                for (const verdict of verdicts)
                    event[verdict]();
            }

            onTouchDown: event => report("touchDown", event)
            onTouchDragged: event => report("touchDragged", event)
            onTouchUp: event => report("touchUp", event)
            onTouchCanceled: event => report("touchCancel", event)
            onMouseMoved: event => report("mouseMoved", event)
            onEntered: event => report("enter", event)
            onExited: event => report("exit", event)
            onScrolled: event => report("scrolled", event)
            onKeyDown: event => report("keyDown", event)
            onKeyUp: event => report("keyUp", event)
            onKeyTyped: event => report("keyTyped", event)
        }
    }
}
