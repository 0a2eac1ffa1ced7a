#include "typingguard.h"

#include "items/itemtree.h"
#include "keytable.h"
#include "mirror/mirror.h"

#include <QtGui/QKeyEvent>

namespace touchstage {

namespace {

bool isTypingKey(const QKeyEvent &event)
{
    const int key = event.key();
    return key == Qt::Key_Backspace || key == Qt::Key_Delete || isDeadKey(key)
           || (!event.text().isEmpty() && event.text().front().isPrint() && !isWithControl(event));
}

} // namespace

bool TypingGuard::drops(const QKeyEvent &event, QQuickItem *focus)
{
    const int key = event.key();
    const bool types = isTypingKey(event);
    const bool answers = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    // An Enter in the field leaves the guard as it is, since a scanner may send a second one.
    if ((types || answers) && focus
        && focus->flags().testFlag(QQuickItem::ItemAcceptsInputMethod)) {
        if (types)
            note(focus, event.timestamp());
        return false;
    }
    const qint64 pause = m_timestamp ? qint64(event.timestamp() - m_timestamp) : 0;
    const bool paused =
        !m_typing.isRunning() || pause > longestPause + m_typing.extensionFor(pause);
    const bool goesOn = m_field && !paused && mirror::isInWindowWithout(focus, m_field);
    if (goesOn && types)
        note(m_field, event.timestamp());
    else if (!(goesOn && answers) && !isModifierKey(key))
        reset();
    return goesOn && answers;
}

void TypingGuard::noteDialogIn(QQuickWindow *window)
{
    if (m_field)
        m_typing.extendToFrameOf(window);
}

void TypingGuard::note(QQuickItem *field, quint64 timestamp)
{
    m_field = field;
    m_typing.start(WindowClock::of(field->window()), longestPause);
    m_timestamp = timestamp;
}

} // namespace touchstage
