#include "desk.h"

#include <touchstage/detail/driving.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QQmlComponent>
#include <QQmlExpression>
#include <QTest>

namespace touchstage::test {

Desk::Desk(const QString &content, Program program)
{
    const QByteArray around =
        program == Program::Attached
            ? "Item { anchors.fill: parent\n"
            : "Stage { id: stage; anchors.fill: parent; StageRecorder { id: recorder }\n";
    QQmlComponent component(&m_engine);
    component.setData(R"(import QtQuick; import QtQuick.Controls; import TouchStage
        Window {
            width: 400; height: 300; visible: true
            property var log: []
            function say(text) { log.push(text) }
        )" + around + content.toUtf8()
                          + "}}",
                      QUrl::fromLocalFile(path("Desk.qml")));
    if (component.isError())
        qFatal("%s", qPrintable(component.errorString()));
    m_window.reset(component.create());
    if (program == Program::Attached)
        attachStage(*window());
    window()->requestActivate();
    if (!QTest::qWaitForWindowActive(window()))
        qFatal("The window does not become active");
    input().pause(1000);
}

PlatformInput &Desk::input()
{
    static auto *shared = new PlatformInput(qApp);
    return *shared;
}

QString Desk::path(const QString &name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString Desk::write(const QString &name, const QByteArray &contents)
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QVariant Desk::run(const QString &script)
{
    QQmlExpression expression(qmlContext(window()), window(), script);
    const QVariant result = expression.evaluate();
    if (expression.hasError())
        qFatal("%s", qPrintable(expression.error().toString()));
    QCoreApplication::processEvents();
    return result;
}

void Desk::touch(const char *state, qreal x, qreal y, int finger)
{
    m_fingers.insert(finger, {x, y});
    QVariantList points;
    for (auto each = m_fingers.begin(); each != m_fingers.end(); ++each)
        points.append(QVariant(
            QVariantList{each.key(), each.key() == finger ? state : "s", each->x(), each->y()}));
    if (*state == 'r')
        m_fingers.remove(finger);
    input().touch(window(), "screen", points);
    if (*state == 'm') {
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(window(), &frame);
    }
}

void Desk::tap(qreal x, qreal y)
{
    constexpr int finger = 9;
    input().pause(600);
    touch("p", x, y, finger);
    touch("r", x, y, finger);
}

void Desk::click(qreal x, qreal y)
{
    input().pause(600);
    input().mouse(window(), "mouse", "m", x, y, Qt::NoButton, Qt::NoButton);
    input().mouse(window(), "mouse", "p", x, y, Qt::LeftButton, Qt::LeftButton);
    input().mouse(window(), "mouse", "r", x, y, Qt::LeftButton, Qt::NoButton);
}

// As on some platforms, the releases have no text.
void Desk::type(const QString &text)
{
    for (const QChar letter : text) {
        const int key = letter.toUpper().unicode();
        const int modifiers = letter.isUpper() ? Qt::ShiftModifier : Qt::NoModifier;
        if (modifiers)
            input().key(window(), true, Qt::Key_Shift);
        input().key(window(), true, key, 0, letter, false, modifiers);
        input().key(window(), false, key, 0, {}, false, modifiers);
        if (modifiers)
            input().key(window(), false, Qt::Key_Shift);
    }
}

QString Desk::save(const QString &name)
{
    if (!run("recorder.save('" + name + "')").toBool())
        QTest::qFail("save() has failed", __FILE__, __LINE__);
    return path(name);
}

QStringList Desk::replay(const QString &file)
{
    return m_tester.replay(QUrl::fromLocalFile(file), window());
}

QString contentsOf(const QString &file)
{
    QFile opened(file);
    return opened.open(QIODevice::ReadOnly) ? QString::fromUtf8(opened.readAll()) : QString();
}

QList<QJsonObject> linesOf(const QString &file)
{
    QList<QJsonObject> lines;
    for (const QString &line : contentsOf(file).split('\n', Qt::SkipEmptyParts))
        lines.append(QJsonDocument::fromJson(line.toUtf8()).object());
    return lines;
}

QString outlineOf(const QString &file)
{
    QStringList events;
    for (const QJsonObject &line : linesOf(file).mid(1)) {
        QString words = line["type"].toString();
        for (const QJsonValue &point : line["points"].toArray({line}))
            words += ' ' + point["action"].toString();
        events.append(words.trimmed());
    }
    return events.join(", ");
}

} // namespace touchstage::test
