#include <touchstage/detail/recording.h>

#include <QtCore/QCoreApplication>
#include <QtCore/QJsonArray>
#include <QtCore/QJsonDocument>

#include <array>
#include <climits>
#include <cmath>

namespace touchstage {

namespace {

using RecordedType = RecordedEvent::Type;

constexpr char formatName[] = "touchstage-recording";
constexpr std::array typeNames = {"touch",  "mouse",     "stylus", "key",    "wheel",  "gesture",
                                  "cancel", "interrupt", "leave",  "resize", "secret", "wait"};
constexpr std::array actionNames = {"press", "move", "release"};
constexpr std::array actionStates = {QEventPoint::Pressed, QEventPoint::Updated,
                                     QEventPoint::Released};

/// Puts fields into a line. It leaves out an optional one that is zero, false or empty.
class FieldWriter
{
public:
    template<typename Number>
    void number(const char *name, const Number &value, double = 0, double = 0)
    {
        m_object.insert(QLatin1String(name), double(value));
    }

    template<typename Value>
    void optional(const char *name, const Value &value, double = 0, double = 0)
    {
        if (value != Value())
            m_object.insert(QLatin1String(name), value);
    }

    template<typename Names>
    void choice(const char *name, int index, const Names &names)
    {
        m_object.insert(QLatin1String(name), QLatin1String(names[index]));
    }

    template<typename Points, typename Visit>
    void list(const char *name, Points &points, Visit visit)
    {
        QJsonArray array;
        for (RecordedPoint &point : points) {
            FieldWriter inner;
            visit(inner, point);
            array.append(inner.m_object);
        }
        m_object.insert(QLatin1String(name), array);
    }

    QByteArray line() const
    {
        return QJsonDocument(m_object).toJson(QJsonDocument::Compact) + '\n';
    }

private:
    QJsonObject m_object;
};

/// Takes fields from a line, and keeps the first complaint.
class FieldReader
{
public:
    explicit FieldReader(QJsonObject object) : m_object(std::move(object)) {}

    template<typename Number>
    void number(const char *name, Number &value, double least = INT_MIN, double most = INT_MAX)
    {
        const double found = field(name).toDouble(qQNaN());
        const bool mustBeWhole = std::is_same_v<Number, int>;
        if (found >= least && found <= most && (!mustBeWhole || found == std::floor(found)))
            value = Number(found);
        else
            complain(name, QStringLiteral("a %1number from %2 to %3")
                               .arg(QLatin1String(mustBeWhole ? "whole " : ""))
                               .arg(qint64(least))
                               .arg(qint64(most)));
    }

    template<typename Value>
    void optional(const char *name, Value &value, double least = INT_MIN, double most = INT_MAX)
    {
        const QJsonValue found = field(name);
        if (found.isUndefined() || found.isNull())
            return;
        if constexpr (std::is_same_v<Value, QString>)
            found.isString() ? void(value = found.toString())
                             : complain(name, QStringLiteral("a string"));
        else if constexpr (std::is_same_v<Value, bool>)
            found.isBool() ? void(value = found.toBool())
                           : complain(name, QStringLiteral("true or false"));
        else
            number(name, value, least, most);
    }

    template<typename Names>
    void choice(const char *name, int &index, const Names &names)
    {
        const QString found = field(name).toString();
        const auto match = std::find_if(names.begin(), names.end(), [&](const char *known) {
            return found == QLatin1String(known);
        });
        if (match != names.end())
            index = int(match - names.begin());
        else
            complain(name, QStringLiteral("one of ")
                               + QStringList(names.begin(), names.end()).join(u", "));
    }

    template<typename Points, typename Visit>
    void list(const char *name, Points &points, Visit visit)
    {
        const QJsonArray array = field(name).toArray();
        if (array.isEmpty())
            complain(name, QStringLiteral("a list that is not empty"));
        for (const QJsonValue &element : array) {
            FieldReader inner(element.toObject());
            visit(inner, points.emplace_back());
            if (m_complaint.isEmpty())
                m_complaint = inner.m_complaint;
        }
    }

    QString complaint() const { return m_complaint; }

private:
    QJsonValue field(const char *name) const { return m_object.value(QLatin1String(name)); }

    void complain(const char *name, const QString &wanted)
    {
        const char *fault = field(name).isUndefined() ? "is missing: it must be" : "must be";
        if (m_complaint.isEmpty())
            m_complaint = QStringLiteral("\"%1\" %2 %3")
                              .arg(QLatin1String(name), QLatin1String(fault), wanted);
    }

