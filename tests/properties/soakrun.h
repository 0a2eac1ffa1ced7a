#pragma once

#include <QtCore/QCommandLineParser>
#include <QtCore/QFile>

#include <random>

/// A long run of random steps, with progress and an eye on resident memory.
class SoakRun
{
public:
    SoakRun(const QString &description, qint64 events)
    {
        m_parser.setApplicationDescription(description);
        m_parser.addHelpOption();
        m_parser.addOptions(
            {{"events", "How many input events to send.", "count", QString::number(events)},
             {"seed", "Repeats an earlier run.", "number", QString::number(std::random_device()())},
             {"max-growth", "Fails if resident memory grows more after the first tenth.", "kB"}});
        m_parser.process(QCoreApplication::arguments());
        if (m_parser.value("events").toLongLong() < 10)
            m_parser.showHelp(2);
        std::printf("Seed %s\n", qPrintable(m_parser.value("seed")));
        random.seed(m_parser.value("seed").toULongLong());
    }

    /// `step` does one, and returns the number of events so far. Returns the exit status.
    template<typename World, typename Step>
    int exec(World &world, Step step)
    {
        const qint64 events = m_parser.value("events").toLongLong();
        qint64 sent = 0;
        qint64 settled = 0;
        for (int tenth = 1; tenth <= 10; ++tenth) {
            while (sent < events * tenth / 10 && world.fault().empty())
                sent = step();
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
        std::printf("No promise was broken. Memory grew by %lld kB after the first tenth.\n",
                    growth);
        return m_parser.isSet("max-growth") && growth > m_parser.value("max-growth").toLongLong();
    }

    std::mt19937_64 random;

private:
    static qint64 residentKilobytes()
    {
        QFile status("/proc/self/status");
        if (!status.open(QIODevice::ReadOnly))
            qFatal("Cannot read /proc/self/status");
        return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toLongLong();
    }

    QCommandLineParser m_parser;
};
