#include "viewport.h"

#include "items/frame.h"
#include "items/survives.h"
#include "recognizeradapter.h"

#include <touchstage/pinchrecognizer.h>
#include <touchstage/scene.h>

#include <QtQml/qqmlinfo.h>

#include <cmath>

namespace touchstage {

namespace {

bool isFinitePoint(QPointF point)
{
    return qIsFinite(point.x()) && qIsFinite(point.y());
}

bool isFiniteRect(const QRectF &rect)
{
    return isFinitePoint(rect.topLeft()) && isFinitePoint(rect.bottomRight());
}

bool isPositive(qreal number)
{
    return number > 0 && qIsFinite(number);
}

qreal zoomFactorOf(const Scroll &scroll)
{
    constexpr qreal notchesToDouble = 4;
    constexpr qreal pixelsInANotch = 60;
    const qreal notches = scroll.angleDelta.isNull()
                              ? scroll.pixelDelta.y() / pixelsInANotch
                              : scroll.angleDelta.y() / qreal(QWheelEvent::DefaultDeltasPerStep);
    return std::exp2(notches / notchesToDouble);
}

} // namespace

// Pans and pinches, and zooms with the wheel.
class Viewport::Fingers : public RecognizerAdapter<PinchRecognizer, Viewport>
{
public:
    using Recognizer::isWithinReach;
    using RecognizerAdapter::RecognizerAdapter;

    void hear(Event &event) override
    {
        if (event.type != EventType::Scrolled)
            return PinchRecognizer::hear(event);
        const qreal factor = zoomFactorOf(event.scroll);
        if (event.isHandled() || factor == 1 || !isPositive(factor))
            return;
        event.handle();
        m_owner.zoomAt(node()->mapFromStage(event.touch.position), factor);
    }

protected:
    void report(Report report, Event &event) override
    {
        const QTransform fromStage = node() ? node()->stageTransform().inverted() : QTransform();
        if (report == Report::Moved) {
            const PinchStep own = step().mapped(fromStage);
            return m_owner.moveContent(own.before.center(), own.after.center(), own.scale(),
                                       m_owner.m_rotatable ? own.rotation() : 0);
        }
        if (report == Report::Started)
            m_owner.m_fling.stop();
        if (report == Report::Stopped && m_owner.window()) {
            const QPointF velocity = fromStage.map(event.touch.velocity) - fromStage.map(QPointF());
            m_owner.m_fling.start(*m_owner.window(), velocity,
                                  QLineF({}, inWindow(event.touch).velocity).length());
        }
        m_owner.updateMoving();
    }
};

// Stops a fling at a press, before anything inside could take that press for a click.
class Viewport::Interruptions : public Listener
{
public:
    explicit Interruptions(Viewport &viewport) : Listener(Phase::Capture), m_viewport(viewport) {}

    bool mayTakePresses() const override { return false; }
    void hear(Event &event) override
    {
        Viewport &viewport = m_viewport;
        Contest *contest = event.type == EventType::TouchDown ? event.contest() : nullptr;
        if (!contest || !viewport.m_fling.isRunning())
            return;
        survives(
            &viewport, [&] { contest->award(*viewport.m_fingers, GestureKind::Stop); },
            [&] { viewport.stopCoasting(); });
    }

private:
    Viewport &m_viewport;
};

Viewport::Viewport()
    : m_fingers(std::make_unique<Fingers>(*this, PinchRecognizer::Fingers::OneOrTwo)),
      m_interruptions(std::make_unique<Interruptions>(*this)),
      m_fling([this](QPointF way) { return coast(way); }, [this] { updateMoving(); })
{
    setClip(true);
    m_content = new Frame(this, this);
    m_content->setTransformOrigin(TopLeft);
    node().addListener(*m_interruptions);
    node().addListener(*m_fingers);
}

// The listeners inside hear their cancels while it is still whole.
Viewport::~Viewport()
{
    m_fingers.reset();
    m_fling.stop();
    leaveScene();
}

// Content

QQmlListProperty<QObject> Viewport::contentData() const
{
    QQmlListProperty<QObject> list = m_content->data();
    list.append = [](QQmlListProperty<QObject> *self, QObject *object) {
        auto *content = static_cast<Frame *>(self->object);
        QQmlListProperty<QObject> data = object && object->isQuickItemType()
                                             ? content->data()
                                             : static_cast<Actor *>(content->owner())->actorData();
        data.append(&data, object);
    };
    return list;
}

QQuickItem *Viewport::contentItem() const
{
    return m_content;
}

void Viewport::componentComplete()
{
    Actor::componentComplete();
    checkLimits();
    show(m_camera);
}

void Viewport::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemChildAddedChange && m_content)
        m_content->adopt(data.item);
    Actor::itemChange(change, data);
}

void Viewport::geometryChange(const QRectF &now, const QRectF &before)
{
    if (survives(this, [&] { Actor::geometryChange(now, before); }) && now.size() != before.size())
        m_rectToFit ? fit(QRectF(*m_rectToFit)) : show(m_camera);
}

// Properties

bool Viewport::check(bool isSound, const char *complaint)
{
    if (!isSound)
        qmlWarning(this) << complaint;
    return isSound;
}

void Viewport::setZoom(qreal zoom)
{
    if (!check(isPositive(zoom), "zoom must be a number above 0") || zoom == m_camera.zoom)
        return;
    m_isAimed |= isComponentComplete() && !size().isEmpty();
    show({m_camera.center, zoom, m_camera.angle});
}

