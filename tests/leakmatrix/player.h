#pragma once

#include "cells.h"
#include "hardware.h"

#include <QQmlComponent>
#include <QStringList>

#include <memory>

namespace touchstage::test {

struct Observation
{
    QStringList reactions; // of the victim, during the part of the script that is judged
    bool engaged = false;  // the victim is still pressed, active or hovered at the end
    QStringList content;   // reactions of whatever is inside the dialog
    QString malfunction;   // something else that had to work did not

    bool shows(const QString &effect) const
    {
        return effect == "engaged" ? engaged : reactions.contains(effect);
    }
};

// Plays the script of a cell in a new window. Throws std::runtime_error if the blocker breaks
// its contract.
class Player
{
public:
    explicit Player(QQmlEngine &engine);

    Observation play(const Cell &cell, QQmlComponent &blocker);

private:
    Hardware m_hardware;
    QQmlComponent m_catalogue;
    std::unique_ptr<QObject> m_victims;
};

} // namespace touchstage::test
