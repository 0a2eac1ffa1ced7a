#pragma once

#include "finger.h"

namespace touchstage {

/// Hides fingers from the stock items that must not hear of them.
///
/// Qt shows a press to pointer handlers even after an item has accepted it, and no event filter
/// sees that. So each such item wears a stand-in containmentMask that denies just the places where
/// those fingers are. No signal is emitted and no binding breaks.
class Veil
{
public:
    Veil();
    ~Veil();
    Q_DISABLE_COPY_MOVE(Veil)

    /// Hides the finger, where it now is, from the items in the window that it excludes.
    void hide(const std::shared_ptr<Finger> &finger, QQuickItem *root);
    /// Qt has listed its targets. Until then, masking an item that clips would hide its children.
    void tighten();
    void lift();
    /// Runs a query that must see the items as they are.
    void unveiled(const std::function<void()> &query);

private:
    class Mask;
    void drape(QQuickItem *item);
    bool denies(const QQuickItem *item, QPointF scenePosition) const;

    std::vector<std::shared_ptr<Finger>> m_fingers;
    std::vector<std::unique_ptr<Mask>> m_masks;
    std::vector<QPointer<QQuickItem>> m_waiting;
};

} // namespace touchstage
