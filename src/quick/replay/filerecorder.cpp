#include "filerecorder.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// What the windows share.
struct RecordedPath
{
    QString path;
    bool hasFailed = false;
    /// The file is made as the program starts, and goes to the first window that gets any input.
    std::unique_ptr<QFile> unclaimed;
};

RecordedPath &recordedPath()
{
    static auto *shared = new RecordedPath; // windows may outlive any static
    return *shared;
}

} // namespace

void FileRecorder::startIfAsked(QQuickWindow &window)
{
    const QString path = qEnvironmentVariable("TOUCHSTAGE_RECORD");
    if (!path.isEmpty() && !window.findChild<FileRecorder *>(QString(), Qt::FindDirectChildrenOnly))
        new FileRecorder(window, path);
}

FileRecorder::FileRecorder(QQuickWindow &window, QString path)
    : QObject(&window), m_path(std::move(path)), m_transcriber(window, *this)
{
    RecordedPath &shared = recordedPath();
    if (shared.path != m_path) {
        shared = {m_path, false, nullptr};
        if (beginFile())
            shared.unclaimed = std::move(m_file);
    }
}

// A press is written before it is delivered, in case that is what crashes the program.
void FileRecorder::announce(const RecordedEvent &event)
{
    const qint64 before = position();
    write(event);
    m_announcedAt = before;
}

void FileRecorder::add(RecordedEvent &&event)
{
    using Type = RecordedEvent::Type;
    if (m_file || (event.type != Type::Resize && event.type != Type::Leave))
        write(std::move(event));
}

void FileRecorder::prolongSecret(qint64)
{
    rewindTo(position()); // a press that was announced has turned out to be a part of it
}

void FileRecorder::rewindTo(qint64 position)
{
    m_announcedAt.reset();
    const qint64 excess = m_written - std::max(position, m_fileBeganAt);
    if (!m_file || excess <= 0)
        return;
    m_written -= excess;
    if (const qint64 end = m_file->pos() - excess; !m_file->resize(end) || !m_file->seek(end))
        giveUp(m_file->errorString());
}

void FileRecorder::write(RecordedEvent event)
{
    if (m_announcedAt)
        rewindTo(*m_announcedAt);
    if (recordedPath().hasFailed || (!m_file && !beginFile()))
        return;
    event.time -= m_start;
    const QByteArray line = lineFor(event);
    if (!put(line))
        return;
    m_written += line.size();

    // No file grows too large to replay. A press is cut only if it leaves no choice.
    constexpr qint64 room = 1 << 20;
    const qint64 left = RecordingHeader::largestFile - m_file->pos();
    if (left < (m_transcriber.isAnythingDown() ? room : 16 * room)) {
        m_file.reset();
        m_fileBeganAt = m_written;
        m_start += event.time;
    }
}

bool FileRecorder::beginFile()
{
    m_file = std::move(recordedPath().unclaimed);
    if (!m_file) {
        m_file = std::make_unique<QFile>();
        if (const QString fault = createRecording(*m_file, m_path); !fault.isEmpty())
            return giveUp(fault);
    } else if (!m_file->resize(0) || !m_file->seek(0)) {
        return giveUp(m_file->errorString());
    }
    return put(lineFor(m_transcriber.header()));
}

bool FileRecorder::put(const QByteArray &line)
{
    return m_file->write(line) == line.size() || giveUp(m_file->errorString());
}

// Always returns false.
bool FileRecorder::giveUp(const QString &cause)
{
    qWarning("TOUCHSTAGE_RECORD: cannot write \"%s\": %s. The program runs on, unrecorded.",
             qUtf8Printable(m_path), qUtf8Printable(cause));
    recordedPath().hasFailed = true;
    m_file.reset();
    return false;
}

} // namespace touchstage
