#include "corereplay.h"
#include "replay.h"
#include "suite.h"

#include <QtTest/QTest>

namespace {

/// Gives each case of a defects.json the outputs in the ours.json beside it. A case that breaks no
/// promise may have none.
std::vector<Scenario> withOurOutputs(const QJsonArray &cases, const QJsonValue &ours)
{
    std::vector<Scenario> scenarios;
    for (const QJsonValue defect : cases) {
        const QJsonValue outputs = ours[defect["name"].toString()];
        const bool breaksPromise =
            !defect["breaks"].toArray().isEmpty() || !defect["promise"].toString().isEmpty();
        if (!breaksPromise && outputs.isUndefined())
            continue;

        QJsonArray steps;
        for (const QJsonValue recorded : defect["steps"].toArray()) {
            QJsonObject step = outputs["steps"][steps.size()].toObject();
            if (step.isEmpty())
                qFatal("ours.json lacks a step of %s", qPrintable(defect["name"].toString()));
            const QJsonObject input = inputOf(recorded.toObject());
            for (auto field = input.begin(); field != input.end(); ++field)
                step.insert(field.key(), field.value());
            steps.append(step);
        }
        QJsonObject json = defect.toObject();
        json["steps"] = steps;
        json["finalOrder"] = outputs["finalOrder"];
        scenarios.push_back({json});
    }
    return scenarios;
}

} // namespace

/// Where cocos2d-x and libgdx break a promise or surprise, the core does what ours.json says.
class Defects : public QObject
{
    Q_OBJECT

private slots:
    void isNotInherited_data()
    {
        auto scenarios =
            withOurOutputs(loadData("cocos/defects.json").toArray(), loadData("cocos/ours.json"));
        const auto more = withOurOutputs(loadData("scene2d/defects.json")["cases"].toArray(),
                                         loadData("scene2d/ours.json"));
        scenarios.insert(scenarios.end(), more.begin(), more.end());
        addRows(scenarios);
    }

    void isNotInherited()
    {
        QFETCH(Scenario, scenario);
        const QString mismatch = replayOnCore(scenario);
        QVERIFY2(mismatch.isEmpty(), qPrintable(mismatch));
    }
};

TOUCHSTAGE_APPLESS_SUITE(Defects)
#include "tst_defects.moc"
