// Counts the random sequences that leave a stock item pressed or dragging, with a Stage and
// without. Fails if an item sticks only with a Stage.

#include "theatre.h"

#include <QtCore/QCommandLineParser>
#include <QtCore/QRegularExpression>
#include <QtGui/QGuiApplication>

#include <iostream>
#include <random>

using touchstage::test::Hardware;

namespace {

struct Sequence
{
    quint32 scene;
    std::vector<Step> steps;
};

QStringList stuckAfter(Hardware &hardware, const Sequence &sequence, Theatre::Library library)
{
    Theatre theatre(hardware, sequence.scene, library);
    for (const Step &step : sequence.steps)
        theatre.step(step);
    theatre.rest();
    QStringList names = theatre.stuck();
    names.removeDuplicates();
    return names;
}

// Drops steps for as long as a Stage still makes the difference.
void shrink(Hardware &hardware, Sequence &sequence, const QString &name)
{
    for (std::size_t span = sequence.steps.size() / 2; span > 0; span /= 2) {
        for (std::size_t first = 0; first + span <= sequence.steps.size();) {
            Sequence shorter = sequence;
            shorter.steps.erase(shorter.steps.begin() + first,
                                shorter.steps.begin() + first + span);
            if (stuckAfter(hardware, shorter, Theatre::Library::TouchStage).contains(name)
                && !stuckAfter(hardware, shorter, Theatre::Library::None).contains(name))
                sequence = shorter;
            else
                first += span;
        }
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"sequences", "How many to play.", "count", "500"},
                       {"seed", "The first sequence.", "number", "1"},
                       {"steps", "Only steps whose names match.", "pattern"},
                       {"shrink", "Prints a short form of each that sticks only with a Stage."}});
    parser.process(application);
    const QRegularExpression wanted(parser.value("steps"));
    const int first = parser.value("seed").toInt();
    const int count = parser.value("sequences").toInt();

    Hardware hardware;
    int withStage = 0;
    int without = 0;
    int onlyWithStage = 0;
    for (int seed = first; seed < first + count; ++seed) {
        std::mt19937_64 random(seed);
        Sequence sequence{quint32(random()), {}};
        while (sequence.steps.size() < 60) {
            const Step step = Step::fromBits(random());
            if (step.kind != Step::Kind::Upheaval && step.manner == Step::Manner::Directly
                && wanted.match(step.name).hasMatch())
                sequence.steps.push_back(step);
        }
        QStringList ours = stuckAfter(hardware, sequence, Theatre::Library::TouchStage);
        const QStringList qts = stuckAfter(hardware, sequence, Theatre::Library::None);
        withStage += !ours.isEmpty();
        without += !qts.isEmpty();
        ours.removeIf([&](const QString &name) { return qts.contains(name); });
        if (ours.isEmpty())
            continue;
        ++onlyWithStage;
        std::cout << "Sequence " << seed << ": " << qPrintable(ours.join(", "));
        if (parser.isSet("shrink")) {
            shrink(hardware, sequence, ours.first());
            std::cout << qPrintable(Theatre(hardware, sequence.scene).describeCast()) << '\n';
            for (const Step &step : sequence.steps)
                std::cout << step;
        }
        std::cout << std::endl;
    }
    std::cout << "Of " << count << " sequences, " << withStage << " stick with a Stage, " << without
              << " in plain Qt, and " << onlyWithStage
              << " leave an item stuck only with a Stage.\n";
    return onlyWithStage == 0 ? 0 : 1;
}
