#pragma once

#include "packedrow.h"

#include <vector>

namespace touchstage {

/// The model's rows in their order, with the z of each and its slot in a RowTree.
///
/// Rows are kept in pages, and a key is a page and a place in it. An insertion or a removal
/// therefore changes the keys of one page, and not the numbers of a million rows.
class RowOrder
{
public:
    /// Is beneath every row.
    static constexpr OrderKey noRow = 0;
    static constexpr int noSlot = -1;

    explicit RowOrder(int count = 0);

    int count() const { return m_count; }
    OrderKey keyOf(int row) const;
    /// The same, until the first insertion or removal.
    static OrderKey firstKeyOf(int row) { return keyAt(1, row); }
    int rowOf(OrderKey key) const { return m_starts[key / pageSize] + int(key % pageSize); }

    int slotOf(OrderKey key) const { return m_slots[key]; }
    void setSlot(OrderKey key, int slot) { m_slots[key] = slot; }
    qreal zOf(OrderKey key) const { return m_z.empty() ? 0 : m_z[key]; }
    void setZ(OrderKey key, qreal z);
    /// Whether the first is painted after the second.
    bool isAbove(OrderKey first, OrderKey second) const
    {
        if (!m_z.empty() && m_z[first] != m_z[second])
            return m_z[first] > m_z[second];
        return rowOf(first) > rowOf(second);
    }

    /// Both write the keys that change into `packed`, by slot. A new row has no slot.
    OrderKey insert(int row, PackedRow *packed);
    void remove(int row, PackedRow *packed);

private:
    static constexpr int pageSize = 512;

    static OrderKey keyAt(int page, int place) { return OrderKey(page * pageSize + place); }
    int positionOf(int row) const;
    int addPage(int position, int start);
    void shiftPagesAfter(int position, int distance);
    void move(OrderKey from, OrderKey to, PackedRow *packed);
    void moveTail(int page, int place, int toPage, PackedRow *packed);

    int m_count = 0;
    std::vector<int> m_pages; // in the order of their rows
    std::vector<int> m_freePages;
    // By page. Page 0 holds only noRow.
    std::vector<int> m_starts{-1};
    std::vector<int> m_sizes{1};
    // By key.
    std::vector<int> m_slots;
    std::vector<qreal> m_z; // empty while every z is 0
};

} // namespace touchstage
