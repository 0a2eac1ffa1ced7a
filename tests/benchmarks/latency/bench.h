#pragma once

#include "injector.h"

#include <QQuickItem>
#include <QQuickView>

#include <ctime>
#include <functional>
#include <random>

namespace touchstage::bench {

// Both skip destructors: Qt takes longer to tear down 100,000 siblings than the benchmark runs.
[[noreturn]] void leave(int status);
[[noreturn]] void fail(const QString &message);

// A scene of cells in a window, and the means to time it. The event loop does not run, so a frame
// is rendered only on request.
class Bench
{
public:
    struct Options
    {
        QString scene;
        QStringList importPaths;
        int count = 0;
        int budgetMs = 0;
        clockid_t clock = CLOCK_MONOTONIC;
    };

    // Shows the scene, with no cells yet.
    explicit Bench(const Options &options);

    QQuickView &view() { return m_view; }
    QQuickItem &root() const { return *m_view.rootObject(); }
    QQuickItem &repeater() const;
    Injector &input() { return m_input; }
    int count() const { return m_options.count; }

    void createCells();
    int randomCell();
    // A point in the middle of the cell, which differs a little from the last one asked for.
    QPointF aimAt(int cell);
    // Fails unless the cell, and no other since, has been hit after the last call.
    void expectHit(int cell, const char *input);
    void renderFrame();

    // All times are in nanoseconds.
    qint64 now() const;
    qint64 time(const std::function<void()> &work) const;
    // Takes samples for as long as the budget allows.
    qint64 median(const std::function<qint64()> &sample) const;

private:
    Options m_options;
    QQuickView m_view;
    Injector m_input{m_view};
    std::mt19937 m_random{1};
    int m_aims = 0;
};

} // namespace touchstage::bench
