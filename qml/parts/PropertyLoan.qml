import QtQml

// Holds other objects' properties at a value, for a whole engine. See propertyloan.h.
QtObject {
    id: lender

    // A Binding puts the program's binding aside, and evaluates that anew at the end.
    readonly property Component keepers: Component {
        Binding {
            when: false
        }
    }
    property Binding spare

    function putAside(keeper: Binding, target: QtObject, name: string, value: var): void {
        keeper.target = target;
        keeper.property = name;
        keeper.value = value;
        keeper.when = true;
    }

    // Runs the property's binding, if it has one. A handler may take another loan meanwhile.
    function reevaluate(target: QtObject, name: string): void {
        const keeper = spare ?? keepers.createObject(lender) as Binding;
        spare = null;
        putAside(keeper, target, name, target[name]);
        keeper.when = false;
        spare?.destroy();
        spare = keeper;
    }

    // The property has the loan's value already. Returns the function that ends the loan. Only a
    // property that may have a binding needs an object of its own.
    function take(target: QtObject, name: string, original: var): var {
        let value = target[name];
        reevaluate(target, name);
        let keeper = null;
        if (target[name] === original) {
            keeper = keepers.createObject(target) as Binding;
            putAside(keeper, target, name, value);
        }

        // An assignment of the same value gives no signal, but it does remove this binding.
        let isUntouched = false;
        target[name] = Qt.binding(() => {
            isUntouched = true;
            return value;
        });

        return object => {
            // The object may be on its way out.
            if (object?.[name] === undefined)
                return;
            isUntouched = false;
            lender.reevaluate(object, name);
            // A State that has assigned to the property puts our binding back when it ends.
            value = original;
            if (keeper) {
                if (!isUntouched)
                    keeper.restoreMode = Binding.RestoreNone;
                keeper.when = false;
                keeper.destroy();
            } else if (isUntouched) {
                object[name] = original;
            }
        };
    }
}
