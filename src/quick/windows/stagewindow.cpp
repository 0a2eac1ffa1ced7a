#include "stagewindow.h"

#include "accessiblewindow.h"
#include "items/survives.h"
#include "mirror/mirror.h"
#include "modalmover.h"
#include "qt/controls/popups.h"
#include "qt/itemtraits.h"
#include "types/misuse.h"
#include "types/stage.h"
#include "windowlayout.h"
#include "windownode.h"

#include <QtCore/QScopedValueRollback>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

using Part = WindowLayout::Part;

StageWindow::StageWindow()
    : Actor(WithoutNode()),
      m_node(new WindowNode(*this)),
      m_mover(new ModalMover(this)),
      m_look(new WindowLook(this)),
      m_parking(this, *m_node)
{
    setNode(m_node);
    m_node->onTappedOutside = [this] { dismissByTap(); };
    m_node->onEnteredScene = [this] {
        QMetaObject::invokeMethod(this, &StageWindow::followStage, Qt::QueuedConnection);
    };
    m_node->onDragged = [this] { noteDrag(); };
    setOpaque(true);
    setFlag(ItemIsFocusScope);
    m_layout = new WindowLayout(this);
    m_node->addTitleChild(mirror::pin(m_layout->titleBar()));

    watchImplicitSize();
    connect(m_layout, &WindowLayout::changed, this, &QQuickItem::polish);
    connect(m_mover, &ModalMover::homeChanged, this, &StageWindow::updateLift);
    connect(&m_sight, &StageSight::changed, this, &StageWindow::updateLift);
    for (const auto signal :
         {&StageWindow::modalChanged, &StageWindow::movableChanged, &StageWindow::resizableChanged,
          &StageWindow::keepWithinStageChanged, &StageWindow::resizeBorderChanged,
          &StageWindow::minimumWidthChanged, &StageWindow::minimumHeightChanged,
          &StageWindow::paddingChanged, &StageWindow::titleChanged, &StageWindow::backgroundChanged,
          &StageWindow::headerChanged, &StageWindow::footerChanged}) {
        connect(this, signal, this, [this] { layOut(); });
    }
}

StageWindow::~StageWindow()
{
    m_modal = false;
    m_layingOut = true;
    // The handlers of its children may yet change the Stage.
    if (m_stage)
        m_stage->disconnect(this);
    delete std::exchange(m_layout, nullptr);
    m_mover->disconnect(this);
    m_sight.disconnect(this);
    if (m_mover->isUp())
        setParentItem(nullptr);
    leaveScene();
    delete m_mover;
}

// Properties

void StageWindow::setTitle(const QString &title)
{
    if (std::exchange(m_title, title) == title)
        return;
    updateAccessibleName();
    Q_EMIT titleChanged();
}

void StageWindow::updateAccessibleName()
{
    replaceAccessible(this, "name", std::exchange(m_accessibleName, accessibleName()),
                      accessibleName());
}

void StageWindow::setModal(bool modal)
{
    if (std::exchange(m_modal, modal) == modal)
        return;
    if (survives(this, [&] { updateLift(); }))
        Q_EMIT modalChanged();
}

qreal StageWindow::checkedLength(qreal value, const char *name) const
{
    if (value >= 0 && !qIsInf(value))
        return value;
    qmlWarning(this) << name << " must be a length of 0 or more, not " << value;
    return 0;
}

qreal StageWindow::titleBarHeight() const
{
    return m_titleBarHeight.value_or(m_layout ? m_layout->headerHeight() : 0);
}

void StageWindow::setTitleBarHeight(qreal height)
{
    m_titleBarHeight = checkedLength(height, "titleBarHeight");
    layOut();
}

void StageWindow::resetTitleBarHeight()
{
    m_titleBarHeight.reset();
    layOut();
}

void StageWindow::setResizeBorder(qreal border)
{
    border = checkedLength(border, "resizeBorder");
    if (std::exchange(m_resizeBorder, border) != border)
        Q_EMIT resizeBorderChanged();
}

void StageWindow::setMinimumWidth(qreal width)
{
    width = checkedLength(width, "minimumWidth");
    if (std::exchange(m_minimumWidth, width) != width)
        Q_EMIT minimumWidthChanged();
}

