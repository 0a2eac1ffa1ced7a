#pragma once

#include "platforminput.h"

#include <touchstage/stagetester.h>

#include <QQmlEngine>
#include <QQuickWindow>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace touchstage::test {

/// A scene to record and to replay on, in a window of 400 by 300. Unlike a Screen, it leaves
/// animations to Qt.
///
/// The content is that of a Stage with a StageRecorder called `recorder`. It writes to a log with
/// `say(text)`.
class Desk
{
public:
    /// One that is attached has neither that Stage nor its recorder.
    enum class Program { WithStage, Attached };
    explicit Desk(const QString &content, Program program = Program::WithStage);

    /// Shared by every Desk.
    static PlatformInput &input();
    /// In a folder that lasts as long as the program.
    static QString path(const QString &name);
    static QString write(const QString &name, const QByteArray &contents);

    QQuickWindow *window() const { return static_cast<QQuickWindow *>(m_window.get()); }
    QVariant run(const QString &script);
    /// What has been logged since the last call.
    QString heard() { return run("log.splice(0).join(', ')").toString(); }

    /// One finger of the touchscreen: "p", "m" or "r".
    void touch(const char *state, qreal x, qreal y, int finger = 0);
    void tap(qreal x, qreal y);
    void click(qreal x, qreal y);
    void type(const QString &text);

    /// Returns the file's path.
    QString save(const QString &name = "saved.jsonl");
    QStringList replay(const QString &file);
    /// What the tester has refused since the last call.
    QString refusal() { return std::exchange(m_refusal, {}); }

private:
    QQmlEngine m_engine;
    std::unique_ptr<QObject> m_window;
    QMap<int, QPointF> m_fingers;
    QString m_refusal;
    StageTester m_tester{[this](const QString &message) { m_refusal = message; }};
};

/// Sets TOUCHSTAGE_RECORD for as long as the result lives.
inline auto recordTo(const QString &file)
{
    qputenv("TOUCHSTAGE_RECORD", file.toLocal8Bit());
    return qScopeGuard([] { qunsetenv("TOUCHSTAGE_RECORD"); });
}

QString contentsOf(const QString &file);
/// The lines of a recording, with its header.
QList<QJsonObject> linesOf(const QString &file);
/// Its events without their details, as in "touch press, secret, key release".
QString outlineOf(const QString &file);

} // namespace touchstage::test
