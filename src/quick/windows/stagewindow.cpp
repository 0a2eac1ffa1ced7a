#include "stagewindow.h"

#include "accessiblewindow.h"
#include "items/survives.h"
#include "mirror/mirror.h"
#include "modalmover.h"
#include "qt/controls/popups.h"
#include "types/misuse.h"
#include "types/stage.h"
#include "windownode.h"

#include <QtCore/QProperty>
#include <QtCore/QScopedValueRollback>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

// A binding depends on each position and size that is read while it runs, even by C++. Work that
// a getter does for it gets a binding of its own, or changing those would be a binding loop.
void runApartFromBinding(const std::function<void()> &work)
{
    const QProperty<bool> reader([&work] {
        work();
        return true;
    });
}

} // namespace

StageWindow::StageWindow()
    : Actor(WithoutNode()),
      m_node(new WindowNode(*this)),
      m_mover(new ModalMover(this)),
      m_placement(*this, *m_node)
{
    setNode(m_node);
    m_node->onTappedOutside = [this] { dismissByTap(); };
    m_node->onEnteredScene = [this] {
        QMetaObject::invokeMethod(this, &StageWindow::followStage, Qt::QueuedConnection);
    };
    m_node->onDragged = [this] { m_placement.noteDrag(); };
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
    m_stageWatch.reset();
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

void StageWindow::setDescription(const QString &description)
{
    const QString before = std::exchange(m_description, description);
    updateAccessibleName();
    replaceAccessible(this, "description", before, description);
}

void StageWindow::updateAccessibleName()
{
    const QString name = m_title.isEmpty() ? m_description : m_title;
    replaceAccessible(this, "name", std::exchange(m_accessibleName, name), name);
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

qreal StageWindow::titleBarHeight()
{
    if (!m_titleBarHeight && m_layout)
        readPart(Part::Header);
    return metrics().titleBarHeight;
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

WindowLook *StageWindow::look()
{
    if (!m_look) {
        m_look = new WindowLook(this);
        if (isComponentComplete())
            runApartFromBinding([this] { m_look->findStyle(); });
    }
    return m_look;
}

QQuickItem *StageWindow::readPart(Part part)
{
    if (!m_layout->isSet(part))
        needPartsToRead();
    return m_layout->part(part);
}

void StageWindow::setBackground(QQuickItem *background)
{
    if (m_layout->setPart(Part::Background, background))
        Q_EMIT backgroundChanged();
}

void StageWindow::setHeader(QQuickItem *header)
{
    if (m_layout->setPart(Part::Header, header))
        Q_EMIT headerChanged();
}

void StageWindow::setFooter(QQuickItem *footer)
{
    if (m_layout->setPart(Part::Footer, footer))
        Q_EMIT footerChanged();
}

void StageWindow::needPartsToRead()
{
    if (m_parts == Parts::Unneeded)
        runApartFromBinding([this] { needParts(); });
}

// It signals no change of a part or of the title bar's height. Nobody has read those yet, other
// than a binding that is reading one right now.
void StageWindow::needParts()
{
    if (m_parts != Parts::Unneeded)
        return;
    m_parts = Parts::Needed;
    if (!isComponentComplete() || !survives(this, [&] { createParts(); }))
        return;
    m_announcedTitleBarHeight = metrics().titleBarHeight;
    layOut(Settle::Now);
}

void StageWindow::createParts()
{
    m_parts = Parts::Created;
    look()->findStyle();
    m_layout->setDefault(Part::Background, QStringLiteral("WindowBackground.qml"));
    m_layout->setDefault(Part::Header, QStringLiteral("TitleBar.qml"));
}

// Size and place

WindowLayout::Metrics StageWindow::metrics() const
{
    if (m_titleBarHeight || !m_layout)
        return {m_titleBarHeight.value_or(0), m_padding};
    // Until the default header is there, it counts as high as it is with a font of a usual size.
    if (!m_layout->isSet(Part::Header))
        return {m_movable || !m_title.isEmpty() ? WindowLayout::usualBarHeight : 0, m_padding};
    return {m_layout->headerHeight(), m_padding};
}

void StageWindow::applyOptions()
{
    const qreal barHeight = metrics().titleBarHeight;
    // With no minimum of its own, it cannot be resized until nothing is left to take hold of.
    const QSizeF minimum(
        m_minimumWidth.value_or(std::min(width(), 2 * m_resizeBorder)),
        m_minimumHeight.value_or(std::min(height(), barHeight + m_resizeBorder / 2)));
    const WindowOptions before =
        std::exchange(m_node->options, {m_movable, m_resizable, m_keepWithinStage, barHeight,
                                        m_resizeBorder, minimum});
    if (before.resizable != m_resizable || before.resizeBorder != m_resizeBorder)
        m_node->reportBounds();
    if (std::exchange(m_announcedTitleBarHeight, barHeight) != barHeight)
        Q_EMIT titleBarHeightChanged();
}

QSizeF StageWindow::wantedSize() const
{
    const QSizeF content = m_layout->wantedSize(metrics());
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

QSizeF StageWindow::largestSize() const
{
    return m_placement.room(metrics().titleBarHeight + m_layout->footerHeight());
}

void StageWindow::place()
{
    if (!m_placement.isCentred() || !isPresented())
        return;
    Qt::Orientations sized;
    sized.setFlag(Qt::Horizontal, widthValid());
    sized.setFlag(Qt::Vertical, heightValid());
    m_placement.limit(largestSize(), sized);
    updatePosition();
}

void StageWindow::updatePosition()
{
    if (isPresented())
        m_placement.position(largestSize(), m_modal ? stage() : parentItem());
}

void StageWindow::arrange()
{
    m_layout->arrange(metrics());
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

    if (m_look && (settle == Settle::Now || m_look->isStale()))
        m_look->findStyle();
    if (settle == Settle::Later && staysStill())
        return arrange();

    // Content that follows the window, or text that wraps, shows what it needs only once it has
    // room.
    constexpr int maximumRounds = 6;
    QSizeF wanted;
    for (int round = 0; round < maximumRounds; ++round) {
        if (settle == Settle::Now && m_parts == Parts::Created)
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
    if (survives(this, [&] { layOut(); }))
        m_placement.noteResizeOfStage();
}

void StageWindow::updatePolish()
{
    if (survives(
            this, [&] { layOut(); }, [&] { m_placement.push(); })
        && isVisible())
        m_placement.settle();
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
    setAccessible(this, "role", m_role);
}

void StageWindow::componentComplete()
{
    if (m_parts == Parts::Needed) {
        createParts();
        if (m_layout->isDefault(Part::Background))
            Q_EMIT backgroundChanged();
        if (m_layout->isDefault(Part::Header))
            Q_EMIT headerChanged();
        if (m_layout->isDefault(Part::Footer))
            Q_EMIT footerChanged();
    }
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
        const auto leave = [&] {
            if (!isVisible() && !isBeingMoved() && home() && home()->isVisible())
                giveFocusBack();
        };
        survives(
            this, [&] { updateLift(); }, leave, [&] { m_placement.push(); });
    }
}

void StageWindow::geometryChange(const QRectF &now, const QRectF &before)
{
    m_placement.noteMove(now.topLeft(), before.topLeft());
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
