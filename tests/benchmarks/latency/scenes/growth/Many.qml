// Makes `count` of something: all in one Actor, or each inside the one before.
import QtQuick
import TouchStage

Stage {
    id: root

    default property Component kind
    property int count: 0
    property int hits: 0
    property int hearers: count
    property bool nested: false
    property var made: []

    onCountChanged: {
        for (const object of made.splice(0))
            object.destroy();
        for (let i = 0, home = host; i < count; ++i) {
            const object = kind.createObject(home);
            if (nested)
                home = object;
            if (!nested || i === 0)
                made.push(object);
        }
    }

    contentData: Actor {
        id: host

        anchors.fill: parent
    }
}
