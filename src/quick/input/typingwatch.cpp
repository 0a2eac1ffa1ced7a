#include "typingwatch.h"

#include "keytable.h"

#include <QtGui/QKeyEvent>

namespace touchstage {

namespace {

// A modifier alone may be meant for the wheel.
bool isTyping(const QEvent &event)
{
    if (event.type() == QEvent::InputMethod) {
        const auto &input = static_cast<const QInputMethodEvent &>(event);
        return !input.commitString().isEmpty() || !input.preeditString().isEmpty()
               || input.replacementLength() > 0;
    }
    return event.type() == QEvent::KeyPress
           && !isModifierKey(static_cast<const QKeyEvent &>(event).key());
}

} // namespace

void TypingWatch::watch(QObject *item)
{
    if (m_item)
        m_item->removeEventFilter(this);
    m_item = item;
    if (item)
        item->installEventFilter(this);
}

bool TypingWatch::eventFilter(QObject *, QEvent *event)
{
    if (isTyping(*event))
        m_tell();
    return false;
}

} // namespace touchstage
