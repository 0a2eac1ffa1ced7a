#pragma once

#include <QtCore/QString>
#include <QtCore/QUrl>

#include <functional>

namespace touchstage {

/// What a monkey's check returns: true if all is well, and otherwise false or the fault in words.
struct MonkeyVerdict
{
    MonkeyVerdict(bool isWell)
        : fault(isWell ? QString() : QStringLiteral("check() returned false"))
    {
    }
    MonkeyVerdict(QString words) : fault(std::move(words)) {}
    MonkeyVerdict(const char *words) : fault(QString::fromUtf8(words)) {}

    QString fault;
};

struct MonkeyOptions
{
    quint32 seed = 1;
    int steps = 1000;
    /// Restores the screen. Without it a failure is not shrunk.
    std::function<void()> reset = {};
    /// Is called after each step.
    std::function<MonkeyVerdict()> check = {};
};

struct MonkeyResult
{
    bool ok = false;
    QString text;
    /// How many were taken or, after a fault, how many it takes.
    int steps = 0;
    /// Of those steps, for StageTester::replay(). Empty if there was no fault.
    QUrl recording;
};

} // namespace touchstage
