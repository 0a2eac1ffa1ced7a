#pragma once

#include "passwords.h"

#include <optional>

class QKeyEvent;

namespace touchstage {

class KeyboardWatch;

/// Decides which of a window's input a recording must not give away.
class Secrets : public QObject
{
public:
    explicit Secrets(QQuickWindow &window);

    void setRecordsText(bool records) { m_recordsText = records; }

    Passwords &passwords() { return m_passwords; }

    /// The sensitive objects are listed once for all questions, until this is called.
    void forgetScene() { m_sensitive.reset(); }

    /// Whether the user may be entering a secret, with any key or at any place.
    bool isBeingEntered();
    /// Whether something sensitive is there, even beneath a cover.
    bool liesAt(QPointF scenePosition);
    bool showsSensitiveItem() const;
    /// For a press that has turned out to go to this object.
    bool hidesPressOn(QObject *taker);

    enum class KeyVerdict { Keep, Mask, LeaveOut };
    KeyVerdict judge(const QKeyEvent &press);
    /// Whether the key would type, but no field has the focus.
    bool isStrayTyping(const QKeyEvent &press) const;

private:
    template<typename Predicate>
    bool anySensitive(Predicate predicate) const;
    bool isWithinSensitive(const QObject *object) const;
    bool holdsSecret(const QQuickItem *item) const;
    QQuickItem *focus() const;
    bool typesSecret() const;
    bool hidesKeyboard() const { return !m_recordsText || typesSecret(); }

    QQuickWindow &m_window;
    KeyboardWatch &m_keyboard;
    Passwords m_passwords;
    mutable std::optional<QList<QPointer<QObject>>> m_sensitive;
    bool m_recordsText = false;
};

} // namespace touchstage
