#pragma once

#include "scenario.h"

/// Runs a scenario's steps on some back end, and compares what happens with what was recorded.
class Replay
{
public:
    virtual ~Replay() = default;

    /// Returns the first mismatch, with its scenario and step, or nothing.
    QString run(const Scenario &scenario);

protected:
    virtual void build(const QJsonObject &scenario) = 0;
    /// Returns the step's outputs.
    virtual QJsonObject perform(const QJsonObject &step) = 0;
    virtual QJsonObject outcome() { return {}; }
    /// Fails the running step.
    void refuse(const QString &why) { m_refusal = why; }

private:
    QString m_refusal;
};

/// Adds a test row for each scenario, in the column "scenario".
void addRows(const std::vector<Scenario> &scenarios);
