#pragma once

#include <QList>
#include <QString>

namespace touchstage::test {

// README.md says what each one means.
enum class Situation {
    // The victim is beneath the dialog and must not react.
    Outside,
    Body,
    Edge,
    Through,
    SecondFinger,
    InFlight,
    ClosingPress,
    ClosedMidPress,
    // The victim is beneath the dialog and must work once it has closed.
    AfterClose,
    AfterInterrupt,
    // The victim is inside the dialog and must work.
    Inside,
    InsideSecondFinger,
    InsideTwin,
};

struct Cell
{
    Situation situation;
    QString victim; // a name in Victims.qml
    QString input;  // a name for inputNamed()
    QString other;  // the dialog's content; for InsideTwin, what is beneath

    bool mustWork() const { return situation >= Situation::AfterClose; }
    bool victimIsInside() const { return situation >= Situation::Inside; }
    QString name() const;
};

QList<Cell> allCells();

} // namespace touchstage::test
