#pragma once

#include <QtCore/QMetaType>

namespace touchstage {

/// Whether a mouse event may be Qt Quick Test's, whose moves name no buttons unless they are told
/// to. Its clock goes on by one for each event, and by the time that it has waited.
/// Quirk: ButtonlessTestMoves.
inline bool mayBeQuickTests(qint64 timestampStep, qint64 millisecondsPassed)
{
    return timestampStep <= millisecondsPassed + 2
           && QMetaType::fromName("QuickTestEvent*").isValid();
}

} // namespace touchstage
