#pragma once

#include "doubletapguard.h"
#include "hover.h"
#include "walk.h"

namespace touchstage {

struct RouterState : RouteParts
{
    Hover hover;

    std::vector<std::shared_ptr<Walk>> fingers; // those that are down
    std::vector<int> arriving; // the ids of those that wait for older callbacks to finish
    std::vector<std::shared_ptr<Walk>> unusedWalks;
    std::vector<std::shared_ptr<Press>> keys;
    std::shared_ptr<Press> trackpad; // while it is pinching
    Touch lastLifted;

    DoubleTapGuard doubleTap;
    Handle<Node> guardLine;
    bool guarded = false;

    std::function<void(const Route &)> routeObserver;
    int nesting = 0;
};

/// One call that feeds input. It keeps the state alive, and limits re-entrancy.
class Dispatch
{
public:
    explicit Dispatch(std::shared_ptr<RouterState> state) : m_state(std::move(state))
    {
        ++m_state->nesting;
    }
    ~Dispatch() { --m_state->nesting; }
    Q_DISABLE_COPY_MOVE(Dispatch)

    RouterState *operator->() const { return m_state.get(); }
    RouterState &operator*() const { return *m_state; }

    bool isTooDeep() const
    {
        if (m_state->nesting <= Router::maximumNesting)
            return false;
        qWarning("TouchStage: input sent from handlers %d deep is refused", Router::maximumNesting);
        return true;
    }

private:
    std::shared_ptr<RouterState> m_state;
};

inline bool isFinite(QPointF point)
{
    return qIsFinite(point.x()) && qIsFinite(point.y());
}

} // namespace touchstage
