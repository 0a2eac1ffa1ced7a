// An ActorView creates its delegate once on trial, to learn which properties that requires.
#include "screen.h"
#include "suite.h"

class Trial : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theEngineEndsWithNothingHalfMade_data()
    {
        QTest::addColumn<QByteArray>("content");
        for (const char *content :
             {"Menu { MenuItem {} Menu { Action {} } }", "TabBar { TabButton {} }",
              "SwipeView { Item {} }", "DialogButtonBox { Button {} }"})
            QTest::newRow(content) << QByteArray(content);
    }

    void theEngineEndsWithNothingHalfMade()
    {
        QFETCH(const QByteArray, content);
        QTest::failOnWarning(QRegularExpression(".*"));
        touchstage::test::Screen screen(R"(Stage { property int made
            ActorView { id: view
                model: ListModel { ListElement { x: 0; y: 0; width: 80; height: 80; name: "a" } }
                delegate: Actor { required property string name; Component.onCompleted: made++
            )" + content + "} } }");
        QTRY_COMPARE(screen.run("view.itemAtIndex(0)?.name").toString(), "a");
        QCOMPARE(screen.run("made").toInt(), 1);
    }
};

TOUCHSTAGE_SUITE(Trial)
#include "tst_trial.moc"
