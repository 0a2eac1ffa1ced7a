// Runs one world for a long time, and watches its memory.

#include "soakrun.h"
#include "world.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    SoakRun run("Checks the core's promises under random input and changes.", 10000000);
    World world(run.random());
    qint64 sent = 0;
    return run.exec(world, [&] {
        const Action action = Action::fromBits(run.random());
        // A new router would hide any growth in the old one.
        if (action.op != Op::ReplaceRouter)
            world.step(action);
        return sent += action.isInput() && action.delay == 0;
    });
}
