#include "dialoganimation.h"

#include "items/survives.h"
#include "qt/stocktypes.h"

#include <QtQml/QQmlListReference>
#include <QtQml/QQmlProperty>

namespace touchstage {

namespace {

bool animates(QObject *animation, const char *name)
{
    QString names = animation->property("property").toString() + u','
                    + animation->property("properties").toString();
    if (isA(animation, Stock::OpacityAnimator))
        names = QStringLiteral("opacity");
    else if (isA(animation, Stock::ScaleAnimator))
        names = QStringLiteral("scale");
    else if (isA(animation, Stock::RotationAnimator, Stock::RotationAnimation))
        names += QLatin1String(",rotation");
    bool found = names.remove(u' ').split(u',').contains(QLatin1String(name));
    const QQmlListReference parts(animation, "animations");
    for (qsizetype i = 0; !found && parts.isValid() && i < parts.count(); ++i)
        found = animates(parts.at(i), name);
    return found;
}

} // namespace

bool DialogAnimation::setAnimation(QObject *animation)
{
    const bool valid = !animation || isA(animation, Stock::AbstractAnimation);
    if (m_animation)
        m_animation->disconnect(this);
    m_animation = valid ? animation : nullptr;
    if (m_animation) {
        connect(m_animation, SIGNAL(stopped()), this, SLOT(finish()));
        connect(m_animation, &QObject::destroyed, this, &DialogAnimation::finish,
                Qt::QueuedConnection);
    }
    finish();
    return valid;
}

void DialogAnimation::play(QObject *dialog, std::function<void()> done)
{
    m_done = std::move(done);
    if (m_animation) {
        m_before.clear();
        for (const char *name : {"opacity", "scale", "rotation"}) {
            if (animates(m_animation, name))
                m_before.append({name, dialog->property(name)});
        }
        // No value stands for a size that follows the content.
        for (const auto &[name, implicit] :
             {std::pair("width", "implicitWidth"), {"height", "implicitHeight"}}) {
            const QVariant size = dialog->property(name);
            if (animates(m_animation, name))
                m_before.append({name, size == dialog->property(implicit) ? QVariant() : size});
        }
        aim(m_animation, dialog);
        if (!survives(this, [&] { QMetaObject::invokeMethod(m_animation, "start"); }))
            return;
    }
    // An animation that loops for ever, or cannot start, must not hold the dialog up.
    if (!m_animation || !m_animation->property("running").toBool()
        || m_animation->property("loops").toInt() < 0)
        finish();
}

bool DialogAnimation::skip()
{
    const bool wasPlaying = bool(std::exchange(m_done, nullptr));
    if (wasPlaying && m_animation) {
        QMetaObject::invokeMethod(m_animation, "complete");
        QMetaObject::invokeMethod(m_animation, "stop");
    }
    unaim();
    return wasPlaying;
}

void DialogAnimation::undo(QObject *dialog)
{
    for (const auto &[name, value] : std::exchange(m_before, {})) {
        if (!value.isValid())
            QQmlProperty(dialog, QLatin1String(name)).reset();
        else if (dialog->property(name) != value)
            dialog->setProperty(name, value);
    }
}

void DialogAnimation::finish()
{
    unaim();
    if (const std::function<void()> done = std::exchange(m_done, nullptr))
        done();
}

void DialogAnimation::aim(QObject *animation, QObject *dialog)
{
    const QVariant target = animation->property("target");
    const QQmlListReference targets(animation, "targets");
    if (target.isValid() && !target.value<QObject *>()
        && (!targets.isValid() || targets.count() == 0)) {
        animation->setProperty("target", QVariant::fromValue(dialog));
        m_aimed.append(animation);
    }
    const QQmlListReference parts(animation, "animations");
    for (qsizetype i = 0; parts.isValid() && i < parts.count(); ++i)
        aim(parts.at(i), dialog);
}

// Several dialogs may share an animation.
void DialogAnimation::unaim()
{
    for (const QPointer<QObject> &animation : std::exchange(m_aimed, {})) {
        if (animation)
            animation->setProperty("target", QVariant::fromValue<QObject *>(nullptr));
    }
}

} // namespace touchstage
