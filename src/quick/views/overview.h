#pragma once

#include "boxlayer.h"
#include "rownodes.h"
#include "sight.h"

namespace touchstage {

/// Shows the rows that have no delegate as boxes: in one picture beneath the delegates, and in a
/// patch above each delegate that has higher rows on it.
class Overview
{
public:
    explicit Overview(QQuickItem &view) : m_view(view), m_base(new BoxLayer(&view, &view)) {}

    void paint(const RowTree &tree, const Sight &sight, const RowNodes::List &nodes,
               QQuickItem &holder);

private:
    QQuickItem &m_view;
    BoxLayer *m_base;
    QHash<const QQuickItem *, BoxLayer *> m_patches; // by the delegate beneath
    RowCanvas m_canvas;
};

} // namespace touchstage
