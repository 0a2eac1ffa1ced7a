#include "bypass.h"

#include "bridge.h"
#include "itemtraits.h"
#include "pressoffer.h"
#include "stocksearch.h"
#include "windowhook.h"

#include <QtCore/QScopedValueRollback>

namespace touchstage {

Bypass::Bypass(WindowHook &hook) : m_hook(hook)
{
    hook.window().installEventFilter(this);
}

// A mouse has more state in Qt Quick than a finger: hover, the cursor, double clicks, menus.
Bridge *Bypass::soleStageFor(const Finger &finger) const
{
    const WindowHook::Bridges bridges = m_hook.bridges();
    if (!finger.isTouch || finger.cover || bridges.size() != 1)
        return nullptr;
    Bridge *bridge = bridges.first();
    const QPointF position = finger.touch.position;
    const bool isSole = bridge->stage()->isEnabled() && bridge->spans(position)
                        && hasStake(bridge->router(), finger.touchIn(*bridge).position)
                        && !isFiltered(bridge->probe()) && !hasStockAt(m_hook.root(), position);
    return isSole ? bridge : nullptr;
}

bool Bypass::passFilters(QEvent &event)
{
    const QScopedValueRollback<const QEvent *> expecting(m_expected, &event);
    m_hook.passOn(event, WindowHook::Pass::Plain);
    event.accept();
    return !m_expected;
}

bool Bypass::eventFilter(QObject *, QEvent *event)
{
    if (event != m_expected)
        return false;
    m_expected = nullptr;
    return true;
}

} // namespace touchstage
