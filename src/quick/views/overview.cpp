#include "overview.h"

namespace touchstage {

void Overview::paint(const RowTree &tree, const Sight &sight, const RowNodes::List &nodes,
                     QQuickItem &holder)
{
    std::vector<std::pair<int, Actor *>> delegates;
    std::vector<int> leftOut;
    for (const std::shared_ptr<RowNode> &node : nodes) {
        const bool isShown = node->shownItem() && node->row() >= 0;
        const int slot = isShown ? tree.order().slotOf(tree.order().keyOf(node->row())) : -1;
        if (slot < 0)
            continue;
        leftOut.push_back(slot);
        if (node->shownItem()->parentItem() == &holder)
            delegates.emplace_back(slot, node->shownItem());
    }
    const PixelGrid grid = sight.grid();
    m_base->show({}, {}); // so that the new picture can have its memory
    paintBoxes(tree, grid, std::move(leftOut), m_canvas);

    const auto show = [&](BoxLayer &layer, const RowCanvas::Piece &piece) {
        layer.setSmooth(!sight.isUpright()); // or a turned picture would lose single pixels
        layer.show(piece.image, grid.rectOf({piece.position, piece.image.size()}));
    };
    if (m_canvas.isBlank())
        delegates.clear();
    std::sort(delegates.begin(), delegates.end(), [&tree](const auto &a, const auto &b) {
        return tree.order().isAbove(tree.atSlot(a.first).key, tree.atSlot(b.first).key);
    });
    QHash<const QQuickItem *, BoxLayer *> unused = std::exchange(m_patches, {});
    for (const auto &[slot, item] : delegates) {
        const PackedRow &row = tree.atSlot(slot);
        const RowCanvas::Piece piece = m_canvas.takeAbove(grid.pixelsOf(row.edges()), row.key);
        if (piece.image.isNull())
            continue;
        BoxLayer *patch =
            unused.contains(item) ? unused.take(item) : new BoxLayer(&holder, &m_view);
        m_patches.insert(item, patch);
        patch->setZ(tree.order().zOf(row.key));
        patch->stackAfter(item);
        show(*patch, piece);
    }
    qDeleteAll(unused);
    show(*m_base, m_canvas.takeRest());
}

} // namespace touchstage
