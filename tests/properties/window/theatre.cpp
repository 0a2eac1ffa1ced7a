#include "theatre.h"

#include "oracle.h"

#include <QtCore/QEventLoop>
#include <QtCore/QLoggingCategory>
#include <QtCore/QScopedValueRollback>
#include <QtCore/QTimer>
#include <QtQml/QQmlComponent>
#include <QtQml/QQmlContext>

#include <sstream>
#include <string_view>

using touchstage::test::Rig;

namespace {

Q_LOGGING_CATEGORY(trace, "touchstage.test.steps", QtWarningMsg)

constexpr QSize windowSize(400, 300);
constexpr QPointF actorWitness(380, 20);
constexpr QPointF stockWitness(380, 60);

void traceStep(const Step &step)
{
    if (!trace().isDebugEnabled())
        return;
    std::ostringstream text;
    text << step;
    qCDebug(trace) << text.str().c_str() + 1;
}

} // namespace

Theatre::Theatre(touchstage::test::Hardware &hardware, quint32 seed, Library library)
    : m_hardware(hardware), m_library(library), m_seed(seed)
{
    m_ledger.onHandler = [this](Step::Moment moment) { performWaiting(moment); };
    m_hands.onKeyPress = [this](int key) { m_ledger.beginKey(key); };
    m_ledger.animates = [&hardware] { return hardware.clock.isTicking(); };
    QCoreApplication::instance()->installEventFilter(this);
    openWindow();
    loadScene();
}

Theatre::~Theatre()
{
    m_waiting.clear();
    m_hands.liftAll();
    m_rig->cancelTouch();
}

void Theatre::openWindow()
{
    m_rig = std::make_unique<Rig>(m_hardware, windowSize);
    m_hands.setRig(m_rig.get());
}

void Theatre::loadScene()
{
    m_engine = std::make_unique<QQmlEngine>();
    m_engine->setOutputWarningsToStandardError(trace().isDebugEnabled());
    QObject::connect(m_engine.get(), &QQmlEngine::warnings, &m_ledger,
                     [this](const QList<QQmlError> &errors) {
                         for (const QQmlError &error : errors) {
                             if (error.description().contains("ReferenceError"))
                                 m_ledger.fail(error.toString());
                         }
                     });
    m_engine->rootContext()->setContextProperty("ledger", &m_ledger);
    QQmlComponent component(m_engine.get(), QUrl::fromLocalFile(SCENE_FILE));
    m_scene.reset(qobject_cast<QQuickItem *>(component.createWithInitialProperties(
        {{"parent", QVariant::fromValue(m_rig->window().contentItem())},
         {"plain", m_library == Library::None}})));
    if (!m_scene)
        qFatal("%s", qPrintable(component.errorString()));
    QQmlEngine::setObjectOwnership(m_scene.get(), QQmlEngine::CppOwnership);
    call("replaceStage", {0, m_seed++});
    m_rig->frame();
}

QQuickItem *Theatre::stage() const
{
    return m_scene->property("stage").value<QQuickItem *>();
}

QJSValue Theatre::call(const char *function, const QJSValueList &arguments)
{
    const QJSValue scene = m_engine->toScriptValue(m_scene.get());
    const QJSValue result = scene.property(function).callWithInstance(scene, arguments);
    if (result.isError())
        m_ledger.fail(QString("%1(): %2").arg(function, result.toString()));
    return result;
}

// Steps

void Theatre::step(const Step &step)
{
    const std::string_view name = step.name;
    // QML aborts if an object is deleted inside its own handler.
    const bool deletes = name == "replaceWindow" || name == "replaceEngine";
    const bool neverCalled =
        m_library == Library::None && step.moment == Step::Moment::InOurHandler;
    if (step.moment != Step::Moment::Now && !deletes && !neverCalled) {
        constexpr std::size_t longestQueue = 6;
        if (m_waiting[step.moment].size() < longestQueue)
            m_waiting[step.moment].push_back(step);
        return;
    }
    if (name == "rest")
        return rest();
    perform(step);
    check(step.point);
}

void Theatre::perform(const Step &step)
{
    traceStep(step);
    ++m_deeds;
    const std::string_view name = step.name;
    if (step.kind == Step::Kind::Input) {
        m_hands.perform(step);
    } else if (name == "replaceWindow") {
        replaceWindow();
    } else if (name == "replaceEngine") {
        replaceEngine(step.detail);
    } else if (name == "moveStage") {
        moveScene(m_otherWindow);
        if (step.detail % 4)
            moveScene(m_rig->window());
    } else if (name == "fail") {
        if (m_handlerDepth > 0 && step.manner == Step::Manner::Directly)
            m_engine->throwError(QString("a handler fails on purpose"));
    } else {
        m_scene->setProperty("severalFingersChange", m_hands.isChangingSeveral());
        call(step.name, {step.subject, step.detail, step.point.x(), step.point.y()});
    }
}

void Theatre::performWaiting(Step::Moment moment)
{
    std::deque<Step> &queue = m_waiting[moment];
    // Qt cancels a focused Button in the middle of a move, and cannot bear a change to it then.
    if (queue.empty() || m_ledger.quiet || (m_moving && moment == Step::Moment::InStockHandler))
        return;
    const Step step = queue.front();
    queue.pop_front();
    const QScopedValueRollback depth(m_handlerDepth, m_handlerDepth + 1);
    const QScopedValueRollback inStock(m_inStockHandler,
                                       m_inStockHandler || moment == Step::Moment::InStockHandler);
    if (step.manner == Step::Manner::Directly)
        return perform(step);
    if (m_inStockHandler && !loopsInStockHandlers)
        return;
    QEventLoop loop;
    QTimer::singleShot(0, &loop, [&] {
        perform(step);
        QTimer::singleShot(0, &loop, &QEventLoop::quit);
    });
    loop.exec();
}

