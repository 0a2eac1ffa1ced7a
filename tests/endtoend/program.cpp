// An ordinary program, with nothing in it for tests: it shows the QML file that it is given.
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    const QQmlApplicationEngine engine(QCoreApplication::arguments().value(1));
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
