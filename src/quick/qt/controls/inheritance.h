#pragma once

class QQuickItem;

namespace touchstage {

/// Has the children of `container` inherit what those of `from` do, and follow its changes: the
/// palette, the font, the locale, LayoutMirroring, and the attached properties of the Controls'
/// styles. That lasts until either item is destroyed, or the next call for the container.
///
/// Only a Control can pass on a font. Where `from` is in one, a Control with no size is put between
/// the container and its parent, so call this while the container has a parent and is still empty.
void inheritLooks(QQuickItem *container, QQuickItem *from);

} // namespace touchstage
