#pragma once

#include "boxpainter.h"
#include "rowsearch.h"

#include <QtQuick/QQuickItem>

namespace touchstage {

/// What its window shows of an item's plane, past the clips of the item and its ancestors.
class Sight
{
public:
    Sight() = default;
    explicit Sight(QQuickItem &item);

    bool isEmpty() const { return m_inWindow.isEmpty(); }
    /// Around it, in the item's coordinates.
    const Edges &area() const { return m_area; }
    /// Whether the item's axes run along the window's.
    bool isUpright() const;
    /// Whether it lies so far out that the renderer's floats would misplace what is there.
    bool isFar() const { return isFar(m_toWindow); }
    static bool isFar(const QTransform &toWindow);

    /// The rows in sight that are at least so many window pixels wide or high.
    LargeRows rowsOfAtLeast(qreal pixels) const;
    /// The screen's own pixels, if it is upright.
    PixelGrid grid() const;

    bool operator==(const Sight &other) const;

private:
    QTransform m_toWindow;
    QTransform m_fromWindow;
    QRectF m_inWindow;
    Edges m_area;
    QSizeF m_scale{1, 1};
    qreal m_pixelRatio = 1;
};

/// Says when an item's Sight may have changed, for as long as it has the same ancestors and window.
class SightWatch : public QObject
{
    Q_OBJECT

public:
    /// The item must be in a window.
    explicit SightWatch(QQuickItem &item);

Q_SIGNALS:
    void changed();
    /// The item has other ancestors.
    void moved();

private:
    void watch(QQuickItem *item);
};

} // namespace touchstage
