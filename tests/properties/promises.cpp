#include "properties.h"
#include "world.h"

bool checkPromises()
{
    return rc::check("the promises hold whatever devices and callbacks do", [] {
        World world(*rc::gen::noShrink(rc::gen::arbitrary<std::uint64_t>()));
        for (const Action &action : *sequenceOf<Action>(300)) {
            world.step(action);
            RC_ASSERT(world.fault() == "");
        }
        world.finish();
        RC_ASSERT(world.fault() == "");
    });
}
