#include "delegatepool.h"

#include "modal/windowstack.h"
#include "openings.h"

namespace touchstage {

DelegatePool::DelegatePool(QQuickItem *view) : Frame(view, view)
{
    setVisible(false);
    m_expiry.setSingleShot(true);
    m_expiry.setInterval(std::chrono::seconds(1));
    connect(&m_expiry, &QTimer::timeout, this, &DelegatePool::clear);
}

// Not by its own `visible`, which may have a binding.
void DelegatePool::hide(const RowDelegate &delegate)
{
    forgetFocusIn(delegate);
    if (Actor *item = delegate.item())
        item->setParentItem(this);
}

void DelegatePool::forgetFocusIn(const RowDelegate &delegate) const
{
    if (WindowStack *stages = WindowStack::find(window()))
        stages->focus().forgetDelegate(delegate.item());
}

void DelegatePool::keep(const std::shared_ptr<RowDelegate> &delegate)
{
    if (!delegate->isOutdated)
        m_delegates.push_back(delegate);
    m_expiry.start();
    hide(*delegate);
}

std::shared_ptr<RowDelegate> DelegatePool::take()
{
    while (!m_delegates.empty()) {
        std::shared_ptr<RowDelegate> delegate = std::move(m_delegates.back());
        m_delegates.pop_back();
        // A dialog that was opened in the pool would answer for the new row.
        if (delegate->item() && Openings::dialogsOf(delegate->item()).isEmpty())
            return delegate;
    }
    return {};
}

} // namespace touchstage
