// The life of a finger, and who should have Qt's grab on it.
#include "../../src/quick/pointers/fingerstate.h"
#include "suite.h"

#include <QTest>

class FingerStateTest : public QObject
{
    Q_OBJECT

    using State = touchstage::FingerState;
    using Facts = touchstage::GrabFacts;
    using Due = touchstage::GrabDue;

private Q_SLOTS:
    void eachTransitionLeadsWhereItShould_data()
    {
        QTest::addColumn<QString>("after");
        // From Searching, Deferred, Ours, Covered, stolen (X), Qt's and Ended. A dash cannot
        // happen.
        QTest::newRow("Offered") << "SSOCXSE";
        QTest::newRow("Delayed") << "DD---DE";
        QTest::newRow("TakenByStage") << "OOOOOOE";
        QTest::newRow("StoppedByCover") << "CCCCCCE";
        QTest::newRow("OfferOver") << "QDOCXQE";
        QTest::newRow("TakenByThief") << "--XX--E";
        QTest::newRow("TheftReported") << "----Q-E";
        QTest::newRow("CoverChanged") << "SQOOXQE";
        QTest::newRow("Lifted") << "EEEEEEE";
    }

    void eachTransitionLeadsWhereItShould()
    {
        const QString letters = "SDOCXQE";
        const QByteArrayList transitions = {"Offered",        "Delayed",      "TakenByStage",
                                            "StoppedByCover", "OfferOver",    "TakenByThief",
                                            "TheftReported",  "CoverChanged", "Lifted"};
        const auto transition =
            touchstage::FingerTransition(transitions.indexOf(QTest::currentDataTag()));
        QString after;
        for (int state = 0; state < letters.size(); ++state) {
            const std::optional<State> next = touchstage::stateAfter(State(state), transition);
            after += next ? letters[int(*next)] : u'-';
        }
        QTEST(after, "after");
    }

    void theGrabGoesToWhoeverNeedsIt()
    {
        constexpr auto none = Facts::Rival::None;
        constexpr auto within = Facts::Rival::Within;
        constexpr auto above = Facts::Rival::Above;
        constexpr auto safe = Facts::Holder::Safe;
        constexpr auto stealable = Facts::Holder::Stealable;
        constexpr auto filtered = Facts::Holder::Filtered;
        enum Also { Nothing, WeHaveIt, KeptFromThieves, CoverChanged, UnderPopup, UnderModal };
        const struct
        {
            const char *story;
            Facts facts; // state, holder, exclusive rival, passive rival
            Also also;
            Due due;
        } table[] = {
            {"a layer's", {State::Ours, safe, none, none}, Nothing, Due::Exclusive},
            {"a rival beneath", {State::Ours, safe, within, within}, Nothing, Due::Exclusive},
            {"under a handler", {State::Ours, stealable, none, within}, Nothing, Due::Stealable},
            {"in a Flickable", {State::Ours, filtered, none, none}, Nothing, Due::Holder},
            {"watched from above", {State::Ours, safe, none, above}, Nothing, Due::Stealable},
            {"but kept", {State::Ours, safe, none, above}, KeptFromThieves, Due::Exclusive},
            {"taken above", {State::Ours, filtered, above, none}, Nothing, Due::Unchanged},
            {"only covered", {State::Covered, safe, none, within}, Nothing, Due::Stealable},
            {"another button's", {State::Covered, safe, within, none}, Nothing, Due::Unchanged},
            {"interrupted", {State::Stock, safe, none, none}, CoverChanged, Due::Exclusive},
            {"watched in a modal",
             {State::Stock, safe, none, within},
             CoverChanged,
             Due::Stealable},
            {"held in a modal", {State::Stock, safe, within, none}, CoverChanged, Due::Unchanged},
            {"nobody's", {State::Stock, safe, none, none}, Nothing, Due::Stealable},
            {"settled", {State::Stock, safe, none, none}, WeHaveIt, Due::Unchanged},
            {"the overlay's", {State::Stock, safe, none, none}, UnderPopup, Due::Unchanged},
            {"a handler's in a modal",
             {State::Stock, safe, none, within},
             UnderModal,
             Due::Unchanged},
            {"delayed", {State::Deferred, safe, none, none}, Nothing, Due::Unchanged},
        };
        for (auto row : table) {
            row.facts.weHaveTheGrab = row.also == WeHaveIt;
            row.facts.keptFromThieves = row.also == KeptFromThieves;
            row.facts.coverChanged = row.also == CoverChanged;
            row.facts.underPopup = row.also == UnderPopup;
            row.facts.underModal = row.also == UnderModal;
            QVERIFY2(touchstage::grabDueFor(row.facts) == row.due, row.story);
        }
    }
};

TOUCHSTAGE_SUITE(FingerStateTest)
#include "tst_fingerstate.moc"
