#include "monkeyrun.h"

#include "player.h"
#include "promises.h"

namespace touchstage {

MonkeyRun::MonkeyRun(Player &player, const MonkeyOptions &options)
    : m_player(&player), m_options(&options)
{
    player.restartTime();
    if (const QQuickWindow *window = player.window())
        m_header = {window->size(), window->devicePixelRatio()};
    m_fault = findFault();
}

bool MonkeyRun::take(const MonkeyStep &step)
{
    m_steps.append(step);
    for (RecordedEvent &event : m_hands.perform(step)) {
        const QList<Taker> takers = m_player->play(event);
        for (qsizetype i = 0; i < takers.size(); ++i)
            event.points[i].takenBy = takers[i].name;
        m_events.push_back(std::move(event));
    }
    m_fault = findFault();
    return m_fault.isEmpty();
}

QString MonkeyRun::findFault()
{
    QQuickWindow *window = m_player->window();
    if (!window || !window->isVisible())
        return QStringLiteral("the window has closed");
    QList<int> down = m_hands.fingers();
    if (m_hands.isMouseDown())
        down.append(-int(Qt::LeftButton));
    if (QString fault = findBrokenPromise(*window, down); !fault.isEmpty())
        return fault;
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
