#pragma once

#include <QtCore/QList>

class QQuickItem;

namespace touchstage {

/// Presses the keys of the Shortcuts, Actions and mnemonics in the item and the popups, and returns
/// whether one would have fired. None does, and no item gets a key. It leaves out the keys that
/// anything else in the window has too, since those may stop a machine.
bool reachesShortcutIn(QQuickItem *item, const QList<QQuickItem *> &popups);

} // namespace touchstage
