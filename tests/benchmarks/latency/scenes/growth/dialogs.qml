import QtQuick
import TouchStage

Many {
    id: root

    function closeAll(): void {
        while (topModal)
            (topModal as StageDialog).close();
    }

    hearers: 0

    StageDialog {
        Component.onCompleted: open()
    }
}
