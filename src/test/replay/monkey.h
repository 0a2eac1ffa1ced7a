#pragma once

#include <touchstage/stagetester.h>

namespace touchstage {

/// StageTester::monkey(), for a window that is shown.
MonkeyResult runMonkey(StageTester &tester, QQuickWindow &window, const MonkeyOptions &options);

} // namespace touchstage
