#include "probe.h"

#include "world.h"

namespace {

class ListenerProbe final : public Listener, public Probe
{
    Receiver &receiver() override { return *this; }
    void hear(Event &event) override { hearEvent(event); }
    void attach(Router &router) override
    {
        (home ? *home : router.scene().root()).addListener(*this);
    }
    void detach() override
    {
        if (node())
            node()->removeListener(*this);
    }
    bool isAttached(Router &) override { return node(); }
};

class ProcessorProbe final : public Processor, public Probe
{
    Receiver &receiver() override { return *this; }
    void hear(Event &event) override { hearEvent(event); }
    void attach(Router &router) override
    {
        (kind == Kind::BeforeStage ? router.beforeStage() : router.afterStage()).add(*this);
    }
    void detach() override
    {
        if (multiplexer())
            multiplexer()->remove(*this);
    }
    bool isAttached(Router &) override { return multiplexer(); }
};

template<typename Base>
class LayerProbe : public Base, public Probe
{
public:
    using Base::Base;

private:
    Receiver &receiver() override { return *this; }
    void attach(Router &router) override { router.dispatcher().add(*this); }
    void detach() override
    {
        if (this->dispatcher())
            this->dispatcher()->remove(*this);
    }
    bool isAttached(Router &router) override
    {
        return this->dispatcher() && router.dispatcher().isEnabled();
    }
};

class OneByOneProbe final : public LayerProbe<TargetedDelegate>
{
public:
    using LayerProbe::LayerProbe;

private:
    void touchBegan(Offer &offer) override
    {
        const bool takes = answer == Answer::Take || answer == Answer::Share;
        setSwallowsTouches(answer == Answer::Take);
        if (takes)
            offer.claim();
        hearTouches(EventType::TouchDown, {offer.touch()}, takes);
    }
    void touchMoved(const Touch &t) override { hearTouches(EventType::TouchDragged, {t}); }
    void touchEnded(const Touch &t) override { hearTouches(EventType::TouchUp, {t}); }
    void touchCanceled(const Touch &t) override { hearTouches(EventType::TouchCanceled, {t}); }
};

class AllAtOnceProbe final : public LayerProbe<StandardDelegate>
{
public:
    using LayerProbe::LayerProbe;

private:
    void touchesBegan(const Touches &t) override { hearTouches(EventType::TouchDown, t, true); }
    void touchesMoved(const Touches &t) override { hearTouches(EventType::TouchDragged, t); }
    void touchesEnded(const Touches &t) override { hearTouches(EventType::TouchUp, t); }
    void touchesCanceled(const Touches &t) override { hearTouches(EventType::TouchCanceled, t); }
};

} // namespace

std::unique_ptr<Probe> Probe::make(World &world, Kind kind, Answer answer, Node *home)
{
    std::unique_ptr<Probe> probe;
    if (kind == Kind::Listener)
        probe = std::make_unique<ListenerProbe>();
    else if (kind == Kind::OneByOne)
        probe = std::make_unique<OneByOneProbe>(home);
    else if (kind == Kind::AllAtOnce)
        probe = std::make_unique<AllAtOnceProbe>(home);
    else
        probe = std::make_unique<ProcessorProbe>();
    probe->m_world = &world;
    probe->kind = kind;
    probe->answer = answer;
    probe->home = home;
    return probe;
}

void Probe::hearEvent(Event &event)
{
    if (answer == Answer::Take)
        event.handle();
    else if (answer == Answer::Share)
        event.watch();
    else if (answer == Answer::Stop)
        event.stop();
    else if (answer == Answer::Cancel)
        event.cancel();

    const bool takes = answer == Answer::Take || answer == Answer::Share;
    if (event.type <= EventType::TouchCanceled)
        return hearTouches(event.type, {event.touch}, takes || kind != Kind::Listener);

    const bool canceled = event.touch.cancelReason != CancelReason::NotCanceled;
    if (event.type == EventType::KeyDown && takes)
        keys.insert(event.key.code);
    if (event.type == EventType::KeyUp && !keys.erase(event.key.code) && canceled)
        m_world->fail("a key was canceled for somebody who did not hold it");
    if (!canceled && event.type != EventType::Exited)
        m_world->checkMayHear(*this);
    m_world->react();
}

void Probe::hearTouches(EventType type, const Touches &touches, bool takes)
{
    for (const Touch &touch : touches) {
        const bool holds = fingers.count(touch.id);
        if (type == EventType::TouchDown && holds)
            m_world->fail("a finger was pressed again before its holder heard it end");
        if (type != EventType::TouchDown && !holds)
            m_world->fail("a move or an end came without its press");
        if ((type == EventType::TouchCanceled) != (touch.cancelReason != CancelReason::NotCanceled))
            m_world->fail("a cancel gave no reason, or something else gave one");

        if (type == EventType::TouchDragged)
            ++drags;
        else if (type != EventType::TouchDown)
            fingers.erase(touch.id);
        else if (takes)
            fingers.insert(touch.id);
    }
    if (type != EventType::TouchCanceled)
        m_world->checkMayHear(*this);
    m_world->react();
}
