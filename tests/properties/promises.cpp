#include "properties.h"
#include "world.h"

bool checkPromises()
{
    return rc::check("the promises hold whatever devices and callbacks do", [] {
        World world;
        for (const Action &action : *sequenceOf<Action>(300)) {
            world.step(action);
            RC_ASSERT(world.fault() == "");
        }
        world.finish();
        RC_ASSERT(world.fault() == "");
    });
}
