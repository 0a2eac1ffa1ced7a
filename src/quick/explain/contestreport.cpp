#include "contestreport.h"

#include "input/windowinput.h"
#include "mirror/itemnode.h"
#include "qt/itemtraits.h"
#include "qt/stockproperties.h"
#include "stage/stagehost.h"

#include <touchstage/inspection.h>

#include <algorithm>

namespace touchstage {

namespace {

void appendThieves(const QQuickItem *item, QObjectList &contenders)
{
    for (QObject *handler : handlersOf(item)) {
        if (!isA(handler, Stock::HoverHandler, Stock::WheelHandler) && !isSwitchedOff(handler))
            contenders.append(handler);
    }
    if (isView(item) && !isSwitchedOff(item))
        contenders.append(const_cast<QQuickItem *>(item));
}

QLatin1String whyOf(const Decision &decision)
{
    if (!decision.winner)
        return QLatin1String("it took the finger before any of them had recognised a gesture");
    // In the order of GestureKind.
    constexpr const char *reasons[] = {
        "the finger lifted on it before anything else was recognised",
        "the finger rested until its long press",
        "it was the first to recognise a drag, and the innermost wins a tie",
        "it has two fingers, and they moved",
        "the finger stopped it coasting",
    };
    return QLatin1String(reasons[int(decision.gesture)]);
}

} // namespace

QObjectList contendersOf(const Route &route)
{
    QObjectList contenders;
    const Node *node = nullptr;
    for (const Recognizer *recognizer : route.contenders) {
        if (!recognizer || !recognizer->node())
            continue;
        for (; node && node != recognizer->node(); node = node->parent()) {
            if (const QQuickItem *item = itemOf(node))
                appendThieves(item, contenders);
        }
        node = recognizer->node();
        contenders.append(representedBy(recognizer));
    }
    const QQuickItem *outer = node && !node->preventsStealing() ? itemOf(node) : nullptr;
    for (; outer && !(route.cover && itemOf(route.cover) == outer); outer = outer->parentItem())
        appendThieves(outer, contenders);
    return contenders;
}

QString describeAll(const QObjectList &objects)
{
    constexpr qsizetype most = 8;
    QStringList names;
    for (const QObject *object : objects.mid(0, most))
        names.append(describe(object));
    if (objects.size() > most)
        names.append(QStringLiteral("%1 more").arg(objects.size() - most));
    const QString last = names.isEmpty() ? QString() : names.takeLast();
    return names.isEmpty() ? last : names.join(QLatin1String(", ")) + QLatin1String(" and ") + last;
}

ContestReport::ContestReport(StageHost &host) : QObject(&host), m_host(host) {}

void ContestReport::setObserved(bool observed)
{
    if (std::exchange(m_observed, observed) == observed)
        return;
    connect(&m_host, &StageHost::fingersChanged, this, &ContestReport::forgetLifted,
            Qt::UniqueConnection);
    std::function<void(const Decision &)> observer;
    if (observed)
        observer = [this](const Decision &decision) { note(decision); };
    m_host.router().setContestObserver(observer);
}

void ContestReport::follow(const RouteValue &route)
{
    m_routes[route.pointId()] = route;
    if (const auto early = m_early.extract(route.pointId()))
        note(early.mapped());
}

void ContestReport::forgetLifted()
{
    if (m_routes.empty() && m_early.empty())
        return;
    std::map<int, RouteValue> kept;
    for (const Touch &touch : m_host.router().touches())
        kept.insert(m_routes.extract(touch.id));
    m_routes = std::move(kept);
    m_early.clear();
}

void ContestReport::note(const Decision &decision)
{
    const int id = decision.touch.id;
    auto known = m_routes.extract(id);
    if (!known)
        m_early[id] = decision;
    if (!known || m_host.isBeingDestroyed())
        return;

    WindowInput *input = decision.winner ? nullptr : WindowInput::find(m_host.stage()->window());
    QObject *winner = input ? declaredObjectOf(input->presses().stockHolderOf(id))
                            : representedBy(decision.winner.get());
    const RouteValue route = known.mapped();
    QObjectList losers(route.m_facts->contenders.cbegin(), route.m_facts->contenders.cend());
    losers.removeIf(
        [winner](const QObject *contender) { return !contender || contender == winner; });

    route.m_facts->winner = winner;
    route.m_facts->gesture = QString::fromLatin1(nameOf(decision.gesture));
    QString sentence;
    if (!losers.isEmpty()) {
        sentence =
            QStringLiteral("%1 won finger %2 against %3: %4.")
                .arg(describe(winner), QString::number(id), describeAll(losers), whyOf(decision));
        route.m_facts->text += u'\n' + sentence;
    }
    Q_EMIT decided(route, sentence);
}

} // namespace touchstage
