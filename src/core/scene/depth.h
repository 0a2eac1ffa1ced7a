#pragma once

#include <touchstage/node.h>

namespace touchstage {

/// One level of a recursion over the tree, which stops well before the stack would.
class Depth
{
public:
    Depth() { ++levels(); }
    ~Depth() { --levels(); }
    Q_DISABLE_COPY_MOVE(Depth)

    static bool isExceeded()
    {
        if (levels() <= Node::maximumDepth)
            return false;
        thread_local bool warned = false;
        if (!std::exchange(warned, true))
            qWarning("TouchStage: nodes nested deeper than %d get no input", Node::maximumDepth);
        return true;
    }

private:
    static int &levels()
    {
        thread_local int count = 0;
        return count;
    }
};

} // namespace touchstage
