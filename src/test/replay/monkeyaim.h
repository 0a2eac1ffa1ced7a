#pragma once

#include "monkeystep.h"

#include <QtCore/QRandomGenerator>
#include <QtCore/QRectF>

class QQuickItem;
class QQuickWindow;

namespace touchstage {

/// Chooses the monkey's next step, by its seed and by what is on the screen.
class MonkeyAim
{
public:
    explicit MonkeyAim(quint32 seed) : m_random(seed) {}

    MonkeyStep next(const QQuickWindow &window, const MonkeyHands &hands);

private:
    struct Target
    {
        QQuickItem *item;
        QRectF area; // the part of it that is in sight
    };

    void survey(QQuickItem *item, QRectF sight);
    void noteShortcuts(const QObject &owner);
    void aim(MonkeyStep &step, const QQuickWindow &window);
    MonkeyStep::Kind chooseKind(const MonkeyHands &hands);
    QPointF pointIn(const QRectF &area);
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    template<typename List>
    auto anyOf(const List &list)
    {
        return list[m_random.bounded(int(list.size()))];
    }

    QRandomGenerator m_random;
    QList<Target> m_targets;
    QList<int> m_shortcuts;
};

} // namespace touchstage
