#include "replay.h"

#include <QtTest/QTest>

QString Replay::run(const Scenario &scenario)
{
    const QJsonArray steps = scenario.json["steps"].toArray();
    if (steps.isEmpty())
        return scenario.name() + " has no steps";
    build(scenario.json);
    if (!m_refusal.isEmpty())
        return scenario.name() + ": " + m_refusal;

    for (qsizetype index = 0; index < steps.size(); ++index) {
        const QJsonObject recorded = steps[index].toObject();
        const QJsonObject input = inputOf(recorded);
        const QJsonObject actual = perform(input);
        const QString fault = m_refusal.isEmpty() ? differenceIn(recorded, actual) : m_refusal;
        if (!fault.isEmpty()) {
            return QString("%1, step %2 %3: %4")
                .arg(scenario.name(), QString::number(index + 1), toText(input), fault);
        }
    }
    const QString fault = differenceIn(scenario.json, outcome());
    return fault.isEmpty() ? fault : scenario.name() + ", after the last step: " + fault;
}

void addRows(const std::vector<Scenario> &scenarios)
{
    QTest::addColumn<Scenario>("scenario");
    for (const Scenario &scenario : scenarios)
        QTest::newRow(qPrintable(scenario.name())) << scenario;
}
