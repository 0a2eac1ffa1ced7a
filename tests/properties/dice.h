#pragma once

#include <cstdint>
#include <ostream>

/// The choices of one step of a property, all of which follow from one number.
struct Dice
{
    static Dice fromBits(std::uint64_t bits) { return {bits}; }

    /// From 0 to count - 1.
    int roll(std::size_t count)
    {
        state = state * 6364136223846793005U + 1442695040888963407U;
        return int((state >> 33U) % count);
    }
    double between(double low, double high) { return low + (high - low) * roll(1000001) / 1e6; }
    bool oneIn(int count) { return roll(count) == 0; }

    std::uint64_t state;
};

inline std::ostream &operator<<(std::ostream &stream, const Dice &dice)
{
    return stream << dice.state;
}
