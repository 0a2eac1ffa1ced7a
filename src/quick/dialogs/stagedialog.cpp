#include "stagedialog.h"

#include "items/itemtree.h"
#include "items/looks.h"
#include "items/survives.h"
#include "modal/modalstack.h"
#include "qt/destruction.h"
#include "types/stage.h"
#include "windows/windowlayout.h"

#include <QtQml/qqmlinfo.h>

namespace touchstage {

StageDialog::StageDialog()
{
    m_movable = false;
    setModal(true);
    setVisible(false);
    m_placement.emplace(this);
    connect(this, &StageDialog::priorityChanged, this, &StageDialog::updateStanding);
    connect(this, &StageDialog::guardTimeChanged, this, [this] {
        if (m_guardTime < 0)
            qmlWarning(this) << "guardTime must be 0 or more, not " << m_guardTime;
    });
    connect(this, &StageDialog::dimColorChanged, this, &StageDialog::updateStanding);
    connect(this, &StageWindow::modalChanged, this, &StageDialog::watchOutsideTaps);
    connect(this, &QQuickItem::enabledChanged, this, &StageDialog::watchOutsideTaps);
    connect(this, &StageWindow::footerChanged, this, &StageDialog::wireFooter);
    connect(&m_owner, &DialogOwner::changed, this, &StageDialog::ownerChanged);
    connect(&m_owner, &DialogOwner::mayHaveComeOrGone, this, &StageDialog::checkOwner);
    connect(&sight(), &StageSight::changed, this, &StageDialog::checkWait);
    connect(&sight(), &StageSight::framePassed, this, &StageDialog::checkWaitAtFrame);
    connect(&m_fingers, &DialogFingers::lifted, this, &StageDialog::updatePolish);
}

StageDialog::~StageDialog()
{
    disconnect(this, &QQuickItem::enabledChanged, this, &StageDialog::watchOutsideTaps);
    m_owner.disconnect(this);
    sight().disconnect(this);
    delete std::exchange(m_scroller, nullptr);
    m_closingPromise.resolve(m_result);
    m_promise.resolve(Rejected);
}

// The owner

void StageDialog::setOwner(QQuickItem *owner)
{
    if (encloses(this, owner))
        return void(qmlWarning(this) << "owner cannot be the dialog itself or an item inside it");
    if (!survives(this, [&] { m_owner.give(owner); }))
        return;
    if (m_rowPin)
        pinRows(owner);
    checkOwner();
}

bool StageDialog::isOrphaned() const
{
    const Stage *host = stage();
    return m_retired || !host || !host->isVisible() || m_owner.isGoneFrom(*host);
}

void StageDialog::checkOwner()
{
    if (m_waiting)
        checkWait();
    else if (m_state.phase() != Phase::Closed && isOrphaned())
        requestClose(Rejected, ClosedWithOwner, Veto::Ignored);
}

void StageDialog::loseRow()
{
    m_waiting ? reject() : requestClose(Rejected, ClosedWithOwner, Veto::Ignored);
}

// One that covers the window is no longer among the Stage's children, and is not hidden with them.
void StageDialog::followStageVisibility()
{
    if (survives(this, [&] { updateLift(); }) && !m_waiting)
        checkOwner();
}

void StageDialog::retire()
{
    m_retired = true;
    checkOwner();
}

// Looks

void StageDialog::setEnter(QObject *animation)
{
    if (!m_enter.setAnimation(animation))
        qmlWarning(this) << "enter must be an Animation";
    Q_EMIT enterChanged();
}

void StageDialog::setExit(QObject *animation)
{
    if (!m_exit.setAnimation(animation))
        qmlWarning(this) << "exit must be an Animation";
    Q_EMIT exitChanged();
}

StageWindow::Standing StageDialog::standing() const
{
    return {m_priority, m_dimColor, m_state.phase() == Phase::Closing};
}

// One that left no room for the buttons would leave the screen blocked for good.
qreal StageDialog::inset() const
{
    const Stage *host = stage();
    const qreal bars = titleBarHeight() + layout().footerHeight();
    return host && host->bottomInset() + bars < host->height() ? host->bottomInset() : 0;
}

void StageDialog::warnOfLargeInset()
{
    constexpr char warned[] = "_touchstage_largeInset";
    Stage *host = stage();
    if (!host || host->size().isEmpty() || host->bottomInset() <= host->height()
        || host->property(warned).toBool())
        return;
    host->setProperty(warned, true);
    qmlWarning(host) << "bottomInset is ignored: it is " << host->bottomInset()
                     << ", and the Stage is only " << host->height() << " high";
}

QSizeF StageDialog::largestSize() const
{
    const Stage *host = stage();
    if (!host || host->size().isEmpty())
        return StageWindow::largestSize();
    return {host->width(), host->height() - inset()};
}

void StageDialog::place()
{
    if (!m_presented)
        return;
    warnOfLargeInset();
    Qt::Orientations sized;
    sized.setFlag(Qt::Horizontal, widthValid());
    sized.setFlag(Qt::Vertical, heightValid());
    m_placement->limit(largestSize(), sized);
    position();
}

void StageDialog::position()
{
    using Reach = DialogPlacement::Reach;
    const Stage *host = stage();
    if (!m_presented || !host || host->size().isEmpty())
        return;
    const QRectF room(QPointF(), largestSize());
    m_placement->position(isModal() ? room : host->mapRectToItem(parentItem(), room),
                          m_keepWithinStage ? Reach::WithinRoom : Reach::Anywhere);
}

void StageDialog::fitContent()
{
    if (!m_scroller)
        return;
    // Anchors may hold it under the keyboard.
    qreal covered = 0;
    if (m_presented && inset() > 0) {
        const qreal bottom = titleBarHeight() + padding() + contentItem()->height();
        const qreal keyboard = mapFromItem(stage(), {0, largestSize().height()}).y();
        covered = std::max<qreal>(0, bottom + padding() - keyboard);
    }
    // Content that is only stretched asks for nothing, and yet may have been written for more room.
    QSizeF wanted = layout().contentSize().wanted();
    if (covered > 0 || height() >= largestSize().height())
        wanted.setHeight(qInf());
    m_scroller->fit({wanted, padding(), covered});
}

void StageDialog::revealFocus()
{
    if (m_scroller && !staysStill())
        m_scroller->revealFocus();
}

void StageDialog::updatePolish()
{
    if (survives(this, [&] { StageWindow::updatePolish(); }))
        revealFocus();
}

void StageDialog::wireFooter()
{
    if (m_wiredFooter) {
        disconnect(m_wiredFooter, nullptr, this, SLOT(accept()));
        disconnect(m_wiredFooter, nullptr, this, SLOT(reject()));
    }
    m_wiredFooter = footer();
    const QMetaObject *type = footer() ? footer()->metaObject() : nullptr;
    if (type && type->indexOfSignal("accepted()") >= 0)
        connect(footer(), SIGNAL(accepted()), this, SLOT(accept()));
    if (type && type->indexOfSignal("rejected()") >= 0)
        connect(footer(), SIGNAL(rejected()), this, SLOT(reject()));
}

// The item

void StageDialog::classBegin()
{
    StageWindow::classBegin();
    if (QQuickItem *view = createLook(QStringLiteral("parts/ContentView.qml"), this,
                                      {{QStringLiteral("window"), QVariant::fromValue(this)}})) {
        layout().wrapContent(view);
        m_scroller = new DialogScroller(view, contentItem());
        connect(m_scroller, &DialogScroller::revealIsDue, this, &QQuickItem::polish);
    }
    callWhenSceneIsComplete(this, SLOT(openIfAsked()));
    callBeforeDestruction(this, SLOT(retire()));
}

void StageDialog::componentComplete()
{
    StageWindow::componentComplete();
    // With `visible: true` it opens in a moment. Until then a Column would place it.
    const QQuickItem *outer = parentItem();
    if (isVisible() && isModal() && isA(outer, Stock::BasePositioner, Stock::Layout)) {
        m_openLater = true;
        setVisible(false);
    }
}

void StageDialog::openIfAsked()
{
    if (m_openLater || isVisible())
        open();
}

void StageDialog::itemChange(ItemChange change, const ItemChangeData &data)
{
    const bool byUs = isBeingMoved();
    if (!survives(this, [&] { StageWindow::itemChange(change, data); }) || byUs || !m_placement)
        return;
    if (change == ItemParentHasChanged) {
        // A closed dialog with `focus: true` must not take the keys from the page.
        if (!m_presented)
            setFocus(false);
        if (survives(this, [&] { m_owner.followHome(home()); }))
            checkOwner();
    } else if (change == ItemVisibleHasChanged && isComponentComplete()) {
        m_waiting && !isVisible() ? hideWhileWaiting() : followVisibility();
    } else if (change == ItemActiveFocusHasChanged && data.boolValue && !m_presented) {
        m_focus.giveBack();
    }
}

// Showing it opens it and hiding it closes it, whoever does so and whenever.
void StageDialog::followVisibility()
{
    if (isVisible() && !m_presented) {
        open();
    } else if (!isVisible() && m_presented) {
        const bool withOwner = (parentItem() && !parentItem()->isVisible()) || isOrphaned();
        requestClose(Rejected, withOwner ? ClosedWithOwner : ClosedByCall, Veto::Ignored);
    }
}

void StageDialog::geometryChange(const QRectF &now, const QRectF &before)
{
    if (survives(this, [&] { StageWindow::geometryChange(now, before); }) && m_placement
        && m_placement->noteChange(now, before) && !staysStill())
        position();
}

// A modal dialog hears of these keys from the Stage, which never lets them pass.
void StageDialog::keyPressEvent(QKeyEvent *event)
{
    if (m_scroller && m_scroller->scrollByKey(*event))
        return event->accept();
    const bool dismisses = ModalStack::isDismissKey(event->key());
    event->setAccepted(dismisses && !isModal() && (m_closePolicy & CloseOnEscape));
    if (event->isAccepted() && !event->isAutoRepeat())
        dismissByKey();
}

} // namespace touchstage
