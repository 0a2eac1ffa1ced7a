#pragma once

#include <QPointF>
#include <QString>

#include <functional>

namespace touchstage::test {

class Rig;

// A gesture in two halves, so that the dialog can open or close in between.
struct Input
{
    enum class Kind { Pointer, Hover, Keyboard };
    using Half = std::function<void(Rig &, QPointF)>;

    Kind kind;
    QString effect; // the reaction that shows that a victim has understood the gesture
    Half begin;
    Half finish;
};

const Input &inputNamed(const QString &name);

} // namespace touchstage::test
