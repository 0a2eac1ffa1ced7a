import QtQuick
import "cast"

// A Stage with a random cast, and the steps that a program can do to it. Each step takes a place in
// the cast, a number that picks the details, and a point.
Item {
    id: scene

    property bool plain
    property bool severalFingersChange
    property Item stage
    property var cast: []
    property var homes: []
    property var components: ({})

    readonly property int places: 16
    readonly property var kinds: ["Pad", "Pad", "Pad", "LoadedPad", "Handle", "Handle", "Card", "Card", "Camera", "Layer", "Layer", "Crowd", "Panel", "Question", "Question", "Front", "Box", "StockArea", "StockButton", "StockFlickable", "StockFlickable", "StockHandlers", "StockPoints", "StockPopup", "StockKeys", "StockKeys"]

    function create(kind, parent, properties) {
        const name = plain && !kind.startsWith("Stock") ? "Box" : kind;
        if (!components[name])
            components[name] = Qt.createComponent(`cast/${name}.qml`);
        if (components[name].status !== Component.Ready)
            throw new Error(components[name].errorString());
        // A component cannot make one object in the middle of another.
        const wasQuiet = ledger.quiet;
        ledger.quiet = true;
        const object = components[name].createObject(parent, properties);
        ledger.quiet = wasQuiet;
        return object;
    }

    // What has been destroyed has no properties left.
    function living() {
        return cast.filter(member => member && member.objectName);
    }

    function member(place) {
        const found = cast[place % places];
        return found && found.objectName ? found : null;
    }

    function pick(choice, ability) {
        const able = living().filter(member => member[ability] !== undefined);
        return able[choice % able.length];
    }

    // Dialogs are lifted out of the item that they belong to, so that has to be remembered.
    // What is remembered can go round in a circle, which counts as within.
    function isWithin(item, outer) {
        for (let steps = 0; item; item = homes[cast.indexOf(item)] ?? item.parent) {
            if (item === outer || ++steps > 200)
                return true;
        }
        return false;
    }

    function seatFor(detail) {
        const host = (detail % 5 < 3 ? null : member(Math.floor(detail / 5))) ?? stage;
        return host.seat ?? host;
    }

    // The item tree

    function make(place, detail, x, y) {
        const kind = kinds[Math.floor(detail / 7) % kinds.length];
        const variant = Math.floor(detail / 3) + place;
        const seat = kind === "Front" ? stage : seatFor(detail + place);
        const inner = seat !== stage && seat !== (stage.seat ?? stage);
        const old = member(place);
        const fresh = create(kind, seat, {
            objectName: `${kind}#${place % places}`,
            variant: variant,
            x: x / (inner ? 5 : 1.6),
            y: y / (inner ? 5 : 1.6),
            width: 60 + variant % 7 * 10,
            height: 60 + variant % 5 * 15
        });
        homes[place % places] = seat;
        if (plain && kind === "Question")
            fresh.visible = false;
        cast[place % places] = fresh;
        old?.destroy();
    }

    function remove(place) {
        member(place)?.destroy();
    }

    function edit(place, change) {
        if (member(place))
            change(member(place));
    }

    function reparent(place, detail) {
        edit(place, item => {
            const seat = detail % 13 ? seatFor(detail) : null;
            if (isWithin(seat, item) || item.objectName.startsWith("Front"))
                return;
            // Qt 6.12 crashes if a Popup leaves the window while two fingers are closing it.
            const carriesPopup = living().some(other => other.objectName.startsWith("StockPopup") && isWithin(other, item));
            if (severalFingersChange && carriesPopup && !seat?.Window.window)
                return;
            homes[place % places] = seat;
            if (item.modal)
                ledger.forgetModals();
            item.parent = seat;
        });
    }

    function show(place, detail) {
        edit(place, item => item.visible = detail % 3 !== 0);
    }

    function enable(place, detail) {
        edit(place, item => item.enabled = detail % 3 !== 0);
    }

    function blink(choice) {
        const name = choice % 3 ? "visible" : "enabled";
        if (!stage[name])
            return;
        const blinker = stage;
        ledger.forgetModals();
        blinker[name] = false;
        blinker[name] = true;
    }

    // Some steps go to one Actor of a crowd.
    function editPart(place, detail, change) {
        edit(place, item => {
            const parts = item.objectName.startsWith("Crowd") && !plain && detail % 2 ? item.contentData : [];
            const part = parts[detail % Math.max(1, parts.length)];
            change(part && part.objectName ? part : item);
        });
    }

    function place(place, detail, x, y) {
        editPart(place, detail, item => {
            item.x = x - 40;
            item.y = y - 40;
        });
    }

    function resize(place, detail, x, y) {
        editPart(place, detail, item => {
            item.width = x;
            item.height = y;
        });
    }

    function turn(place, detail, x, y) {
        editPart(place, detail, item => {
            if (item.objectName.startsWith("Front"))
                return;
            const changes = [() => item.rotation = x * 2, () => item.scale = [0, 0.5, 1, 1, 1.5, -1][y / 10 % 6], () => item.transformOrigin = x / 10 % 9, () => {
                    item.transform = [shift.createObject(item, {
                            x: x / 4
                        })];
                    if (!plain)
                        stage.invalidate(item);
                }];
            changes[Math.floor(detail / 2) % changes.length]();
        });
    }

    function restack(place, detail, x) {
        editPart(place, detail, item => {
            if (x < 100)
                item.z = detail % 3 - 1;
            else if (item.toFront)
                x < 150 ? item.toFront() : item.toBack();
        });
    }

    function setClip(place, detail) {
        edit(place, item => {
            if (!/^(Front|Crowd)/.test(item.objectName))
                item.clip = detail % 2 === 0;
        });
    }

    function assign(choice, name, value) {
        const item = pick(choice, name);
        if (item)
            item[name] = value;
    }

    function setTouchable(choice, detail) {
        assign(choice, "touchable", detail % 3);
    }

    function setOpaque(choice, detail) {
        assign(choice, "opaque", detail % 2 === 0);
    }

    // Commands

    function open(choice) {
        pick(choice, "present")?.present();
    }

    function close(choice) {
        const top = choice % 3 ? stage.topModal : null;
        (top ?? pick(choice, "close"))?.close();
    }

    function reprioritise(choice, detail) {
        assign(choice, "priority", detail % 5 - 2);
    }

    function toggle(choice, detail) {
        const able = living().filter(member => member.toggle && !member.objectName.startsWith("Stock"));
        able[choice % able.length]?.toggle(detail);
    }

    function takeFocus(place, detail) {
        const wantKeys = living().filter(member => member.objectName.startsWith("StockKeys"));
        ((detail % 2 ? wantKeys[place % wantKeys.length] : null) ?? member(place))?.forceActiveFocus();
    }

    function cancelTouches(place, detail) {
        if (!plain)
            stage.cancelTouches(detail % 2 ? member(place) : null);
    }

    function configure(choice, detail) {
        if (plain)
            return;
        stage.coversWindow = detail % 3 === 0;
        stage.scrollFocus = detail % 4 === 0 ? pick(choice, "touchable") ?? null : null;
        stage.routed.disconnect(stage.observer);
        if (detail % 5 < 2)
            stage.routed.connect(stage.observer);
    }

    function replaceStage(choice, seed) {
        const old = [stage, ...living()];
        cast = [];
        stage = create("House", scene, {
            width: 400,
            height: 300
        });
        const roll = count => (seed = (seed * 69069 + 1) % 4294967296, Math.floor(seed / 65536) % count);
        for (let place = 0; place < places; ++place)
            make(place, roll(6000), roll(20) * 10, roll(20) * 10);
        for (const item of old) {
            if (item && item.destroy)
                item.destroy();
        }
    }

    // For the checks

    function describeCast() {
        return living().map(member => {
            const corner = member.mapToItem(scene, 0, 0);
            const host = living().find(other => (other.seat ?? other) === member.parent) ?? stage;
            return `\n  ${member.objectName}, variant ${member.variant}, in ${host.objectName || "the Stage"}, at ${corner.x},${corner.y}, ${member.width} by ${member.height}`;
        }).join("");
    }

    function showsPopup() {
        return living().some(member => member.showsPopup);
    }

    function busy(stock) {
        return living().filter(member => stock ? member.stuck : member.busy).map(member => member.objectName);
    }

    function closeAll() {
        for (const member of living()) {
            if (member.close)
                member.close();
        }
    }

    width: 400
    height: 300

    Component {
        id: shift

        Translate {}
    }

    StockArea {
        objectName: "the area behind the Stage"
        width: 100
        height: 100
    }
}
