#include "clickfocuspause.h"

namespace touchstage {

namespace {

void setFocusPolicy(QQuickItem *item, int policy)
{
    const QSignalBlocker quiet(item);
    item->setProperty("focusPolicy", policy);
}

} // namespace

void ClickFocusPause::pause(QQuickItem *item)
{
    if (const int policy = item->property("focusPolicy").toInt(); policy & Qt::ClickFocus) {
        m_policies.emplace_back(item, policy);
        setFocusPolicy(item, policy & Qt::TabFocus);
    }
}

void ClickFocusPause::resumeAll()
{
    for (const auto &[item, policy] : std::exchange(m_policies, {})) {
        if (item)
            setFocusPolicy(item, policy);
    }
}

} // namespace touchstage
