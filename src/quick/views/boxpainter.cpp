#include "boxpainter.h"

#include "coverage.h"

namespace touchstage {

namespace {

struct PixelSpan
{
    int first;
    int last;
};

// Rounds down. What is far off the grid, or at NaN, comes to lie just off it.
int pixelAt(qreal position, int length)
{
    return int(std::min(std::max(qreal(-2), position), qreal(length + 1)) + 2) - 2;
}

PixelSpan spanOf(qreal from, qreal to, qreal leastSize, int length)
{
    const qreal inset = std::min(leastSize, qreal(1)) / 2;
    const int first = pixelAt(from + inset, length);
    const int last = std::max(first, pixelAt(to - inset, length));
    return {std::max(first, 0), std::min(last, length - 1)};
}

qint64 areaOf(const QRect &pixels)
{
    return qint64(pixels.width()) * pixels.height();
}

// Rows that lie side by side are drawn as they come. Those that pile up are drawn from the top
// down, so that most turn out to be hidden.
class BoxPainter
{
public:
    BoxPainter(const RowTree &tree, const PixelGrid &grid, std::vector<int> leftOut,
               RowCanvas &canvas)
        : m_tree(tree),
          m_grid(grid),
          m_leftOut(std::move(leftOut)),
          m_canvas(canvas),
          m_scale(std::max(grid.scaleX, grid.scaleY)),
          m_coverage(grid.size),
          m_pixelsToBlend(mostLayersBlended * areaOf({{}, grid.size}))
    {
        std::sort(m_leftOut.begin(), m_leftOut.end());
    }

    void paint()
    {
        enqueue(m_tree.root());
        while (!m_queue.empty()) {
            std::pop_heap(m_queue.begin(), m_queue.end(), isLower);
            const Pending next = m_queue.back();
            m_queue.pop_back();
            if (!m_coverage.covers(next.pixels))
                next.branch ? open(next) : drawOnPile(next);
        }
        std::sort(m_translucent.begin(), m_translucent.end(), isLower);
        for (const Pending &box : m_translucent)
            m_canvas.blend(box.pixels, *box.row);
    }

private:
    using Branch = RowTree::Branch;
    using Visit = RowTree::Visit;

    // A row, or a branch with its topmost row.
    struct Pending
    {
        qreal z;
        int number;
        QRect pixels;
        const PackedRow *row;
        const Branch *branch = nullptr;
        qreal density = 0; // rows a pixel around the branch, where its neighbours reach too
    };
    static constexpr auto isLower = [](const Pending &a, const Pending &b) {
        return a.z != b.z ? a.z < b.z : a.number < b.number;
    };

    // Past either limit a translucent row replaces those beneath it, as an opaque one does.
    static constexpr std::size_t mostRowsBlended = 50'000;
    static constexpr int mostLayersBlended = 16;

    Pending pending(const QRect &pixels, const PackedRow &row) const
    {
        return {m_tree.order().zOf(row.key), m_tree.order().rowOf(row.key), pixels, &row};
    }
    QRect pixelsOf(const Branch &branch) const
    {
        return m_grid.pixelsWithin(branch.bounds, {branch.leastWidth, branch.leastHeight});
    }
    bool leavesOutAny(int first, int count) const
    {
        const auto next = std::lower_bound(m_leftOut.begin(), m_leftOut.end(), first);
        return next != m_leftOut.end() && *next < first + count;
    }
    bool isDrawn(int slot) const { return m_tree.atSlot(slot).color && !leavesOutAny(slot, 1); }
    bool replaces(const PackedRow &row) const
    {
        return qAlpha(row.color) == 255 || m_pixelsToBlend < 0;
    }

    // Piles

    void enqueue(const Pending &next)
    {
        if (next.pixels.isEmpty() || m_coverage.covers(next.pixels))
            return;
        m_queue.push_back(next);
        std::push_heap(m_queue.begin(), m_queue.end(), isLower);
    }

    void enqueue(const Branch &branch, qreal density = 0)
    {
        const QRect pixels = branch.count > 0 ? pixelsOf(branch) : QRect();
        if (pixels.isEmpty())
            return;
        Pending next = pending(pixels, m_tree.atSlot(branch.top));
        next.branch = &branch;
        next.density = std::max(density, densityOf(branch, pixels));
        enqueue(next);
    }

    static qreal densityOf(const Branch &branch, const QRect &pixels)
    {
        return branch.count / qreal(areaOf(pixels));
    }

    // Whether the queue is likely to cost less than filling each row. Costs are in pixels filled.
    bool isPile(const Branch &branch, const QRect &pixels, qreal density) const
    {
        constexpr qreal costOfQueuing = 200;
        constexpr qreal layersToCover = 10;
        const qreal size = branch.largest * m_scale;
        const qreal rowArea =
            std::min(size, qreal(pixels.width())) * std::min(size, qreal(pixels.height()));
        const qreal layers = density * rowArea;
        return size > 1 && layers > 2
               && rowArea > costOfQueuing * std::min(layersToCover / layers, qreal(1));
    }

