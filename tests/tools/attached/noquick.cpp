// A program without Qt Quick. It exits with 0 if nothing has been added to its window.
#include <QtGui/QGuiApplication>
#include <QtGui/QWindow>
#include <QtGui/qtestsupport_gui.h>

int main(int argc, char **argv)
{
    const QGuiApplication app(argc, argv);
    QWindow window;
    window.show();
    return QTest::qWaitForWindowExposed(&window) && window.children().isEmpty() ? 0 : 1;
}