// Qt loses count of an item's windows if a handler moves it while it is already moving.
void Theatre::moveScene(QQuickWindow &window)
{
    if (m_moving)
        return;
    const QScopedValueRollback moving(m_moving, true);
    if (m_scene->window() != &window)
        m_ledger.noteChangeOfWindow();
    m_scene->setParentItem(window.contentItem());
}

void Theatre::replaceWindow()
{
    const QScopedValueRollback quiet(m_ledger.quiet, true);
    m_ledger.noteChangeOfWindow();
    m_rig.reset();
    openWindow();
    m_hands.cancelTouch();
    m_scene->setParentItem(m_rig->window().contentItem());
}

void Theatre::replaceEngine(int order)
{
    const QScopedValueRollback quiet(m_ledger.quiet, true);
    if (order % 2)
        m_engine.reset();
    m_scene.reset();
    m_engine.reset();
    m_ledger.forgiveDebts();
    loadScene();
}

// QML aborts if a nested loop deletes an object whose handler is running. The library, whose filter
// comes first, prevents that while it delivers input. At other times it is up to the program.
bool Theatre::eventFilter(QObject *receiver, QEvent *event)
{
    if (event->type() != QEvent::DeferredDelete || m_handlerDepth == 0
        || (!receiver->isQuickItemType() && !qmlEngine(receiver)))
        return false;
    m_doomed.emplace_back(receiver);
    return true;
}

void Theatre::deleteDeferred()
{
    // A deletion runs handlers, which may doom further objects.
    for (quint64 deeds = 0; std::exchange(deeds, m_deeds + 1) != m_deeds + 1;) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (const QPointer<QObject> &object : std::exchange(m_doomed, {}))
            delete object;
        QCoreApplication::processEvents();
    }
}

// Checks

void Theatre::check(QPointF point)
{
    deleteDeferred();
    if (m_library == Library::None)
        return;
    QList<QQuickItem *> modals = visibleModals(stage());
    // A suspension may come a little late, but never early.
    if (const QList<QQuickItem *> items = paintList(m_rig->window().contentItem());
        std::any_of(items.begin(), items.end(), isDueToBeSuspended)) {
        const auto hasCaughtUp = [&] {
            deleteDeferred();
            modals = visibleModals(stage());
            return stage()->property("modalDepth").toInt() <= modals.size();
        };
        touchstage::test::Rig::waitUntil(hasCaughtUp, 2000);
    }
    m_ledger.setModals(modals);
    m_ledger.checkHolds(&m_rig->window(), m_hands.downByDeviceType());
    m_ledger.checkKeys(m_hands.keysDown());
    m_ledger.checkPromises();
    for (const QQuickWindow *window : {&m_rig->window(), &m_otherWindow}) {
        if (const QString fault = faultOfWindow(*window); !fault.isEmpty())
            m_ledger.fail(fault);
    }

    if (const int depth = stage()->property("modalDepth").toInt(); depth != modals.size())
        m_ledger.fail(QString("modalDepth is %1 with %2 visible").arg(depth).arg(modals.size()));
    if (call("showsPopup").toBool())
        return;
    if (stage()->property("blocked").toBool() == modals.isEmpty())
        m_ledger.fail(QString("Stage.blocked is wrong with %1 modals").arg(modals.size()));
    if (!modals.isEmpty() && stage()->property("coversWindow").toBool())
        return;
    // Off the grid, where no rounding decides.
    const QPointF spot = point + QPointF(3.37, 4.19);
    const QString fault = faultOfHit(stage(), modals.value(modals.size() - 1), spot);
    if (!fault.isEmpty())
        m_ledger.fail(fault);
}

void Theatre::rest()
{
    qCDebug(trace) << "  rest";
    m_waiting.clear();
    m_hands.liftAll();
    moveScene(m_rig->window());
    m_rig->settle();
    check({});
    m_ledger.checkGesturesAreOver();
    for (const QString &name : call("busy", {false}).toVariant().toStringList())
        m_ledger.fail(name + " is pressed or dragging with no finger down");
    m_stuck += call("busy", {true}).toVariant().toStringList();
    if (m_library == Library::TouchStage && stage()->property("modalDepth") == 0
        && !call("showsPopup").toBool())
        checkScreenWorks();
}

void Theatre::finish()
{
    rest();
    call("closeAll");
    rest();
    if (m_library == Library::TouchStage && !visibleModals(stage()).isEmpty())
        m_ledger.fail("a modal does not close");
}

void Theatre::checkScreenWorks()
{
    const QScopedValueRollback quiet(m_ledger.quiet, true);
    const auto expectTap = [this](const char *witness, const std::function<void()> &tap) {
        const int before = stage()->property("taps").toInt();
        tap();
        if (stage()->property("taps").toInt() != before + 1)
            m_ledger.fail(QString("no modal is visible, and %1 does nothing").arg(witness));
    };
    expectTap("a tap on an Actor", [this] { m_hands.tap(actorWitness); });
    expectTap("a click on an Actor", [this] { m_hands.click(actorWitness); });
    expectTap("a tap on a stock item", [this] { m_hands.tap(stockWitness); });
    expectTap("a click on a stock item", [this] { m_hands.click(stockWitness); });
}
