#pragma once

#include <QtGui/QImage>

#include <functional>

class QQuickWindow;

enum class Shown { Refused, Different, Same };

/// Plays a recording at its own pace, and prints the presses that go elsewhere than they did.
/// `picture`, unless it is null, gets the window as it was just before the last press ended.
Shown showRecording(const QString &file, QQuickWindow &window, QImage *picture);

/// Lets the monkey loose, and prints what it finds. Returns whether that was nothing.
bool runMonkey(int steps, quint32 seed, QQuickWindow &window, const std::function<void()> &reset,
               const std::function<QString()> &fault);
