#pragma once

#include <touchstage/router.h>

#include <QtGui/QPolygonF>
#include <QtQuick/QQuickPaintedItem>

#include <deque>

/// A drawing board for many fingers, with a palette that floats on it. There is no Stage and no
/// child item: it feeds its own Router, and paints its own nodes.
class Board : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int strokeCount READ strokeCount NOTIFY changed FINAL)
    Q_PROPERTY(QColor ink READ ink NOTIFY changed FINAL)
    Q_PROPERTY(QRectF paletteRect READ paletteRect NOTIFY changed FINAL)

public:
    Board();

    int strokeCount() const { return int(m_pen.strokes.size()); }
    QColor ink() const { return m_pen.ink; }
    QRectF paletteRect() const { return m_palette.geometry(); }

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void changed();

protected:
    void touchEvent(QTouchEvent *event) override { feed(*event); }
    void mousePressEvent(QMouseEvent *event) override { feed(*event); }
    void mouseMoveEvent(QMouseEvent *event) override { feed(*event); }
    void mouseReleaseEvent(QMouseEvent *event) override { feed(*event); }
    void touchUngrabEvent() override { cancel(); }
    void mouseUngrabEvent() override { cancel(); }

private:
    /// Draws with each finger that the scene leaves.
    struct Pen : touchstage::TargetedDelegate
    {
        struct Stroke
        {
            std::optional<int> finger; ///< While it is being drawn.
            QColor ink;
            QPolygonF points;
        };

        void touchBegan(touchstage::Offer &offer) override;
        void touchMoved(const touchstage::Touch &touch) override;
        void touchEnded(const touchstage::Touch &touch) override;
        void touchCanceled(const touchstage::Touch &touch) override;
        std::vector<Stroke>::iterator strokeOf(const touchstage::Touch &touch);

        QColor ink;
        std::vector<Stroke> strokes;
    };

    /// A round node that gives the pen its colour.
    class Swatch : public touchstage::Node
    {
    public:
        Swatch(const QRectF &geometry, const QColor &color, Pen &pen);

        QColor color() const { return m_picker.color; }
        bool contains(QPointF point) const override;

    private:
        struct Picker : touchstage::Listener
        {
            void hear(touchstage::Event &event) override;

            QColor color;
            Pen *pen = nullptr;
        } m_picker;
    };

    void feed(const QPointerEvent &event);
    void cancel();

    touchstage::Router m_router;
    Pen m_pen;
    touchstage::Window m_palette{{30, 30, 264, 108}};
    std::deque<Swatch> m_swatches;
};
