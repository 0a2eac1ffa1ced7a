#pragma once

#include <touchstage/node.h>

namespace touchstage {

/// One level of a recursion over the tree, which stops well before the stack would.
class Depth
{
public:
    Depth() { ++m_levels; }
    ~Depth() { --m_levels; }
    Q_DISABLE_COPY_MOVE(Depth)

    bool isExceeded() const
    {
        if (m_levels <= Node::maximumDepth)
            return false;
        thread_local bool warned = false;
        if (!std::exchange(warned, true))
            qWarning("TouchStage: nodes nested deeper than %d get no input", Node::maximumDepth);
        return true;
    }

private:
    static inline thread_local int levelsOfThread = 0;
    int &m_levels = levelsOfThread;
};

} // namespace touchstage
