#include "monkeyaim.h"

#include "arrivals.h"
#include "items/itemtree.h"
#include "qt/shortcuts.h"

#include <touchstage/detail/driving.h>
#include <touchstage/inspection.h>

#include <QtQuick/QQuickWindow>

#include <array>
#include <cmath>

namespace touchstage {

MonkeyStep MonkeyAim::next(const QQuickWindow &window, const MonkeyHands &hands)
{
    using Kind = MonkeyStep::Kind;
    m_targets.clear();
    m_shortcuts.clear();
    noteShortcuts(window);
    survey(window.contentItem(), QRectF({}, window.size()));

    MonkeyStep step;
    step.kind = chooseKind(hands);
    aim(step, window);
    if (step.kind == Kind::Press) {
        while (hands.fingers().contains(step.which))
            ++step.which;
    } else if (step.kind == Kind::Move || step.kind == Kind::Release) {
        step.which = anyOf(hands.fingers());
    } else if (step.kind == Kind::Click) {
        step.which = anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton,
                                      Qt::RightButton, Qt::MiddleButton});
    } else if (step.kind == Kind::Wheel) {
        step.which = anyOf(std::array{-3, -1, 1, 3});
    } else if (step.kind == Kind::Key) {
        constexpr std::array usual = {
            Qt::Key_Tab,    Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Space,    Qt::Key_Space,
            Qt::Key_Return, Qt::Key_Escape, Qt::Key_Up,      Qt::Key_Down,     Qt::Key_Left,
            Qt::Key_Right,  Qt::Key_A,      Qt::Key_1,       Qt::Key_Backspace};
        step.which = !m_shortcuts.isEmpty() && chance(30) ? anyOf(m_shortcuts) : anyOf(usual);
    }
    // Mostly long enough for a dialog to come and for a double tap to be over.
    step.pause = chance(hands.isIdle() && step.kind != Kind::Press ? 65 : 20) ? 600
                 : chance(50)                                                 ? 100
                                                                              : 0;
    return step;
}

MonkeyStep::Kind MonkeyAim::chooseKind(const MonkeyHands &hands)
{
    using Kind = MonkeyStep::Kind;
    const int fingers = int(hands.fingers().size());
    const int idleMouse = hands.isMouseDown() ? 0 : 1;
    const std::pair<Kind, int> weights[] = {
        {Kind::Tap, 22},
        {Kind::DoubleTap, 8},
        {Kind::LongPress, 3},
        {Kind::Drag, 5},
        {Kind::Flick, 3},
        {Kind::Pinch, 3},
        {Kind::Press, fingers < MonkeyHands::restingFingers ? 11 : 0},
        {Kind::Move, 8 * fingers},
        {Kind::Release, 18 * fingers},
        {Kind::MousePress, 3 * idleMouse},
        {Kind::MouseRelease, 30 * (1 - idleMouse)},
        {Kind::Cancel, hands.isIdle() ? 0 : 10},
        {Kind::Click, 10 * idleMouse},
        {Kind::DoubleClick, 2 * idleMouse},
        {Kind::Hover, idleMouse ? 3 : 15},
        {Kind::Wheel, 5},
        {Kind::Key, 12},
    };
    int total = 0;
    for (const auto &[kind, weight] : weights)
        total += weight;
    int left = m_random.bounded(total);
    for (const auto &[kind, weight] : weights) {
        if ((left -= weight) < 0)
            return kind;
    }
    Q_UNREACHABLE();
}

// What is blocked or disabled gets its share, since that is where leaks show.
void MonkeyAim::aim(MonkeyStep &step, const QQuickWindow &window)
{
    const QRectF whole({}, window.size());
    QList<Target> choice = m_targets;
    if (chance(65)) {
        choice.removeIf([&](const Target &target) {
            return !target.item->isEnabled() || isBlockedIn(window, target.item);
        });
    }
    if (choice.isEmpty() || chance(8)) {
        step.at = pointIn(whole);
    } else {
        const Target target = anyOf(choice);
        step.at = pointIn(target.area);
        step.target = describe(declaredObjectOf(target.item));
    }
    constexpr qreal reach = 120;
    const QRectF nearby(step.at - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    step.to = pointIn(!m_targets.isEmpty() && chance(30) ? anyOf(m_targets).area : nearby & whole);
}

QPointF MonkeyAim::pointIn(const QRectF &area)
{
    const qreal x = area.left() + area.width() * (0.05 + m_random.bounded(0.9));
    const qreal y = area.top() + area.height() * (0.05 + m_random.bounded(0.9));
    return {std::floor(x), std::floor(y)};
}

// An item with very many children is one target.
void MonkeyAim::survey(QQuickItem *item, QRectF sight)
{
    constexpr int mostChildren = 500;
    if (!item->isVisible())
        return;
    const QRectF area = item->mapRectToScene(item->boundingRect()) & sight;
    const QList<QQuickItem *> children = item->childItems();
    if (children.size() > mostChildren) {
        m_targets.append({item, area.isEmpty() ? sight : area});
        return;
    }
    const bool hearsMouse = item->acceptHoverEvents() && !isStructure(item);
    if (!area.isEmpty() && (takesPresses(item) || hearsMouse) && !isA(item, Stock::Overlay))
        m_targets.append({item, area});
    noteShortcuts(*item);
    sight = clippedBy(item, sight);
    for (QQuickItem *child : children) {
        if (!sight.isEmpty())
            survey(child, sight);
    }
}

void MonkeyAim::noteShortcuts(const QObject &owner)
{
    for (const QObject *child : owner.children()) {
        const QList<QKeySequence> sequences = shortcutKeysOf(child);
        for (const QKeySequence &keys : sequences)
            m_shortcuts.append(keys[0].toCombined());
    }
}

} // namespace touchstage
