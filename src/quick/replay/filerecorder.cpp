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
    write(event);
    m_announcedAt = m_lastLineAt;
}

void FileRecorder::add(RecordedEvent &&event)
{
    using Type = RecordedEvent::Type;
    if (m_file || (event.type != Type::Resize && event.type != Type::Leave))
        write(std::move(event));
}

void FileRecorder::write(RecordedEvent event)
{
    if (recordedPath().hasFailed)
        return;
    if (!m_file && !beginFile())
        return;
    if (const qint64 end = std::exchange(m_announcedAt, -1);
        end >= 0 && !(m_file->resize(end) && m_file->seek(end)))
        return void(giveUp(m_file->errorString()));
    event.time -= m_start;
    m_lastLineAt = m_file->pos();
    if (!put(lineFor(event)))
        return;

    // No file grows too large to replay. A press is cut only if it leaves no choice.
    constexpr qint64 room = 1 << 20;
    const qint64 left = RecordingHeader::largestFile - m_file->pos();
    if (left < (m_transcriber.isAnythingDown() ? room : 16 * room)) {
        m_file.reset();
        m_lastLineAt = -1;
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
