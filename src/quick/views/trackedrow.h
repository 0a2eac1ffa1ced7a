#pragma once

#include "modelrows.h"

namespace touchstage {

/// One row of a model, whatever its number becomes.
///
/// A model visits each of its QPersistentModelIndexes at every insertion or removal. So this is a
/// plain number that its owner keeps right, and is pinned only where that cannot be worked out.
class TrackedRow
{
public:
    TrackedRow(ModelRows &rows, int number) : m_rows(&rows), m_number(number) {}

    /// -1 once the row is gone.
    int number() const { return m_pinned ? m_pinned->row() : m_number; }
    QModelIndex index() const
    {
        if (m_rows)
            m_rows->noteProgress();
        if (m_pinned)
            return *m_pinned;
        return m_rows && m_number >= 0 ? m_rows->indexOf(m_number) : QModelIndex();
    }

    void setNumber(int number)
    {
        m_number = number;
        m_pinned.reset();
    }
    /// Has the model track it, until the next setNumber().
    void pin() { m_pinned = index(); }

private:
    QPointer<ModelRows> m_rows;
    int m_number;
    std::optional<QPersistentModelIndex> m_pinned;
};

} // namespace touchstage
