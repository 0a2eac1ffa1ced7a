#include "dice.h"
#include "properties.h"

#include "rig.h"

namespace {

/// Receivers and foreign things, each of which always accepts a press or always declines it.
class RandomScene
{
public:
    void add(Dice &dice)
    {
        const QString name = "n" + QString::number(m_answers.size());
        const Answer answer = dice.oneIn(4) ? Takes : Declines;
        m_answers[name] = answer;
        Node *parent = dice.oneIn(2) ? nullptr : m_nodes[dice.roll(m_nodes.size())];
        const QRectF rect(dice.roll(30), dice.roll(30), 60 + dice.roll(60), 60 + dice.roll(60));
        Router &router = *m_rig.router;

        const int kind = dice.roll(16);
        if (kind == 0) {
            m_rig
                .processor(name, answer, dice.oneIn(2) ? router.beforeStage() : router.afterStage())
                .setEnabled(!dice.oneIn(4));
        } else if (kind == 1) {
            m_answers[name] = Takes;
            m_rig.allAtOnce(name, &m_rig.area(rect, parent));
        } else if (kind < 6) {
            Node *area = dice.oneIn(4) ? nullptr : &m_rig.area(rect, parent);
            m_rig.layer(name, answer, dice.roll(5) - 2, area).setEnabled(!dice.oneIn(8));
        } else if (kind < 9) {
            m_nodes.push_back(&m_rig.area(rect, parent));
            m_foreign[m_nodes.back()] = &m_rig.foreign(name, *m_nodes.back());
        } else {
            Node &node =
                kind == 9 ? window(name, rect, parent, dice) : m_rig.node(name, rect, parent);
            m_rig.listener(name, answer, node, dice.oneIn(4) ? Phase::Capture : Phase::Bubble);
            node.setOpaque(dice.oneIn(8));
            node.setClips(dice.oneIn(4));
            node.setVisible(!dice.oneIn(10));
            node.setTouchable(dice.oneIn(4) ? Touchable(dice.roll(3)) : Touchable::Enabled);
            m_nodes.push_back(&node);
        }
    }

    /// The candidates that explain() lists, up to the first that accepts.
    QStringList foreseen(QPointF point)
    {
        QStringList names;
        for (const Route::Entry &entry : m_rig.hosted().explain(point, foreignAt(point)).entries) {
            if (entry.verdict == Verdict::Candidate)
                names << m_rig.nameOf(entry.subject);
        }
        return upToTaker(names);
    }

    /// Those who are offered a real press, up to the first that accepts.
    QStringList offered(QPointF point)
    {
        Router &router = *m_rig.router;
        const std::vector<Foreign *> foreign = foreignAt(point);
        HostedRouting(router).start({{0, point}}, [&](const Touch &) { return foreign; });
        for (Foreign *thing : foreign) {
            HostedRouting(router).reach({0}, *thing);
            if (HostedRouting(router).progress(0) != Progress::Waiting)
                break;
            m_rig.log << m_rig.nameOf(thing) + " down";
            if (m_answers[m_rig.nameOf(thing)] == Takes)
                HostedRouting(router).takenByForeign(0, *thing);
        }
        HostedRouting(router).conclude({0});
        QStringList names = m_rig.log.replaceInStrings(" down", "");
        router.cancelAll();
        m_rig.log.clear();
        return upToTaker(names);
    }

private:
    Window &window(const QString &name, const QRectF &rect, Node *parent, Dice &dice)
    {
        Window &window = m_rig.window(name, rect, parent);
        window.options.movable = false;
        window.setModal(dice.oneIn(2));
        return window;
    }

    std::vector<Foreign *> foreignAt(QPointF point)
    {
        std::vector<Node *> places;
        for (const auto &[place, thing] : m_foreign) {
            if (place->isShown() && place->contains(place->mapFromStage(point)))
                places.push_back(place);
        }
        std::sort(places.begin(), places.end(), [](Node *a, Node *b) { return b->isBeneath(*a); });
        std::vector<Foreign *> things;
        for (Node *place : places)
            things.push_back(m_foreign[place]);
        return things;
    }

    QStringList upToTaker(const QStringList &names)
    {
        const auto taker = std::find_if(names.begin(), names.end(), [&](const QString &name) {
            return m_answers[name] == Takes;
        });
        return {names.begin(), taker == names.end() ? taker : taker + 1};
    }

    Rig m_rig;
    std::vector<Node *> m_nodes{&m_rig.root()};
    std::map<QString, Answer> m_answers;
    std::map<Node *, Foreign *> m_foreign;
};

} // namespace

bool checkExplanations()
{
    return rc::check("a real press goes to the first listed candidate that accepts it", [] {
        RandomScene scene;
        for (Dice dice : *sequenceOf<Dice>(24)) {
            scene.add(dice);
            const QPointF point{dice.between(10, 110), dice.between(10, 110)};
            const std::string foreseen = scene.foreseen(point).join(' ').toStdString();
            RC_ASSERT(scene.offered(point).join(' ').toStdString() == foreseen);
        }
    });
}
