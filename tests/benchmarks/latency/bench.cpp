#include "bench.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QQmlEngine>
#include <QtGui/qtestsupport_gui.h>

#include <valgrind/callgrind.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace touchstage::bench {

namespace {

constexpr int windowSize = 1000;
constexpr int warmUps = 3;
constexpr std::size_t fewestSamples = 15;
constexpr std::size_t mostSamples = 2000;

} // namespace

void leave(int status)
{
    std::fflush(nullptr);
    std::_Exit(status);
}

void fail(const QString &message)
{
    std::fprintf(stderr, "latency: %s\n", qPrintable(message));
    leave(EXIT_FAILURE);
}

Bench::Bench(const Options &options) : m_options(options)
{
    for (const QString &path : options.importPaths)
        m_view.engine()->addImportPath(path);
    m_view.setResizeMode(QQuickView::SizeRootObjectToView);
    m_view.resize(windowSize, windowSize);
    m_view.setSource(QUrl::fromLocalFile(QFileInfo(options.scene).absoluteFilePath()));
    if (!m_view.rootObject())
        fail("the scene did not load");
    if (!root().property("count").isValid() || !root().property("hits").isValid())
        fail("the root item needs the properties `count` and `hits`");
    m_view.show();
    if (!QTest::qWaitForWindowExposed(&m_view))
        fail("the window was not exposed");
    QCoreApplication::processEvents();
}

QQuickItem &Bench::repeater() const
{
    const QList<QQuickItem *> items = root().findChildren<QQuickItem *>();
    for (QQuickItem *item : items) {
        if (item->inherits("QQuickRepeater"))
            return *item;
    }
    fail("this measure needs the cells to come from a Repeater");
}

void Bench::createCells()
{
    root().setProperty("count", count());
}

int Bench::randomCell()
{
    return int(m_random() % unsigned(count()));
}

// Qt drops a move to where the pointer already is.
QPointF Bench::aimAt(int cell)
{
    const int columns = int(std::ceil(std::sqrt(count())));
    const int row = cell / columns;
    const QPointF centre = QPointF(cell % columns + 0.5, row + 0.5) * windowSize / columns;
    return centre + QPointF(++m_aims % 2 * 0.25, 0);
}

void Bench::expectHit(int cell, const char *input)
{
    const int reached = root().property("hits").toInt() - 1;
    if (reached != cell) {
        fail(QStringLiteral("%1 aimed at cell %2 reached %3")
                 .arg(input, QString::number(cell),
                      reached < 0 ? QStringLiteral("nothing") : QString::number(reached)));
    }
    root().setProperty("hits", 0);
}

void Bench::renderFrame()
{
    QEvent request(QEvent::UpdateRequest);
    m_view.update();
    QCoreApplication::sendEvent(&m_view, &request);
}

qint64 Bench::now() const
{
    timespec time{};
    clock_gettime(m_options.clock, &time);
    return qint64(time.tv_sec) * 1'000'000'000 + time.tv_nsec;
}

// Under callgrind, each call writes a profile of just the work.
qint64 Bench::time(const std::function<void()> &work) const
{
    const qint64 start = now();
    CALLGRIND_ZERO_STATS;
    work();
    CALLGRIND_DUMP_STATS_AT("sample");
    return now() - start;
}

qint64 Bench::median(const std::function<qint64()> &sample) const
{
    CALLGRIND_START_INSTRUMENTATION;
    QElapsedTimer spent;
    spent.start();
    for (int round = 0; round < warmUps; ++round)
        sample();
    CALLGRIND_DUMP_STATS_AT("series");
    std::vector<qint64> samples;
    while (samples.size() < fewestSamples
           || (samples.size() < mostSamples && !spent.hasExpired(m_options.budgetMs))) {
        samples.push_back(sample());
    }
    const auto middle = samples.begin() + std::ptrdiff_t(samples.size() / 2);
    std::nth_element(samples.begin(), middle, samples.end());
    return *middle;
}

} // namespace touchstage::bench
