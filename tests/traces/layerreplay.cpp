#include "layerreplay.h"

#include <QtCore/QRectF>

namespace {

const QStringList phaseNames{"began", "moved", "ended", "cancelled"};

LayerReplay::Mode modeOf(const QJsonValue &name)
{
    return name == "allAtOnce" ? LayerReplay::Mode::AllAtOnce : LayerReplay::Mode::OneByOne;
}

std::vector<LayerReplay::Point> pointsOf(const QJsonArray &triples)
{
    std::vector<LayerReplay::Point> points;
    for (const QJsonValue triple : triples)
        points.push_back({triple[0].toInt(), {triple[1].toDouble(), triple[2].toDouble()}});
    return points;
}

} // namespace

LayerReplay::Phase LayerReplay::phaseNamed(const QString &name)
{
    return Phase(phaseNames.indexOf(name));
}

void LayerReplay::called(const QString &layer, Phase phase, const QList<int> &ids)
{
    const QString &phaseName = phaseNames[int(phase)];
    QString entry = layer + ' ' + phaseName;
    const int nth = ++m_callCounts[entry];
    for (const int id : ids)
        entry += ' ' + QString::number(id);
    m_log.append(entry);

    for (const QJsonValue reaction : std::as_const(m_reactions)) {
        if (reaction["on"] == layer && reaction["phase"] == phaseName && reaction["nth"] == nth)
            apply(reaction.toObject());
    }
}

bool LayerReplay::claims(const QString &layer, QPointF point) const
{
    const QJsonValue claim = m_claims[layer];
    if (!claim.isArray())
        return claim == "always";
    return QRectF(claim[0].toInt(), claim[1].toInt(), claim[2].toInt(), claim[3].toInt())
        .contains(point);
}

void LayerReplay::apply(const QJsonObject &change)
{
    const QString op = change["op"].toString();
    const QString layer = change["layer"].toString();
    const QJsonValue value = change["value"];
    if (phaseNames.contains(op))
        touch(phaseNamed(op), pointsOf(change["points"].toArray()));
    else if (op == "enable" || op == "disable")
        setEnabled(layer, op == "enable");
    else if (op == "priority")
        setPriority(layer, value.toInt());
    else if (op == "mode")
        setMode(layer, modeOf(value));
    else if (op == "swallows")
        setSwallows(layer, value.toBool());
    else
        refuse("unknown op " + op);
}

void LayerReplay::build(const QJsonObject &scenario)
{
    m_reactions = scenario["reactions"].toArray();
    for (const QJsonValue layer : scenario["layers"].toArray()) {
        const QString name = layer["name"].toString();
        m_claims[name] = layer["claim"];
        addLayer(name);
        setMode(name, modeOf(layer["mode"]));
        setPriority(name, layer["priority"].toInt());
        setSwallows(name, layer["swallows"].toBool());
        setEnabled(name, layer["enabled"].toBool());
    }
}

QJsonObject LayerReplay::perform(const QJsonObject &step)
{
    m_log = {};
    apply(step);
    return {{"expect", m_log}};
}
