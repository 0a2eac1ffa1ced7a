#include "step.h"

#include <utility>
#include <vector>

namespace {

using Kind = Step::Kind;

struct Entry
{
    const char *name;
    Kind kind;
    int weight;
};

constexpr Entry repertoire[] = {{"press", Kind::Input, 60},
                                {"pressTwo", Kind::Input, 12},
                                {"move", Kind::Input, 50},
                                {"swipe", Kind::Input, 20},
                                {"release", Kind::Input, 40},
                                {"releaseTwo", Kind::Input, 10},
                                {"cancelTouch", Kind::Input, 3},
                                {"mouseButton", Kind::Input, 30},
                                {"mouseMove", Kind::Input, 20},
                                {"stylusTip", Kind::Input, 14},
                                {"stylusMove", Kind::Input, 10},
                                {"wheel", Kind::Input, 8},
                                {"key", Kind::Input, 30},
                                {"repeatKey", Kind::Input, 8},
                                {"rest", Kind::Input, 6},

                                {"make", Kind::Edit, 30},
                                {"remove", Kind::Edit, 6},
                                {"reparent", Kind::Edit, 12},
                                {"show", Kind::Edit, 10},
                                {"enable", Kind::Edit, 6},
                                {"place", Kind::Edit, 8},
                                {"resize", Kind::Edit, 4},
                                {"turn", Kind::Edit, 6},
                                {"restack", Kind::Edit, 6},
                                {"setClip", Kind::Edit, 3},
                                {"setTouchable", Kind::Edit, 3},
                                {"setOpaque", Kind::Edit, 3},

                                {"open", Kind::Command, 12},
                                {"close", Kind::Command, 24},
                                {"reprioritise", Kind::Command, 4},
                                {"toggle", Kind::Command, 8},
                                {"takeFocus", Kind::Command, 12},
                                {"cancelTouches", Kind::Command, 3},
                                {"fail", Kind::Command, 6},
                                {"configure", Kind::Command, 2},

                                {"blink", Kind::Upheaval, 4},
                                {"replaceStage", Kind::Upheaval, 1},
                                {"moveStage", Kind::Upheaval, 2},
                                {"replaceWindow", Kind::Upheaval, 1},
                                {"replaceEngine", Kind::Upheaval, 1}};

std::vector<const Entry *> repertoireByWeight()
{
    std::vector<const Entry *> weighted;
    for (const Entry &entry : repertoire)
        weighted.insert(weighted.end(), entry.weight, &entry);
    return weighted;
}

} // namespace

Step Step::fromBits(quint64 bits)
{
    static const std::vector<const Entry *> weighted = repertoireByWeight();
    const auto draw = [&bits](quint64 count) {
        return int(std::exchange(bits, bits / count) % count);
    };
    const Entry &entry = *weighted[draw(weighted.size())];
    Step step{
        entry.name,  entry.kind,      draw(240), draw(6000), {draw(20) * 10.0, draw(20) * 10.0},
        Moment::Now, Manner::Directly};
    const bool isInput = entry.kind == Kind::Input;
    if (draw(isInput ? 12 : 2) == 0) {
        step.moment = draw(3) ? Moment::InOurHandler : Moment::InStockHandler;
        step.manner = isInput || draw(5) == 0 ? Manner::InNestedLoop : Manner::Directly;
    }
    return step;
}

std::ostream &operator<<(std::ostream &stream, const Step &step)
{
    constexpr const char *moments[] = {"", " in our next handler", " in the next stock handler"};
    return stream << "\n  " << step.name << ' ' << step.subject << ' ' << step.detail << " at "
                  << step.point.x() << ',' << step.point.y() << moments[int(step.moment)]
                  << (step.manner == Step::Manner::InNestedLoop ? ", in a nested loop" : "");
}
