#include "monkey.h"

#include "dialogs.h"
#include "gestures.h"
#include "monkeyaim.h"
#include "monkeyrun.h"
#include "replay.h"

#include <QtCore/QCryptographicHash>
#include <QtCore/QDir>
#include <QtCore/QRegularExpression>

namespace touchstage {

namespace {

// 1, 1, 2, 1, 1, 2, 4, 1 and so on: many short runs get out of dead ends, and a few go deep.
int lubyTerm(int index)
{
    int span = 1;
    while (span < index)
        span = 2 * span + 1;
    return span == index ? (span + 1) / 2 : lubyTerm(index - span / 2);
}

class Monkey
{
public:
    Monkey(StageTester &tester, QQuickWindow &window, const MonkeyOptions &options)
        : m_tester(tester),
          m_options(options),
          m_player(window),
          m_focus(window.activeFocusItem()),
          m_beganWithDialog(!dialogsIn(window).isEmpty())
    {
    }

    MonkeyResult run();

private:
    MonkeyRun beginRun();
    void explore(MonkeyRun &run, MonkeyAim &aim, int steps);
    bool retry(const QList<MonkeyStep> &steps, MonkeyRun &best);
    void leaveOutSteps(MonkeyRun &run);
    bool simplifySteps(MonkeyRun &run);
    QString shrink(MonkeyRun &run);
    MonkeyResult report(MonkeyRun run);

