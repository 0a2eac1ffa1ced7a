#pragma once

#include "player.h"
#include "verdict.h"

#include <map>

namespace touchstage::test {

// Plays each cell with the blocker and without, and compares. Throws std::runtime_error if the
// blocker does not load or breaks its contract.
class Judge
{
public:
    Judge(QQmlEngine &engine, const QUrl &blocker);

    Result judge(const Cell &cell);

private:
    Observation controlFor(Cell cell);

    Player m_player;
    QQmlComponent m_blocker;
    QQmlComponent m_control;
    std::map<QString, Observation> m_controls;
};

} // namespace touchstage::test
