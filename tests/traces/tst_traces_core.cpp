#include "corereplay.h"
#include "replay.h"
#include "suite.h"

#include <QtTest/QTest>

/// The core does what cocos2d-x and libgdx were recorded doing.
class CoreTraces : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_scenarios = loadRecordings();
        QVERIFY2(!m_scenarios.empty(), "found no cocos*.jsonl, scene*.jsonl or window*.jsonl");
        qInfo("Replaying %zu scenarios", m_scenarios.size());
    }

    void matchesRecording_data() { addRows(m_scenarios); }
    void matchesRecording()
    {
        QFETCH(Scenario, scenario);
        const QString mismatch = replayOnCore(scenario);
        QVERIFY2(mismatch.isEmpty(), qPrintable(mismatch));
    }

private:
    std::vector<Scenario> m_scenarios;
};

TOUCHSTAGE_APPLESS_SUITE(CoreTraces)
#include "tst_traces_core.moc"
