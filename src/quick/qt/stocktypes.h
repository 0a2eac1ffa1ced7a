#pragma once

#include <QtCore/QObject>

// The stock classes that the library tells apart. They are private to Qt, so it goes by their
// names, which stand nowhere else. The header is all there is, so that the tester can share it.
namespace touchstage {

namespace Stock {

struct Type
{
    const char *className;
};

constexpr Type AbstractAnimation{"QQuickAbstractAnimation"};
constexpr Type AbstractButton{"QQuickAbstractButton"};
constexpr Type AccessibleAttached{"QQuickAccessibleAttached"};
constexpr Type Action{"QQuickAction"};
constexpr Type BasePositioner{"QQuickBasePositioner"};
constexpr Type ComboBox{"QQuickComboBox"};
constexpr Type Container{"QQuickContainer"};
constexpr Type DelegateModel{"QQmlDelegateModel"};
constexpr Type DelegateModelItem{"QQmlDelegateModelItem"};
constexpr Type DragAttached{"QQuickDragAttached"};
constexpr Type Drawer{"QQuickDrawer"};
constexpr Type DragHandler{"QQuickDragHandler"};
constexpr Type DropArea{"QQuickDropArea"};
constexpr Type Flickable{"QQuickFlickable"};
constexpr Type GridView{"QQuickGridView"};
constexpr Type HoverHandler{"QQuickHoverHandler"};
constexpr Type ItemView{"QQuickItemView"};
constexpr Type Layout{"QQuickLayout"};
constexpr Type ListView{"QQuickListView"};
constexpr Type Loader{"QQuickLoader"};
constexpr Type Menu{"QQuickMenu"};
constexpr Type MouseArea{"QQuickMouseArea"};
constexpr Type MultiPointTouchArea{"QQuickMultiPointTouchArea"};
constexpr Type ObjectModel{"QQmlObjectModel"};
constexpr Type OpacityAnimator{"QQuickOpacityAnimator"};
constexpr Type Overlay{"QQuickOverlay"};
constexpr Type Pane{"QQuickPane"};
constexpr Type PathView{"QQuickPathView"};
constexpr Type PinchArea{"QQuickPinchArea"};
constexpr Type PointerHandler{"QQuickPointerHandler"};
constexpr Type PopupItem{"QQuickPopupItem"};
constexpr Type PopupWindow{"QQuickPopupWindow"};
constexpr Type Popup{"QQuickPopup"};
constexpr Type Rectangle{"QQuickRectangle"};
constexpr Type Repeater{"QQuickRepeater"};
constexpr Type RotationAnimation{"QQuickRotationAnimation"};
constexpr Type RotationAnimator{"QQuickRotationAnimator"};
constexpr Type ScaleAnimator{"QQuickScaleAnimator"};
constexpr Type ScrollView{"QQuickScrollView"};
constexpr Type Shape{"QQuickShape"};
constexpr Type Shortcut{"QQuickShortcut"};
constexpr Type SplitView{"QQuickSplitView"};
constexpr Type TableView{"QQuickTableView"};
constexpr Type StackView{"QQuickStackView"};
constexpr Type TextEdit{"QQuickTextEdit"};
constexpr Type TextInput{"QQuickTextInput"};
constexpr Type SwipeDelegate{"QQuickSwipeDelegate"};
constexpr Type SwipeView{"QQuickSwipeView"};
constexpr Type Switch{"QQuickSwitch"};
constexpr Type SwitchDelegate{"QQuickSwitchDelegate"};
constexpr Type Text{"QQuickText"};
constexpr Type Timer{"QQmlTimer"};
constexpr Type ToolTip{"QQuickToolTip"};
constexpr Type WheelHandler{"QQuickWheelHandler"};

/// What Qt's class names have before their QML names.
constexpr char classPrefix[] = "QQuick";

// Those that pass looks on to their children
constexpr Type Control{"QQuickControl"};
constexpr Type ImagineStyle{"QQuickImagineStyle"};
constexpr Type Label{"QQuickLabel"};
constexpr Type LayoutMirroringAttached{"QQuickLayoutMirroringAttached"};
constexpr Type MaterialStyle{"QQuickMaterialStyle"};
constexpr Type TextArea{"QQuickTextArea"};
constexpr Type TextField{"QQuickTextField"};
constexpr Type UniversalStyle{"QQuickUniversalStyle"};
constexpr Type styles[] = {ImagineStyle, MaterialStyle, UniversalStyle};

} // namespace Stock

/// Whether the object is of any of the types, or derives from one. Null is not.
template<typename... Types>
bool isA(const QObject *object, Types... types)
{
    return object && (object->inherits(types.className) || ...);
}

} // namespace touchstage
