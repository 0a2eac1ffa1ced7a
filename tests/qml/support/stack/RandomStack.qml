import QtQuick
import QtTest

// Plays random steps on a StackScreen. A failure is shrunk to the steps that it needs.
TestCase {
    id: testCase

    property int firstSeed: 1
    required property int sequences
    readonly property int stepsEach: 40
    property int dice

    function roll(sides) {
        dice = dice * 16807 % 2147483647
        return (dice >> 8) % sides
    }

    function pick(choices) {
        return choices[roll(choices.length)]
    }

    // The name of a function of StackUser, and its arguments.
    function randomStep(cast) {
        const place = () => [4 + roll(392), 4 + roll(312)]
        const tapper = () => pick(["tap", "tap", "mouse"])
        const holder = () => pick(["finger", "finger", "mouse"])
        const often = [
            () => ["open", pick(cast)],
            () => ["tap", tapper(), ...place()],
            () => ["rest"],
        ]
        return pick([...often, ...often, ...often,
            () => ["close", pick(cast)],
            () => ["close", pick(cast)],
            () => ["openAtNextPress", pick(cast)],
            () => ["openAndClose", pick(cast)],
            () => ["hold", holder(), ...place()],
            () => ["dragDrawer", holder(), pick([60, 160])],
            () => ["lift", holder()],
            () => ["turnWheel", ...place()],
            () => ["useStop", tapper()],
            () => ["useKeys", pick([...cast, "page", "header", "innerPage"])],
            () => [roll(4) ? "pressEscape" : "toggleInnerStage"],
            () => ["toggleReach", pick(["inner", "inner", "stage"]), pick(["enabled", "opacity"])],
        ])()
    }

    // Returns what went wrong, or "".
    function play(variant, steps) {
        const screen = screenComponent.createObject(null, {variant})
        const user = userComponent.createObject(screen, {screen, test: testCase})
        qpa.focusWindow(screen)
        screen.pads.page.forceActiveFocus()
        try {
            for (const [name, ...values] of [["rest"], ...steps, ["finish"]])
                user[name](...values)
            return ""
        } catch (error) {
            return error.message
        } finally {
            user.lift("finger")
            user.lift("mouse")
            screen.destroy()
            wait(0)
        }
    }

    function shrink(variant, steps) {
        for (let size = 16; size >= 1; size >>= 1) {
            for (let end = steps.length; end > 0; end -= size) {
                const fewer = steps.filter((_, i) => i < end - size || i >= end)
                if (play(variant, fewer))
                    steps = fewer
            }
        }
        return steps
    }

    function test_whatIsOnTopGetsTheInput_data() {
        return Array.from({length: sequences}, (_, i) => ({tag: "seed " + (firstSeed + i), seed: firstSeed + i}))
    }

    function test_whatIsOnTopGetsTheInput(data) {
        failOnWarning(/.*/)
        dice = 1 + data.seed * 1000003 % 2147483646
        const groups = [["drawer", "drawerQuestion"], ["form", "formQuestion"], ["question", "list"], ["sheet"],
                        ["palette"], ["menu"], ["tray"], ["notice"], ["alarm"], ["innerQuestion"]]
        const cast = [].concat(...Array.from({length: 3 + roll(4)}, () => pick(groups)))
        const variant = roll(1 << 12) << 11 | roll(1 << 11)
        const steps = Array.from({length: stepsEach}, () => randomStep(cast))
        const fault = play(variant, steps)
        if (fault) {
            const fewest = shrink(variant, steps)
            fail(`${play(variant, fewest) || fault}: play(${variant}, ${JSON.stringify(fewest)})`)
        }
    }

    when: windowShown

    Component { id: screenComponent; StackScreen {} }
    Component { id: userComponent; StackUser {} }
}
