#pragma once

#include <QtGui/QKeySequence>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Fires a Shortcut or an Action in the subtree whose keys are the last of those pressed, as Qt
/// would if no popup were open. Returns whether there was one.
bool fireShortcutIn(QQuickItem *subtree, const QList<QKeyCombination> &pressed, bool autoRepeat);

} // namespace touchstage
