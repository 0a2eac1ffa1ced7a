#pragma once

#include <QtCore/QPointer>

#include <functional>

namespace touchstage {

/// Runs a dialog's `enter` or `exit`. Qt has no public class for Animation, so it goes by names.
class DialogAnimation : public QObject
{
    Q_OBJECT

public:
    QObject *animation() const { return m_animation; }
    /// Returns false, and keeps none, if the object is not an Animation.
    bool setAnimation(QObject *animation);

    /// Calls `done` when the animation ends or is destroyed; at once if there is none.
    void play(QObject *dialog, std::function<void()> done);
    /// Jumps to the end, and does not call `done`.
    void skip();
    /// Puts back what the animation has changed on the dialog.
    void undo(QObject *dialog);
    bool isPlaying() const { return bool(m_done); }

private Q_SLOTS:
    void finish();

private:
    void aim(QObject *animation, QObject *dialog);

    QPointer<QObject> m_animation;
    std::function<void()> m_done;
    QList<std::pair<const char *, QVariant>> m_before;
};

} // namespace touchstage
