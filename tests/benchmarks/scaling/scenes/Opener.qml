import QtQuick

// Opens and closes the `subject` of each of its delegates.
Repeater {
    function open() {
        for (let i = 0; i < count; ++i)
            itemAt(i).subject.open()
    }

    function closeFromTop() {
        for (let i = count - 1; i >= 0; --i)
            itemAt(i).subject.close()
    }

    function closeFromBottom() {
        for (let i = 0; i < count; ++i)
            itemAt(i).subject.close()
    }
}
