// Runs the Qt Quick Test file that follows -input, and gives it a PlatformInput called `qpa`.
#include "platforminput.h"

#include <QQmlContext>
#include <QQmlEngine>
#include <QtQuickTest/quicktest.h>

class RunnerSetup : public QObject
{
    Q_OBJECT

public slots:
    void applicationAvailable() { m_input = new touchstage::test::PlatformInput(qApp); }
    void qmlEngineAvailable(QQmlEngine *engine)
    {
        engine->rootContext()->setContextProperty("qpa", m_input);
    }

private:
    QObject *m_input = nullptr;
};

QUICK_TEST_MAIN_WITH_SETUP(touchstage, RunnerSetup)
#include "qmlrunner.moc"
