#pragma once

#include <QtCore/QRect>
#include <QtCore/QtAlgorithms>

#include <vector>

namespace touchstage {

/// Which pixels of a picture are covered, at a bit each.
class Coverage
{
public:
    explicit Coverage(QSize size) : m_wordsPerLine(size.width() / 64 + 1), m_lines(size.height()) {}

    bool covers(const QRect &pixels) const
    {
        if (m_words.empty())
            return false;
        for (int word = pixels.left() / 64; word <= pixels.right() / 64; ++word) {
            const quint64 *column = &m_words[std::size_t(word) * m_lines];
            quint64 covered = ~quint64(0);
            for (int y = pixels.top(); y <= pixels.bottom(); ++y)
                covered &= column[y];
            if (bitsOf(pixels, word) & ~covered)
                return false;
        }
        return true;
    }

    /// Covers the pixels, and calls `fill` with parts of lines around all that were bare.
    template<typename Fill>
    void cover(const QRect &pixels, const Fill &fill)
    {
        m_words.resize(std::size_t(m_wordsPerLine) * m_lines);
        for (int word = pixels.left() / 64; word <= pixels.right() / 64; ++word) {
            quint64 *column = &m_words[std::size_t(word) * m_lines];
            const quint64 bits = bitsOf(pixels, word);
            for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
                const quint64 bare = bits & ~column[y];
                if (!bare)
                    continue;
                column[y] |= bare;
                fill(QRect(QPoint(word * 64 + int(qCountTrailingZeroBits(bare)), y),
                           QPoint(word * 64 + 63 - int(qCountLeadingZeroBits(bare)), y)));
            }
        }
    }

private:
    static quint64 bitsOf(const QRect &pixels, int word)
    {
        const int first = std::max(pixels.left() - word * 64, 0);
        const int last = std::min(pixels.right() - word * 64, 63);
        return (~quint64(0) << first) & (~quint64(0) >> (63 - last));
    }

    int m_wordsPerLine;
    int m_lines;
    std::vector<quint64> m_words; // column by column; empty while none is covered
};

} // namespace touchstage
