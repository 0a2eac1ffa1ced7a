#include "stagewindow.h"

#include "delivery/bridge.h"
#include "lift.h"
#include "mirror/mirror.h"
#include "stage.h"
#include "windowlayout.h"

#include <QtCore/QScopedValueRollback>
#include <QtGui/QCursor>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

using Part = WindowLayout::Part;

namespace {

Qt::CursorShape cursorFor(Qt::Edges edges)
{
    if (!(edges & Qt::BottomEdge))
        return edges ? Qt::SizeHorCursor : Qt::ArrowCursor;
    return edges & Qt::LeftEdge    ? Qt::SizeBDiagCursor
           : edges & Qt::RightEdge ? Qt::SizeFDiagCursor
                                   : Qt::SizeVerCursor;
}

} // namespace

class StageWindow::WindowNode : public ItemNode<Window>
{
public:
    explicit WindowNode(StageWindow &window)
        : ItemNode(&window), m_window(window), m_cursorSetter(*this)
    {
        addListener(m_cursorSetter);
    }

    // A window that is only moved goes on being sized by its content.
    void setGeometry(const QRectF &geometry) override
    {
        const QPointer<StageWindow> window = &m_window;
        if (geometry.width() != window->width())
            window->setWidth(geometry.width());
        if (window && geometry.height() != window->height())
            window->setHeight(geometry.height());
        if (window)
            window->setPosition(geometry.topLeft());
    }

protected:
    void tappedOutside() override { m_window.dismissByTap(); }
    void raise(Node *) override { m_window.toFront(); }
    void sceneChanged(Scene *before) override
    {
        Window::sceneChanged(before);
        if (scene())
            QMetaObject::invokeMethod(&m_window, &StageWindow::followStage, Qt::QueuedConnection);
    }

private:
    class CursorSetter : public Listener
    {
    public:
        explicit CursorSetter(WindowNode &node) : Listener(Phase::Capture), m_node(node) {}

        void hear(Event &event) override
        {
            if (event.type != EventType::MouseMoved && event.type != EventType::Exited)
                return;
            const QPointF point = m_node.mapFromStage(event.touch.position);
            const Qt::CursorShape shape =
                cursorFor(event.type == EventType::Exited ? Qt::Edges() : m_node.edgesAt(point));
            if (shape != m_node.item()->cursor().shape())
                m_node.item()->setCursor(shape);
        }

    private:
        WindowNode &m_node;
    };

    StageWindow &m_window;
    CursorSetter m_cursorSetter;
};

StageWindow::StageWindow()
    : Actor(WithoutNode()), m_node(new WindowNode(*this)), m_lift(new Lift(this))
{
    setNode(m_node);
    setOpaque(true);
    setFlag(ItemIsFocusScope);
    m_layout = new WindowLayout(this);
    m_node->addTitleChild(mirror::pin(m_layout->titleBar()));

    connect(m_layout, &WindowLayout::changed, this, &QQuickItem::polish);
    connect(m_lift, &Lift::homeChanged, this, &StageWindow::updateLift);
    for (const auto signal :
         {&StageWindow::movableChanged, &StageWindow::resizableChanged,
          &StageWindow::keepWithinStageChanged, &StageWindow::resizeBorderChanged,
          &StageWindow::minimumWidthChanged, &StageWindow::minimumHeightChanged,
          &StageWindow::paddingChanged, &StageWindow::titleChanged, &StageWindow::backgroundChanged,
          &StageWindow::headerChanged, &StageWindow::footerChanged}) {
        connect(this, signal, this, &StageWindow::layOut);
    }
}

StageWindow::~StageWindow()
{
    m_modal = false;
    m_layingOut = true;
    delete std::exchange(m_layout, nullptr);
    m_lift->disconnect(this);
    if (m_lift->isUp())
        setParentItem(nullptr);
    leaveScene();
    delete m_lift;
}

// Properties

void StageWindow::setTitle(const QString &title)
{
    if (std::exchange(m_title, title) != title)
        Q_EMIT titleChanged();
}

void StageWindow::setModal(bool modal)
{
    if (std::exchange(m_modal, modal) == modal)
        return;
    Q_EMIT modalChanged();
    updateLift();
}

bool StageWindow::setLength(qreal &length, qreal value, const char *name)
{
    if (!(value >= 0) || qIsInf(value)) {
        qmlWarning(this) << name << " must be a length of 0 or more, not " << value;
        value = 0;
    }
    return std::exchange(length, value) != value;
}

qreal StageWindow::titleBarHeight() const
{
    constexpr qreal fingerHigh = 44;
    if (m_titleBarHeight >= 0)
        return m_titleBarHeight;
    const bool blank =
        m_title.isEmpty() && !m_movable && (!header() || m_layout->isDefault(Part::Header));
    return m_layout->headerHeight().value_or(blank ? 0 : fingerHigh);
}

void StageWindow::setTitleBarHeight(qreal height)
{
    if (setLength(m_titleBarHeight, height, "titleBarHeight"))
        layOut();
}

void StageWindow::setResizeBorder(qreal border)
{
    if (setLength(m_resizeBorder, border, "resizeBorder"))
        Q_EMIT resizeBorderChanged();
}

void StageWindow::setMinimumWidth(qreal width)
{
    if (setLength(m_minimumWidth, width, "minimumWidth"))
        Q_EMIT minimumWidthChanged();
}

void StageWindow::setMinimumHeight(qreal height)
{
    if (setLength(m_minimumHeight, height, "minimumHeight"))
        Q_EMIT minimumHeightChanged();
}

