#pragma once

#include <QtGui/QImage>
#include <QtQml/QJSValue>
#include <QtQuick/QQuickItem>

/// The base of an example's scripted tour, which declares a StageTester and a function play().
class Tour : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT

public:
    /// Plays the tour, and returns whether it made checks and all of them held.
    bool run();
    QImage picture() const { return m_picture; }

    /// The visible item that has this objectName, or else this text.
    Q_INVOKABLE QQuickItem *find(const QString &name) const;
    /// Prints what was done and what came of it, and fails the tour if that was not expected.
    Q_INVOKABLE void check(const QString &what, const QString &actual, const QString &expected);
    /// Lets timers and animations run until the function returns true, for ten seconds at most.
    Q_INVOKABLE bool waitUntil(const QJSValue &condition) const;
    Q_INVOKABLE void takePicture();

private:
    QImage m_picture;
    int m_checks = 0;
    int m_failures = 0;
};
