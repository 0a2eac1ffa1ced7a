#pragma once

class QQuickItem;

namespace touchstage {

/// Connects the item's `Accessible.pressAction` to a slot of the item, which also has screen
/// readers offer that action. Does nothing if there is no such object, or if it is connected.
void connectPressAction(QQuickItem *item, const char *slot);

} // namespace touchstage