    StageTester &m_tester;
    const MonkeyOptions &m_options;
    Playback m_player;
    QPointer<QQuickItem> m_focus;
    const bool m_beganWithDialog;
    int m_taken = 0;
};

MonkeyResult Monkey::run()
{
    constexpr int shortestRun = 24;
    MonkeyAim aim(m_options.seed);
    int runs = 0;
    do {
        MonkeyRun run = beginRun();
        const int left = m_options.steps - m_taken;
        explore(run, aim, m_options.reset ? std::min(left, shortestRun * lubyTerm(++runs)) : left);
        m_taken += int(run.steps().size());
        if (!run.fault().isEmpty())
            return report(std::move(run));
    } while (m_taken < m_options.steps);
    return {true,
            QStringLiteral("The monkey found no fault in %1 steps with seed %2.")
                .arg(m_taken)
                .arg(m_options.seed),
            m_taken,
            {}};
}

// What the monkey has changed, and a reset() is likely to forget, is undone before it.
MonkeyRun Monkey::beginRun()
{
    using Type = RecordedEvent::Type;
    constexpr qint64 settlingTime = 1000;
    m_player.interrupt();
    if (m_options.reset) {
        m_player.restartTime();
        m_player.play({Type::Mouse, 0, {{0, QEventPoint::Updated, QPointF(-1, -1)}}});
        m_player.play({Type::Leave, m_taken > 0 ? settlingTime : 0});
        if (!m_beganWithDialog)
            m_tester.reset();
        m_player.play({Type::Wait, 2 * settlingTime});
        restoreFocus(m_focus);
        m_options.reset();
        m_player.play({Type::Wait, 3 * settlingTime});
    }
    return {m_player, m_options};
}

// The last step ends what is down, so that nothing happens unchecked.
void Monkey::explore(MonkeyRun &run, MonkeyAim &aim, int steps)
{
    using Kind = MonkeyStep::Kind;
    for (int left = steps; left > 0 && run.fault().isEmpty(); --left) {
        MonkeyStep step = aim.next(*m_player.window(), run.hands());
        if (left == 1)
            step.kind = run.hands().isIdle() ? Kind::Tap : Kind::Cancel;
        run.take(step);
    }
}

// Returns whether the steps, or the first of them, bring the same fault. They are then the best.
bool Monkey::retry(const QList<MonkeyStep> &steps, MonkeyRun &best)
{
    // A message may count things.
    const auto kindOf = [](QString fault) {
        static const QRegularExpression number(QStringLiteral("\\d+"));
        return fault.remove(number);
    };
    MonkeyRun run = beginRun();
    for (qsizetype i = 0; i < steps.size() && run.fault().isEmpty(); ++i)
        run.take(steps[i]);
    if (run.steps().isEmpty() || kindOf(run.fault()) != kindOf(best.fault()))
        return false;
    best = std::move(run);
    return true;
}

// Tries without ever smaller stretches.
void Monkey::leaveOutSteps(MonkeyRun &run)
{
    for (qsizetype length = run.steps().size() / 2; length > 0;) {
        const qsizetype before = run.steps().size();
        for (qsizetype from = 0; from < run.steps().size();) {
            const QList<MonkeyStep> rest =
                run.steps().mid(0, from) + run.steps().mid(from + length);
            if (rest.isEmpty() || !retry(rest, run))
                from += length;
        }
        // Steps that undo each other go only in pairs.
        const bool again = length == 1 && run.steps().size() < before;
        length = again ? 2 : length == 3 ? 2 : length / 2;
    }
}

// Tries a tap in the place of each other press. Returns whether any would do.
bool Monkey::simplifySteps(MonkeyRun &run)
{
    using Kind = MonkeyStep::Kind;
    constexpr Kind presses[] = {Kind::DoubleTap,  Kind::LongPress,  Kind::Drag,
                                Kind::Flick,      Kind::Pinch,      Kind::Press,
                                Kind::MousePress, Kind::DoubleClick};
    bool simplified = false;
    for (qsizetype i = 0; i < run.steps().size(); ++i) {
        QList<MonkeyStep> steps = run.steps();
        const Kind kind = std::exchange(steps[i].kind, Kind::Tap);
        if (std::find(std::begin(presses), std::end(presses), kind) != std::end(presses))
            simplified |= retry(steps, run);
    }
    return simplified;
}

// Returns why it could not, or an empty string.
QString Monkey::shrink(MonkeyRun &run)
{
    if (!m_options.reset)
        return QStringLiteral("Give it a reset() to have the steps shrunk.");
    if (!retry(QList(run.steps()), run))
        return QStringLiteral("The steps are not shrunk: after reset() they do not bring the fault "
                              "again, or it is there already. Does reset() restore everything?");
    leaveOutSteps(run);
    if (simplifySteps(run))
        leaveOutSteps(run);
    retry(QList(run.steps()), run); // so that the screen shows the fault
    return {};
}

MonkeyResult Monkey::report(MonkeyRun run)
{
    if (run.steps().isEmpty()) {
        return {false,
                m_taken == 0
                    ? QStringLiteral("Before the monkey's first step, %1.").arg(run.fault())
                    : QStringLiteral("Right after reset(), %1.").arg(run.fault()),
                0,
                {}};
    }
    const QString note = shrink(run);
    QStringList lines{
        QStringLiteral("The monkey found a fault at step %1 with seed %2: %3, after:")
            .arg(QString::number(m_taken), QString::number(m_options.seed), run.fault())};
    constexpr qsizetype mostListed = 40;
    const QList<MonkeyStep> &steps = run.steps();
    for (qsizetype i = std::max<qsizetype>(0, steps.size() - mostListed); i < steps.size(); ++i)
        lines.append(QStringLiteral("  %1. %2").arg(QString::number(i + 1), steps[i].text()));
    if (!note.isEmpty())
        lines.append(note);

    // The same steps get the same name, and no others do.
    const QByteArray recording = run.recording();
    const QByteArray hash = QCryptographicHash::hash(recording, QCryptographicHash::Sha1).toHex();
    const QString path = QDir::temp().filePath(
        QStringLiteral("touchstage-monkey-%1.jsonl").arg(QLatin1String(hash.left(8))));
    QFile::remove(path);
    QFile file;
    QString fault = createRecording(file, path);
    if (fault.isEmpty() && file.write(recording) != recording.size())
        fault = file.errorString();
    lines.append(fault.isEmpty() ? QStringLiteral("It is saved as ") + file.fileName()
                                 : QStringLiteral("It cannot be saved as %1: %2").arg(path, fault));
    return {false, lines.join(u'\n'), int(steps.size()),
            fault.isEmpty() ? QUrl::fromLocalFile(file.fileName()) : QUrl()};
}

} // namespace

MonkeyResult runMonkey(StageTester &tester, QQuickWindow &window, const MonkeyOptions &options)
{
    return Monkey(tester, window, options).run();
}

} // namespace touchstage
