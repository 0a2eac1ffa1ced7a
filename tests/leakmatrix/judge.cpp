#include "judge.h"

#include "inputs.h"

#include <stdexcept>

namespace touchstage::test {

Judge::Judge(QQmlEngine &engine, const QUrl &blocker)
    : m_player(engine),
      m_blocker(&engine, blocker),
      m_control(&engine, QUrl("qrc:/leakmatrix/blockers/none.qml"))
{
    if (!m_blocker.isReady())
        throw std::runtime_error(m_blocker.errorString().toStdString());
}

Result Judge::judge(const Cell &cell)
{
    const Input &input = inputNamed(cell.input);
    const Observation control = controlFor(cell);
    if (!control.shows(input.effect) || !control.malfunction.isEmpty())
        return {Verdict::Invalid, "not " + input.effect + " even without a blocker"};

    const Observation seen = m_player.play(cell, m_blocker);
    if (!cell.mustWork() && !seen.reactions.isEmpty())
        return {Verdict::Leak, seen.reactions.join(", ")};
    if (!seen.malfunction.isEmpty())
        return {Verdict::Dead, seen.malfunction};
    if (cell.mustWork() && !seen.shows(input.effect))
        return {Verdict::Dead, "not " + input.effect};
    if (cell.situation == Situation::Through && !seen.content.contains(input.effect)
        && controlFor({Situation::Inside, cell.other, cell.input, {}})
               .reactions.contains(input.effect))
        return {Verdict::Dead, "the dialog's content was not " + input.effect};
    // If Qt leaves the victim engaged even without a blocker, only hover is the blocker's job.
    const bool excused = control.engaged && (cell.mustWork() || input.kind != Input::Kind::Hover);
    if (seen.engaged && !excused)
        return {Verdict::Stuck, "still engaged"};
    return {Verdict::Ok, {}};
}

// The same script with nothing in the victim's way. Many cells share one.
Observation Judge::controlFor(Cell cell)
{
    cell.other.clear();
    if (cell.situation == Situation::Through || cell.situation == Situation::ClosingPress)
        cell.situation = Situation::Body;
    const auto [entry, isNew] = m_controls.try_emplace(cell.name());
    if (isNew)
        entry->second = m_player.play(cell, m_control);
    return entry->second;
}

} // namespace touchstage::test
