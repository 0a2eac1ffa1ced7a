#pragma once

#include "suite.h"

#include <touchstage/detail/hosted.h>

#include <QtTest/QTest>

#include <map>

using namespace touchstage;

class Rig;

/// What a spy does with a press, a key, the wheel or a mouse move.
enum Answer { Declines, Takes };

/// Logs what a receiver hears, as "name what", with the fingers' ids unless that is just 0.
class Spy
{
public:
    Spy(Rig &rig, const QString &name, Answer answer) : answer(answer), m_rig(rig), m_name(name) {}
    virtual ~Spy() = default;

    /// Runs after each such callback has been logged and answered. It may destroy the spy.
    void on(const QString &what, std::function<void()> reaction) { m_reactions[what] = reaction; }

    Answer answer;
    Touch last;
    /// Sees each event of a listener or processor, after the answer.
    std::function<void(Event &)> inspect;

protected:
    void note(const QString &what, const Touches &touches);
    void noteEvent(Event &event);

private:
    Rig &m_rig;
    QString m_name;
    std::map<QString, std::function<void()>> m_reactions;
};

template<typename Base>
class EventSpy : public Base, public Spy
{
public:
    using Spy::Spy;
    void hear(Event &event) override { noteEvent(event); }
    bool preventsStealing() const override { return holdsFast; }

    bool holdsFast = false;
};
using ListenerSpy = EventSpy<Listener>;
using ProcessorSpy = EventSpy<Processor>;

class LayerSpy : public TargetedDelegate, public Spy
{
public:
    LayerSpy(Rig &rig, const QString &name, Answer answer, Node *area)
        : TargetedDelegate(area), Spy(rig, name, answer)
    {
    }

    void touchBegan(Offer &offer) override
    {
        if (answer == Takes)
            offer.claim();
        note("down", {offer.touch()});
    }
    void touchMoved(const Touch &touch) override { note("drag", {touch}); }
    void touchEnded(const Touch &touch) override { note("up", {touch}); }
    void touchCanceled(const Touch &touch) override { note("cancel", {touch}); }
};

class AllAtOnceSpy : public StandardDelegate, public Spy
{
public:
    AllAtOnceSpy(Rig &rig, const QString &name, Node *area)
        : StandardDelegate(area), Spy(rig, name, Takes)
    {
    }

    void touchesBegan(const Touches &touches) override { note("down", touches); }
    void touchesMoved(const Touches &touches) override { note("drag", touches); }
    void touchesEnded(const Touches &touches) override { note("up", touches); }
    void touchesCanceled(const Touches &touches) override { note("cancel", touches); }
};

/// Something foreign that is painted where a node is. The node is only a marker.
class ForeignAtNode : public Foreign
{
public:
    explicit ForeignAtNode(Node &place) : m_place(place) {}
    Relation relationTo(const Node &node) const override;

private:
    Node &m_place;
};

/// A router on an 800 x 600 stage, and the owner of everything that a test puts in it.
class Rig
{
public:
    static constexpr QRectF box{0, 0, 100, 100};
    static constexpr QRectF everywhere{0, 0, 800, 600};
    static constexpr QRectF elsewhere{400, 300, 200, 150};
    static constexpr QPointF inBox{50, 50};

    Rig();
    ~Rig();

    Scene &scene() { return router->scene(); }
    Node &root() { return scene().root(); }

    template<typename T, typename... Arguments>
    T &make(const QString &name, Arguments &&...arguments)
    {
        auto object = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        T &made = *object;
        m_objects.push_back({name, std::move(object)});
        return made;
    }
    void destroy(Tracked &object);

    /// Each goes on top of its parent's children. The parent is the root unless one is given.
    Node &node(const QString &name, const QRectF &geometry = box, Node *parent = nullptr);
    Window &window(const QString &name, const QRectF &geometry, Node *parent = nullptr);
    Window &modal(const QString &name = "modal", const QRectF &geometry = elsewhere);
    /// A node that is never hit.
    Node &area(const QRectF &geometry = everywhere, Node *parent = nullptr);
    HostedRouting hosted() const { return HostedRouting(*router); }
    Foreign &foreign(const QString &name, Node &place);

    /// A node with a listener of the same name.
    ListenerSpy &actor(const QString &name, Answer answer, const QRectF &geometry = box,
                       Node *parent = nullptr);
    ListenerSpy &listener(const QString &name, Answer answer, Node &node,
                          Phase phase = Phase::Bubble);
    LayerSpy &layer(const QString &name, Answer answer, int priority = 0, Node *area = nullptr);
    AllAtOnceSpy &allAtOnce(const QString &name, Node *area = nullptr);
    ProcessorSpy &processor(const QString &name, Answer answer, Multiplexer &multiplexer);
    ProcessorSpy &before(Answer answer = Declines);
    ProcessorSpy &after(Answer answer = Declines);

    bool press(QPointF point = inBox, int id = 0) { return router->press({{id, point}}); }
    bool move(QPointF point = {60, 60}, int id = 0) { return router->move({{id, point}}); }
    bool release(QPointF point = inBox, int id = 0) { return router->release({{id, point}}); }
    bool hover(QPointF point = inBox) { return router->mouseMove({0, point}); }
    bool scroll(QPointF point = inBox) { return router->scroll({0, point}, {{0, 120}}); }
    /// Starts the route of finger 0 over these foreign things.
    void startOver(const std::vector<Foreign *> &foreign);

    /// What was logged since the last call.
    QString heard() { return std::exchange(log, {}).join(", "); }
    QString nameOf(const Tracked *object) const;
    /// Such as "2 early declined, 3 button took".
    QString describe(const Route &route) const;

    std::unique_ptr<Router> router = std::make_unique<Router>();
    QStringList log;

private:
    std::vector<std::pair<QString, std::unique_ptr<Tracked>>> m_objects;
};

/// A suite in which each test has a fresh rig, and a warning is a failure unless it is expected.
class RigTest : public QObject
{
    Q_OBJECT

protected:
    static void expectWarning(const QString &pattern);

    std::unique_ptr<Rig> rig;

private slots:
    void init();
    void cleanup() { rig.reset(); }
};
