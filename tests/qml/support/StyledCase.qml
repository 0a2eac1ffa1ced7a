import QtQuick

// A test case whose scenes are whole applications in a Controls style.
SceneCase {
    // Returns a shown ApplicationWindow with this content. Each id is a property of it.
    function application(style, content) {
        const ids = (content.match(/\bid: [a-z]\w*/g) || []).map(id => id.slice(4))
        const app = createTemporaryQmlObject(`
            import QtQuick
            import QtQuick.Controls.${style}
            import TouchStage
            ApplicationWindow {
                id: app
                width: 800; height: 600; visible: true
                ${ids.map(id => `readonly property alias ${id}: ${id}`).join("; ")}
                ${content}
            }`, this)
        waitForRendering(app.contentItem)
        return app
    }
}
