// The C++ names that the manual shows. This compiles only while the installed headers offer every
// one.
#include <touchstage/clickgesture.h>
#include <touchstage/clickrecognizer.h>
#include <touchstage/dialogstate.h>
#include <touchstage/dispatcher.h>
#include <touchstage/draggesture.h>
#include <touchstage/dragrecognizer.h>
#include <touchstage/dragsession.h>
#include <touchstage/event.h>
#include <touchstage/handle.h>
#include <touchstage/inspection.h>
#include <touchstage/multiplexer.h>
#include <touchstage/node.h>
#include <touchstage/pinchrecognizer.h>
#include <touchstage/receiver.h>
#include <touchstage/route.h>
#include <touchstage/router.h>
#include <touchstage/routevalue.h>
#include <touchstage/scene.h>
#include <touchstage/stagerouter.h>
#include <touchstage/stagetester.h>
#include <touchstage/touch.h>
#include <touchstage/window.h>

namespace offered {

using touchstage::Recognizer, touchstage::ClickRecognizer, touchstage::DragRecognizer,
    touchstage::PinchRecognizer, touchstage::Contest, touchstage::Decision, touchstage::DragSession,
    touchstage::DropTarget;
using touchstage::stageOf, touchstage::stagesIn, touchstage::actorNodeOf,
    touchstage::declaredObjectOf, touchstage::describe, touchstage::closeDialogsIn;
using touchstage::Touches, touchstage::Handle, touchstage::nameOf, touchstage::routerOf;

struct StageTesterNames : touchstage::StageTester
{
    using StageTester::tap, StageTester::doubleTap, StageTester::press, StageTester::together,
        StageTester::systemCancel, StageTester::leaks, StageTester::reset, StageTester::pinch,
        StageTester::longPress, StageTester::wait, StageTester::replay, StageTester::monkey;
};

struct TestRouteNames : touchstage::TestRoute
{
    using touchstage::TestRoute::takenBy, touchstage::TestRoute::verdictOf;
};

struct TouchNames : touchstage::Touch
{
    using Touch::id, Touch::position, Touch::time, Touch::pressure, Touch::button, Touch::modifiers,
        Touch::deviceType, Touch::delta, Touch::cancelReason;
};

struct KeyNames : touchstage::Key
{
    using Key::text, Key::modifiers, Key::autoRepeat;
};

struct ScrollNames : touchstage::Scroll
{
    using Scroll::angleDelta, Scroll::pixelDelta;
};

struct ClickGestureNames : touchstage::ClickGesture
{
    using ClickGesture::press, ClickGesture::move, ClickGesture::release, ClickGesture::cancel,
        ClickGesture::tapCount;
};

struct DialogStateNames : touchstage::DialogState
{
    using DialogState::open;
};

struct EventNames : touchstage::Event
{
    using Event::type, Event::touch, Event::key, Event::scroll, Event::target, Event::handle,
        Event::watch, Event::stop, Event::cancel;
};

struct ReceiverNames : touchstage::Receiver
{
    using Receiver::setEnabled, Receiver::node;
};

using touchstage::Listener;

struct OfferNames : touchstage::Offer
{
    using Offer::touch, Offer::claim;
};

struct DelegateNames : touchstage::Delegate
{
    using Delegate::priority, Delegate::setPriority, Delegate::dispatcher;
};

struct TargetedDelegateNames : touchstage::TargetedDelegate
{
    using TargetedDelegate::swallowsTouches, TargetedDelegate::setSwallowsTouches,
        TargetedDelegate::touchBegan, TargetedDelegate::touchMoved, TargetedDelegate::touchEnded,
        TargetedDelegate::touchCanceled;
};

struct StandardDelegateNames : touchstage::StandardDelegate
{
    using StandardDelegate::touchesBegan, StandardDelegate::touchesMoved,
        StandardDelegate::touchesEnded, StandardDelegate::touchesCanceled;
};

struct PriorityDispatcherNames : touchstage::PriorityDispatcher
{
    using PriorityDispatcher::add, PriorityDispatcher::remove, PriorityDispatcher::clear,
        PriorityDispatcher::setEnabled;
};

struct DragGestureNames : touchstage::DragGesture
{
    using DragGesture::press, DragGesture::move;
};

struct ProcessorNames : touchstage::Processor
{
    using Processor::multiplexer;
};

struct MultiplexerNames : touchstage::Multiplexer
{
    using Multiplexer::add, Multiplexer::remove, Multiplexer::hear;
};

struct NodeNames : touchstage::Node
{
    using Node::maximumDepth, Node::scene, Node::parent, Node::addChild, Node::remove,
        Node::toFront, Node::toBack, Node::transform, Node::touchable, Node::contains, Node::hit,
        Node::addListener, Node::fire;
};

struct WindowOptionsNames : touchstage::WindowOptions
{
    using WindowOptions::movable, WindowOptions::resizable, WindowOptions::keepWithinStage,
        WindowOptions::titleBarHeight, WindowOptions::resizeBorder;
};

struct WindowNames : touchstage::Window
{
    using Window::setModal, Window::toFront, Window::hit;
};

struct RouteNames : touchstage::Route
{
    using Route::position, Route::modal, Route::takenBy;
};

struct SceneNames : touchstage::Scene
{
    using Scene::root, Scene::hit, Scene::topModal, Scene::setKeyboardFocus, Scene::scrollFocus,
        Scene::setScrollFocus;
};

struct RouterNames : touchstage::Router
{
    using Router::maximumNesting, Router::scene, Router::dispatcher, Router::beforeStage,
        Router::afterStage, Router::press, Router::move, Router::release, Router::cancel,
        Router::cancelTouches, Router::mouseMove, Router::hovered, Router::scroll, Router::keyDown,
        Router::keyTyped, Router::keyUp, Router::explain, Router::setRouteObserver, Router::touches,
        Router::pinch, Router::endPinch, Router::advance, Router::nextDeadline,
        Router::setContestObserver, Router::cancelFingers, Router::refreshPresses;
};

template<auto...>
struct Values;

using CancelReason = touchstage::CancelReason;
using CancelReasonNames =
    Values<CancelReason::NotCanceled, CancelReason::ModalOpened, CancelReason::Removed,
           CancelReason::Stolen, CancelReason::System, CancelReason::Requested>;

using EventType = touchstage::EventType;
using EventTypeNames = Values<EventType::TouchDown, EventType::TouchDragged, EventType::TouchUp,
                              EventType::TouchCanceled, EventType::MouseMoved, EventType::Entered,
                              EventType::Exited, EventType::Scrolled, EventType::KeyDown,
                              EventType::KeyUp, EventType::KeyTyped, EventType::Custom>;

using Phase = touchstage::Phase;
using PhaseNames = Values<Phase::Capture, Phase::Bubble>;

using Touchable = touchstage::Touchable;
using TouchableNames = Values<Touchable::Disabled, Touchable::Enabled, Touchable::ChildrenOnly>;

using Step = touchstage::Step;
using StepNames = Values<Step::BeforeStage, Step::EarlyLayers, Step::Scene, Step::LateLayers,
                         Step::AllAtOnceLayers, Step::AfterStage, Step::BehindStage>;

using Verdict = touchstage::Verdict;
using VerdictNames =
    Values<Verdict::Candidate, Verdict::BlockedByModal, Verdict::CoveredByOpaque, Verdict::Covered,
           Verdict::Disabled, Verdict::Clipped, Verdict::Took, Verdict::Declined, Verdict::Guarded>;

} // namespace offered
