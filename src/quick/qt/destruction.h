#pragma once

#include <functional>

class QMetaMethod;
class QObject;

namespace touchstage {

/// Calls the object's slot when QML is about to destroy the object, while its handlers still run.
/// Its visibility and its window say so too late for destroy(), a Loader or a Repeater.
void callBeforeDestruction(QObject *object, const char *slot);
void callBeforeDestruction(QObject *object, const QMetaMethod &slot);
/// Makes those calls for an object that is about to be deleted, and for all inside it. QML does so
/// by itself only for the root of a component.
void announceDestruction(QObject *doomed);
/// From such a slot: makes the call if the object is still there after it should have been deleted.
/// QML gives the same notice when only the context that created the object goes.
void callIfItSurvives(QObject *object, const std::function<void()> &call);
/// From classBegin(): calls the slot when every object that is created with this one is complete.
void callWhenSceneIsComplete(QObject *object, const char *slot);

} // namespace touchstage
