#pragma once

#include <touchstage/route.h>

#include <QtQuick/QQuickItem>

#include <functional>

// Searches that find items in the order in which Qt delivers to them.
namespace touchstage {

enum class Input { Press, Hover };

/// Walks over the items in the order of Qt's own delivery, until `visit` returns false.
struct Search
{
    enum class Scope { Reachable, Everything };

    QPointF scenePosition;
    Input input;
    Scope scope;
    std::function<bool(QQuickItem *, Verdict)> visit;

    /// Returns false if `visit` has.
    bool run(QQuickItem *root) const;
    bool enter(QQuickItem *item, QPointF pointInParent, Verdict state, int depth) const;
};

using Items = QVarLengthArray<QQuickItem *, 16>;

/// The items that Qt would offer a press to at a point of the window, from top to bottom.
Items itemsAt(QQuickItem *root, QPointF scenePosition);
/// Whether any item takes hover or has a pointer handler, wherever it is.
bool hasHoverItem(const QQuickItem *root);
/// Whether any stock item or handler takes or filters presses, wherever it is.
bool hasStockItem(const QQuickItem *root);
/// Whether any stock item or handler in the window could hear of a press there.
bool hasStockAt(QQuickItem *root, QPointF scenePosition);
/// Whether Qt could offer a press at that point of the Stage to anything after all that is in it.
bool hasTargetBehind(QQuickItem *stage, QPointF point);

} // namespace touchstage
