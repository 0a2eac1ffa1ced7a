import QtQuick
import QtTest
import TouchStage

Item {
    id: root

    width: 400
    height: 400

    // The names of those who heard a press, and of those who lost one.
    property var presses: []
    property var cancels: []

    component Tile: Actor {
        id: tile

        width: 40
        height: 40

        InputListener {
            onTouchDown: event => {
                event.handle();
                root.presses.push(tile.objectName);
            }
            onTouchCanceled: event => root.cancels.push([tile.objectName, event.cancelReason])
        }
    }

    component Scene: Stage {
        width: 400
        height: 400

        MouseArea {
            anchors.fill: parent
            onPressed: root.presses.push("background")
        }
    }

    Component {
        id: tileComponent

        Tile {}
    }

    Component {
        id: translateComponent

        Translate {}
    }

    Component {
        id: mouseAreaComponent

        MouseArea {}
    }

    Component {
        id: groupScene

        Scene {
            readonly property ActorGroup group: group
            readonly property Tile declared: declared
            readonly property Tile outsider: outsider
            property alias repeated: repeater.model

            ActorGroup {
                id: group

                width: 300
                height: 300

                Tile {
                    id: declared

                    objectName: "declared"
                }

                Repeater {
                    id: repeater

                    Tile {
                        required property int index

                        objectName: "row " + index
                        x: index * 50
                        y: 100
                    }
                }
            }

            Tile {
                id: outsider

                objectName: "outsider"
                x: 200
            }
        }
    }

    Component {
        id: maskScene

        Scene {
            readonly property Tile tile: tile
            readonly property Item wide: wide

            ActorGroup {
                Tile {
                    id: tile

                    objectName: "masked"
                    x: 100
                    y: 100
                    containmentMask: QtObject {
                        function contains(point: point): bool {
                            return Math.hypot(point.x - 20, point.y - 20) < 20;
                        }
                    }

                    Item {
                        id: wide

                        x: -20
                        width: 80
                        height: 40
                    }
                }
            }
        }
    }

    Component {
        id: transformScene

        Scene {
            readonly property Translate shift: shift

            ActorGroup {
                Tile {
                    objectName: "shifted"
                    transform: Translate {
                        id: shift

                        x: 100
                    }
                }
            }
        }
    }

    Component {
        id: stockScene

        Scene {
            ActorGroup {
                MouseArea {
                    anchors.fill: parent
                    onPressed: root.presses.push("stock")
                }
            }
        }
    }

    Component {
        id: handlerScene

        Scene {
            ActorGroup {
                Actor {
                    anchors.fill: parent

                    TapHandler {
                        onPressedChanged: root.presses.push("handler")
                    }
                }
            }
        }
    }

    Component {
        id: labelScene

        Scene {
            ActorGroup {
                Tile {
                    objectName: "labelled"

                    Text {
                        text: "Label"
                    }
                }
            }
        }
    }

    Component {
        id: flickScene

        Scene {
            readonly property Flickable flickable: flickable

            Flickable {
                id: flickable

                anchors.fill: parent
                contentHeight: 2000

                ActorGroup {
                    Tile {
                        objectName: "near"
                        y: 300
                    }

                    Tile {
                        objectName: "far"
                        y: 1500
                    }
                }
            }
        }
    }

    Component {
        id: crowdScene

        Scene {
            readonly property ActorGroup group: group

            ActorGroup {
                id: group

                width: 100000
                height: 100000
                transformOrigin: Item.TopLeft

                Repeater {
                    model: 2500

                    Tile {
                        required property int index

                        objectName: index
                        x: index % 50 * 2000
                        y: Math.floor(index / 50) * 2000
                        width: 1500
                        height: 1500
                    }
                }
            }
        }
    }

    TestCase {
        name: "ActorGroup"
        when: windowShown

        function init() {
            failOnWarning(/.*/);
            root.cancels = [];
        }

        // Who hears a finger at the point. The mouse must find the same.
        function tap(x, y) {
            root.presses = [];
            touchEvent(root).press(0, root, x, y).commit().release(0, root, x, y).commit();
            const touched = root.presses.join();
            root.presses = [];
            mouseClick(root, x, y);
            compare(root.presses.join(), touched, "the mouse and a finger");
            return touched;
        }

        function test_declaredActorJoins() {
            createTemporaryObject(groupScene, root);
            compare(tap(20, 20), "declared");
        }

        function test_gapsLetThePressThrough() {
            createTemporaryObject(groupScene, root);
            compare(tap(70, 70), "background");
        }

        function test_repeaterAddsAndRemovesActors() {
            const scene = createTemporaryObject(groupScene, root);
            scene.repeated = 3;
            compare(tap(120, 120), "row 2");
            scene.repeated = 2;
            compare(tap(120, 120), "background");
            compare(tap(70, 120), "row 1");
        }

        function test_createdActorJoinsAndLeaves() {
            const scene = createTemporaryObject(groupScene, root);
            const tile = tileComponent.createObject(scene.group, {
                objectName: "created",
                x: 20
            });
            compare(tap(30, 20), "created");
            tile.destroy();
            tryVerify(() => scene.hit(30, 20) === scene.declared);
            compare(tap(30, 20), "declared");
        }

        function test_reparentedActorJoinsAndLeaves() {
            const scene = createTemporaryObject(groupScene, root);
            scene.group.y = 100;
            scene.outsider.parent = scene.group;
            compare(tap(220, 20), "background");
            compare(tap(220, 120), "outsider");
            scene.declared.parent = scene.contentItem;
            compare(tap(20, 120), "background");
            compare(tap(20, 20), "declared");
        }

        function test_pressSurvivesJoining() {
            const scene = createTemporaryObject(groupScene, root);
            const finger = touchEvent(root).press(0, root, 220, 20).commit();
            scene.outsider.parent = scene.group;
            finger.release(0, root, 220, 20).commit();
            compare(root.cancels, []);
        }

        function test_changeIsSeenByTheNextPress_data() {
            return [
                {
                    tag: "x",
                    value: 30
                },
                {
                    tag: "width",
                    value: 60
                },
                {
                    tag: "scale",
                    value: 2
                },
                {
                    tag: "rotation",
                    value: 45
                }
            ];
        }

        function test_changeIsSeenByTheNextPress(change) {
            const scene = createTemporaryObject(groupScene, root);
            compare(tap(45, 20), "background");
            scene.declared[change.tag] = change.value;
            compare(tap(45, 20), "declared");
        }

        function test_transformOriginIsFollowed() {
            const scene = createTemporaryObject(groupScene, root);
            scene.declared.scale = 2;
            compare(tap(70, 70), "background");
            scene.declared.transformOrigin = Item.TopLeft;
            compare(tap(70, 70), "declared");
        }

        function test_topmostActorIsHit() {
            const scene = createTemporaryObject(groupScene, root);
            const cover = tileComponent.createObject(scene.group, {
                objectName: "cover"
            });
            compare(tap(20, 20), "cover");
            scene.declared.toFront();
            compare(tap(20, 20), "declared");
            cover.z = 1;
            compare(tap(20, 20), "cover");
            cover.visible = false;
            compare(tap(20, 20), "declared");
        }

        function test_clipsItsActors() {
            const scene = createTemporaryObject(groupScene, root);
            scene.declared.x = 280;
            compare(tap(290, 20), "declared");
            compare(tap(310, 20), "background");
            scene.group.width = 400;
            compare(tap(310, 20), "declared");
        }

        function test_paintsItsActorsInPlaceAndClipped() {
            const scene = createTemporaryObject(groupScene, root);
            scene.declared.x = 280;
            Qt.createQmlObject("import QtQuick; Rectangle { anchors.fill: parent; color: 'red' }", scene.declared);
            const image = grabImage(root);
            compare(image.pixel(290, 20), "#ff0000");
            verify(!Qt.colorEqual(image.pixel(310, 20), "red"));
        }

        function test_maskShapesTheHit() {
            const scene = createTemporaryObject(maskScene, root);
            compare(tap(120, 120), "masked");
            compare(tap(102, 102), "background");
            compare(tap(85, 120), "background");
            scene.tile.containmentMask = scene.wide;
            compare(tap(85, 120), "masked");
        }

        function test_transformListIsReadLive() {
            const scene = createTemporaryObject(transformScene, root);
            compare(tap(20, 20), "background");
            compare(tap(120, 20), "shifted");
            scene.shift.y = 200;
            compare(tap(120, 20), "background");
            compare(tap(120, 220), "shifted");
        }

        function test_invalidateAdmitsATransformListAssignedLater() {
            const scene = createTemporaryObject(groupScene, root);
            compare(tap(20, 20), "declared");
            scene.declared.transform = [translateComponent.createObject(scene, {
                    y: 200
                })];
            scene.invalidate(scene.declared);
            compare(tap(20, 20), "background");
            compare(tap(20, 220), "declared");
        }

        function test_stockItemGetsAWarningAndNoInput() {
            ignoreWarning(/tst_actorgroup.qml:\d+.*MouseArea: gets no input inside an ActorGroup/);
            createTemporaryObject(stockScene, root);
            compare(tap(20, 20), "background");
        }

        function test_handlerGetsAWarningAndNoInput() {
            ignoreWarning(/tst_actorgroup.qml:\d+.*TapHandler: gets no input inside an ActorGroup/);
            createTemporaryObject(handlerScene, root);
            compare(tap(20, 20), "background");
        }

        function test_stockItemAddedLaterGetsAWarning() {
            const scene = createTemporaryObject(groupScene, root);
            ignoreWarning(/MouseArea: gets no input inside an ActorGroup/);
            mouseAreaComponent.createObject(scene.declared);
            wait(0);
        }

        function test_labelIsNoStockInput() {
            createTemporaryObject(labelScene, root);
            compare(tap(5, 5), "labelled");
        }

        function test_scrollsWithAFlickable() {
            const scene = createTemporaryObject(flickScene, root);
            compare(tap(20, 320), "near");
            scene.flickable.contentY = 1400;
            compare(tap(20, 120), "far");
        }

        function test_flickableStealsADrag() {
            const scene = createTemporaryObject(flickScene, root);
            mouseDrag(root, 20, 320, 0, -200);
            compare(root.cancels, [["near", Stage.Stolen]]);
            verify(scene.flickable.contentY > 0);
        }

        function test_hugeGroupIsHitAtAnyZoom_data() {
            return [0.004, 0.1, 1, 50].map(zoom => ({
                        tag: "zoom " + zoom,
                        zoom: zoom
                    }));
        }

        // Brings the bottom right corner of a tile to the middle of the window.
        function test_hugeGroupIsHitAtAnyZoom(row) {
            const group = createTemporaryObject(crowdScene, root).group;
            group.scale = row.zoom;
            for (const index of [0, 1234, 2499]) {
                group.x = 200 - (index % 50 * 2000 + 1500) * row.zoom;
                group.y = 200 - (Math.floor(index / 50) * 2000 + 1500) * row.zoom;
                compare(tap(199, 199), String(index));
                compare(tap(201, 199), "background");
                compare(tap(199, 201), "background");
            }
        }
    }
}
