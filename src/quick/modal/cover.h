#pragma once

#include "windowstack.h"

// What a window's stack has at one point.
namespace touchstage {

/// What keeps a pointer from all that is beneath it.
struct Cover
{
    /// The strongest kind of cover over the pointer, even if `item` is a higher, weaker one.
    enum class Cause { OpaqueOrGuard, Modal, Popup };
    enum class Guards { Ignored, Applied };

    QPointer<QQuickItem> item;
    Cause cause = Cause::OpaqueOrGuard;
    bool onForeground = false; ///< A Foreground shows something there, so it closes no popup.
    bool claimed = false; ///< It is meant for that or for a popup, and is no tap outside a modal.
    quint64 popup = 0;    ///< The serial of the popup that the pointer is on.
};

/// The highest cover of any Stage, for a pointer in the window's coordinates.
Cover coverAt(const WindowStack &stages, const Touch &pointer, Cover::Guards guards);
/// The highest guard line that a modal has there.
QQuickItem *guardLineAt(const WindowStack &stages, QPointF scenePosition);
/// Whether a live Foreground or the keyboard shows anything at the point.
bool isForegroundAt(const WindowStack &stages, QPointF scenePosition);
/// Whether a press there is meant for a Foreground or a popup, and so is no tap outside a dialog.
bool claimsPressAt(const WindowStack &stages, QPointF scenePosition);
/// From top to bottom.
QObjectList popupsClosedByTapAt(const WindowStack &stages, QPointF scenePosition);

} // namespace touchstage
