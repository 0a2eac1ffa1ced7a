// Runs one world for a long time, and watches its memory.

#include "world.h"

#include <QtCore/QCommandLineParser>
#include <QtCore/QFile>

#include <random>

namespace {

qint64 residentKilobytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("Cannot read /proc/self/status");
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toLongLong();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Checks the core's promises under random input and changes.");
    parser.addHelpOption();
    parser.addOptions(
        {{"events", "How many input events to send.", "count", "10000000"},
         {"seed", "Repeats an earlier run.", "number", QString::number(std::random_device()())},
         {"max-growth", "Fails if resident memory grows more after the first tenth.", "kB"}});
    parser.process(application);
    const qint64 events = parser.value("events").toLongLong();
    if (events < 10)
        parser.showHelp(2);
    std::printf("Seed %s\n", qPrintable(parser.value("seed")));

    std::mt19937_64 random(parser.value("seed").toULongLong());
    World world(random());
    qint64 sent = 0;
    qint64 settled = 0;
    for (int tenth = 1; tenth <= 10; ++tenth) {
        while (sent < events * tenth / 10 && world.fault().empty()) {
            const Action action = Action::fromBits(random());
            // A new router would hide any growth in the old one.
            if (action.op != Op::ReplaceRouter)
                world.step(action);
            sent += action.isInput() && action.delay == 0;
        }
        if (tenth == 10)
            world.finish();
        if (!world.fault().empty()) {
            std::printf("After %lld events: %s\n", sent, world.fault().c_str());
            return 1;
        }
        std::printf("%lld events, %llu callbacks, %lld kB resident\n", sent, world.callbacks(),
                    residentKilobytes());
        std::fflush(stdout);
        if (tenth == 1)
            settled = residentKilobytes();
    }
    const qint64 growth = residentKilobytes() - settled;
    std::printf("No promise was broken. Memory grew by %lld kB after the first tenth.\n", growth);
    return parser.isSet("max-growth") && growth > parser.value("max-growth").toLongLong() ? 1 : 0;
}
