#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Call before an item may lose the focus. A button that loses it inside the handlers of its own
/// press lets go, but stays `down` or goes on repeating. This ends both once the press is over.
void settleButtonSoon(QQuickItem *item);
/// Has a button or a ComboBox that is pressed let go, so that no release clicks it. Any other item
/// is left alone.
void cancelPressOfButton(QQuickItem *item);
/// A Switch whose drag is canceled leaves its handle where it is, and goes by that at its next
/// click.
void returnHandleOfSwitch(QQuickItem *item);
/// A TextField, a TextArea or a SwipeDelegate whose press is canceled still emits `pressAndHold`.
/// This keeps it from doing so.
void dropLongPress(QQuickItem *item);
/// A ComboBox opens its list, or chooses from it, even if its press has been canceled.
bool actsAtAnyReleaseOf(const QQuickItem *item, int key);

} // namespace touchstage
