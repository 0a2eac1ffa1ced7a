#include "recordingreader.h"

#include <QtCore/QFileInfo>
#include <QtCore/QJsonDocument>

namespace touchstage {

namespace {

constexpr int longestLine = 1 << 20;

// Whether it is well formed for as far as it goes.
bool isCutOff(const QByteArray &text, const QJsonParseError &error)
{
    constexpr int longestWord = 5; // "false"
    const bool endsInObject = error.error == QJsonParseError::UnterminatedObject
                              || error.error == QJsonParseError::UnterminatedArray
                              || error.error == QJsonParseError::UnterminatedString;
    return text.startsWith('{') && error.offset >= text.size() - longestWord
           && (!text.endsWith('}') || (endsInObject && error.offset >= text.size()));
}

} // namespace

RecordingReader::RecordingReader(const QString &path) : m_file(path), m_stream(&m_file)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        m_fault = path + QStringLiteral(": it is not a regular file");
    else if (info.size() > RecordingHeader::largestFile)
        m_fault = QStringLiteral("%1: it is too large: %2 bytes, and the limit is 1 GiB")
                      .arg(path, QString::number(info.size()));
    else if (!m_file.open(QIODevice::ReadOnly))
        m_fault = path + QStringLiteral(": ") + m_file.errorString();
    else if (const std::optional<QJsonObject> line = nextObject())
        accept(readLine(*line, m_header));
    else if (m_fault.isEmpty())
        m_fault = path + QStringLiteral(":1: this is no recording: it has no whole header");
}

bool RecordingReader::next(RecordedEvent &event)
{
    const std::optional<QJsonObject> line = m_fault.isEmpty() ? nextObject() : std::nullopt;
    return line && accept(readLine(*line, event));
}

QString RecordingReader::place() const
{
    return QFileInfo(m_file).fileName() + u':' + QString::number(m_line);
}

bool RecordingReader::accept(const QString &complaint)
{
    if (!complaint.isEmpty())
        m_fault =
            QStringLiteral("%1:%2: %3").arg(m_file.fileName(), QString::number(m_line), complaint);
    return complaint.isEmpty();
}

// The next line that is not blank. A power cut may leave zeros at the end of a file.
bool RecordingReader::nextText(QString &text)
{
    while (m_stream.readLineInto(&text, longestLine)) {
        ++m_line;
        if (text.size() >= longestLine)
            return accept(QStringLiteral("the line is too long: the limit is 1 MiB"));
        while (text.endsWith(QChar::Null))
            text.chop(1);
        text = std::move(text).trimmed();
        if (!text.isEmpty())
            return true;
    }
    return false;
}

std::optional<QJsonObject> RecordingReader::nextObject()
{
    QString text;
    if (!nextText(text))
        return {};
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isObject())
        return document.object();

    const qint64 line = m_line;
    const bool hasBareReturn = text.contains(u'\r');
    if (isCutOff(bytes, error) && !nextText(text))
        return {};
    m_line = line;
    accept(hasBareReturn
               ? QStringLiteral("the lines end in a bare carriage return: save it with LF or CRLF")
           : error.error
               ? QStringLiteral("each line must be one JSON object: ") + error.errorString()
               : QStringLiteral("each line must be one JSON object, not a list"));
    return {};
}

} // namespace touchstage
