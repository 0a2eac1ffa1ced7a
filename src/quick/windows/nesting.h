#pragma once

class QObject;

namespace touchstage {

/// Marks a call whose handlers may open a window again, so that those that do so for ever are
/// stopped before the stack overflows.
class Nesting
{
public:
    enum Call { Opening, Asking, Closing, Lifting, CallCount };
    static constexpr int maximum = 32; ///< Of each call, one inside the other.

    explicit Nesting(Call call);
    ~Nesting();
    Nesting(const Nesting &) = delete;
    Nesting &operator=(const Nesting &) = delete;

    /// Warns at the first refusal. All are then refused until the outermost call returns, or
    /// handlers that open twice would take 2^32 turns.
    static bool admits(const QObject *window, Call call);

private:
    Call m_call;
};

} // namespace touchstage
