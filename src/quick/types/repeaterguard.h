#pragma once

#include "qt/rows/delegatelease.h"

#include <touchstage/scene.h>

namespace touchstage {

/// Puts off the cancels of a Repeater's delegates until it has finished the update that removes
/// them, so that their handlers may change its model.
class RepeaterGuard : public QObject
{
    Q_OBJECT

public:
    /// Gives one to each Repeater whose delegates the object is in.
    static void guardAround(QObject *object);
    /// Marks an object whose handlers would run if its delegate were destroyed. Open dialogs and
    /// the holders of presses need no mark.
    static void setBusy(QObject *object, bool isBusy);

private Q_SLOTS:
    void followModel();
    void noteRemoval(int index, QQuickItem *item);
    void finish();

private:
    enum class Update { Inserts, MayRemove };

    explicit RepeaterGuard(QQuickItem &repeater);
    bool begin(Update update, QQuickItem *leaving = nullptr);
    void lease(QQuickItem *item);

    QQuickItem &m_repeater;
    std::unique_ptr<QObject> m_modelWatch;
    DelegateLease::List m_leases;
    std::unique_ptr<Scene::CancelPause> m_pause;
};

} // namespace touchstage
