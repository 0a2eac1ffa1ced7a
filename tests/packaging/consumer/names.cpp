// The names of the C++ API. This compiles only while the installed headers offer every one.
#include <touchstage/clickgesture.h>
#include <touchstage/dialogstate.h>
#include <touchstage/dispatcher.h>
#include <touchstage/draggesture.h>
#include <touchstage/event.h>
#include <touchstage/handle.h>
#include <touchstage/inspection.h>
#include <touchstage/multiplexer.h>
#include <touchstage/node.h>
#include <touchstage/receiver.h>
#include <touchstage/route.h>
#include <touchstage/router.h>
#include <touchstage/scene.h>
#include <touchstage/stagerouter.h>
#include <touchstage/stagetester.h>
#include <touchstage/touch.h>
#include <touchstage/window.h>

namespace offered {

using touchstage::stageOf, touchstage::stagesIn, touchstage::actorNodeOf,
    touchstage::declaredObjectOf, touchstage::describe, touchstage::closeDialogsIn;
using touchstage::Touches, touchstage::Handle, touchstage::nameOf, touchstage::routerOf;

struct StageTesterNames : touchstage::StageTester
{
    using StageTester::tap, StageTester::doubleTap, StageTester::press, StageTester::together,
        StageTester::systemCancel, StageTester::leaks, StageTester::reset;
};

struct TestFingerNames : touchstage::TestFinger
{
    using TestFinger::moveTo, TestFinger::slideTo, TestFinger::release, TestFinger::isDown,
        TestFinger::pointId, TestFinger::route;
};

struct TestRouteNames : touchstage::TestRoute
{
    using TestRoute::takenBy, TestRoute::modal, TestRoute::steps, TestRoute::verdictOf,
        TestRoute::text, TestRoute::toScriptValue;
};

struct TouchNames : touchstage::Touch
{
    using Touch::id, Touch::position, Touch::time, Touch::pressure, Touch::button, Touch::modifiers,
        Touch::deviceType, Touch::start, Touch::delta, Touch::cancelReason;
};

struct KeyNames : touchstage::Key
{
    using Key::code, Key::text, Key::modifiers, Key::autoRepeat;
};

struct ScrollNames : touchstage::Scroll
{
    using Scroll::angleDelta, Scroll::pixelDelta;
};

struct ClickGestureThresholdsNames : touchstage::ClickGesture::Thresholds
{
    using Thresholds::slop, Thresholds::multiTapDistance, Thresholds::multiTapInterval,
        Thresholds::longPressTime;
};

struct ClickGestureNames : touchstage::ClickGesture
{
    using ClickGesture::thresholds, ClickGesture::press, ClickGesture::move, ClickGesture::release,
        ClickGesture::cancel, ClickGesture::advance, ClickGesture::follows, ClickGesture::isPressed,
        ClickGesture::tapCount;
};

struct DialogStateNames : touchstage::DialogState
{
    using DialogState::phase, DialogState::opening, DialogState::awaitsResult, DialogState::open,
        DialogState::finishOpening, DialogState::requestClose, DialogState::veto,
        DialogState::commit, DialogState::finishClosing;
};

struct EventNames : touchstage::Event
{
    using Event::type, Event::touch, Event::key, Event::scroll, Event::bubbles, Event::target,
        Event::related, Event::handle, Event::watch, Event::stop, Event::cancel, Event::isHandled,
        Event::isStopped, Event::isCanceled;
};

struct ReceiverNames : touchstage::Receiver
{
    using Receiver::setEnabled, Receiver::isEnabled, Receiver::preventsStealing,
        Receiver::mayTakePresses, Receiver::node;
};

struct EventReceiverNames : touchstage::EventReceiver
{
    using EventReceiver::hear;
};

struct ListenerNames : touchstage::Listener
{
    using Listener::phase, Listener::setPhase;
};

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
        PriorityDispatcher::makeNewest, PriorityDispatcher::delegates,
        PriorityDispatcher::setEnabled, PriorityDispatcher::isEnabled;
};

struct DragGestureNames : touchstage::DragGesture
{
    using DragGesture::threshold, DragGesture::press, DragGesture::move, DragGesture::end,
        DragGesture::follows, DragGesture::isDragging;
};

struct ProcessorNames : touchstage::Processor
{
    using Processor::multiplexer;
};

struct MultiplexerNames : touchstage::Multiplexer
{
    using Multiplexer::add, Multiplexer::insert, Multiplexer::remove, Multiplexer::processors,
        Multiplexer::hear;
};

struct StackingNames : touchstage::Stacking
{
    using Stacking::z, Stacking::index;
};

