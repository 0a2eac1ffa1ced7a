#include "replay.h"
#include "suite.h"
#include "windowreplay.h"

#include <QtCore/QRegularExpression>
#include <QtTest/QTest>

/// The QML types do what cocos2d-x and libgdx were recorded doing, through real input events.
class WindowTraces : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const std::vector<Scenario> recordings = loadRecordings();
        QVERIFY2(!recordings.empty(), "found no cocos*.jsonl, scene*.jsonl or window*.jsonl");
        // A Stage lifts a modal above all of its content, which libgdx does not.
        std::copy_if(recordings.begin(), recordings.end(), std::back_inserter(m_scenarios),
                     [](const Scenario &scenario) { return !scenario.hasModal(); });
        qInfo("Replaying %zu scenarios, and leaving out %zu that have a modal window",
              m_scenarios.size(), recordings.size() - m_scenarios.size());
    }

    void matchesRecording_data() { addRows(m_scenarios); }
    void matchesRecording()
    {
        QFETCH(Scenario, scenario);
        QTest::failOnWarning(QRegularExpression("\\.qml|TouchStage"));
        const QString mismatch = replayOnWindow(m_platform, scenario);
        QVERIFY2(mismatch.isEmpty(), qPrintable(mismatch));
    }

private:
    Platform m_platform;
    std::vector<Scenario> m_scenarios;
};

TOUCHSTAGE_SUITE(WindowTraces)
#include "tst_traces_window.moc"
