#pragma once

#include <QtGui/QKeyEvent>
#include <QtGui/QKeySequence>

namespace touchstage {

/// What Qt's own table of shortcuts has for some keys.
struct QtMatch
{
    QObjectList owners;  ///< They own the shortcuts that are exactly those keys.
    bool goesOn = false; ///< Qt would wait for another key.
};

/// Asks Qt, which must not be in the middle of a sequence. No shortcut fires or loses its turn.
QtMatch matchInQt(const QKeySequence &keys);
/// Has Qt fire the shortcut whose turn it is. No item hears the keys.
void fireInQt(const QKeySequence &keys, bool isAutoRepeat);
/// The keys of a shortcut that the press may stand for. Qt prefers the earlier ones.
QList<QKeyCombination> readingsOf(const QKeyEvent &press);

} // namespace touchstage
