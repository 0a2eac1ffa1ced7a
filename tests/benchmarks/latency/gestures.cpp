// The measures of `gestures`, beside this file.
#include "measures.h"

#include "bench.h"

namespace touchstage::bench {

namespace {

void tapAt(Bench &bench, QPointF point)
{
    bench.input().touch(QEventPoint::Pressed, {point});
    bench.input().touch(QEventPoint::Released, {point});
}

// The median time of some work, each run of which must add to the scene's `hits`.
qint64 medianOfHits(Bench &bench, const char *what, int hits, const std::function<void(int)> &work)
{
    int round = 0;
    return bench.median([&] {
        bench.root().setProperty("hits", 0);
        const qint64 time = bench.time([&] { work(++round); });
        if (const int heard = bench.root().property("hits").toInt(); heard != hits)
            fail(QStringLiteral("%1 made %2 hits, not %3").arg(what).arg(heard).arg(hits));
        return time;
    });
}

} // namespace

// The cells are 40 apart and 20 wide, and the source of drags is at (900, 900).
QJsonObject measureCamera(Bench &bench)
{
    bench.createCells();
    Injector &input = bench.input();
    const auto cell = [](int round) {
        return QPointF(round % 8 * 40 + 10, round / 8 % 8 * 40 + 10);
    };
    QJsonObject result;

    result["marginTapNs"] = medianOfHits(bench, "a tap in a margin", 1, [&](int round) {
        tapAt(bench, cell(round) + QPointF(14, 0));
    });
    result["actorsInNs"] = medianOfHits(
        bench, "actorsIn()", 9, [&](int) { QMetaObject::invokeMethod(&bench.root(), "select"); });

    input.touch(QEventPoint::Pressed, {{900, 900}});
    input.touch(QEventPoint::Updated, {{850, 850}});
    result["dropTargetNs"] = medianOfHits(
        bench, "a drag", 1, [&](int round) { input.touch(QEventPoint::Updated, {cell(round)}); });
    input.touch(QEventPoint::Released, {{850, 850}});

    const auto fingers = [](int round) {
        const QPointF arm(100 + round % 2 * 30, 0);
        return QList<QPointF>{QPointF(200, 190) - arm, QPointF(200, 190) + arm};
    };
    input.touch(QEventPoint::Pressed, fingers(0));
    result["pinchStepNs"] = medianOfHits(
        bench, "a pinch", 1, [&](int round) { input.touch(QEventPoint::Updated, fingers(round)); });
    return result;
}

// The scene's `hearers` hear a tap at (5, 5), and its `keyHearers` a key.
QJsonObject measureGrowth(Bench &bench)
{
    QJsonObject result;
    result["createNs"] = bench.time([&] { bench.createCells(); });
    const int hearers = bench.root().property("hearers").toInt();
    result["tapNs"] = medianOfHits(bench, "a tap", hearers, [&](int) { tapAt(bench, {5, 5}); });
    if (const int keyHearers = bench.root().property("keyHearers").toInt()) {
        result["keyNs"] = medianOfHits(bench, "a key", keyHearers,
                                       [&](int) { bench.input().keyClick(Qt::Key_F1); });
    }
    if (bench.root().metaObject()->indexOfMethod("closeAll()") >= 0)
        result["closeNs"] =
            bench.time([&] { QMetaObject::invokeMethod(&bench.root(), "closeAll"); });
    result["destroyNs"] = bench.time([&] {
        bench.root().setProperty("count", 0);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    });
    return result;
}

} // namespace touchstage::bench