void StageWindow::setMinimumHeight(qreal height)
{
    height = checkedLength(height, "minimumHeight");
    if (std::exchange(m_minimumHeight, height) != height)
        Q_EMIT minimumHeightChanged();
}

void StageWindow::setPadding(qreal padding)
{
    padding = checkedLength(padding, "padding");
    if (std::exchange(m_padding, padding) != padding)
        Q_EMIT paddingChanged();
}

// Parts

QQuickItem *StageWindow::contentItem() const
{
    return m_layout->content();
}

QQmlListProperty<QObject> StageWindow::contentData() const
{
    return m_layout->content()->data();
}

QQuickItem *StageWindow::background() const
{
    return m_layout->part(Part::Background);
}

void StageWindow::setBackground(QQuickItem *background)
{
    if (m_layout->setPart(Part::Background, background))
        Q_EMIT backgroundChanged();
}

QQuickItem *StageWindow::header() const
{
    return m_layout->part(Part::Header);
}

void StageWindow::setHeader(QQuickItem *header)
{
    if (m_layout->setPart(Part::Header, header))
        Q_EMIT headerChanged();
}

QQuickItem *StageWindow::footer() const
{
    return m_layout->part(Part::Footer);
}

void StageWindow::setFooter(QQuickItem *footer)
{
    if (m_layout->setPart(Part::Footer, footer))
        Q_EMIT footerChanged();
}

QQuickItem *StageWindow::setDefaultFooter(const QString &file, const QVariantMap &properties)
{
    if (!m_layout->setDefault(Part::Footer, file, properties))
        return nullptr;
    Q_EMIT footerChanged();
    return footer();
}

// Size and place

void StageWindow::applyOptions()
{
    // With no minimum of its own, it cannot be resized until nothing is left to take hold of.
    const QSizeF minimum(
        m_minimumWidth.value_or(std::min(width(), 2 * m_resizeBorder)),
        m_minimumHeight.value_or(std::min(height(), titleBarHeight() + m_resizeBorder / 2)));
    const WindowOptions before =
        std::exchange(m_node->options, {m_movable, m_resizable, m_keepWithinStage, titleBarHeight(),
                                        m_resizeBorder, minimum});
    if (before.resizable != m_resizable || before.resizeBorder != m_resizeBorder)
        m_node->reportBounds();
    if (std::exchange(m_announcedTitleBarHeight, titleBarHeight()) != titleBarHeight())
        Q_EMIT titleBarHeightChanged();
}

QSizeF StageWindow::wantedSize() const
{
    const QSizeF content = m_layout->wantedSize({titleBarHeight(), m_padding});
    return QSizeF(m_givenImplicitWidth.value_or(content.width()),
                  m_givenImplicitHeight.value_or(content.height()))
        .expandedTo({minimumWidth(), minimumHeight()})
        .boundedTo(largestSize());
}

// An implicit size that the program sets counts instead of the content's.
void StageWindow::watchImplicitSize()
{
    connect(this, &QQuickItem::implicitWidthChanged, this, [this] {
        if (implicitWidth() != m_ownImplicitSize.width()) {
            m_givenImplicitWidth = implicitWidth();
            polish();
        }
    });
    connect(this, &QQuickItem::implicitHeightChanged, this, [this] {
        if (implicitHeight() != m_ownImplicitSize.height()) {
            m_givenImplicitHeight = implicitHeight();
            polish();
        }
    });
}

void StageWindow::arrange()
{
    m_layout->arrange({titleBarHeight(), m_padding});
    fitContent();
}

void StageWindow::layOut(Settle settle)
{
    if (m_layingOut)
        return;
    const QScopedValueRollback layingOut(m_layingOut, true);
    applyOptions();
    if (!isComponentComplete())
        return;

    if (settle == Settle::Now || m_look->isStale())
        m_look->findStyle();
    if (settle == Settle::Later && staysStill())
        return arrange();

    // Content that follows the window, or text that wraps, shows what it needs only once it has
    // room.
    constexpr int maximumRounds = 6;
    QSizeF wanted;
    for (int round = 0; round < maximumRounds; ++round) {
        if (settle == Settle::Now)
            m_layout->settle();
        const QSizeF needed = wantedSize();
        if (std::exchange(wanted, needed) == needed)
            break;
        m_ownImplicitSize = wanted;
        setImplicitWidth(wanted.width());
        setImplicitHeight(wanted.height());
        place();
        arrange();
    }
    applyOptions();
    warnOfLargeMinimum();
}

