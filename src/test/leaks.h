#pragma once

#include <QtCore/QStringList>

class QQuickItem;

namespace touchstage {

class Hand;

/// StageTester::leaks(), for an item that is shown.
QStringList findLeaks(Hand &hand, QQuickItem *item);

} // namespace touchstage
