#include "dockedpopup.h"

#include "items/itemtree.h"

namespace touchstage {

namespace {

// The overlay filters its presses, and closes the popup at them.
class PopupSurround : public QQuickItem
{
public:
    PopupSurround(OpenPopup open, QQuickItem &overlay) : m_open(std::move(open))
    {
        setParent(&overlay);
        setParentItem(&overlay);
        if (const QQuickItem *lowest = overlay.childItems().constFirst(); lowest != this)
            stackBefore(lowest);
        acceptEveryPress(this);
        fillParentByDefault(this);
    }

    // Qt asks again after the popup has closed.
    bool contains(const QPointF &point) const override
    {
        if (m_open.popup && m_open.isOpened()) {
            const bool closes = m_open.item->parentItem() == parentItem()
                                && m_open.closesAtTapBeside(mapToScene(point));
            m_closingPoint = closes ? std::optional(point) : std::nullopt;
        }
        return m_closingPoint == point;
    }

protected:
    void touchEvent(QTouchEvent *) override { m_closingPoint.reset(); }
    void mousePressEvent(QMouseEvent *event) override
    {
        m_closingPoint.reset();
        event->setAccepted(event->deviceType() == QInputDevice::DeviceType::Stylus);
    }

private:
    OpenPopup m_open;
    mutable std::optional<QPointF> m_closingPoint;
};

constexpr int shownAsItem = 0; // Popup.Item

} // namespace

DockedPopup::DockedPopup(const OpenPopup &open, QQuickItem &overlay)
    : m_type(open.popup, "popupType", shownAsItem, open.popup),
      m_surround(new PopupSurround(open, overlay))
{
}

// Qt may be offering it the press that has closed the popup.
DockedPopup::~DockedPopup()
{
    if (m_surround)
        m_surround->deleteLater();
}

} // namespace touchstage
