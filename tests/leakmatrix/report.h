#pragma once

#include "verdict.h"

#include <QJsonArray>
#include <QMap>

namespace touchstage::test {

// Prints results as they come, and sums them up.
class Report
{
public:
    enum class Listing { Faults, EveryCell };

    explicit Report(Listing listing) : m_listing(listing) {}

    void add(const QString &cell, const Result &result);
    void printSummary() const;
    // Throws std::runtime_error if the file cannot be written.
    void writeJson(const QString &path) const;
    bool passed() const { return failing() == 0 && conclusive(); }

private:
    int count(Verdict verdict) const { return m_counts.value(verdict); }
    int failing() const;
    int valid() const { return failing() + count(Verdict::Ok); }
    bool conclusive() const;

    Listing m_listing;
    QMap<Verdict, int> m_counts;
    QJsonArray m_cells;
};

} // namespace touchstage::test
