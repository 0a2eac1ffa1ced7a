// Input latency of a Qt Quick scene, from the window-system event to the QML handler and back.
// README.md describes the output, and what a scene has to provide.

#include "bench.h"
#include "measures.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QStyleHints>

#include <cstdio>

using namespace touchstage::bench;

int main(int argc, char **argv)
{
    QGuiApplication app(argc, argv);
    QGuiApplication::styleHints()->setMouseDoubleClickInterval(0);

    const QMap<QString, QJsonObject (*)(Bench &)> measures{
        {"latency", measureLatency}, {"motion", measureMotion},       {"fingers", measureFingers},
        {"dialog", measureDialog},   {"lifecycle", measureLifecycle}, {"camera", measureCamera},
        {"growth", measureGrowth},
    };
    const QString names = QStringList(measures.keyBegin(), measures.keyEnd()).join(", ");

    QCommandLineParser parser;
    parser.setApplicationDescription("Measures input latency in a grid of cells.");
    parser.addHelpOption();
    parser.addOptions({
        {"scene", "QML scene to load.", "file"},
        {"I", "Additional QML import path.", "path"},
        {"count", "Number of cells, 1 to 250000.", "n", "1000"},
        {"budget", "Time to spend on each measurement.", "ms", "500"},
        {"cpu-time", "Count this thread's CPU time instead of wall time (for busy machines)."},
        {"measure", "One of " + names + ". The default is latency.", "name", "latency"},
    });
    parser.process(app);

    const bool cpuTime = parser.isSet("cpu-time");
    const Bench::Options options{parser.value("scene"), parser.values("I"),
                                 parser.value("count").toInt(), parser.value("budget").toInt(),
                                 cpuTime ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC};
    const auto measure = measures.value(parser.value("measure"));
    if (!QFileInfo(options.scene).isFile())
        fail("--scene must name a QML file");
    if (options.count < 1 || options.count > 250'000)
        fail("--count must be between 1 and 250000");
    if (!measure)
        fail("--measure must be one of " + names);
    // Qt Quick otherwise holds touch moves back until the next frame.
    if (measure != measureFingers)
        qputenv("QML_NO_TOUCH_COMPRESSION", "1");

    Bench bench(options);
    QJsonObject result = measure(bench);
    result["scene"] = QFileInfo(options.scene).completeBaseName();
    result["qt"] = qVersion();
    result["count"] = options.count;
    result["clock"] = cpuTime ? "cpu" : "wall";
    std::puts(QJsonDocument(result).toJson(QJsonDocument::Compact).constData());
    leave(EXIT_SUCCESS);
}
