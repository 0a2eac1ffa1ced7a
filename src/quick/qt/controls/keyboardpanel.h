#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Whether it is Qt Virtual Keyboard's InputPanel, which is written in QML.
inline bool isKeyboardPanel(const QQuickItem *item)
{
    const QMetaObject *type = item->metaObject();
    while (type && qstrncmp(type->className(), "InputPanel_QML", qstrlen("InputPanel_QML")) != 0)
        type = type->superClass();
    return type && type->indexOfProperty("keyboard") >= 0;
}

inline bool isInOnScreenKeyboard(const QQuickItem *item)
{
    while (item && !isKeyboardPanel(item))
        item = item->parentItem();
    return item;
}

} // namespace touchstage
