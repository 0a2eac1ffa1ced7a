#include "rownode.h"

namespace touchstage {

RowNode::RowNode(Actor &view, TrackedRow row) : m_view(view), m_row(std::move(row)) {}

RowNode::~RowNode()
{
    takeDelegate();
    m_retired.clear();
    remove();
}

void RowNode::place(const QRectF &rect, qreal z)
{
    m_z = z;
    setGeometry(rect);
    m_plane.setGeometry({-rect.topLeft(), QSizeF(0, 0)});
}

void RowNode::show(std::shared_ptr<RowDelegate> delegate)
{
    takeDelegate();
    m_delegate = std::move(delegate);
    m_isShown = true;
    if (!m_plane.parent())
        addChild(m_plane);
    m_delegate->follow(&m_row);
    m_delegate->linkTo(&m_plane);
}

std::shared_ptr<RowDelegate> RowNode::takeDelegate()
{
    if (m_delegate) {
        m_delegate->follow(nullptr);
        m_delegate->linkTo(nullptr);
    }
    m_isShown = false;
    return std::exchange(m_delegate, nullptr);
}

void RowNode::retireDelegate()
{
    m_isShown = false;
    if (m_delegate) {
        m_delegate->follow(nullptr);
        m_retired.push_back(std::exchange(m_delegate, nullptr));
    }
}

bool RowNode::prune()
{
    const auto isIdle = [](const auto &delegate) { return !delegate->isWatched(); };
    m_retired.erase(std::remove_if(m_retired.begin(), m_retired.end(), isIdle), m_retired.end());
    return !m_delegate && !isInUse();
}

bool RowNode::isInUse() const
{
    const auto isBusy = [](const auto &delegate) { return delegate && delegate->isWatched(); };
    return isWatched() || isBusy(m_delegate)
           || std::any_of(m_retired.begin(), m_retired.end(), isBusy);
}

} // namespace touchstage
