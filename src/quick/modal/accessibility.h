#pragma once

#include "stage/stagehost.h"

namespace touchstage {

/// From now on, what is inside the blocker leaves the accessibility tree whenever that is shut.
void concealWhileShut(InputBlocker *blocker);

/// Takes the blocked items outside a Stage, where there is no blocker, out of the tree one by one.
class Concealment
{
public:
    Concealment() = default;
    ~Concealment() { reveal(); }
    Q_DISABLE_COPY_MOVE(Concealment)

    void update(const StageHost &host, const std::function<bool(const QQuickItem *)> &isBlocked);
    void reveal();

private:
    QList<QPointer<QObject>> m_concealed;
};

} // namespace touchstage