void StageWindow::fitStage()
{
    layOut();
    m_parking.noteResizeOfStage();
    polish();
    pushOntoStage();
}

void StageWindow::pushOntoStage()
{
    // A Flickable can bring it back into sight.
    if (m_parking.isPushDue() && m_keepWithinStage && isVisible() && m_stage
        && m_stage->isComplete() && !isFiltered(this, m_stage))
        m_parking.push();
}

void StageWindow::updatePolish()
{
    if (survives(
            this, [&] { layOut(); }, [&] { pushOntoStage(); })
        && isVisible())
        m_parking.settle();
}

// A modal gets every press anyway. On a modeless window, a border that is wide enough for a finger
// has its outer half too. A narrower one keeps the rule of scene2d, which the traces record.
bool StageWindow::contains(const QPointF &point) const
{
    if (Actor::contains(point))
        return true;
    return !m_modal && m_resizeBorder >= fingerWideBorder && !boundingRect().contains(point)
           && m_node->edgesAt(point);
}

void StageWindow::warnOfLargeMinimum()
{
    const QSizeF room = m_stage ? m_stage->size() : QSizeF();
    const bool tooLarge =
        !room.isEmpty() && (minimumWidth() > room.width() || minimumHeight() > room.height());
    if (tooLarge && isVisible() && !std::exchange(m_warnedOfMinimum, true))
        qmlWarning(this) << "its minimum size is larger than the Stage";
}

// The item

void StageWindow::classBegin()
{
    Actor::classBegin();
    QAccessible::installFactory([](const QString &type, QObject *object) {
        const bool isWindow = type == QLatin1String(staticMetaObject.className());
        return isWindow ? createWindowInterface(static_cast<QQuickItem *>(object)) : nullptr;
    });
    setAccessible(this, "role", accessibleRole());
}

void StageWindow::componentComplete()
{
    m_look->findStyle();
    if (m_layout->setDefault(Part::Background, QStringLiteral("WindowBackground.qml")))
        Q_EMIT backgroundChanged();
    if (m_layout->setDefault(Part::Header, QStringLiteral("TitleBar.qml")))
        Q_EMIT headerChanged();
    if (popupItemAround(this))
        speakForContent(this);
    Actor::componentComplete();
    layOut(Settle::Now);
    followStage();
}

void StageWindow::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemSceneChange && data.window)
        polish();
    if (change == ItemChildAddedChange && m_layout)
        m_layout->content()->adopt(data.item);
    const auto passOn = [&] { Actor::itemChange(change, data); };
    if (change == ItemParentHasChanged && !m_mover->isMoving()) {
        if (survives(
                this, [&] { setNodeMode({}); }, passOn, [&] { m_mover->rehome(); })
            && m_layout && isComponentComplete())
            followStage();
    } else if (survives(this, passOn) && change == ItemVisibleHasChanged && m_layout) {
        polish();
        survives(
            this, [&] { updateLift(); }, [&] { pushOntoStage(); });
    }
}

void StageWindow::geometryChange(const QRectF &now, const QRectF &before)
{
    m_parking.noteMove(now.topLeft(), before.topLeft());
    if (now.size() == before.size() || !m_layout || !isComponentComplete())
        return Actor::geometryChange(now, before);

    const auto follow = [&] {
        Actor::geometryChange(now, before);
        arrange();
    };
    if (now.height() == before.height())
        m_layout->contentSize().learnFrom(Qt::Horizontal, follow);
    else if (now.width() == before.width())
        m_layout->contentSize().learnFrom(Qt::Vertical, follow);
    else
        follow();
    if (!m_layingOut)
        polish();
}

} // namespace touchstage
