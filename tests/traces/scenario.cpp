#include "scenario.h"

#include <QtCore/QDirIterator>
#include <QtCore/QFile>
#include <QtCore/QJsonDocument>

#include <algorithm>

namespace {

constexpr double coordinateTolerance = 0.02;

const QStringList outputFields{"expect",
                               "handled",
                               "typedHandled",
                               "calls",
                               "hit",
                               "windows",
                               "finalOrder",
                               "reasons",
                               "keyboardFocusAfter",
                               "scrollFocusAfter",
                               "cocos",
                               "promised",
                               "threw"};

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s: %s", qPrintable(path), qPrintable(file.errorString()));
    return file.readAll();
}

QJsonValue parse(const QByteArray &text, const QString &origin)
{
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        qFatal("%s is not JSON: %s", qPrintable(origin), qPrintable(error.errorString()));
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

bool matches(const QJsonValue &recorded, const QJsonValue &actual)
{
    if (recorded.isDouble() && actual.isDouble())
        return qAbs(recorded.toDouble() - actual.toDouble()) <= coordinateTolerance;
    if (!recorded.isArray() || !actual.isArray())
        return recorded == actual;
    const QJsonArray left = recorded.toArray();
    const QJsonArray right = actual.toArray();
    return std::equal(left.begin(), left.end(), right.begin(), right.end(), matches);
}

bool holdsModal(const QJsonArray &actors)
{
    return std::any_of(actors.begin(), actors.end(), [](const QJsonValue &actor) {
        return actor["window"]["modal"].toBool() || holdsModal(actor["children"].toArray());
    });
}

} // namespace

bool Scenario::hasModal() const
{
    const QJsonArray steps = json["steps"].toArray();
    return holdsModal(json["actors"].toArray())
           || std::any_of(steps.begin(), steps.end(), [](const QJsonValue &step) {
                  return step["op"] == "setModal" && step["value"].toBool();
              });
}

std::vector<Scenario> loadRecordings()
{
    QDirIterator files(qEnvironmentVariable("TOUCHSTAGE_TRACES", TRACES_DATA),
                       {"cocos*.jsonl", "scene*.jsonl", "window*.jsonl"}, QDir::Files,
                       QDirIterator::Subdirectories);
    QStringList paths;
    while (files.hasNext())
        paths << files.next();
    paths.sort();

    std::vector<Scenario> scenarios;
    for (const QString &path : std::as_const(paths)) {
        int number = 0;
        for (const QByteArray &line : contentsOf(path).split('\n')) {
            const QString origin = path + ':' + QString::number(++number);
            if (!line.trimmed().isEmpty())
                scenarios.push_back({parse(line, origin).toObject()});
        }
    }
    return scenarios;
}

QJsonValue loadData(const QString &path)
{
    return parse(contentsOf(TRACES_DATA "/" + path), path);
}

QString differenceIn(const QJsonObject &recorded, const QJsonObject &actual)
{
    for (const QString &field : outputFields) {
        if (recorded.contains(field) && !matches(recorded[field], actual[field])) {
            return QString("%1 differs\n   expected %2\n   actual   %3")
                .arg(field, toText(recorded[field]), toText(actual[field]));
        }
    }
    return {};
}

QJsonObject inputOf(QJsonObject step)
{
    for (const QString &field : outputFields)
        step.remove(field);
    return step;
}

QString toText(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}
