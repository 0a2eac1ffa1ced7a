#include "rig.h"

#include <touchstage/clickrecognizer.h>
#include <touchstage/dragrecognizer.h>
#include <touchstage/dragsession.h>
#include <touchstage/pinchrecognizer.h>

#include <random>

namespace {

using Teller = std::function<void(const QString &what, const Touch &touch)>;

/// Passes on the reports that have a name, in the order of Base::Report.
template<typename Base>
class Telling : public Base
{
public:
    template<typename... Arguments>
    Telling(const QString &names, Teller tell, Arguments... arguments)
        : Base(arguments...), m_names(names.split(' ')), m_tell(std::move(tell))
    {
    }

protected:
    void report(typename Base::Report report, Event &event) override
    {
        if (const QString what = m_names[int(report)]; what != "-")
            Teller{m_tell}(what, event.touch);
    }

private:
    QStringList m_names;
    Teller m_tell;
};

Recognizer &addRecognizer(Rig &rig, Node &node, int kind, const Teller &tell)
{
    using Fingers = PinchRecognizer::Fingers;
    Recognizer *made = nullptr;
    if (kind == 0)
        made = &rig.make<Telling<ClickRecognizer>>("", "- - click double single long cancel", tell);
    else if (kind == 1)
        made = &rig.make<Telling<DragRecognizer>>("", "- start move stop swipe cancel", tell);
    else
        made = &rig.make<Telling<PinchRecognizer>>("", "start move stop cancel", tell,
                                                   kind == 2 ? Fingers::Two : Fingers::OneOrTwo);
    node.addListener(*made);
    return *made;
}

class LoggingTarget : public DropTarget
{
public:
    explicit LoggingTarget(QStringList &log) : m_log(log) {}

protected:
    void report(Report report, const QVariant &payload, Event &) override
    {
        m_log.append(QStringList{"entered ", "moved ", "exited ", "dropped "}[int(report)]
                     + payload.toString());
    }

private:
    QStringList &m_log;
};

/// Random fingers on random recognizers, whose callbacks do random things too.
class RandomContest
{
public:
    explicit RandomContest(unsigned seed) : m_random(seed)
    {
        for (int i = 0; i < 6; ++i) {
            Node *parent = m_nodes.empty() || oneIn(4) ? nullptr : m_nodes[roll(m_nodes.size())];
            m_nodes.push_back(&m_rig.node("", QRectF(roll(40), roll(40), 120, 120), parent));
            m_nodes.back()->setPreventsStealing(oneIn(8));
        }
        m_modal = &m_rig.modal();
        m_modal->setVisible(false);
        for (int i = 0; i < 12; ++i) {
            const int kind = roll(4);
            m_entrants.push_back({&addRecognizer(
                m_rig, *m_nodes[roll(m_nodes.size())], kind,
                [this, i](const QString &what, const Touch &touch) { hear(i, what, touch); })});
            if (kind == 1)
                static_cast<DragRecognizer &>(*m_entrants.back().recognizer).holdToDrag = oneIn(4);
        }
    }
    ~RandomContest() { m_rig.router->cancelAll(); }
    Q_DISABLE_COPY_MOVE(RandomContest)

    void step()
    {
        Router &router = *m_rig.router;
        const Touches down = router.touches();
        Touch touch = down.isEmpty() ? Touch() : down[roll(std::size_t(down.size()))];
        touch.time = m_time += oneIn(20) ? 900 : 16;
        touch.position += QPointF(roll(31) - 15, roll(31) - 15);
        Recognizer *any = m_entrants[roll(m_entrants.size())].recognizer;
        const int choice = roll(100);
        if (choice < 20 && down.size() < 4)
            router.press({{++m_lastId, QPointF(roll(160), roll(160)), m_time}});
        else if (choice < 65)
            router.move({touch});
        else if (choice < 85)
            router.release({touch});
        else if (choice < 88)
            router.advance(m_time);
        else if (choice < 90)
            router.cancel({touch.id});
        else if (choice < 94)
            m_modal->setVisible(oneIn(4));
        else if (choice < 96)
            m_nodes[roll(m_nodes.size())]->setVisible(!oneIn(4));
        else if (any && choice < 99)
            any->setEnabled(!oneIn(3));
        else if (any && oneIn(4))
            m_rig.destroy(*any);
    }

    /// Returns the first promise that was broken.
    QString finish()
    {
        m_isQuiet = true;
        m_rig.router->cancelAll();
        for (const Entrant &entrant : m_entrants)
            require(!entrant.recognizer || !entrant.hasStarted, "a gesture has not ended");
        return m_fault;
    }

    std::map<QString, int> heard;

private:
    struct Entrant
    {
        Handle<Recognizer> recognizer;
        bool hasStarted = false;
    };

    int roll(std::size_t count) { return int(m_random() % count); }
    bool oneIn(std::size_t count) { return roll(count) == 0; }
    void require(bool holds, const QString &fault)
    {
        m_fault = holds || !m_fault.isEmpty() ? m_fault : fault;
    }

