#include "replay.h"

#include "recordingreader.h"

#include <touchstage/inspection.h>

#include <QtCore/QUrl>
#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

namespace touchstage {

namespace {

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

Playback::Playback(QQuickWindow &window, SteppedTime::Pace pace)
    : Player(&window), m_pace(pace), m_attachment(attachStage(window))
{
    constexpr int patience = 1000;
    if (!activate(patience))
        qInfo("StageTester: the window does not become active, so keys may reach nobody.");
    m_pause.emplace(this->window());
    // The first tap completes no double tap.
    SteppedTime::instance().skip(QGuiApplication::styleHints()->mouseDoubleClickInterval() + 1);
}

Playback::~Playback()
{
    interrupt();
    delete m_attachment;
}

QList<Taker> Playback::play(const RecordedEvent &event)
{
    constexpr qint64 longestPause = qint64(24) * 60 * 60 * 1000;
    SteppedTime &time = SteppedTime::instance();
    time.wait(std::min(event.time - std::exchange(m_eventTime, event.time), longestPause), m_pace);
    const bool isTouch = event.type == RecordedEvent::Type::Touch;
    const auto isMove = [](const RecordedPoint &p) { return p.state == QEventPoint::Updated; };
    const qsizetype moves = std::count_if(event.points.begin(), event.points.end(), isMove);
    if (!isTouch || moves < event.points.size())
        time.frame(window());
    send(event);

    QList<Taker> takers;
    for (const RecordedPoint &point : event.points) {
        const bool isTaken = window() && event.isPointerPress(point);
        takers.append(isTaken ? takerOf(*window(), event.touchIdOf(point)) : Taker());
    }
    if (isTouch && moves > 0)
        time.frame(window());
    time.settle();
    return takers;
}

QQuickWindow *windowToPlayOn(QQuickWindow *preferred)
{
    QQuickWindow *best = nullptr;
    const auto rank = [preferred](const QQuickWindow *window) {
        return std::tuple(!stagesIn(window).isEmpty(), window == preferred,
                          window == QGuiApplication::focusWindow());
    };
    const QList<QPointer<QQuickWindow>> windows = quickWindows();
    for (QQuickWindow *window : windows) {
        if (window->isVisible() && (!best || rank(window) > rank(best)))
            best = window;
    }
    return best;
}

QString faultOfRecording(const QUrl &recording)
{
    const QString path = pathOf(recording, nullptr);
    if (path.isEmpty())
        return QStringLiteral("\"%1\" is not a local file").arg(recording.toString());
    RecordingReader reader(path);
    for (RecordedEvent event; reader.next(event);) {
    }
    return reader.fault();
}

QStringList playRecording(const QUrl &recording, QQuickWindow &window, ReplayMode mode)
{
    const QString path = pathOf(recording, nullptr);
    RecordingReader reader(path);
    if (mode == ReplayMode::Show)
        window.resize(reader.header().size);
    Playback player(window, mode == ReplayMode::Show ? SteppedTime::Pace::Watchable
                                                     : SteppedTime::Pace::Fast);
    QStringList differences = compareWindows(path, reader.header(), window);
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
