// Taps through the dialog with the installed StageTester.
#include <touchstage/stagetester.h>

#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickView>

int main(int argc, char **argv)
{
    const QGuiApplication app(argc, argv);
    QQuickView view(QUrl("qrc:/Scene.qml"));
    view.show();
    const QQuickItem *scene = view.rootObject();

    touchstage::StageTester tester([](const QString &misuse) { qFatal("%s", qPrintable(misuse)); });
    for (const QVariant &stop : scene->property("stops").toList())
        tester.tap(stop.value<QQuickItem *>(), QPointF(10, 10));
    return scene->property("heard").toString().trimmed() == scene->property("expected") ? 0 : 1;
}
