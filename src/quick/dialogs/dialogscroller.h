#pragma once

#include "input/typingwatch.h"

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Scrolls a dialog's content where it does not fit, and keeps the focused field in sight.
///
/// The content is in a Flickable from the first opening on, since moving it into one would take the
/// focus from a field just as the keyboard comes up. The Flickable is switched off while the
/// content fits.
class DialogScroller : public QObject
{
    Q_OBJECT

public:
    struct Room
    {
        QSizeF wanted; ///< What the content asks for; infinite where that is not to be trusted.
        qreal padding; ///< Content that reaches only this far is not cut off.
        qreal covered; ///< How much of the content's height is under the keyboard.
    };

    DialogScroller(QQuickItem *view, QQuickItem *content);

    void fit(const Room &room);
    void rewind();
    /// For a key that the focused item has not used. Returns whether anything has scrolled.
    bool scrollByKey(const QKeyEvent &event);
    /// Does nothing unless the focus, its cursor or the room has changed, or the user has typed, so
    /// the user may scroll away.
    void revealFocus();
    /// Null ends the watch.
    void watchFocusIn(QQuickItem *dialog);

Q_SIGNALS:
    void revealIsDue();

private Q_SLOTS:
    void noteRevealIsDue();

private:
    void followFocus(QQuickItem *focus);

    QQuickItem *m_view;
    QQuickItem *m_content;
    QSizeF m_whole; // what the view scrolls over
    QPointer<QQuickItem> m_field;
    QMetaObject::Connection m_dialogWatch;
    QMetaObject::Connection m_focusWatch;
    QMetaObject::Connection m_cursorWatch;
    TypingWatch m_typing{[this] { noteRevealIsDue(); }};
    bool m_revealIsDue = false;
};

} // namespace touchstage
