#include "attachment.h"

#include "filerecorder.h"
#include "input/windowinput.h"
#include "items/itemtree.h"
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
    stage->setZ(justBeneathPopups);
    stage->setParent(root);
    stage->setParentItem(root);
    fillParentByDefault(stage);
    creation->componentComplete();
    return stage;
}

} // namespace

QObject *attachStage(QQuickWindow &window)
{
    return Attachment::find(window) || !window.contentItem() ? nullptr : new Attachment(window);
}

void noteStageIn(QQuickWindow &window)
{
    if (Attachment *attachment = Attachment::find(window))
        attachment->reviewSoon();
    FileRecorder::startIfAsked(window);
}

Attachment::Attachment(QQuickWindow &window) : QObject(&window), m_window(window)
{
    connect(&WindowInput::of(window).stages(), &WindowStages::stageLeft, this,
            &Attachment::reviewSoon);
    connect(window.contentItem(), &QQuickItem::childrenChanged, this, &Attachment::reviewSoon);
    review();
}

Attachment::~Attachment()
{
    m_reviewIsDue = true;
    delete m_stage;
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
    const bool hasOwnStage = stagesIn(&m_window).size() > (m_stage ? 1 : 0);
    // The inspector needs an engine, which a window that was shown empty gets later.
    QQmlEngine *engine = engineOfContent(m_window);
    if (m_stage && (hasOwnStage || (engine && !qmlEngine(m_stage)))) {
        QQuickItem *old = std::exchange(m_stage, nullptr);
        old->setParentItem(nullptr);
        old->deleteLater();
    }
    if (!m_stage && !hasOwnStage)
        m_stage = layStageOver(m_window.contentItem(), engine);
}

} // namespace touchstage
