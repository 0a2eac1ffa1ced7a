// Checks the named property. RC_PARAMS sets the seed and the number of cases, and
// QT_LOGGING_RULES='touchstage.test.*=true' prints each step and what came of it.

#include "../properties.h"
#include "theatre.h"

#include <QtGui/QGuiApplication>

using touchstage::test::Hardware;

namespace {

quint32 anyScene()
{
    return *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<quint32>()));
}

void playChecked(Hardware &hardware, quint32 scene, const std::vector<Step> &steps)
{
    Theatre theatre(hardware, scene);
    for (const Step &step : steps) {
        theatre.step(step);
        RC_ASSERT(theatre.fault() == "");
    }
    theatre.finish();
    RC_ASSERT(theatre.fault() == "");
}

std::vector<Step> anyStepsBut(int length, bool (*isLeftOut)(const Step &))
{
    std::vector<Step> steps = *sequenceOf<Step>(length);
    steps.erase(std::remove_if(steps.begin(), steps.end(), isLeftOut), steps.end());
    return steps;
}

bool checkPromisesInWindow(Hardware &hardware)
{
    return rc::check("the promises hold whatever devices and handlers do", [&] {
        const quint32 scene = anyScene();
        playChecked(hardware, scene, *sequenceOf<Step>(300));
    });
}

bool checkMirror(Hardware &hardware)
{
    return rc::check("hit() finds what a walk over the items finds", [&] {
        const quint32 scene = anyScene();
        std::vector<Step> steps =
            anyStepsBut(600, [](const Step &step) { return step.kind != Step::Kind::Edit; });
        for (Step &step : steps)
            step.moment = Step::Moment::Now;
        playChecked(hardware, scene, steps);
    });
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    const std::map<std::string, bool (*)(Hardware &)> properties{
        {"promises", checkPromisesInWindow}, {"mirror", checkMirror}};
    if (argc != 2 || !properties.count(argv[1])) {
        std::fprintf(stderr, "Usage: %s promises|mirror\n", argv[0]);
        return 2;
    }
    Hardware hardware;
    return properties.at(argv[1])(hardware) ? 0 : 1;
}
