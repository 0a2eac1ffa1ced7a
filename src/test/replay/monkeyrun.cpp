#include "monkeyrun.h"

#include "qt/stocktypes.h"
#include "replay.h"

#include <touchstage/detail/driving.h>
#include <touchstage/inspection.h>
#include <touchstage/stagerouter.h>

#include <QtQuick/QQuickItem>

namespace touchstage {

namespace {

QString faultOfStage(const QQuickItem *stage, const QList<int> &down)
{
    const Router *router = routerOf(stage);
    for (const Touch &touch : router ? router->touches() : Touches()) {
        if (!down.contains(touch.id) && !router->holders(touch.id).empty())
            return describe(stage) + QStringLiteral(" still has a press whose finger has lifted");
    }
    const auto *modal = stage->property("topModal").value<QQuickItem *>();
    if (modal && !modal->isVisible())
        return describe(modal) + QStringLiteral(" blocks the screen, but is not visible");
    return {};
}

// Processors, layers and a popup's overlay have a right to presses under a modal.
QString faultOfHolder(const QQuickWindow &window, QObject *holder)
{
    const auto *item = qobject_cast<QQuickItem *>(holder);
    const bool isActor = item && roleOf(item) == Role::Actor;
    if (!isActor && (!item || roleOf(item) != Role::Stock || isA(item, Stock::Overlay)))
        return {};
    if (isBlockedIn(window, holder))
        return describe(item) + QStringLiteral(" holds a press beneath a modal");
    if (isActor && !(item->isVisible() && item->isEnabled()))
        return describe(item) + QStringLiteral(" holds a press, but is hidden or disabled");
    return {};
}

} // namespace

MonkeyRun::MonkeyRun(Playback &player, const MonkeyOptions &options)
    : m_player(&player), m_options(&options)
{
    player.restartTime();
    if (const QQuickWindow *window = player.window())
        m_header = {window->size(), window->devicePixelRatio()};
    m_fault = findFault();
}

void MonkeyRun::take(const MonkeyStep &step)
{
    m_steps.append(step);
    for (RecordedEvent &event : m_hands.perform(step)) {
        const QList<Taker> takers = m_player->play(event);
        for (qsizetype i = 0; i < takers.size(); ++i)
            event.points[i].takenBy = takers[i].name;
        m_events.push_back(std::move(event));
    }
    m_fault = findFault();
}

// It checks those of the library's promises that can be seen from outside, and then the user's own.
QString MonkeyRun::findFault()
{
    QQuickWindow *window = m_player->window();
    if (!window || !window->isVisible())
        return QStringLiteral("the window has closed");
    QList<int> down = m_hands.fingers();
    if (m_hands.isMouseDown())
        down.append(-int(Qt::LeftButton));
    const QList<QQuickItem *> stages = stagesIn(window);
    for (const QQuickItem *stage : stages) {
        if (QString fault = faultOfStage(stage, down); !fault.isEmpty())
            return fault;
    }
    for (const int id : down) {
        if (QString fault = faultOfHolder(*window, takerOf(*window, id).object); !fault.isEmpty())
            return fault;
    }
    return m_options->check ? m_options->check().fault : QString();
}

QByteArray MonkeyRun::recording() const
{
    QByteArray lines = lineFor(m_header);
    for (const RecordedEvent &event : m_events)
        lines += lineFor(event);
    return lines;
}

} // namespace touchstage
