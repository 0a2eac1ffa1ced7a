#pragma once

#include "transcriber.h"

#include <memory>

namespace touchstage {

/// Writes each of a window's events to a file as it comes, for TOUCHSTAGE_RECORD.
class FileRecorder : public QObject, private Transcript
{
    Q_OBJECT

public:
    /// Does nothing unless the variable is set, or if the window is being recorded already.
    static void startIfAsked(QQuickWindow &window);

private:
    FileRecorder(QQuickWindow &window, QString path);

    void announce(const RecordedEvent &event) override;
    void add(RecordedEvent &&event) override;
    void prolongSecret(qint64) override;
    qint64 position() const override { return m_announcedAt.value_or(m_written); }
    void rewindTo(qint64 position) override;
    void write(RecordedEvent event);
    bool beginFile();
    bool put(const QByteArray &line);
    bool giveUp(const QString &cause);

    const QString m_path;
    Transcriber m_transcriber;
    std::unique_ptr<QFile> m_file;
    qint64 m_start = 0;
    // In bytes of events, over all files.
    qint64 m_written = 0;
    qint64 m_fileBeganAt = 0;
    std::optional<qint64> m_announcedAt;
};

} // namespace touchstage
