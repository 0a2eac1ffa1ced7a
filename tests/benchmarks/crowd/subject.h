#pragma once

#include "grid.h"

#include <QImage>
#include <QWindow>

#include <memory>

namespace touchstage::bench {

// A window that shows a Grid.
class Subject
{
public:
    static constexpr int size = 1000;

    virtual ~Subject() = default;

    virtual QWindow &window() = 0;
    virtual void load(Grid &grid) = 0;
    // `corner` is the grid's point at the top left.
    virtual void look(QPointF corner, qreal zoom) = 0;
    virtual void drawFrame() = 0;
    virtual QImage picture() = 0;
    // -1 if none has been since the last call.
    virtual int takeClickedRow() = 0;
};

// Null if the scene does not load.
std::unique_ptr<Subject> quickSubject(const QString &scene, const QStringList &importPaths);
std::unique_ptr<Subject> graphicsViewSubject();

} // namespace touchstage::bench
