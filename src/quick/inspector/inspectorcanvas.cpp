#include "inspectorcanvas.h"

#include "modal/modalstack.h"
#include "types/misuse.h"

#include <touchstage/inspection.h>

#include <QtGui/QPainter>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

QColor colorOf(Survey::Area::Kind kind)
{
    constexpr QRgb inOrderOfKind[] = {0x00b050, 0xff8c00, 0xc030e0, 0x1e88ff, 0xf03030, 0x909090};
    return QColor(inOrderOfKind[int(kind)]);
}

QSizeF sizeOfTag(const QPainter &painter, const QString &text)
{
    return QFontMetricsF(painter.font()).size(Qt::TextSingleLine, text) + QSizeF(8, 2);
}

void drawTag(QPainter &painter, const QRectF &box, const QString &text, const QColor &color)
{
    painter.fillRect(box, color);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void drawAreas(QPainter &painter, const QList<Survey::Area> &areas)
{
    using Kind = Survey::Area::Kind;
    for (auto area = areas.crbegin(); area != areas.crend(); ++area) {
        const bool isLayer = area->kind == Kind::Layer;
        QColor color = colorOf(area->kind);
        painter.setClipRect(area->clip);
        painter.setPen(QPen(color, area->kind == Kind::OutOfReach ? 1 : 2,
                            isLayer ? Qt::DashLine : Qt::SolidLine));
        color.setAlpha(area->kind == Kind::Actor ? 30 : 0);
        painter.setBrush(color.alpha() ? QBrush(color) : QBrush());
        painter.drawPolygon(area->outline);
    }
    painter.setClipping(false);

    // Layers often share a corner, so their tags stand in a row.
    QList<QRectF> taken;
    for (const Survey::Area &area : areas) {
        constexpr qsizetype maximumTags = 40;
        if (area.label.isEmpty() || taken.size() == maximumTags)
            continue;
        QRectF box((area.outline.boundingRect() & area.clip).topLeft(),
                   sizeOfTag(painter, area.label));
        for (const QRectF &other : std::as_const(taken)) {
            if (other.intersects(box))
                box.moveLeft(other.right() + 2);
        }
        drawTag(painter, taken.emplace_back(box), area.label, colorOf(area.kind));
    }
}

void drawFinger(QPainter &painter, const Survey::Fingertip &finger, const QRectF &bounds)
{
    constexpr qreal radius = 18;
    const QColor color(0xd81b60);
    painter.setPen(QPen(color, 2));
    painter.setBrush(QColor(255, 255, 255, 110));
    painter.drawLine(finger.start, finger.position);
    painter.drawEllipse(finger.position, radius, radius);

    QRectF box({}, sizeOfTag(painter, finger.label));
    const bool fitsAbove = finger.position.y() > 2 * radius + box.height();
    box.moveCenter(finger.position + QPointF(0, fitsAbove ? -1.7 * radius : 1.7 * radius));
    box.moveLeft(std::max(0.0, std::min(box.left(), bounds.right() - box.width())));
    drawTag(painter, box, finger.label, color);
}

} // namespace

InspectorCanvas::InspectorCanvas()
{
    setEnabled(false);
    // A new priority, for one, brings no frame.
    m_timer.setInterval(200);
    connect(&m_timer, &QTimer::timeout, this, &InspectorCanvas::refresh);
    connect(&m_timer, &QTimer::timeout, this, &InspectorCanvas::warnOfNoStage);
    connect(this, &InspectorCanvas::subjectChanged, this, &InspectorCanvas::refresh);
    connect(this, &InspectorCanvas::activeChanged, this, &InspectorCanvas::refresh);
}

void InspectorCanvas::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    refresh();
}

QStringList InspectorCanvas::holders() const
{
    QStringList names;
    for (const Survey::Fingertip &finger : m_survey.fingers)
        names.append(finger.label);
    return names;
}

Stage *InspectorCanvas::findStage() const
{
    if (!m_active || !m_subject)
        return nullptr;
    Stage *around = Stage::of(m_subject);
    return around ? around : qobject_cast<Stage *>(stagesIn(m_subject->window()).value(0));
}

// A Stage that has gone, or is still being created beside the inspector, is no misuse.
void InspectorCanvas::warnOfNoStage()
{
    if (!m_hadStage && m_subject && m_subject->window())
        warnOutsideStage(m_subject, "finds nothing to inspect");
}

void InspectorCanvas::follow(Stage *stage)
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    m_stage = stage;
    setParentItem(stage ? stage->modals().topItem() : nullptr);
    if (!stage)
        return;
    m_hadStage = true;
    m_connections = {
        connect(stage, &Stage::routed, this, &InspectorCanvas::noteRoute),
        connect(stage, &Stage::decided, this, &InspectorCanvas::noteRoute),
        connect(&stage->host(), &StageHost::fingersChanged, this, &InspectorCanvas::refresh),
        connect(
            stage, &Stage::windowChanged, this, [this] { follow(qobject_cast<Stage *>(m_stage)); },
            Qt::QueuedConnection)};
    if (const QQuickWindow *window = stage->window())
        m_connections.push_back(
            connect(window, &QQuickWindow::afterAnimating, this, &InspectorCanvas::refresh));
}

void InspectorCanvas::refresh()
{
    if (!isComponentComplete())
        return;
    m_active ? m_timer.start() : m_timer.stop();
    if (Stage *found = findStage(); found != m_stage.data())
        follow(found);
    setVisible(m_stage);
    auto *stage = qobject_cast<Stage *>(m_stage);
    if (!stage)
        return;
    setSize(stage->size());
    if (Survey survey = Survey::of(stage->modals(), m_lastPress); !(survey == m_survey)) {
        m_survey = std::move(survey);
        update();
        Q_EMIT surveyChanged();
    }
}

void InspectorCanvas::noteRoute(const QJSValue &route)
{
    m_route = route.property(QStringLiteral("text")).toString();
    m_lastPress = {route.property(QStringLiteral("x")).toNumber(),
                   route.property(QStringLiteral("y")).toNumber()};
    Q_EMIT routeChanged();
}

void InspectorCanvas::paint(QPainter *painter)
{
    QFont font = painter->font();
    font.setPixelSize(11);
    painter->setFont(font);
    drawAreas(*painter, m_survey.areas);
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Survey::Fingertip &finger : std::as_const(m_survey.fingers))
        drawFinger(*painter, finger, boundingRect());
}

} // namespace touchstage
