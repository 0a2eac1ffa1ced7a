#include "board.h"

#include <QtGui/QPainter>

using namespace touchstage;

Board::Board()
{
    setAcceptTouchEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    setAntialiasing(true);
    connect(this, &Board::changed, this, [this] { update(); });

    // At priority 0 the pen comes after the scene, and the opaque palette keeps presses from it.
    m_router.dispatcher().add(m_pen);
    m_palette.setOpaque(true);
    m_palette.options.titleBarHeight = 40;
    m_router.scene().root().addChild(m_palette);

    QRectF place(16, 50, 44, 44);
    for (const QRgb color : {0x1e293b, 0xe11d48, 0xf59e0b, 0x059669, 0x2563eb}) {
        m_palette.addChild(m_swatches.emplace_back(place, color, m_pen));
        place.translate(47, 0);
    }
    m_pen.ink = m_swatches.front().color();
}

void Board::feed(const QPointerEvent &event)
{
    if (event.type() == QEvent::TouchCancel)
        return cancel();
    Touches pressed, moved, released;
    for (const QEventPoint &point : event.points()) {
        const int id = event.isSinglePointEvent() ? -1 : point.id(); // the mouse is one more finger
        const Touch touch{id, point.position(), qint64(event.timestamp())};
        if (point.state() == QEventPoint::Pressed)
            pressed.append(touch);
        else if (point.state() == QEventPoint::Updated)
            moved.append(touch);
        else if (point.state() == QEventPoint::Released)
            released.append(touch);
    }
    m_router.scene().setSize(size());
    m_router.press(pressed);
    m_router.move(moved);
    m_router.release(released);
    Q_EMIT changed();
}

void Board::cancel()
{
    m_router.cancelAll();
    Q_EMIT changed();
}

void Board::paint(QPainter *painter)
{
    painter->fillRect(boundingRect(), QColor(0xfdfbf6));
    for (const Pen::Stroke &stroke : m_pen.strokes) {
        painter->setPen(QPen(stroke.ink, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(stroke.points);
    }

    painter->setPen(QColor(0xcbd5e1));
    painter->setBrush(Qt::white);
    painter->drawRoundedRect(m_palette.geometry(), 10, 10);
    painter->translate(m_palette.geometry().topLeft());
    painter->setPen(QColor(0x1e293b));
    painter->drawText(QRectF(18, 0, 200, m_palette.options.titleBarHeight), Qt::AlignVCenter,
                      QStringLiteral("Palette"));

    painter->setPen(Qt::NoPen);
    for (const Swatch &swatch : m_swatches) {
        const qreal radius = swatch.color() == m_pen.ink ? 22 : 15;
        painter->setBrush(swatch.color());
        painter->drawEllipse(swatch.geometry().center(), radius, radius);
    }
}

void Board::Pen::touchBegan(Offer &offer)
{
    offer.claim();
    strokes.push_back({offer.touch().id, ink, {offer.touch().position}});
}

void Board::Pen::touchMoved(const Touch &touch)
{
    strokeOf(touch)->points.append(touch.position);
}

void Board::Pen::touchEnded(const Touch &touch)
{
    strokeOf(touch)->finger.reset();
}

void Board::Pen::touchCanceled(const Touch &touch)
{
    strokes.erase(strokeOf(touch));
}

// There always is one: nobody hears of a press that it does not hold.
std::vector<Board::Pen::Stroke>::iterator Board::Pen::strokeOf(const Touch &touch)
{
    return std::find_if(strokes.begin(), strokes.end(),
                        [&](const Stroke &stroke) { return stroke.finger == touch.id; });
}

Board::Swatch::Swatch(const QRectF &geometry, const QColor &color, Pen &pen) : Node(geometry)
{
    m_picker.color = color;
    m_picker.pen = &pen;
    addListener(m_picker);
}

bool Board::Swatch::contains(QPointF point) const
{
    const qreal radius = geometry().width() / 2;
    return QLineF(point, {radius, radius}).length() <= radius;
}

void Board::Swatch::Picker::hear(Event &event)
{
    if (event.type == EventType::TouchDown) {
        pen->ink = color;
        event.handle();
    }
}