    void hear(int index, const QString &what, const Touch &touch)
    {
        Entrant &entrant = m_entrants[index];
        const Recognizer &recognizer = *entrant.recognizer;
        ++heard[what];
        if (what == "start")
            require(!std::exchange(entrant.hasStarted, true), "a gesture started twice");
        else if (what == "move" || what == "stop")
            require(entrant.hasStarted, what + " came without a start");
        if (what == "stop" || what == "cancel")
            entrant.hasStarted = false;
        else
            require(!m_modal->isVisible(), what + " came beneath a modal");

        // The click recognizers of one node count as one.
        const void *winner = what == "click" ? static_cast<void *>(recognizer.node()) : &entrant;
        if (what == "click" || what == "long" || what == "start")
            require(m_winners.emplace(touch.id, winner).first->second == winner,
                    "a finger had two winners");
        if (!m_isQuiet && oneIn(6))
            step();
    }

    std::mt19937 m_random;
    std::vector<Node *> m_nodes;
    std::vector<Entrant> m_entrants;
    std::map<int, const void *> m_winners;
    QString m_fault;
    Window *m_modal = nullptr;
    qint64 m_time = 0;
    int m_lastId = 0;
    bool m_isQuiet = false;
    Rig m_rig;
};

} // namespace

/// The recognizers and drops, with no window and no clock.
class ContestTest : public RigTest
{
    Q_OBJECT

    Recognizer &add(const QString &name, Node &node, int kind)
    {
        return addRecognizer(*rig, node, kind,
                             [&log = rig->log, name](const QString &what, const Touch &) {
                                 log.append(name + ' ' + what);
                             });
    }

private slots:
    void theProgramsClockBringsLongPressesAndSingleClicks()
    {
        add("button", rig->node("button"), 0);
        QVERIFY(!rig->router->nextDeadline());
        rig->router->press({{0, Rig::inBox, 1000}});
        QCOMPARE(rig->router->nextDeadline(), 1800);
        rig->router->release({{0, Rig::inBox, 1050}});
        QCOMPARE(rig->router->nextDeadline(), 1450);
        rig->router->advance(1449);
        QCOMPARE(rig->heard(), "button click");
        rig->router->advance(1450);
        rig->router->press({{0, Rig::inBox, 2000}});
        rig->router->advance(2800);
        QCOMPARE(rig->heard(), "button single, button long");
    }

    void anotherDevicesClockMakesNoLongPress()
    {
        add("button", rig->node("button"), 0);
        rig->router->press({{0, Rig::inBox, 10}});
        rig->router->press({{-1, {500, 500}, 900000}});
        rig->router->release({{-1, {500, 500}, 900010}});
        rig->router->release({{0, Rig::inBox, 60}});
        QCOMPARE(rig->heard(), "button click");
    }

    void theObserverHearsWhoWonAndWhoLost()
    {
        Node &map = rig->node("map", Rig::everywhere);
        Recognizer &outer = add("map", map, 3);
        Recognizer &inner = add("marker", rig->node("marker", Rig::box, &map), 1);
        std::optional<Decision> decision;
        rig->router->setContestObserver([&](const Decision &made) { decision = made; });
        rig->press();
        rig->move({90, 50});
        QCOMPARE(rig->heard(), "marker start, marker move");
        QVERIFY(decision->winner == &inner && decision->gesture == GestureKind::Drag);
        QVERIFY(decision->losers.size() == 1 && decision->losers[0] == &outer);
    }

    void velocityIsTheRecentMeanAndZeroAfterARest()
    {
        ListenerSpy &spy = rig->actor("actor", Takes);
        rig->router->press({{0, {0, 0}, 0}});
        for (int step = 1; step <= 20; ++step)
            rig->router->move({{0, QPointF(step * 8, 0), step * 8}});
        QCOMPARE(spy.last.velocity, QPointF(1000, 0));
        for (int step = 1; step <= 10; ++step)
            rig->router->move({{0, QPointF(160, step * 4), 160 + step * 8}});
        QCOMPARE(spy.last.velocity, QPointF(0, 500));
        rig->router->release({{0, {160, 40}, 340}});
        QCOMPARE(spy.last.velocity, QPointF());
    }

    void aSessionFindsItsTargetsAsAPressWould()
    {
        rig->node("bin").addListener(rig->make<LoggingTarget>("", rig->log));
        DragSession session;
        session.payload = "file";
        const auto look = [&] {
            session.moveTo(session.nodeAt(rig->scene(), Rig::inBox), {0, Rig::inBox});
        };
        look();
        Window &modal = rig->modal();
        look();
        modal.remove();
        look();
        session.drop();
        session.cancel();
        QCOMPARE(rig->heard(), "entered file, exited file, entered file, dropped file");
    }

    void randomFingersKeepThePromises()
    {
        std::map<QString, int> heard;
        for (unsigned seed = 1; seed <= 400; ++seed) {
            RandomContest contest(seed);
            for (int i = 0; i < 300; ++i)
                contest.step();
            const QString fault = contest.finish();
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
            heard.merge(contest.heard);
        }
        QCOMPARE(heard.size(), std::size_t(9)); // every kind of report
    }
};

TOUCHSTAGE_APPLESS_SUITE(ContestTest)
#include "tst_contest.moc"
