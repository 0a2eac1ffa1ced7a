#include "sight.h"

#include "items/itemtree.h"

#include <QtCore/QMetaProperty>
#include <QtQuick/QQuickWindow>

#include <cmath>

namespace touchstage {

Sight::Sight(QQuickItem &item)
{
    const QQuickWindow *window = item.window();
    if (!window || !item.isVisible())
        return;
    const QTransform toWindow = item.itemTransform(nullptr, nullptr);
    const QRectF shown = clippedBy(&item, {QPointF(), window->size()});
    bool isInvertible = false;
    const QTransform fromWindow = toWindow.inverted(&isInvertible);
    const QRectF area = fromWindow.mapRect(shown);
    const QSizeF scale(std::hypot(toWindow.m11(), toWindow.m12()),
                       std::hypot(toWindow.m21(), toWindow.m22()));
    if (!isInvertible || !shown.isValid() || !area.isValid() || !scale.isValid()
        || !std::isfinite(area.right() + area.bottom() + scale.width() + scale.height()))
        return;

    m_toWindow = toWindow;
    m_fromWindow = fromWindow;
    m_inWindow = shown;
    m_area = Edges::of(area);
    m_scale = scale;
    m_pixelRatio = window->effectiveDevicePixelRatio();
}

bool Sight::isUpright() const
{
    return m_toWindow.isAffine()
           && ((m_toWindow.m12() == 0 && m_toWindow.m21() == 0)
               || (m_toWindow.m11() == 0 && m_toWindow.m22() == 0));
}

bool Sight::isFar(const QTransform &toWindow)
{
    constexpr qreal eighthOfAPixelLost = 1 << 20;
    return std::abs(toWindow.dx()) + std::abs(toWindow.dy()) > eighthOfAPixelLost;
}

LargeRows Sight::rowsOfAtLeast(qreal pixels) const
{
    const qreal least = pixels * (1 - 1e-12); // so that rounding spares a row of just that size
    LargeRows rows{m_area, {least / m_scale.width(), least / m_scale.height()}, {}};
    if (!isUpright()) {
        rows.isInArea = [this](const Edges &box) {
            return Edges::of(m_toWindow.mapRect(box.rect())).overlaps(Edges::of(m_inWindow));
        };
    }
    return rows;
}

PixelGrid Sight::grid() const
{
    if (isEmpty())
        return {};
    const QTransform toDevice = QTransform::fromScale(m_pixelRatio, m_pixelRatio);
    const QRectF onDevice = toDevice.mapRect(m_inWindow).toAlignedRect();
    const QRectF area = m_fromWindow.mapRect(toDevice.inverted().mapRect(onDevice));

    // A shear or a perspective can ask for any number of pixels.
    const qreal longest = onDevice.width() + onDevice.height();
    const qreal scaleX = std::min(m_scale.width() * m_pixelRatio, longest / area.width());
    const qreal scaleY = std::min(m_scale.height() * m_pixelRatio, longest / area.height());
    const QSizeF size(area.width() * scaleX, area.height() * scaleY);
    return std::isfinite(size.width() + size.height())
               ? PixelGrid{area.topLeft(), scaleX, scaleY, size.toSize()}
               : PixelGrid();
}

bool Sight::operator==(const Sight &other) const
{
    return m_toWindow == other.m_toWindow && m_inWindow == other.m_inWindow
           && m_pixelRatio == other.m_pixelRatio;
}

SightWatch::SightWatch(QQuickItem &item)
{
    for (QQuickItem *outer = &item; outer; outer = outer->parentItem())
        watch(outer);
    connect(&item, &QQuickItem::visibleChanged, this, &SightWatch::changed);
    connect(item.window(), &QWindow::widthChanged, this, &SightWatch::changed);
    connect(item.window(), &QWindow::heightChanged, this, &SightWatch::changed);
}

void SightWatch::watch(QQuickItem *item)
{
    const auto follow = [this, item](auto... signal) {
        (connect(item, signal, this, &SightWatch::changed), ...);
    };
    follow(&QQuickItem::xChanged, &QQuickItem::yChanged, &QQuickItem::widthChanged,
           &QQuickItem::heightChanged, &QQuickItem::scaleChanged, &QQuickItem::rotationChanged,
           &QQuickItem::transformOriginChanged, &QQuickItem::clipChanged);
    connect(item, &QQuickItem::parentChanged, this, &SightWatch::moved);

    QQmlListProperty<QQuickTransform> transforms = item->transform();
    for (qsizetype i = 0; i < transforms.count(&transforms); ++i) {
        const QQuickTransform *transform = transforms.at(&transforms, i);
        const QMetaObject *type = transform->metaObject();
        for (int index = QObject::staticMetaObject.propertyCount(); index < type->propertyCount();
             ++index) {
            if (const QMetaProperty property = type->property(index); property.hasNotifySignal()) {
                connect(transform, property.notifySignal(), this,
                        QMetaMethod::fromSignal(&SightWatch::changed));
            }
        }
    }
}

} // namespace touchstage