    void open(const Pending &next)
    {
        const Branch &branch = *next.branch;
        if (!isPile(branch, next.pixels, next.density)) {
            m_tree.walk(
                branch, [this](const Branch &inner) { return enter(inner); },
                [this](const Branch &leaf) { drawLeaf(leaf); });
        } else if (branch.isLeaf()) {
            for (int slot = branch.first; slot < branch.first + branch.count; ++slot) {
                if (const PackedRow &row = m_tree.atSlot(slot); isDrawn(slot))
                    enqueue(pending(m_grid.pixelsOf(row.edges()), row));
            }
        } else {
            enqueue(m_tree.childrenOf(branch)[0], next.density);
            enqueue(m_tree.childrenOf(branch)[1], next.density);
        }
    }

    void drawOnPile(const Pending &box)
    {
        if (!replaces(*box.row))
            return draw(box.pixels, *box.row);
        m_canvas.prepare(box.pixels);
        m_coverage.cover(box.pixels, [&](const QRect &line) { m_canvas.fill(line, *box.row); });
    }

    // Rows side by side

    Visit enter(const Branch &branch)
    {
        const QRect pixels = pixelsOf(branch);
        if (pixels.isEmpty())
            return Visit::Skip;
        if (pixels.width() <= 2 && pixels.height() <= 2 && branch.count > areaOf(pixels)
            && isDrawn(branch.top)) {
            draw(pixels, m_tree.atSlot(branch.top));
            return Visit::Skip;
        }
        if (branch.largest * m_scale <= 1 && branch.isLeaf()
            && !leavesOutAny(branch.first, branch.count)) {
            m_canvas.prepare(pixels);
            plotLeaf(branch);
            return Visit::Skip;
        }
        // A pile may lie among them.
        if (branch.count > 100 && isPile(branch, pixels, densityOf(branch, pixels))) {
            enqueue(branch);
            return Visit::Skip;
        }
        return Visit::AnyOrder;
    }

    void drawLeaf(const Branch &leaf)
    {
        for (int slot = leaf.first; slot < leaf.first + leaf.count; ++slot) {
            if (isDrawn(slot))
                draw(m_grid.pixelsOf(m_tree.atSlot(slot).edges()), m_tree.atSlot(slot));
        }
    }

    // The same, for rows of one pixel each.
    void plotLeaf(const Branch &leaf)
    {
        const PixelGrid grid = m_grid;
        const PackedRow *first = &m_tree.atSlot(leaf.first);
        for (const PackedRow *row = first, *end = first + leaf.count; row != end; ++row) {
            const qreal x = (row->x - grid.origin.x() + row->width / 2) * grid.scaleX;
            const qreal y = (row->y - grid.origin.y() + row->height / 2) * grid.scaleY;
            if (!(x >= 0 && y >= 0 && x < grid.size.width() && y < grid.size.height()
                  && row->color))
                continue;
            if (replaces(*row))
                m_canvas.plot(int(x), int(y), *row);
            else
                draw(QRect(int(x), int(y), 1, 1), *row);
        }
    }

    void draw(const QRect &pixels, const PackedRow &row)
    {
        if (pixels.isEmpty())
            return;
        m_canvas.prepare(pixels);
        if (replaces(row))
            return m_canvas.fill(pixels, row);
        m_translucent.push_back(pending(pixels, row));
        m_pixelsToBlend -= areaOf(pixels);
        if (m_pixelsToBlend >= 0 && m_translucent.size() <= mostRowsBlended)
            return;
        m_pixelsToBlend = -1;
        for (const Pending &box : std::exchange(m_translucent, {}))
            m_canvas.fill(box.pixels, *box.row);
    }

    const RowTree &m_tree;
    const PixelGrid &m_grid;
    std::vector<int> m_leftOut;
    RowCanvas &m_canvas;
    const qreal m_scale;
    std::vector<Pending> m_queue; // a heap, with the topmost in front
    Coverage m_coverage;          // by rows above all that are still to be drawn
    std::vector<Pending> m_translucent;
    qint64 m_pixelsToBlend;
};

} // namespace

QRect PixelGrid::pixelsOf(const Edges &box) const
{
    return pixelsWithin(box, {box.right - box.left, box.bottom - box.top});
}

QRect PixelGrid::pixelsWithin(const Edges &bounds, QSizeF leastSize) const
{
    const PixelSpan x =
        spanOf((bounds.left - origin.x()) * scaleX, (bounds.right - origin.x()) * scaleX,
               leastSize.width() * scaleX, size.width());
    const PixelSpan y =
        spanOf((bounds.top - origin.y()) * scaleY, (bounds.bottom - origin.y()) * scaleY,
               leastSize.height() * scaleY, size.height());
    return {QPoint(x.first, y.first), QPoint(x.last, y.last)};
}

QRectF PixelGrid::rectOf(const QRect &pixels) const
{
    return {origin.x() + pixels.x() / scaleX, origin.y() + pixels.y() / scaleY,
            pixels.width() / scaleX, pixels.height() / scaleY};
}

void paintBoxes(const RowTree &tree, const PixelGrid &grid, std::vector<int> leftOut,
                RowCanvas &canvas)
{
    canvas.begin(tree.order(), grid.size);
    BoxPainter(tree, grid, std::move(leftOut), canvas).paint();
}

} // namespace touchstage
