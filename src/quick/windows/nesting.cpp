#include "nesting.h"

#include <QtQml/qqmlinfo.h>

#include <algorithm>
#include <array>
#include <utility>

namespace touchstage {

namespace {

thread_local std::array<int, Nesting::CallCount> depths;
thread_local std::array<bool, Nesting::CallCount> ranAway;

int deepest()
{
    return *std::max_element(depths.begin(), depths.end());
}

} // namespace

Nesting::Nesting(Call call) : m_call(call)
{
    ++depths[call];
}

Nesting::~Nesting()
{
    --depths[m_call];
    if (deepest() == 0)
        ranAway = {};
}

bool Nesting::admits(const QObject *window, Call call)
{
    // The deepest dialog that may open has yet to be lifted.
    const int depth = call == Lifting ? depths[call] : deepest();
    if (depth >= maximum && !std::exchange(ranAway[call], true))
        qmlWarning(window) << "cannot open: handlers have opened dialogs " << maximum << " deep";
    return !ranAway[call];
}

} // namespace touchstage