void Viewport::setAngle(qreal angle)
{
    if (!check(qIsFinite(angle), "angle must be a finite number") || angle == m_camera.angle)
        return;
    m_isAimed |= isComponentComplete() && !size().isEmpty();
    show({m_camera.center, m_camera.zoom, angle});
}

void Viewport::setCenter(QPointF center)
{
    if (!check(isFinitePoint(center), "center must be a point of finite numbers"))
        return;
    m_isAimed = true;
    // A binding that follows the center both ways gives it back unchanged.
    if (center != m_camera.center && stopCoasting())
        show({center, m_camera.zoom, m_camera.angle});
}

// Returns whether the limit has changed, and the Viewport is still there.
bool Viewport::setLimit(qreal &limit, qreal zoom, const char *complaint)
{
    if (!check(zoom > 0, complaint) || std::exchange(limit, zoom) == zoom)
        return false;
    if (isComponentComplete())
        checkLimits();
    return survives(this, [this] { show(m_camera); });
}

void Viewport::setMinimumZoom(qreal zoom)
{
    if (setLimit(m_minimumZoom, qIsFinite(zoom) ? zoom : 0, "minimumZoom must be a number above 0"))
        Q_EMIT minimumZoomChanged();
}

void Viewport::setMaximumZoom(qreal zoom)
{
    if (setLimit(m_maximumZoom, zoom, "maximumZoom must be a number above 0"))
        Q_EMIT maximumZoomChanged();
}

void Viewport::checkLimits()
{
    if (m_minimumZoom > m_maximumZoom)
        qmlWarning(this) << "minimumZoom (" << m_minimumZoom << ") is above maximumZoom ("
                         << m_maximumZoom << ")";
}

qreal Viewport::limited(qreal zoom) const
{
    const auto [lowest, highest] = std::minmax(m_minimumZoom, m_maximumZoom);
    return std::clamp(zoom, lowest, highest);
}

void Viewport::setContentBounds(const QRectF &bounds)
{
    if (!check(isFiniteRect(bounds), "contentBounds must be a rectangle of finite numbers")
        || std::exchange(m_bounds, bounds) == bounds)
        return;
    survives(
        this, [this] { show(m_camera); }, [this] { Q_EMIT contentBoundsChanged(); });
}

// The camera

void Viewport::fit(const QRectF &rect)
{
    const QRectF turned = QTransform().rotate(angle()).mapRect(rect.normalized());
    if (!check(isFiniteRect(rect) && !turned.isNull(), "fit() needs a rectangle with a size"))
        return;
    m_rectToFit = size().isEmpty() ? std::optional(rect) : std::nullopt;
    if (m_rectToFit || !stopCoasting())
        return;
    m_isAimed = true;
    show({rect.center(), std::min(width() / turned.width(), height() / turned.height()), angle()});
}

void Viewport::zoomAt(QPointF point, qreal factor)
{
    if (check(isFinitePoint(point) && isPositive(factor),
              "zoomAt() needs a point and a factor above 0")
        && stopCoasting())
        moveContent(point, point, factor, 0);
}

bool Viewport::scrollBy(QPointF way)
{
    const QPointF before = center();
    return !survives(this, [&] { moveContent(way, {}, 1, 0); }) || center() != before;
}

// The zoom is limited before the content is placed, or a pinch past a limit would slide it.
void Viewport::moveContent(QPointF from, QPointF to, qreal factor, qreal degrees)
{
    Camera camera{{}, limited(zoom() * factor), angle() + degrees};
    camera.pin(m_camera.contentAt(from, size()), to, size());
    m_isAimed = true;
    show(camera);
}

void Viewport::show(Camera camera)
{
    if (isComponentComplete())
        camera.zoom = limited(camera.zoom);
    if (!m_isAimed)
        camera.pin({}, {}, size());
    if (isComponentComplete() && !m_bounds.isEmpty())
        camera.keepWithin(m_bounds, size());
    if (!isFinitePoint(camera.center) || !qIsFinite(camera.angle))
        return;
    m_camera = camera;

    // A handler may move the camera again, so each step reads it anew.
    const auto announce = [this](auto member, auto signal) {
        if (std::exchange(m_announced.*member, m_camera.*member) != m_camera.*member)
            (this->*signal)();
    };
    survives(
        this, [&] { m_content->setScale(zoom()); }, [&] { m_content->setRotation(angle()); },
        [&] { m_content->setPosition(m_camera.contentToView(size()).map(QPointF())); },
        [&] {
            m_content->setSize(
                m_bounds.isEmpty()
                    ? size()
                    : QSizeF(m_bounds.right(), m_bounds.bottom()).expandedTo({0, 0}));
        },
        [&] { announce(&Camera::zoom, &Viewport::zoomChanged); },
        [&] { announce(&Camera::angle, &Viewport::angleChanged); },
        [&] { announce(&Camera::center, &Viewport::centerChanged); });
}

// Coasting

bool Viewport::coast(QPointF way)
{
    return m_fingers->isWithinReach() && scrollBy(-way);
}

// Returns whether the Viewport is still there.
bool Viewport::stopCoasting()
{
    m_fling.stop();
    return survives(this, [this] { updateMoving(); });
}

void Viewport::updateMoving()
{
    const bool moving = m_fling.isRunning() || (m_fingers && m_fingers->isActive());
    if (std::exchange(m_moving, moving) != moving)
        Q_EMIT movingChanged();
}

} // namespace touchstage
