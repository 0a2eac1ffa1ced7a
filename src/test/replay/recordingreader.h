#pragma once

#include <touchstage/detail/recording.h>

#include <QtCore/QTextStream>

#include <optional>

namespace touchstage {

/// Reads a recording, one line at a time.
class RecordingReader
{
public:
    /// Opens the file and reads its header.
    explicit RecordingReader(const QString &path);

    const RecordingHeader &header() const { return m_header; }
    /// Returns false at the end, or at a fault.
    bool next(RecordedEvent &event);
    /// With the file and the line. Empty if all has been well so far.
    QString fault() const { return m_fault; }
    /// Of the last event, such as "fault.jsonl:12".
    QString place() const;

private:
    bool nextText(QString &text);
    std::optional<QJsonObject> nextObject();
    bool accept(const QString &complaint);

    QFile m_file;
    QTextStream m_stream;
    RecordingHeader m_header;
    qint64 m_line = 0;
    QString m_fault;
};

} // namespace touchstage
