// Each private class name that the library goes by is one of this Qt's.
#include "screen.h"

#include <QFile>
#include <QRegularExpression>

class StockTypesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyNameIsAClass()
    {
        touchstage::test::Screen screen(R"(
            import QtQuick.Controls.Imagine as Imagine
            import QtQuick.Controls.Material as Material
            import QtQuick.Controls.Universal as Universal
            import QtQuick.Layouts
            import QtQuick.Shapes
            Item {
                Popup { visible: true; Component.onCompleted: if ("popupType" in this) popupType = 1 }
            })");
        QSet<QString> unregistered;
        for (const QObject *object : screen.root()->findChildren<QObject *>())
            unregistered.insert(object->metaObject()->className());
        if (QT_VERSION < QT_VERSION_CHECK(6, 8, 0))
            unregistered.insert("QQuickPopupWindow");
        for (const QWindow *window : QGuiApplication::allWindows())
            unregistered.insert(window->metaObject()->className());

        QFile header(QFINDTESTDATA("../../src/quick/qt/stocktypes.h"));
        QVERIFY(header.open(QIODevice::ReadOnly));
        const QString text = header.readAll();
        const QRegularExpression quoted("\"(QQuick\\w+)\"");
        QVERIFY(text.count(quoted) > 40);
        QStringList unknown;
        for (const QRegularExpressionMatch &match : quoted.globalMatch(text)) {
            const QString name = match.captured(1);
            if (!QMetaType::fromName(name.toUtf8() + '*').isValid() && !unregistered.contains(name))
                unknown.append(name);
        }
        QCOMPARE(unknown.join(' '), "");
    }
};

TOUCHSTAGE_SUITE(StockTypesTest)
#include "tst_stocktypes.moc"
