#pragma once

#include <QtCore/QJsonArray>
#include <QtCore/QJsonObject>
#include <QtCore/QPointF>

#include <vector>

/// One recorded run of cocos2d-x or libgdx. See data/cocos/FORMAT.md and data/scene2d/FORMAT.md.
struct Scenario
{
    QJsonObject json;

    QString name() const { return json["name"].toString(); }
    bool hasLayers() const { return json.contains("layers"); }
    /// Whether a window in it is modal at any time.
    bool hasModal() const;
};
Q_DECLARE_METATYPE(Scenario)

/// The scenarios of cocos*.jsonl, scene*.jsonl and window*.jsonl, anywhere under TOUCHSTAGE_TRACES
/// or else under data/. A line that cannot be read ends the program.
std::vector<Scenario> loadRecordings();

/// The document in a file under data/.
QJsonValue loadData(const QString &path);

/// Compares each output field that is recorded. Returns the first difference, or nothing.
QString differenceIn(const QJsonObject &recorded, const QJsonObject &actual);
/// A step without its outputs.
QJsonObject inputOf(QJsonObject step);
QString toText(const QJsonValue &value);
