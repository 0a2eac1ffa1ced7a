#pragma once

#include "camera.h"
#include "fling.h"
#include "types/actor.h"

namespace touchstage {

class Frame;

class Viewport : public touchstage::Actor
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQmlListProperty<QObject> contentData READ contentData CONSTANT FINAL)
    Q_PROPERTY(QQuickItem *contentItem READ contentItem CONSTANT FINAL)
    Q_PROPERTY(qreal zoom READ zoom WRITE setZoom NOTIFY zoomChanged FINAL)
    Q_PROPERTY(
        qreal minimumZoom READ minimumZoom WRITE setMinimumZoom NOTIFY minimumZoomChanged FINAL)
    Q_PROPERTY(
        qreal maximumZoom READ maximumZoom WRITE setMaximumZoom NOTIFY maximumZoomChanged FINAL)
    Q_PROPERTY(qreal angle READ angle WRITE setAngle NOTIFY angleChanged FINAL)
    Q_PROPERTY(bool rotatable MEMBER m_rotatable NOTIFY rotatableChanged FINAL)
    Q_PROPERTY(QPointF center READ center WRITE setCenter NOTIFY centerChanged FINAL)
    Q_PROPERTY(QRectF contentBounds READ contentBounds WRITE setContentBounds NOTIFY
                   contentBoundsChanged FINAL)
    Q_PROPERTY(bool moving READ isMoving NOTIFY movingChanged FINAL)
    Q_CLASSINFO("DefaultProperty", "contentData")

public:
    Viewport();
    ~Viewport() override;

    QQmlListProperty<QObject> contentData() const;
    QQuickItem *contentItem() const;
    qreal zoom() const { return m_camera.zoom; }
    void setZoom(qreal zoom);
    qreal minimumZoom() const { return m_minimumZoom; }
    void setMinimumZoom(qreal zoom);
    qreal maximumZoom() const { return m_maximumZoom; }
    void setMaximumZoom(qreal zoom);
    qreal angle() const { return m_camera.angle; }
    void setAngle(qreal angle);
    QPointF center() const { return m_camera.center; }
    void setCenter(QPointF center);
    QRectF contentBounds() const { return m_bounds; }
    void setContentBounds(const QRectF &bounds);
    bool isMoving() const { return m_moving; }

    Q_INVOKABLE void fit(const QRectF &rect);
    Q_INVOKABLE void zoomAt(QPointF point, qreal factor);
    /// Moves the view over its content, by a way in its own coordinates. Returns whether it could.
    bool scrollBy(QPointF way);

Q_SIGNALS:
    void zoomChanged();
    void minimumZoomChanged();
    void maximumZoomChanged();
    void angleChanged();
    void rotatableChanged();
    void centerChanged();
    void contentBoundsChanged();
    void movingChanged();

protected:
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    class Fingers;
    class Interruptions;

    bool check(bool isSound, const char *complaint);
    bool setLimit(qreal &limit, qreal zoom, const char *complaint);
    void checkLimits();
    qreal limited(qreal zoom) const;
    void moveContent(QPointF from, QPointF to, qreal factor, qreal degrees);
    void show(Camera camera);
    bool coast(QPointF way);
    bool stopCoasting();
    void updateMoving();

    Frame *m_content = nullptr;
    std::unique_ptr<Fingers> m_fingers;
    std::unique_ptr<Interruptions> m_interruptions;
    Fling m_fling;
    Camera m_camera;
    Camera m_announced;
    QRectF m_bounds;
    std::optional<QRectF> m_rectToFit; // until it has a size
    qreal m_minimumZoom = 0.1;
    qreal m_maximumZoom = 10;
    bool m_rotatable = false;
    bool m_moving = false;
    bool m_isAimed = false; // until then, the content's origin stays at the top left
};

} // namespace touchstage
