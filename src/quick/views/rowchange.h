#pragma once

#include <algorithm>
#include <limits>

namespace touchstage {

/// A change of a model's top-level rows.
struct RowChange
{
    enum class Kind { Insertion, Removal, Move, Other };

    Kind kind;
    int first = 0;
    int count = 0;
    int to = 0; ///< Of a move: the first row's number afterwards.

    // These have no answer for Kind::Other.

    /// The rows from start() up to end() get another number, or go.
    int start() const { return kind == Kind::Move ? std::min(first, to) : first; }
    int end() const
    {
        return kind == Kind::Move ? std::max(first, to) + count : std::numeric_limits<int>::max();
    }
    /// For one of those rows. It is -1 if the row goes.
    int numberAfter(int row) const
    {
        if (kind == Kind::Insertion || row < first)
            return row + count;
        if (row >= first + count)
            return row - count;
        return kind == Kind::Move ? row - first + to : -1;
    }
};

} // namespace touchstage
