import QtQuick
import TouchStage

Stage {
    id: stage

    required property var replay
    readonly property var layers: ({})

    function addLayer(name) {
        layers[name] = layerComponent.createObject(contentItem, { objectName: name });
    }

    function set(name, property, value) {
        layers[name][property] = value;
    }

    function setAllAtOnce(name, allAtOnce) {
        layers[name].mode = allAtOnce ? TouchLayer.AllAtOnce : TouchLayer.OneByOne;
    }

    anchors.fill: parent

    Component {
        id: layerComponent

        TouchLayer {
            function report(phase, points) {
                stage.replay.report(objectName, phase, points.map(point => point.pointId));
            }

            touchEnabled: false
            onTouchBegan: touch => {
                report("began", [touch]);
                if (stage.replay.wants(objectName, touch.x, touch.y))
                    touch.claim();
            }
            onTouchMoved: touch => report("moved", [touch])
            onTouchEnded: touch => report("ended", [touch])
            onTouchCanceled: touch => report("cancelled", [touch])
            onTouchesBegan: points => report("began", points)
            onTouchesMoved: points => report("moved", points)
            onTouchesEnded: points => report("ended", points)
            onTouchesCanceled: points => report("cancelled", points)
        }
    }
}
