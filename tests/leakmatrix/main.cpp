// leakmatrix: does anything beneath a modal dialog react, and does everything inside it work?
// See README.md for the blocker contract and the meaning of the situations and verdicts.
#include "judge.h"
#include "report.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QQmlEngine>
#include <QRegularExpression>

#include <cstdio>
#include <stdexcept>

using namespace touchstage::test;

namespace {

enum ExitStatus { Passed, Failed, NotMeasured };

void setDefault(const char *variable, const char *value)
{
    if (!qEnvironmentVariableIsSet(variable))
        qputenv(variable, value);
}

Report measure(const QCommandLineParser &options, const QRegularExpression &only)
{
    QQmlEngine engine;
    const QStringList importPaths = options.values("I");
    for (const QString &path : importPaths)
        engine.addImportPath(path);

    Judge judge(engine, QUrl::fromLocalFile(options.value("blocker")));
    Report report(options.isSet("verbose") ? Report::Listing::EveryCell : Report::Listing::Faults);
    const QList<Cell> cells = allCells();
    for (const Cell &cell : cells) {
        if (cell.name().contains(only))
            report.add(cell.name(), judge.judge(cell));
    }
    return report;
}

} // namespace

int main(int argc, char **argv)
{
    setDefault("QT_QPA_PLATFORM", "offscreen");
    setDefault("QT_QUICK_BACKEND", "software");
    setDefault("QT_QUICK_CONTROLS_STYLE", "Basic");
    // Recent Qt re-sends hover at most every 100 ms of real time; frames here are faster than that.
    setDefault("QT_QUICK_FRAME_SYNCHRONOUS_HOVER_INTERVAL", "0");
    const QGuiApplication app(argc, argv);
    QGuiApplication::setQuitOnLastWindowClosed(false);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);

    QCommandLineParser options;
    options.setApplicationDescription("Measures what input gets past a modal dialog.");
    options.addHelpOption();
    options.addOptions({
        {"blocker", "The modal dialog to measure.", "FILE.qml"},
        {"I", "Add a QML import path.", "DIR"},
        {"json", "Write every cell's verdict to this file.", "OUT"},
        {"only", "Run the cells whose name matches this regular expression.", "PATTERN"},
        {"verbose", "Print the cells that pass too."},
    });
    options.process(app);
    const QRegularExpression only(options.value("only"));
    if (!options.isSet("blocker") || !only.isValid() || !options.positionalArguments().isEmpty())
        options.showHelp(NotMeasured);

    try {
        const Report report = measure(options, only);
        report.printSummary();
        if (options.isSet("json"))
            report.writeJson(options.value("json"));
        return report.passed() ? Passed : Failed;
    } catch (const std::runtime_error &error) {
        std::printf("%s\nthe blocker could not be measured\n", error.what());
        return NotMeasured;
    }
}
