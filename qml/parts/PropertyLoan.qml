import QtQml

// Holds another object's property at a value. See propertyloan.h.
QtObject {
    id: loan

    required property QtObject target
    required property string name
    required property var value
    property var original
    property int asked
    property int answered

    // It puts the program's binding aside, and evaluates that anew at the end.
    readonly property Binding keeper: Binding {
        target: loan.target
        property: loan.name
        value: loan.value
        when: false
    }

    // An assignment of the same value gives no signal, but it does remove this binding.
    function take(): void {
        original = target[name];
        keeper.when = true;
        target[name] = Qt.binding(() => {
            loan.answered = loan.asked;
            return loan.value;
        });
    }

    // Returns false if the program has assigned to the property. A State that has done so puts our
    // binding back when it ends.
    function giveBack(): bool {
        const isUntouched = ++asked === answered;
        if (!isUntouched)
            keeper.restoreMode = Binding.RestoreNone;
        keeper.when = false;
        if (!isUntouched)
            value = original;
        return isUntouched;
    }
}
