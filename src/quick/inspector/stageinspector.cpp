#include "stageinspector.h"

#include "items/looks.h"
#include "modal/modalstack.h"
#include "survey.h"
#include "types/misuse.h"

#include <touchstage/inspection.h>

#include <QtGui/QPainter>
#include <QtQuick/QQuickPaintedItem>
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

QString sectionOf(const char *title, QStringList lines)
{
    if (lines.isEmpty())
        return {};
    lines.prepend(QLatin1String(title));
    return lines.join(QLatin1String("\n  ")) + u'\n';
}

} // namespace

class StageInspector::Canvas : public QQuickPaintedItem
{
public:
    void paint(QPainter *painter) override
    {
        QFont font = painter->font();
        font.setPixelSize(11);
        painter->setFont(font);
        drawAreas(*painter, survey.areas);
        painter->setRenderHint(QPainter::Antialiasing);
        for (const Survey::Fingertip &finger : std::as_const(survey.fingers))
            drawFinger(*painter, finger, boundingRect());
    }

    Survey survey;
};

StageInspector::StageInspector() : m_canvas(std::make_unique<Canvas>())
{
    m_canvas->setEnabled(false);
    // A new priority, for one, brings no frame.
    m_timer.setInterval(200);
    connect(&m_timer, &QTimer::timeout, this, &StageInspector::refresh);
    connect(&m_timer, &QTimer::timeout, this, &StageInspector::warnOfNoStage);
    connect(this, &StageInspector::stageChanged, m_canvas.get(), [this] { refresh(); });
    connect(this, &QQuickItem::visibleChanged, m_canvas.get(), [this] { refresh(); });
    connect(this, &QQuickItem::opacityChanged, m_canvas.get(),
            [this] { m_canvas->setOpacity(opacity()); });
}

StageInspector::~StageInspector()
{
    follow(nullptr);
}

void StageInspector::componentComplete()
{
    QQuickItem::componentComplete();
    m_panel =
        createLook(QStringLiteral("parts/InspectorPanel.qml"), this,
                   {{QStringLiteral("parent"), QVariant::fromValue<QQuickItem *>(m_canvas.get())}});
    updatePanel();
    refresh();
}

void StageInspector::setStage(Stage *stage)
{
    if (stage == m_given)
        return;
    if (m_given)
        disconnect(m_given, &QObject::destroyed, this, &StageInspector::stageChanged);
    m_given = stage;
    if (stage)
        connect(stage, &QObject::destroyed, this, &StageInspector::stageChanged);
    Q_EMIT stageChanged();
}

QString StageInspector::text() const
{
    const Survey &survey = m_canvas->survey;
    QStringList holders;
    for (const Survey::Fingertip &finger : survey.fingers)
        holders.append(finger.label);
    QString text = sectionOf("Modals and popups, from the top", survey.modals)
                   + sectionOf("Layers, in order", survey.layers)
                   + sectionOf("Fingers are held by", holders);
    if (survey.isPartial)
        text += QLatin1String("Too many areas to draw: press to see the Actors there.\n");
    return text
           + (m_route.isEmpty() ? QStringLiteral("Press anywhere to see the route.") : m_route);
}

Stage *StageInspector::findStage() const
{
    if (!isVisible())
        return nullptr;
    Stage *known = m_given ? stage() : Stage::of(this);
    return known ? known : qobject_cast<Stage *>(stagesIn(window()).value(0));
}

// A Stage that has gone, or is still being created beside the inspector, is no misuse.
void StageInspector::warnOfNoStage()
{
    if (!m_hadStage && window())
        warnOutsideStage(this, "finds nothing to inspect");
}

void StageInspector::follow(Stage *stage)
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    m_followed = stage;
    m_canvas->setParentItem(stage ? stage->modals().topItem() : nullptr);
    if (!stage)
        return;
    m_hadStage = true;
    m_connections = {
        connect(stage, &Stage::routed, this, &StageInspector::noteRoute),
        connect(stage, &Stage::decided, this, &StageInspector::noteRoute),
        connect(&stage->host(), &StageHost::fingersChanged, this, &StageInspector::refresh),
        connect(
            stage, &Stage::windowChanged, this,
            [this] { follow(qobject_cast<Stage *>(m_followed)); }, Qt::QueuedConnection)};
    if (const QQuickWindow *window = stage->window())
        m_connections.push_back(
            connect(window, &QQuickWindow::afterAnimating, this, &StageInspector::refresh));
}

void StageInspector::refresh()
{
    if (!isComponentComplete())
        return;
    isVisible() ? m_timer.start() : m_timer.stop();
    if (Stage *found = findStage(); found != m_followed.data())
        follow(found);
    m_canvas->setVisible(m_followed);
    auto *stage = qobject_cast<Stage *>(m_followed);
    if (!stage)
        return;
    m_canvas->setSize(stage->size());
    if (Survey survey = Survey::of(stage->modals(), m_lastPress); !(survey == m_canvas->survey)) {
        m_canvas->survey = std::move(survey);
        m_canvas->update();
        updatePanel();
    }
}

void StageInspector::noteRoute(const RouteValue &route)
{
    m_route = route.text();
    m_lastPress = {route.x(), route.y()};
    updatePanel();
}

void StageInspector::updatePanel()
{
    if (!m_panel)
        return;
    m_panel->setProperty("lastPress", m_lastPress);
    m_panel->setProperty("hasPress", !m_route.isEmpty());
    if (const QString now = text(); m_panel->property("text") != now) {
        m_panel->setProperty("text", now);
        Q_EMIT textChanged();
    }
}

} // namespace touchstage
