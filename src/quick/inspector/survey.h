#pragma once

#include <QtCore/QStringList>
#include <QtGui/QPolygonF>

namespace touchstage {

class ModalStack;

/// What a StageInspector shows at one moment, in the Stage's coordinates. Taking one costs no more
/// in a large scene than in one of a few thousand items.
struct Survey
{
    struct Area
    {
        enum class Kind { Actor, Opaque, Layer, Stock, Modal, OutOfReach };

        Kind kind;
        QPolygonF outline;
        QRectF clip;
        QString label;

        bool operator==(const Area &other) const;
    };

    struct Fingertip
    {
        QPointF start;
        QPointF position;
        QString label;

        bool operator==(const Fingertip &other) const;
    };

    /// Where there are too many Actors to outline, those under a finger or the last press are.
    static Survey of(const ModalStack &stack, QPointF lastPress);

    bool operator==(const Survey &other) const;

    QList<Area> areas; ///< From top to bottom.
    QList<Fingertip> fingers;
    QStringList modals; ///< From top to bottom.
    QStringList layers; ///< In the order of the route.
    bool isPartial = false;
};

} // namespace touchstage
