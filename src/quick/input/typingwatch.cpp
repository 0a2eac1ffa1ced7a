#include "typingwatch.h"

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
    if (event.type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<const QKeyEvent &>(event).key();
    return key < Qt::Key_Shift || key > Qt::Key_ScrollLock;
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
