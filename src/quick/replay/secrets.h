#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

class QKeyEvent;

namespace touchstage {

/// Decides which of a window's input a recording must not give away.
class Secrets : public QObject
{
public:
    explicit Secrets(QQuickWindow &window);

    void setRecordsText(bool records) { m_recordsText = records; }

    /// Whether something sensitive is there, even beneath a cover.
    bool liesAt(QPointF scenePosition);
    /// The same, or the user is entering a password, and may be doing it anywhere.
    bool hidesPointerAt(QPointF scenePosition);
    /// For a press that has turned out to go to this object.
    bool hidesPressOn(QObject *taker);

    enum class KeyVerdict { Keep, Mask, LeaveOut };
    KeyVerdict judge(const QKeyEvent &press) const;

private:
    QQuickItem *focus() const;
    bool isFocusSecret() const;
    bool hidesKeyboard() const { return !m_recordsText || isFocusSecret(); }
    const QQuickItem *keyboardPanel();

    QQuickWindow &m_window;
    QPointer<const QQuickItem> m_panel;
    bool m_panelSearchIsDue = true;
    bool m_recordsText = false;
};

} // namespace touchstage
