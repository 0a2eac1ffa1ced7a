// Runs one window for a long time, and watches its memory.

#include "../soakrun.h"
#include "theatre.h"

#include <QtGui/QGuiApplication>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    SoakRun run("Checks the promises through a window, under random input and changes.", 1000000);
    touchstage::test::Hardware hardware;
    Theatre theatre(hardware, quint32(run.random()));
    // Sooner or later that crashes Qt itself, with or without a Stage.
    theatre.loopsInStockHandlers = false;
    return run.exec(theatre, [&] {
        const Step step = Step::fromBits(run.random());
        // A new window or engine would hide any growth in the old one.
        const bool renews =
            qstrcmp(step.name, "replaceWindow") == 0 || qstrcmp(step.name, "replaceEngine") == 0;
        if (!renews)
            theatre.step(step);
        return theatre.events();
    });
}
