#include "dice.h"
#include "properties.h"

#include <touchstage/scene.h>

#include <cmath>

using namespace touchstage;

namespace {

/// The topmost node that is `wanted` at the point, by trying every one.
Node *search(Node &node, QPointF point, bool (*wanted)(const Node &), HitMode mode)
{
    if (!node.isVisible()
        || (mode == HitMode::Touchable && node.touchable() == Touchable::Disabled))
        return nullptr;
    const std::vector<Node *> children = node.children();
    for (auto child = children.rbegin(); child != children.rend(); ++child) {
        if (node.clips() && !node.contains(point))
            break;
        if (Node *found = search(**child, (*child)->mapFromParent(point), wanted, mode))
            return found;
    }
    return wanted(node) && node.contains(point) ? &node : nullptr;
}

/// Clusters, huge and tiny nodes, and long thin ones.
QRectF unevenRect(Dice &dice)
{
    const double cluster = std::pow(100, dice.roll(4)) * (dice.roll(3) - 1);
    const auto length = [&] { return std::pow(10, dice.between(-2, 4)); };
    const double width = length();
    return {cluster + dice.between(-50, 50), cluster + dice.between(-50, 50), width,
            dice.oneIn(3) ? length() : width};
}

class UnevenScene
{
public:
    void change(Dice &dice)
    {
        if (m_nodes.empty() || dice.oneIn(3))
            return add(dice);
        const int index = dice.roll(m_nodes.size());
        Node &node = *m_nodes[index];
        switch (dice.roll(12)) {
        case 0:
            node.setGeometry(unevenRect(dice));
            break;
        case 1:
            node.setGeometry(node.geometry().translated(dice.between(-9, 9), 0.001));
            break;
        case 2:
            node.setRotation(dice.between(-180, 180));
            break;
        case 3:
            node.setScale(dice.oneIn(8) ? 0 : dice.between(-2, 4));
            break;
        case 4:
            node.toFront();
            break;
        case 5:
            node.toBack();
            break;
        case 6:
            node.setVisible(!dice.oneIn(3));
            break;
        case 7:
            node.setClips(!node.clips());
            break;
        case 8:
            node.setTouchable(Touchable(dice.roll(3)));
            break;
        case 9:
            node.setOpaque(!node.isOpaque());
            break;
        case 10:
            m_nodes.erase(m_nodes.begin() + index);
            break;
        default:
            place(node, dice);
        }
    }

    /// Tries a point in some node, often at its very edge.
    void compare(Dice &dice)
    {
        if (m_nodes.empty())
            return;
        const Node &node = *m_nodes[dice.roll(m_nodes.size())];
        const auto along = [&](qreal length) {
            return length * (dice.oneIn(2) ? dice.between(0, 1) : dice.roll(2) * 0.999999);
        };
        const QSizeF size = node.geometry().size();
        const QPointF point =
            node.stageTransform().map(QPointF{along(size.width()), along(size.height())});

        const auto any = [](const Node &) { return true; };
        const auto touchable = [](const Node &n) { return n.touchable() == Touchable::Enabled; };
        const auto opaque = [](const Node &n) { return n.isOpaque(); };
        Node &root = m_scene.root();
        RC_ASSERT(m_scene.hit(point) == search(root, point, touchable, HitMode::Touchable));
        RC_ASSERT(m_scene.hit(point, HitMode::Visible)
                  == search(root, point, any, HitMode::Visible));
        RC_ASSERT(m_scene.coverAt(point) == search(root, point, opaque, HitMode::Visible));
    }

private:
    void add(Dice &dice)
    {
        auto node = std::make_unique<Node>(unevenRect(dice));
        place(*node, dice);
        m_nodes.push_back(std::move(node));
    }

    /// Under the root, which makes it wide, or under the newest node, which makes it deep.
    void place(Node &node, Dice &dice)
    {
        Node *parent = &m_scene.root();
        if (!m_nodes.empty() && dice.oneIn(2))
            parent =
                dice.oneIn(2) ? m_nodes.back().get() : m_nodes[dice.roll(m_nodes.size())].get();
        if (!node.encloses(*parent))
            parent->addChild(node);
    }

    Scene m_scene;
    std::vector<std::unique_ptr<Node>> m_nodes;
};

} // namespace

bool checkIndex()
{
    return rc::check("the index finds what trying every node finds", [] {
        UnevenScene scene;
        for (Dice dice : *sequenceOf<Dice>(300)) {
            scene.change(dice);
            // Changes pile up between queries.
            for (int count = dice.oneIn(3) ? 3 : 0; count > 0; --count)
                scene.compare(dice);
        }
    });
}
