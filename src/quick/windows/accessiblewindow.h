#pragma once

#include <QtGui/QAccessible>

namespace touchstage {

class StageWindow;

/// Puts a window in the accessibility tree, named by its title. Call it before QML sets the
/// window's properties, so that its own `Accessible.role` and `Accessible.name` win.
void expose(StageWindow *window, QAccessible::Role role);
/// These two tell assistive tools that a dialog has come or gone.
void announceOpening(StageWindow *dialog);
void announceClosing(StageWindow *dialog);

} // namespace touchstage
