#include "report.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>
#include <cstdio>
#include <stdexcept>

namespace touchstage::test {

void Report::add(const QString &cell, const Result &result)
{
    static constexpr std::array verdicts{"ok", "leak", "stuck", "dead", "invalid"};
    const char *verdict = verdicts.at(std::size_t(result.verdict));
    ++m_counts[result.verdict];
    m_cells.append(QJsonObject{{"cell", cell}, {"verdict", verdict}, {"detail", result.detail}});
    if (result.verdict != Verdict::Ok || m_listing == Listing::EveryCell)
        std::printf("%-8s%-58s%s\n", verdict, qPrintable(cell), qPrintable(result.detail));
}

void Report::printSummary() const
{
    std::printf("Qt %s: %d invalid cells not counted%s\n", qVersion(), count(Verdict::Invalid),
                conclusive() ? "" : "; too few valid cells to conclude anything");
    std::printf("%d of %d cells fail (%d leak, %d stuck, %d dead)\n", failing(), valid(),
                count(Verdict::Leak), count(Verdict::Stuck), count(Verdict::Dead));
}

void Report::writeJson(const QString &path) const
{
    const QJsonObject json{
        {"qt", qVersion()}, {"failing", failing()}, {"valid", valid()}, {"cells", m_cells}};
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(json).toJson()) < 0)
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
}

int Report::failing() const
{
    return count(Verdict::Leak) + count(Verdict::Stuck) + count(Verdict::Dead);
}

bool Report::conclusive() const
{
    constexpr double minimumValid = 0.9; // below this share of valid cells a run proves nothing
    return valid() > 0 && valid() >= minimumValid * double(m_cells.size());
}

} // namespace touchstage::test
