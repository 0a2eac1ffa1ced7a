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

/// Says when an item's Sight may have changed.
class SightWatch : public QObject
{
    Q_OBJECT

public:
    explicit SightWatch(QQuickItem &item) : m_item(item) {}

    /// Listens to the item's present ancestors and window, if those have changed.
    void renew();

Q_SIGNALS:
    void changed();
    /// The item has other ancestors, or another window.
    void moved();

private:
    void noteMove();
    void watch(QQuickItem *item);

    QQuickItem &m_item;
    QList<QMetaObject::Connection> m_connections;
    bool m_isCurrent = false;
};

} // namespace touchstage