struct NodeNames : touchstage::Node
{
    using Node::maximumDepth, Node::scene, Node::parent, Node::children, Node::hasChildren,
        Node::addChild, Node::remove, Node::toFront, Node::toBack, Node::stacking, Node::encloses,
        Node::isBeneath, Node::geometry, Node::setGeometry, Node::setScale, Node::setRotation,
        Node::transform, Node::stageTransform, Node::mapFromParent, Node::mapFromStage,
        Node::isVisible, Node::setVisible, Node::isEnabled, Node::isShown, Node::isLive,
        Node::clips, Node::setClips, Node::touchable, Node::setTouchable, Node::isOpaque,
        Node::setOpaque, Node::contains, Node::hit, Node::hitBounds, Node::isTarget,
        Node::addListener, Node::removeListener, Node::fire, Node::boundsChanged,
        Node::stateChanged, Node::sceneChanged, Node::hitChildren;
};

struct WindowOptionsNames : touchstage::WindowOptions
{
    using WindowOptions::movable, WindowOptions::resizable, WindowOptions::keepWithinStage,
        WindowOptions::titleBarHeight, WindowOptions::resizeBorder, WindowOptions::minimumSize;
};

struct WindowNames : touchstage::Window
{
    using Window::options, Window::isModal, Window::setModal, Window::addTitleChild,
        Window::edgesAt, Window::offsetIntoStage, Window::toFront, Window::hit,
        Window::tappedOutside, Window::raise, Window::sceneChanged;
};

struct RouteEntryNames : touchstage::Route::Entry
{
    using Entry::step, Entry::subject, Entry::verdict;
};

struct RouteNames : touchstage::Route
{
    using Route::position, Route::modal, Route::cover, Route::entries, Route::takenBy;
};

struct SceneNames : touchstage::Scene
{
    using Scene::root, Scene::size, Scene::setSize, Scene::hit, Scene::coverAt, Scene::topModal,
        Scene::isBlocked, Scene::keyboardFocus, Scene::setKeyboardFocus, Scene::scrollFocus,
        Scene::setScrollFocus;
};

struct RouterNames : touchstage::Router
{
    using Router::maximumNesting, Router::scene, Router::dispatcher, Router::beforeStage,
        Router::afterStage, Router::press, Router::move, Router::release, Router::cancel,
        Router::cancelTouches, Router::cancelAll, Router::mouseMove, Router::refreshHover,
        Router::mouseLeave, Router::hovered, Router::scroll, Router::keyDown, Router::keyTyped,
        Router::keyUp, Router::cancelKeys, Router::explain, Router::setRouteObserver,
        Router::touches, Router::holders;
};

template<auto...>
struct Values;

using CancelReason = touchstage::CancelReason;
using CancelReasonNames =
    Values<CancelReason::NotCanceled, CancelReason::ModalOpened, CancelReason::Removed,
           CancelReason::Stolen, CancelReason::System, CancelReason::Requested>;

using ClickGestureOver = touchstage::ClickGesture::Over;
using ClickGestureOverNames = Values<ClickGestureOver::No, ClickGestureOver::Yes>;

using DialogStatePhase = touchstage::DialogState::Phase;
using DialogStatePhaseNames =
    Values<DialogStatePhase::Closed, DialogStatePhase::Opening, DialogStatePhase::Open,
           DialogStatePhase::Deciding, DialogStatePhase::Closing>;

using EventType = touchstage::EventType;
using EventTypeNames = Values<EventType::TouchDown, EventType::TouchDragged, EventType::TouchUp,
                              EventType::TouchCanceled, EventType::MouseMoved, EventType::Entered,
                              EventType::Exited, EventType::Scrolled, EventType::KeyDown,
                              EventType::KeyUp, EventType::KeyTyped, EventType::Custom>;

using Phase = touchstage::Phase;
using PhaseNames = Values<Phase::Capture, Phase::Bubble>;

using Touchable = touchstage::Touchable;
using TouchableNames = Values<Touchable::Disabled, Touchable::Enabled, Touchable::ChildrenOnly>;

using HitMode = touchstage::HitMode;
using HitModeNames = Values<HitMode::Touchable, HitMode::Visible>;

using Step = touchstage::Step;
using StepNames = Values<Step::BeforeStage, Step::EarlyLayers, Step::Scene, Step::LateLayers,
                         Step::AllAtOnceLayers, Step::AfterStage, Step::BehindStage>;

using Verdict = touchstage::Verdict;
using VerdictNames =
    Values<Verdict::Candidate, Verdict::BlockedByModal, Verdict::CoveredByOpaque, Verdict::Covered,
           Verdict::Disabled, Verdict::Clipped, Verdict::Took, Verdict::Declined, Verdict::Guarded>;

} // namespace offered
