import QtQuick

// A Loader takes the context from its item at once, and deletes the item later.
Loader {
    id: loader

    property int variant

    function toggle() {
        active = !active;
    }

    sourceComponent: Pad {
        objectName: loader.objectName
        variant: 1
    }
}
