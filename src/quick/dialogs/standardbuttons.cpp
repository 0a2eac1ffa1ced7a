#include "standardbuttons.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QRegularExpression>

namespace touchstage {

namespace {

constexpr StandardLabel standardLabels[] = {
    {StageMessageBox::Ok, "OK", false},         {StageMessageBox::Save, "Save", false},
    {StageMessageBox::Yes, "&Yes", false},      {StageMessageBox::Retry, "Retry", false},
    {StageMessageBox::Ignore, "Ignore", false}, {StageMessageBox::Discard, "Discard", false},
    {StageMessageBox::No, "&No", true},         {StageMessageBox::Abort, "Abort", true},
    {StageMessageBox::Close, "Close", true},    {StageMessageBox::Cancel, "Cancel", true},
};

// Without its mnemonic, a note in brackets such as a countdown, and closing punctuation.
QString wordsOf(QString label)
{
    static const QRegularExpression trimmings(
        QStringLiteral(R"(&|[(\x{FF08}].*[)\x{FF09}]|[.!\x{2026}\s]+$)"));
    return label.remove(trimmings).trimmed().toCaseFolded();
}

} // namespace

// Chinese and Japanese put the mnemonic in brackets after the word.
QString StandardLabel::translated() const
{
    static const QRegularExpression mnemonic(QStringLiteral(R"(\s*[(\x{FF08}]&.[)\x{FF09}]|&)"));
    return QCoreApplication::translate("QPlatformTheme", source).remove(mnemonic);
}

std::vector<StandardLabel> standardLabelsFor(StageMessageBox::StandardButtons buttons)
{
    std::vector<StandardLabel> labels;
    std::copy_if(std::begin(standardLabels), std::end(standardLabels), std::back_inserter(labels),
                 [buttons](const StandardLabel &label) { return buttons.testFlag(label.button); });
    return labels;
}

bool readsAsRefusal(const QString &label, const QByteArray &file)
{
    const QString words = wordsOf(label);
    for (const char *standard : {"Cancel", "&No", "No", "Abort"}) {
        for (const QString &text : {QString::fromLatin1(standard),
                                    QCoreApplication::translate("QPlatformTheme", standard),
                                    QCoreApplication::translate(file.constData(), standard)}) {
            if (wordsOf(text) == words)
                return true;
        }
    }
    return false;
}

} // namespace touchstage
