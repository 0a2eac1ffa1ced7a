#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

#include <vector>

namespace touchstage {

/// Keeps items from taking the focus by a press, without a signal or a broken binding.
class ClickFocusPause
{
public:
    void pause(QQuickItem *item);
    void resumeAll();

private:
    std::vector<std::pair<QPointer<QQuickItem>, int>> m_policies;
};

} // namespace touchstage
