import QtQuick
import "support"

// The Stage that a window gets for the monkey, as it does when attached, does not show in its tree.
SceneCase {
    name: "Attachment"

    function factsOf(window) {
        const root = window.contentItem
        const own = Array.from(root.children).slice(0, window.count)
        const stops = own.map(item => item.nextItemInFocusChain().objectName)
        return JSON.stringify([root.childrenRect, root.implicitWidth, root.implicitHeight, window.width, window.height,
                               root.childAt(35, 25)?.objectName, root.childAt(190, 190)?.objectName,
                               own.map(item => item.objectName), stops])
    }

    function test_theProgramSeesNoDifference_data() {
        const card = name => `Rectangle { objectName: "${name}"; x: 30; y: 20; width: 100; height: 50; activeFocusOnTab: true }`
        const add = window => { Qt.createQmlObject("import QtQuick; " + card("later"), window.contentItem); ++window.count }
        return [
            {tag: "empty", count: 0, content: ""},
            {tag: "away from the corner", count: 2, content: card("a") + card("b")},
            {tag: "a child moves", count: 1, content: card("a"), change: window => window.contentItem.children[0].x = -10},
            {tag: "a child comes", count: 1, content: card("a"), change: add},
            {tag: "sized by its children", count: 1, content: card("a") + `Component.onCompleted: {
                width = contentItem.childrenRect.width + 100
                width = Qt.binding(() => contentItem.childrenRect.width + 100) }`,
             change: window => window.contentItem.children[0].width = 60},
        ]
    }

    function test_theProgramSeesNoDifference(data) {
        const [plain, attached] = [0, 1].map(() => createTemporaryQmlObject(`import QtQuick
            Window { property int count: ${data.count}; height: 200; visible: true; ${data.content} }`, this))
        const look = window => {
            const before = factsOf(window)
            if (data.change)
                data.change(window)
            return before + factsOf(window)
        }
        let seen
        tester.monkey({steps: 1, check: () => { seen = seen ?? look(attached); return true }}, attached)
        compare(seen, look(plain))
    }

    function test_itComesBackWhenTheRootsChildrenAreReplaced_data() {
        return [{tag: "by none", kept: 0}, {tag: "by one", kept: 1}]
    }

    function test_itComesBackWhenTheRootsChildrenAreReplaced(data) {
        const window = createTemporaryQmlObject(`import QtQuick
            Window { width: 200; height: 200; visible: true; Rectangle { width: 50; height: 50 } }`, this)
        const root = window.contentItem
        let names
        const replace = () => {
            root.children = Array.from(root.children).slice(0, data.kept)
            wait(0)
            return Array.from(root.children).map(item => item.children[0]?.objectName ?? "own")
        }
        tester.monkey({steps: 1, check: () => { names = names ?? replace(); return true }}, window)
        compare(names, data.kept ? ["own", "attached"] : ["attached"])
    }
}
