#include "attachment.h"

#include "input/windowinput.h"
#include "items/frame.h"
#include "types/stage.h"

#include <touchstage/detail/driving.h>
#include <touchstage/inspection.h>

#include <QtQml/QQmlEngine>

namespace touchstage {

namespace {

QQmlEngine *engineOfContent(const QQuickWindow &window)
{
    QQmlEngine *engine = qmlEngine(&window);
    const QList<QQuickItem *> items = window.contentItem()->childItems();
    for (const QQuickItem *item : items)
        engine = engine ? engine : qmlEngine(item);
    return engine;
}

// It is made in C++, so that the program needs no import path.
Stage *layStageOver(QQuickItem *root, QQmlEngine *engine)
{
    constexpr qreal justBeneathPopups = 1e6;
    auto *stage = new Stage;
    if (engine)
        QQmlEngine::setContextForObject(stage, engine->rootContext());
    QQmlParserStatus *creation = stage;
    creation->classBegin();
    stage->setObjectName(QStringLiteral("attached"));
    auto *holder = new Frame(root, stage);
    holder->setZ(justBeneathPopups);
    stage->setParent(holder);
    stage->setParentItem(holder);
    const auto fit = [root, stage] { stage->setSize(root->size()); };
    QObject::connect(root, &QQuickItem::widthChanged, stage, fit);
    QObject::connect(root, &QQuickItem::heightChanged, stage, fit);
    fit();
    creation->componentComplete();
    return stage;
}

} // namespace

QObject *attachStage(QQuickWindow &window)
{
    return Attachment::find(window) || !window.contentItem() ? nullptr : new Attachment(window);
}

Attachment::Attachment(QQuickWindow &window) : QObject(&window), m_window(window)
{
    connect(&WindowInput::of(window).stages(), &WindowStack::stageLeft, this,
            &Attachment::reviewSoon);
    connect(window.contentItem(), &QQuickItem::childrenChanged, this, [this] {
        keepOutOfTheWay();
        reviewSoon();
    });
    review();
}

Attachment::~Attachment()
{
    m_reviewIsDue = true;
    delete std::exchange(m_stage, nullptr); // its levels leave the root meanwhile
    delete m_holder;
}

Attachment *Attachment::find(const QQuickWindow &window)
{
    return window.findChild<Attachment *>(QString(), Qt::FindDirectChildrenOnly);
}

void Attachment::reviewSoon()
{
    if (!std::exchange(m_reviewIsDue, true))
        QMetaObject::invokeMethod(this, &Attachment::review, Qt::QueuedConnection);
}

void Attachment::review()
{
    m_reviewIsDue = false;
    if (!m_window.contentItem())
        return;
    if (m_stage) // the program may have replaced the root's children
        m_holder->setParentItem(m_window.contentItem());
    const bool hasOwnStage = stagesIn(&m_window).size() > (m_stage ? 1 : 0);
    // The inspector needs an engine, which a window that was shown empty gets later.
    QQmlEngine *engine = engineOfContent(m_window);
    if (m_stage && (hasOwnStage || (engine && !qmlEngine(m_stage)))) {
        QQuickItem *old = std::exchange(m_holder, nullptr);
        m_stage = nullptr;
        old->setParentItem(nullptr);
        old->deleteLater();
    }
    if (m_stage || hasOwnStage)
        return;
    m_stage = layStageOver(m_window.contentItem(), engine);
    m_holder = m_stage->parentItem();
    keepOutOfTheWay();
}

// An item with a negative size contains no point. One that begins after all its siblings and ends
// before them adds nothing to their parent's childrenRect.
void Attachment::keepOutOfTheWay()
{
    const QQuickItem *root = m_window.contentItem();
    // A child that is leaving still names its parent.
    if (!root || !m_stage || !root->childItems().contains(m_holder.data()))
        return;
    if (const QQuickItem *last = root->childItems().constLast(); last != m_holder)
        m_holder->stackAfter(last);
    constexpr qreal beyondAnyScreen = 65536;
    const qreal start = root->childItems().size() > 1 ? beyondAnyScreen : 0;
    m_holder->setSize({-2 * start, -2 * start});
    m_holder->setPosition({start, start});
    m_stage->setPosition({-start, -start});
}

} // namespace touchstage
