#include "roworder.h"

namespace touchstage {

RowOrder::RowOrder(int count) : m_count(count)
{
    m_slots.reserve(std::size_t(count) + 2 * pageSize);
    for (int start = 0; start < count || m_pages.empty(); start += pageSize) {
        const int page = addPage(int(m_pages.size()), start);
        m_sizes[page] = std::min(pageSize, count - start);
    }
}

OrderKey RowOrder::keyOf(int row) const
{
    const int page = m_pages[positionOf(row)];
    return keyAt(page, row - m_starts[page]);
}

void RowOrder::setZ(OrderKey key, qreal z)
{
    if (m_z.empty()) {
        if (z == 0)
            return;
        m_z.resize(m_slots.size());
        m_z[noRow] = -std::numeric_limits<qreal>::infinity();
    }
    m_z[key] = z;
}

OrderKey RowOrder::insert(int row, PackedRow *packed)
{
    int position = positionOf(row);
    if (const int full = m_pages[position]; m_sizes[full] == pageSize) {
        const int kept = row == m_count ? pageSize : pageSize / 2;
        moveTail(full, kept, addPage(position + 1, m_starts[full] + kept), packed);
        position = positionOf(row);
    }
    const int page = m_pages[position];
    const OrderKey key = keyAt(page, row - m_starts[page]);
    for (OrderKey to = keyAt(page, m_sizes[page]++); to > key; --to)
        move(to - 1, to, packed);
    shiftPagesAfter(position, 1);
    setSlot(key, noSlot);
    return key;
}

void RowOrder::remove(int row, PackedRow *packed)
{
    const int position = positionOf(row);
    const int page = m_pages[position];
    const OrderKey end = keyAt(page, --m_sizes[page]);
    for (OrderKey to = keyAt(page, row - m_starts[page]); to < end; ++to)
        move(to + 1, to, packed);
    shiftPagesAfter(position, -1);

    const int before = position > 0 ? m_pages[position - 1] : 0;
    if (before && m_sizes[before] + m_sizes[page] <= pageSize / 2)
        moveTail(page, 0, before, packed);
    if (m_sizes[page] == 0 && m_pages.size() > 1) {
        m_pages.erase(m_pages.begin() + position);
        m_freePages.push_back(page);
    }
}

// In m_pages, of the last page that starts at or before the row.
int RowOrder::positionOf(int row) const
{
    const auto startsBy = [this, row](int page) { return m_starts[page] <= row; };
    return int(std::partition_point(m_pages.begin(), m_pages.end(), startsBy) - m_pages.begin())
           - 1;
}

int RowOrder::addPage(int position, int start)
{
    if (m_freePages.empty()) {
        m_freePages.push_back(int(m_starts.size()));
        m_starts.push_back(0);
        m_sizes.push_back(0);
        m_slots.resize(m_starts.size() * pageSize, noSlot);
        m_z.resize(m_z.empty() ? 0 : m_slots.size());
    }
    const int page = m_freePages.back();
    m_freePages.pop_back();
    m_pages.insert(m_pages.begin() + position, page);
    m_starts[page] = start;
    return page;
}

void RowOrder::shiftPagesAfter(int position, int distance)
{
    m_count += distance;
    for (auto page = m_pages.begin() + position + 1; page != m_pages.end(); ++page)
        m_starts[*page] += distance;
}

void RowOrder::move(OrderKey from, OrderKey to, PackedRow *packed)
{
    const int slot = m_slots[to] = m_slots[from];
    if (slot != noSlot)
        packed[slot].key = to;
    if (!m_z.empty())
        m_z[to] = m_z[from];
}

// Appends the rows from that place on to the other page.
void RowOrder::moveTail(int page, int place, int toPage, PackedRow *packed)
{
    for (int from = place; from < m_sizes[page]; ++from)
        move(keyAt(page, from), keyAt(toPage, m_sizes[toPage]++), packed);
    m_sizes[page] = place;
}

} // namespace touchstage
