#include "action.h"

#include <utility>
#include <vector>

namespace {

struct Kind
{
    const char *name;
    int weight;
};

/// In the order of Op.
constexpr Kind kinds[] = {{"Press", 24},       {"PressTwo", 8},      {"PressOverForeign", 6},
                          {"Move", 16},        {"Release", 12},      {"ReleaseTwo", 6},
                          {"Cancel", 3},       {"Hover", 6},         {"Scroll", 3},
                          {"KeyDown", 6},      {"KeyUp", 4},         {"KeyTyped", 2},
                          {"ReachForeign", 5}, {"ForeignTakes", 3},  {"Conclude", 5},
                          {"Steal", 2},        {"CancelTouches", 2}, {"CancelAll", 1},
                          {"RefreshHover", 1}, {"Guard", 1},         {"ReplaceRouter", 1},
                          {"MakeNode", 12},    {"DestroyNode", 2},   {"RemoveNode", 1},
                          {"Reparent", 4},     {"SetVisible", 5},    {"SetModal", 6},
                          {"SetOpaque", 2},    {"SetTouchable", 2},  {"ToFront", 4},
                          {"Focus", 3},        {"MakeProbe", 20},    {"DestroyProbe", 2},
                          {"RetireProbe", 2},  {"SetEnabled", 4},    {"SetAttached", 4},
                          {"SetPriority", 3},  {"SetDispatching", 1}};
static_assert(std::size(kinds) == std::size_t(Op::SetDispatching) + 1);

std::vector<Op> opsByWeight()
{
    std::vector<Op> ops;
    for (std::size_t op = 0; op < std::size(kinds); ++op)
        ops.insert(ops.end(), kinds[op].weight, Op(op));
    return ops;
}

} // namespace

Action Action::fromBits(quint64 bits)
{
    static const std::vector<Op> ops = opsByWeight();
    const auto draw = [&bits](quint64 count) {
        return int(std::exchange(bits, bits / count) % count);
    };
    return {ops[draw(ops.size())], draw(80), draw(6000), QPointF{draw(20) * 10.0, draw(20) * 10.0},
            draw(3) == 0 ? 1 + draw(4) : 0};
}

std::ostream &operator<<(std::ostream &stream, const Action &action)
{
    stream << "\n  " << kinds[int(action.op)].name << ' ' << action.subject << ' ' << action.detail
           << " at " << action.point.x() << ',' << action.point.y();
    return action.delay ? stream << " inside callback +" << action.delay : stream;
}
