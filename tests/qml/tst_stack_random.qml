import "support/stack"

// `scripts/soak stack` plays many more.
RandomStack {
    name: "StackRandom"
    sequences: 30

    function test_rareSequences_data() {
        return [
            {tag: "a Drawer closes after the popup that had the focus", variant: 117081,
             steps: [["open", "sheet"], ["open", "drawer"]]},
            {tag: "a list closes after its dialog", variant: 731741,
             steps: [["open", "palette"], ["open", "question"], ["open", "list"], ["close", "list"], ["tap", "tap", 239, 97], ["close", "palette"]]},
            {tag: "a popup closes over a suspended dialog", variant: 4661958,
             steps: [["open", "innerQuestion"], ["open", "form"], ["toggleReach", "inner", "opacity"], ["hold", "finger", 186, 97], ["openAndClose", "notice"]]},
            {tag: "a Menu is beneath a modal popup", variant: 4103884,
             steps: [["open", "menu"], ["open", "sheet"], ["openAndClose", "drawer"]]},
            {tag: "a popup is uncovered by its own dialog", variant: 7903917,
             steps: [["open", "alarm"], ["open", "form"], ["open", "formQuestion"], ["close", "alarm"], ["close", "formQuestion"], ["openAndClose", "question"]]},
            {tag: "a Menu closes over a dialog's list", variant: 5387083,
             steps: [["open", "question"], ["dragDrawer", "finger", 160], ["open", "list"], ["openAndClose", "menu"]]},
            {tag: "a Menu outlives the dialog that was leaving as it opened", variant: 3149631,
             steps: [["open", "notice"], ["tap", "tap", 296, 81], ["open", "menu"], ["pressEscape"]]},
        ]
    }

    function test_rareSequences(data) {
        failOnWarning(/.*/)
        compare(play(data.variant, data.steps), "")
    }
}
