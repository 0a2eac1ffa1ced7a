#include "measures.h"

#include "bench.h"

#include <QFile>
#include <QQmlComponent>
#include <QQmlProperty>

#include <cmath>

namespace touchstage::bench {

namespace {

using State = QEventPoint::State;

// -1 where the system does not tell.
qint64 residentBytes()
{
    QFile status(QStringLiteral("/proc/self/status"));
    if (!status.open(QIODevice::ReadOnly))
        return -1;
    const QList<QByteArray> lines = status.readAll().split('\n');
    for (const QByteArray &line : lines) {
        if (line.startsWith("VmRSS:"))
            return line.simplified().split(' ').value(1).toLongLong() * 1024;
    }
    return -1;
}

double milliseconds(qint64 nanoseconds)
{
    return std::floor(double(nanoseconds) / 1000) / 1000;
}

// Work that a scene puts off until its first event is reported, not hidden in a warm-up.
qint64 timeFirstEvent(Bench &bench)
{
    return bench.time([&] { bench.input().mouse(QEvent::MouseMove, {1, 1}); });
}

QQuickItem *cellItem(QQuickItem &repeater, int cell)
{
    QQuickItem *item = nullptr;
    QMetaObject::invokeMethod(&repeater, "itemAt", Q_RETURN_ARG(QQuickItem *, item),
                              Q_ARG(int, cell));
    return item;
}

// The two take turns, and the best of each counts.
double ratioWithRecorder(Bench &bench, const std::function<qint64()> &measure)
{
    QQmlComponent component(bench.view().engine());
    component.setData("import TouchStage\nStageRecorder {}", QUrl());
    qint64 plain = LLONG_MAX;
    qint64 recorded = LLONG_MAX;
    for (int round = 0; round < 3; ++round) {
        plain = std::min(plain, measure());
        const std::unique_ptr<QObject> recorder(component.beginCreate(qmlContext(&bench.root())));
        if (!recorder)
            fail(component.errorString());
        recorder->setParent(&bench.root());
        component.completeCreate();
        recorded = std::min(recorded, measure());
    }
    return double(recorded) / double(plain);
}

} // namespace

QJsonObject measureLatency(Bench &bench)
{
    const qint64 residentBefore = residentBytes();
    const qint64 load = bench.time([&] { bench.createCells(); });
    const qint64 firstEvent = timeFirstEvent(bench);
    const qint64 growth = residentBytes() - residentBefore;

    Injector &input = bench.input();
    const QPointF nudge(0, 0.5);
    const auto nothing = [](QPointF) {};
    const auto hover = [&](QPointF p) { input.mouse(QEvent::MouseMove, p); };
    const auto click = [&](QPointF p) {
        input.mouse(QEvent::MouseButtonPress, p);
        input.mouse(QEvent::MouseButtonRelease, p);
    };
    const auto down = [&](QPointF p) { input.touch(State::Pressed, {p}); };
    const auto drag = [&](QPointF p) { input.touch(State::Updated, {p + nudge}); };
    const auto up = [&](QPointF p) { input.touch(State::Released, {p + nudge}); };
    const auto tap = [&](QPointF p) {
        input.touch(State::Pressed, {p});
        input.touch(State::Released, {p});
    };
    // The three steps get the same point, in a random cell.
    const auto median = [&](const char *name, auto before, auto timed, auto after) {
        return bench.median([&] {
            const int cell = bench.randomCell();
            const QPointF point = bench.aimAt(cell);
            before(point);
            bench.root().setProperty("hits", 0);
            const qint64 elapsed = bench.time([&] { timed(point); });
            bench.expectHit(cell, name);
            after(point);
            return elapsed;
        });
    };

    QJsonObject result{
        {"load_ms", milliseconds(load)},
        {"first_event_ns", firstEvent},
        {"rss_bytes_per_cell", residentBefore < 0 ? QJsonValue() : growth / bench.count()},
        {"touch_tap_ns", median("touch tap", nothing, tap, nothing)},
        {"touch_move_ns", median("touch move", down, drag, up)},
        {"mouse_click_ns", median("mouse click", hover, click, nothing)},
        {"hover_move_ns", median("hover move", nothing, hover, nothing)},
    };
    if (bench.root().inherits("touchstage::Stage"))
        result["recorded_tap_ratio"] =
            ratioWithRecorder(bench, [&] { return median("touch tap", nothing, tap, nothing); });
    return result;
}

QJsonObject measureMotion(Bench &bench)
{
    bench.createCells();
    for (const State state : {State::Pressed, State::Released})
        bench.input().touch(state, {bench.aimAt(0)});
    std::vector<std::pair<QQuickItem *, QPointF>> movers;
    QQuickItem &repeater = bench.repeater();
    for (int cell = 0; cell < bench.count(); cell += 10) {
        QQuickItem *item = cellItem(repeater, cell);
        movers.emplace_back(item, item->position());
    }

    qreal angle = 0;
    const auto frame = [&] {
        constexpr qreal radius = 30;
        qreal phase = angle += 0.1;
        for (const auto &[item, home] : movers) {
            item->setX(home.x() + radius * std::cos(++phase));
            item->setY(home.y() + radius * std::sin(phase));
        }
        bench.renderFrame();
    };
    const auto sample = [&] { return bench.time(frame); };
    const qint64 unwatched = bench.median(sample);
    // Each frame now has to find what is under the mouse.
    bench.input().mouse(QEvent::MouseMove, bench.aimAt(bench.count() / 2));
    return {{"frame_ns", unwatched}, {"hovered_frame_ns", bench.median(sample)}};
}

QJsonObject measureFingers(Bench &bench)
{
    constexpr int fingers = 10;
    constexpr int movesPerFrame = 4;
    if (bench.count() < fingers)
        fail("ten fingers need ten cells");
    bench.createCells();

    QList<QPointF> points;
    int lastCell = 0;
    for (int finger = 0; finger < fingers; ++finger) {
        lastCell = finger * bench.count() / fingers;
        points.append(bench.aimAt(lastCell));
    }
    bench.input().touch(State::Pressed, points);

    // Qt delivers the moves that it has held back just before this signal.
    qint64 animated = 0;
    QObject scope;
    QObject::connect(&bench.view(), &QQuickWindow::afterAnimating, &scope,
                     [&] { animated = bench.now(); });
    qreal step = 0.1;
    const qint64 moves = bench.median([&] {
        step = -step;
        const qint64 start = bench.now();
        for (int move = 0; move < movesPerFrame; ++move) {
            for (QPointF &point : points)
                point.ry() += step;
            bench.input().touch(State::Updated, points);
        }
        bench.renderFrame();
        bench.expectHit(lastCell, "the tenth finger");
        return animated - start;
    });
    return {{"finger_moves_ns", moves}};
}

QJsonObject measureDialog(Bench &bench)
{
    bench.createCells();
    timeFirstEvent(bench);
    const auto call = [&](const char *function, int expectedDepth) {
        QMetaObject::invokeMethod(&bench.root(), function);
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (bench.root().property("modalDepth") != expectedDepth)
            fail(QStringLiteral("%1() did not work").arg(function));
    };
    const auto openAndClose = [&] {
        call("openDialog", 1);
        call("closeDialog", 0);
    };
    return {{"dialog_ns", bench.median([&] { return bench.time(openAndClose); })}};
}

// The oldest cell goes first. In any other order, a Repeater's too, Qt's search of its child list
// is quadratic and hides every other cost.
QJsonObject measureLifecycle(Bench &bench)
{
    QQuickItem &repeater = bench.repeater();
    auto *delegate = repeater.property("delegate").value<QQmlComponent *>();
    QQmlProperty::write(&repeater, QStringLiteral("model"), 0);
    bench.root().setProperty("count", bench.count());

    std::vector<QObject *> cells;
    const qint64 creation = bench.time([&] {
        const QVariant parent = QVariant::fromValue(repeater.parentItem());
        for (int cell = 0; cell < bench.count(); ++cell) {
            cells.push_back(delegate->createWithInitialProperties(
                {{"parent", parent}, {"index", cell}}, delegate->creationContext()));
        }
    });
    const qint64 firstEvent = timeFirstEvent(bench);
    if (repeater.parentItem()->childItems().size() <= bench.count())
        fail("the cells were not created");
    const qint64 destruction = bench.time([&] { qDeleteAll(cells); });
    return {{"create_ms", milliseconds(creation + firstEvent)},
            {"destroy_ms", milliseconds(destruction)}};
}

} // namespace touchstage::bench
