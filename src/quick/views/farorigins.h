#pragma once

#include "items/frame.h"

#include <QtCore/QSet>

#include <memory>

namespace touchstage {

/// Has what lies far from an item's origin drawn in its exact place.
///
/// The renderer's matrices hold floats, which at 10^9 are 64 apart. After each synchronization this
/// rewrites them from the items' own doubles, so that an item which is far off the window has its
/// children drawn about an origin near the window. The items themselves do not change.
class FarOrigins : public Frame
{
    Q_OBJECT

public:
    /// Looks after the item's children, for as long as it is in its present window.
    static void watch(QQuickItem &item);

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;

private:
    class Anchor;
    struct Pass;

    explicit FarOrigins(QQuickWindow &window);
    void rewrite();

    QList<QPointer<QQuickItem>> m_watched;
    QList<QPointer<QQuickItem>> m_shifted; // at the last frame
    std::shared_ptr<QSGNode *> m_anchor = std::make_shared<QSGNode *>();
};

} // namespace touchstage
