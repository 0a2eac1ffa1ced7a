#pragma once

#include <QtCore/QObject>
#include <QtCore/QPointer>
#include <QtCore/QVariant>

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
    /// Jumps to the end, and does not call `done`. Returns whether it was playing.
    bool skip();
    /// Puts back the looks that the dialog had when the animation began.
    void undo(QObject *dialog);
    bool isPlaying() const { return bool(m_done); }

private Q_SLOTS:
    void finish();

private:
    void aim(QObject *animation, QObject *dialog);
    void unaim();

    QPointer<QObject> m_animation;
    std::function<void()> m_done;
    QList<QPointer<QObject>> m_aimed; // the parts that have no target of their own
    QList<std::pair<const char *, QVariant>> m_before;
};

} // namespace touchstage
