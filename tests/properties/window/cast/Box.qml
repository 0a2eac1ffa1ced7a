import QtQuick

Item {
    property int variant
}
