#pragma once

#include "stretch.h"

#include <QtCore/QUrl>
#include <QtQml/QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace touchstage {

class StageRecorder : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(StageRecorder)
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY runningChanged FINAL)
    Q_PROPERTY(int duration READ duration WRITE setDuration NOTIFY durationChanged FINAL)
    Q_PROPERTY(
        bool recordsText READ recordsText WRITE setRecordsText NOTIFY recordsTextChanged FINAL)

public:
    ~StageRecorder() override;

    bool isRunning() const { return m_running; }
    void setRunning(bool running);
    int duration() const { return m_stretch.duration(); }
    void setDuration(int milliseconds);
    bool recordsText() const { return m_recordsText; }
    void setRecordsText(bool records);

    Q_INVOKABLE bool save(const QUrl &url);

Q_SIGNALS:
    void runningChanged();
    void durationChanged();
    void recordsTextChanged();

protected:
    void classBegin() override {}
    void componentComplete() override;

private:
    void follow(QQuickWindow *window);
    QString write(const QString &path);

    Stretch m_stretch;
    QPointer<Transcriber> m_transcriber; // its window owns it too
    bool m_running = true;
    bool m_recordsText = false;
};

} // namespace touchstage