    const QJsonObject m_object;
    QString m_complaint;
};

// Each of these names the fields once, for writing and for reading.

template<typename Fields>
void visitSize(Fields &fields, QSize &size)
{
    fields.number("width", size.rwidth(), 0, RecordingHeader::largestWindow);
    fields.number("height", size.rheight(), 0, RecordingHeader::largestWindow);
}

template<typename Fields>
void visitPosition(Fields &fields, RecordedPoint &point)
{
    fields.number("x", point.position.rx());
    fields.number("y", point.position.ry());
}

template<typename Fields>
void visitAction(Fields &fields, RecordedPoint &point)
{
    int action = int(std::find(actionStates.begin(), actionStates.end(), point.state)
                     - actionStates.begin());
    fields.choice("action", action, actionNames);
    point.state = actionStates[action];
    fields.optional("takenBy", point.takenBy);
}

template<typename Fields>
void visitEvent(Fields &fields, RecordedEvent &event)
{
    constexpr double latestTime = 1e15;
    int type = int(event.type);
    int modifiers = event.modifiers.toInt();
    fields.choice("type", type, typeNames);
    fields.number("t", event.time, 0, latestTime);
    fields.optional("modifiers", modifiers);
    fields.optional("screen", event.screen, 0, RecordedEvent::mostScreens - 1);
    event.type = RecordedType(type);
    event.modifiers = Qt::KeyboardModifiers::fromInt(modifiers);

    if (event.type == RecordedType::Touch) {
        return fields.list("points", event.points, [](Fields &inner, RecordedPoint &point) {
            inner.number("id", point.id);
            visitAction(inner, point);
            visitPosition(inner, point);
        });
    }
    if (event.type == RecordedType::Resize)
        return visitSize(fields, event.size);
    if (event.type > RecordedType::Gesture)
        return;

    event.points.resize(1);
    RecordedPoint &point = event.points.first();
    if (event.type == RecordedType::Key) {
        visitAction(fields, point);
        bool masked = point.id == 0; // only for those who read the file
        fields.optional("masked", masked);
        fields.optional("key", point.id, 0);
        fields.optional("text", event.text);
        return fields.optional("autoRepeat", event.autoRepeat);
    }
    visitPosition(fields, point);
    if (event.type == RecordedType::Wheel) {
        fields.optional("angleX", event.angleDelta.rx());
        fields.optional("angleY", event.angleDelta.ry());
        fields.optional("phase", event.phase, 0, Qt::ScrollMomentum);
        fields.optional("inverted", event.inverted);
    } else if (event.type == RecordedType::Gesture) {
        fields.number("gesture", event.phase, 0, Qt::SwipeNativeGesture);
        fields.optional("value", event.value);
    } else {
        visitAction(fields, point);
        if (point.state != QEventPoint::Updated)
            fields.number("button", point.id, Qt::LeftButton, Qt::MaxMouseButton);
        return fields.optional("pressure", event.value);
    }
    fields.optional("pixelX", event.pixelDelta.rx());
    fields.optional("pixelY", event.pixelDelta.ry());
}

} // namespace

QByteArray lineFor(const RecordingHeader &header)
{
    FieldWriter fields;
    QSize size = header.size.expandedTo({0, 0});
    fields.optional("format", QString::fromLatin1(formatName));
    fields.number("version", RecordingHeader::version);
    visitSize(fields, size);
    fields.number("scale", header.scale);
    fields.optional("program", QCoreApplication::applicationName());
    fields.optional("qt", QString::fromLatin1(qVersion()));
    return fields.line();
}

QByteArray lineFor(const RecordedEvent &event)
{
    FieldWriter fields;
    RecordedEvent copy = event;
    visitEvent(fields, copy);
    return fields.line();
}

QString readLine(const QJsonObject &line, RecordingHeader &header)
{
    if (line.value(u"format") != QLatin1String(formatName))
        return QStringLiteral("this is no recording: its first line must have \"format\": \"%1\"")
            .arg(QLatin1String(formatName));
    FieldReader fields(line);
    int version = 0;
    fields.number("version", version, 1);
    if (version > RecordingHeader::version)
        return QStringLiteral("the recording is of version %1, which is newer than the version %2 "
                              "that this TouchStage reads")
            .arg(version)
            .arg(RecordingHeader::version);
    visitSize(fields, header.size);
    fields.number("scale", header.scale, 0);
    return fields.complaint();
}

QString readLine(const QJsonObject &line, RecordedEvent &event)
{
    if (!line.contains(u"type") && line.contains(u"format"))
        return QStringLiteral("a second recording begins here: keep each in a file of its own");
    FieldReader fields(line);
    event = {};
    visitEvent(fields, event);
    return fields.complaint();
}

} // namespace touchstage
