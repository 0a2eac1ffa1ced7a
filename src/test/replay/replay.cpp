#include "replay.h"

#include "hand.h"
#include "player.h"
#include "recordingreader.h"

#include <touchstage/inspection.h>

#include <QtCore/QUrl>
#include <QtGui/QGuiApplication>

namespace touchstage {

namespace {

QString faultOfRecording(const QString &path)
{
    RecordingReader reader(path);
    for (RecordedEvent event; reader.next(event);) {
    }
    return reader.fault();
}

// Positions do not depend on the scale factor, so that alone is no difference.
QStringList compareWindows(const QString &path, const RecordingHeader &recorded,
                           const QQuickWindow &window)
{
    if (!qFuzzyCompare(recorded.scale, window.devicePixelRatio()))
        qWarning("StageTester: %s was recorded at a scale factor of %g, and is replayed at %g.",
                 qUtf8Printable(path), recorded.scale, window.devicePixelRatio());
    if (recorded.size == window.size())
        return {};
    const auto words = [](QSize size) {
        return QStringLiteral("%1 x %2").arg(size.width()).arg(size.height());
    };
    const QString text =
        QStringLiteral("%1 was recorded at a window size of %2, and is replayed at %3.")
            .arg(path, words(recorded.size), words(window.size()));
    qWarning("StageTester: %s", qUtf8Printable(text));
    return {text};
}

QString describeDifference(const RecordingReader &reader, const RecordedEvent &event,
                           const RecordedPoint &point, const Taker &taker)
{
    return QStringLiteral("%1: the press at (%2, %3), after %4 s, went to %5. When it was "
                          "recorded it went to %6.")
        .arg(reader.place(), QString::number(qRound(point.position.x())),
             QString::number(qRound(point.position.y())),
             QString::number(double(event.time) / 1000, 'f', 1), taker.name, point.takenBy);
}

} // namespace

QQuickWindow *windowToPlayOn(QQuickWindow *preferred)
{
    QQuickWindow *best = nullptr;
    const auto rank = [preferred](const QQuickWindow *window) {
        return std::tuple(!stagesIn(window).isEmpty(), window == preferred,
                          window == QGuiApplication::focusWindow());
    };
    const QWindowList windows = QGuiApplication::allWindows();
    for (QWindow *each : windows) {
        auto *window = qobject_cast<QQuickWindow *>(each);
        if (window && window->isVisible() && (!best || rank(window) > rank(best)))
            best = window;
    }
    return best;
}

bool prepareToPlay(Hand &hand, const char *call, QQuickWindow *window)
{
    if (!hand.checkNotTogether(call))
        return false;
    if (!window)
        return hand.refuse(call, QStringLiteral("no Qt Quick window is shown: a TestCase needs "
                                                "`when: windowShown`"));
    hand.cancelAll();
    return hand.checkShown(call, window->contentItem());
}

QStringList StageTester::replay(const QUrl &recording, QQuickWindow *window, ReplayMode mode)
{
    const std::shared_ptr<Hand> hand = m_hand;
    const QString path = pathOf(recording, nullptr);
    const QString fault =
        path.isEmpty() ? QStringLiteral("\"%1\" is not a local file").arg(recording.toString())
                       : faultOfRecording(path);
    if (!fault.isEmpty()) {
        hand->refuse("replay", fault);
        return {};
    }
    window = window ? window : windowToPlayOn();
    if (!prepareToPlay(*hand, "replay", window))
        return {};

    RecordingReader reader(path);
    if (mode == ReplayMode::Show)
        window->resize(reader.header().size);
    Player player(*window, mode == ReplayMode::Show ? SteppedTime::Pace::Watchable
                                                    : SteppedTime::Pace::Fast);
    QStringList differences = compareWindows(path, reader.header(), *window);
    constexpr int mostListed = 1000;
    qint64 unlisted = 0;
    for (RecordedEvent event; player.window() && reader.next(event);) {
        const QList<Taker> takers = player.play(event);
        for (qsizetype i = 0; i < takers.size(); ++i) {
            const RecordedPoint &point = event.points[i];
            if (point.takenBy.isEmpty() || takers[i].name.isEmpty()
                || takers[i].name == point.takenBy)
                continue;
            if (differences.size() < mostListed)
                differences.append(describeDifference(reader, event, point, takers[i]));
            else
                ++unlisted;
        }
    }
    if (unlisted > 0)
        differences.append(QStringLiteral("%1 more presses went elsewhere.").arg(unlisted));
    if (RecordedEvent rest; reader.next(rest))
        differences.append(reader.place() + QStringLiteral(": the window was destroyed by now."));
    return differences;
}

} // namespace touchstage