void StageWindow::setPadding(qreal padding)
{
    if (setLength(m_padding, padding, "padding"))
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

// Size and place

void StageWindow::applyOptions()
{
    m_node->options = {m_movable,        m_resizable,    m_keepWithinStage,
                       titleBarHeight(), m_resizeBorder, {m_minimumWidth, m_minimumHeight}};
    if (std::exchange(m_announcedTitleBarHeight, titleBarHeight()) != titleBarHeight())
        Q_EMIT titleBarHeightChanged();
}

void StageWindow::layOut()
{
    if (m_layingOut)
        return;
    const QScopedValueRollback layingOut(m_layingOut, true);
    applyOptions();
    if (!isComponentComplete())
        return;

    // Content that follows the window, or text that wraps, shows what it needs only once it has
    // room.
    constexpr int maximumRounds = 6;
    QSizeF wanted;
    for (int round = 0; round < maximumRounds; ++round) {
        const WindowLayout::Metrics metrics{titleBarHeight(), m_padding};
        m_layout->settleContent();
        const QSizeF before =
            std::exchange(wanted, m_layout->wantedSize(metrics)
                                      .expandedTo({m_minimumWidth, m_minimumHeight})
                                      .boundedTo(largestSize()));
        if (wanted == before)
            break;
        setImplicitSize(wanted.width(), wanted.height());
        m_layout->arrange(metrics);
    }
    place();
    m_layout->arrange({titleBarHeight(), m_padding});
    applyOptions();
    warnOfLargeMinimum();
}

void StageWindow::fitStage()
{
    layOut();
    const bool bound = bindableX().hasBinding() || bindableY().hasBinding();
    const QPointF offset = m_node->offsetIntoStage();
    if (m_keepWithinStage && !bound && isVisible() && !offset.isNull() && m_stage
        && m_stage->isComplete())
        setPosition(position() + offset);
}

void StageWindow::warnOfLargeMinimum()
{
    const QSizeF room = m_stage ? m_stage->size() : QSizeF();
    const bool tooLarge =
        !room.isEmpty() && (m_minimumWidth > room.width() || m_minimumHeight > room.height());
    if (tooLarge && isVisible() && !std::exchange(m_warnedOfMinimum, true))
        qmlWarning(this) << "its minimum size is larger than the Stage";
}

// The Stage

Stage *StageWindow::stage() const
{
    return Stage::of(this);
}

QQuickItem *StageWindow::home() const
{
    return m_lift->home();
}

bool StageWindow::isBeingMoved() const
{
    return m_lift->isMoving();
}

void StageWindow::followStage()
{
    if (Stage *now = stage(); now != m_stage) {
        if (m_stage)
            m_stage->disconnect(this);
        m_stage = now;
        if (now) {
            connect(now, &Stage::widthChanged, this, &StageWindow::fitStage);
            connect(now, &Stage::heightChanged, this, &StageWindow::fitStage);
            connect(now, &Stage::bottomInsetChanged, this, &StageWindow::layOut);
            connect(now, &Stage::visibleChanged, this, &StageWindow::updateLift);
            layOut();
        }
    }
    updateLift();
}

bool StageWindow::isPresented() const
{
    return isVisible() && home() && home()->isVisible() && Stage::of(home()) == stage();
}

void StageWindow::updateLift()
{
    if (!isComponentComplete() || m_lift->isMoving())
        return;
    const QPointer<StageWindow> alive = this;
    const QPointer<Stage> host = stage();
    const bool due = m_modal && host && host->isVisible() && isPresented();
    if (!due || m_lift->isUp()) {
        if (!due)
            m_node->setModal(false);
        if (alive && !due)
            m_lift->lower();
        return;
    }
    if (m_lift->isHomeInFlux())
        return;
    if (host->modalDepth() >= ModalHost::maximumModals) {
        qmlWarning(this) << "is not shown: " << ModalHost::maximumModals
                         << " modals are open already";
        return setVisible(false);
    }

    m_lift->raise(host->bridge().modals(), {standing().priority, {}, false, {}});
    if (alive)
        updateStanding();
    if (alive)
        updateLift();
}

void StageWindow::updateStanding()
{
    if (!m_lift->isUp())
        return;
    const QPointer<StageWindow> alive = this;
    const Standing now = standing();
    m_node->setModal(true);
    if (alive)
        m_lift->change({now.priority, now.dimColor, now.leaving, [this] { dismissByKey(); }});
}

void StageWindow::componentComplete()
{
    if (m_layout->setDefault(Part::Background, QStringLiteral("WindowBackground.qml")))
        Q_EMIT backgroundChanged();
    if (m_layout->setDefault(Part::Header, QStringLiteral("TitleBar.qml")))
        Q_EMIT headerChanged();
    Actor::componentComplete();
    layOut();
    followStage();
}

void StageWindow::itemChange(ItemChange change, const ItemChangeData &data)
{
    const QPointer<StageWindow> alive = this;
    if (change == ItemChildAddedChange && m_layout)
        m_layout->content()->adopt(data.item);
    const bool reparented = change == ItemParentHasChanged && !m_lift->isMoving();
    if (reparented)
        m_node->setModal(false);
    if (alive)
        Actor::itemChange(change, data);
    if (alive && reparented)
        m_lift->rehome();
    if (alive && reparented && m_layout && isComponentComplete())
        followStage();
    if (alive && change == ItemVisibleHasChanged && m_layout)
        updateLift();
}

void StageWindow::geometryChange(const QRectF &now, const QRectF &before)
{
    Actor::geometryChange(now, before);
    if (now.size() != before.size() && m_layout && isComponentComplete() && !m_layingOut) {
        const QScopedValueRollback layingOut(m_layingOut, true);
        m_layout->arrange({titleBarHeight(), m_padding});
        polish();
    }
}

} // namespace touchstage
