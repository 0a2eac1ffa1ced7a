// The peer: QGraphicsView with its BSP index, its savings switched on, and no labels from afar.
#include "subject.h"

#include <QCoreApplication>
#include <QGraphicsItem>
#include <QGraphicsView>

namespace touchstage::bench {

namespace {

class BoxItem : public QGraphicsItem
{
public:
    BoxItem(int row, int &clickedRow) : m_row(row), m_clickedRow(clickedRow) {}

    QRectF boundingRect() const override { return {0, 0, 40, 30}; }

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        constexpr qreal leastLabelledZoom = 0.4; // where an ActorView's delegates begin
        painter->fillRect(boundingRect(), Grid::colorOf(m_row));
        if (painter->worldTransform().m11() > leastLabelledZoom)
            painter->drawText(QPointF(1, 11), Grid::labelOf(m_row));
    }

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent *) override {}
    void mouseReleaseEvent(QGraphicsSceneMouseEvent *) override { m_clickedRow = m_row; }

private:
    int m_row;
    int &m_clickedRow;
};

class GraphicsViewSubject : public Subject
{
public:
    GraphicsViewSubject()
    {
        m_view.setOptimizationFlag(QGraphicsView::DontSavePainterState);
        m_view.setOptimizationFlag(QGraphicsView::DontAdjustForAntialiasing);
        m_view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_view.setTransformationAnchor(QGraphicsView::NoAnchor);
        m_view.setAlignment(Qt::AlignLeft | Qt::AlignTop);
        m_view.setFrameShape(QFrame::NoFrame);
        m_view.resize(size, size);
        m_view.show();
    }

    QWindow &window() override { return *m_view.windowHandle(); }
    QImage picture() override { return m_view.grab().toImage(); }
    int takeClickedRow() override { return std::exchange(m_clickedRow, -1); }

    void load(Grid &grid) override
    {
        const auto place = [this, &grid](const QModelIndex &index) {
            m_items[index.row()]->setPos(grid.rectOf(index.row()).topLeft());
        };
        m_scene.setSceneRect(0, 0, grid.extent(), grid.extent());
        for (int row = 0; row < grid.rowCount(); ++row) {
            m_items.push_back(new BoxItem(row, m_clickedRow));
            place(grid.index(row));
            m_scene.addItem(m_items.back());
        }
        QObject::connect(&grid, &Grid::dataChanged, &m_scene, place);
    }

    void look(QPointF corner, qreal zoom) override
    {
        m_view.setTransform(QTransform::fromScale(zoom, zoom));
        m_view.setSceneRect({corner, QSizeF(size - 1, size - 1) / zoom});
    }

    void drawFrame() override
    {
        m_view.viewport()->update();
        QCoreApplication::processEvents();
    }

private:
    QGraphicsScene m_scene;
    QGraphicsView m_view{&m_scene};
    std::vector<BoxItem *> m_items;
    int m_clickedRow = -1;
};

} // namespace

std::unique_ptr<Subject> graphicsViewSubject()
{
    return std::make_unique<GraphicsViewSubject>();
}

} // namespace touchstage::bench
