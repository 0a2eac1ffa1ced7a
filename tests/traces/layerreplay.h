#pragma once

#include "replay.h"

#include <QtCore/QHash>

/// The scenarios of cocos2d-x. A back end makes the layers, and reports their callbacks.
class LayerReplay : public Replay
{
public:
    enum class Mode { OneByOne, AllAtOnce };
    enum class Phase { Began, Moved, Ended, Cancelled };

    struct Point
    {
        int id;
        QPointF position;
    };

    static Phase phaseNamed(const QString &name);
    /// Logs a callback and runs its reactions.
    void called(const QString &layer, Phase phase, const QList<int> &ids);
    bool claims(const QString &layer, QPointF point) const;

protected:
    /// Makes a layer that is not enabled.
    virtual void addLayer(const QString &layer) = 0;
    virtual void setEnabled(const QString &layer, bool enabled) = 0;
    virtual void setPriority(const QString &layer, int priority) = 0;
    virtual void setMode(const QString &layer, Mode mode) = 0;
    virtual void setSwallows(const QString &layer, bool swallows) = 0;
    /// Sends one event.
    virtual void touch(Phase phase, const std::vector<Point> &points) = 0;
    /// Applies a step or a reaction.
    virtual void apply(const QJsonObject &change);

private:
    void build(const QJsonObject &scenario) override;
    QJsonObject perform(const QJsonObject &step) override;

    QHash<QString, QJsonValue> m_claims;
    QJsonArray m_reactions;
    QHash<QString, int> m_callCounts;
    QJsonArray m_log;
};
