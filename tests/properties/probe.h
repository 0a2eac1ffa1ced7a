#pragma once

#include <touchstage/detail/hosted.h>

#include <set>

using namespace touchstage;

class World;

/// A receiver of any kind that keeps its own record of what it holds, and has its world check each
/// callback against that record.
class Probe
{
public:
    enum class Kind { Listener, OneByOne, AllAtOnce, BeforeStage, AfterStage };
    enum class Answer { Decline, Take, Share, Stop, Cancel };

    /// Listeners and layers belong to `home`, if there is one.
    static std::unique_ptr<Probe> make(World &world, Kind kind, Answer answer, Node *home);
    virtual ~Probe() = default;

    virtual Receiver &receiver() = 0;
    virtual void attach(Router &router) = 0;
    virtual void detach() = 0;
    virtual bool isAttached(Router &router) = 0;

    Kind kind = Kind::Listener;
    Answer answer = Answer::Decline;
    Handle<Node> home;
    std::set<int> fingers;
    std::set<int> keys;
    int drags = 0;

protected:
    /// Each ends by running reactions, which may destroy the probe.
    void hearEvent(Event &event);
    void hearTouches(EventType type, const Touches &touches, bool takes = false);

private:
    World *m_world = nullptr;
};
