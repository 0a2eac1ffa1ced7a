// A message box's standard buttons speak the program's language.
#include "desk.h"
#include "suite.h"

#include <QTranslator>

using namespace touchstage::test;

namespace {

// As Qt's own Japanese has them, with the mnemonics in brackets.
class Japanese : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char *, int) const override
    {
        const QMap<QByteArray, QString> words{{"&Yes", "はい(&Y)"}, {"&No", "いいえ(&N)"}};
        return qstrcmp(context, "QPlatformTheme") == 0 ? words.value(source) : QString();
    }
};

} // namespace

class Translations : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void standardButtonsFollowTheLanguage()
    {
        Desk desk(R"(StageMessageBox { id: box; defaultButton: 1
            standardButtons: StageMessageBox.Yes | StageMessageBox.No
            property string labels: footer ? footer.labels.join() : ""
            onRejected: say(footer.labels[clickedButton]) })");
        QCOMPARE(desk.run("box.labels"), "Yes,No");
        Japanese japanese;
        QCoreApplication::installTranslator(&japanese);
        desk.run("box.open()");
        QCOMPARE(desk.run("box.labels"), "はい,いいえ");
        QTest::keyClick(desk.window(), Qt::Key_Return);
        QCOMPARE(desk.heard(), "いいえ");
    }
};

TOUCHSTAGE_SUITE(Translations)
#include "tst_translations.moc"
