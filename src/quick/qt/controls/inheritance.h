#pragma once

class QQuickItem;

namespace touchstage {

/// Has the children of `seat` inherit what those of `from` do, and follow its changes: the palette,
/// the font, the locale, LayoutMirroring, and the attached properties of the Controls' styles. That
/// lasts until either item is destroyed, or the next call for the seat.
///
/// Only a Control can pass on a font. Where `from` is in one, a Control with no size is put between
/// the seat and its parent, so call this while the seat has a parent and is still empty.
void inheritLooks(QQuickItem *seat, QQuickItem *from);

} // namespace touchstage
