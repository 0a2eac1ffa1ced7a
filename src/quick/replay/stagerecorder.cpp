#include "stagerecorder.h"

#include "attachment.h"
#include "filerecorder.h"
#include "files.h"
#include "qt/itemtraits.h"
#include "types/stage.h"

#include <QtCore/QSaveFile>
#include <QtQml/qqmlinfo.h>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// When a Stage enters a window, an attached Stage makes way, and TOUCHSTAGE_RECORD takes effect.
// This is in the file of a QML type, which a static build always links.
void observeStages()
{
    Stage::setWindowObserver([](QQuickWindow &window) {
        if (Attachment *attachment = Attachment::find(window))
            attachment->reviewSoon();
        FileRecorder::startIfAsked(window);
    });
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(observeStages)

StageRecorder::~StageRecorder()
{
    delete m_transcriber;
}

void StageRecorder::setRunning(bool running)
{
    if (std::exchange(m_running, running) == running)
        return;
    if (m_transcriber)
        m_transcriber->setRunning(running);
    Q_EMIT runningChanged();
}

void StageRecorder::setDuration(int milliseconds)
{
    if (milliseconds <= 0) {
        qmlWarning(this) << "duration must be more than 0, not " << milliseconds;
    } else if (milliseconds != duration()) {
        m_stretch.setDuration(milliseconds);
        Q_EMIT durationChanged();
    }
}

void StageRecorder::setRecordsText(bool records)
{
    if (std::exchange(m_recordsText, records) == records)
        return;
    if (m_transcriber)
        m_transcriber->setRecordsText(records);
    Q_EMIT recordsTextChanged();
}

void StageRecorder::componentComplete()
{
    Stage *stage = Stage::of(this);
    if (!stage) {
        qmlWarning(this) << "records nothing: it is not inside a Stage";
        return;
    }
    connect(stage, &Stage::windowChanged, this, &StageRecorder::follow);
    follow(stage->window());
}

// What it has stays for save() until the Stage is in another window.
void StageRecorder::follow(QQuickWindow *window)
{
    if (m_transcriber)
        m_transcriber->setRunning(m_running && m_transcriber->parent() == window);
    if (!window || (m_transcriber && m_transcriber->parent() == window))
        return;
    delete m_transcriber;
    m_stretch.restart(window->size());
    m_transcriber = new Transcriber(*window, m_stretch);
    m_transcriber->setParent(window);
    m_transcriber->setRecordsText(m_recordsText);
    m_transcriber->setRunning(m_running);
}

bool StageRecorder::save(const QUrl &url)
{
    const QString path = pathOf(url, this);
    const QString fault = path.isEmpty() ? QStringLiteral("it is not a local file") : write(path);
    if (!fault.isEmpty())
        qmlWarning(this) << QStringLiteral("cannot save \"%1\": %2")
                                .arg(path.isEmpty() ? url.toString() : path, fault);
    return fault.isEmpty();
}

QString StageRecorder::write(const QString &path)
{
    if (!m_transcriber)
        return QStringLiteral("it is not in a Stage in a window");
    if (QString fault = faultOfTarget(path); !fault.isEmpty())
        return fault;
    m_transcriber->flush();
    const qint64 now = m_transcriber->now();
    if (m_running)
        m_stretch.moveOnTo(now);
    const auto end = m_transcriber->isAnythingDown() ? std::optional(now) : std::nullopt;
    QSaveFile file(path);
    const bool saved = file.open(QIODevice::WriteOnly) && file.setPermissions(ownerOnly)
                       && m_stretch.write(file, m_transcriber->header().scale, end) && file.flush()
                       && file.commit(); // commit() misses a failed flush
    return saved ? QString() : file.errorString();
}

} // namespace touchstage
