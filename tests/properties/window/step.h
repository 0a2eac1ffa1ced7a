#pragma once

#include <QtCore/QPointF>
#include <QtCore/QString>

#include <ostream>

/// One thing that a device or a program does. Any step is allowed at any time.
struct Step
{
    enum class Kind {
        Input,
        Edit,     ///< A function of Scene.qml that changes the item tree.
        Command,  ///< Any other function of Scene.qml.
        Upheaval, ///< The Stage, its window or the engine goes away.
    };
    /// All but the first wait for a handler to run. Input there comes through a nested event loop.
    enum class Moment { Now, InOurHandler, InStockHandler };
    enum class Manner { Directly, InNestedLoop };

    static Step fromBits(quint64 bits);

    const char *name;
    Kind kind;
    int subject; ///< Picks a finger, a key, or a place in the cast.
    int detail;
    QPointF point;
    Moment moment;
    Manner manner;
};

std::ostream &operator<<(std::ostream &stream, const Step &step);
