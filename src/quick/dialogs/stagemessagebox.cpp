#include "stagemessagebox.h"

#include "items/looks.h"
#include "items/survives.h"
#include "windows/accessiblewindow.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QFileInfo>
#include <QtCore/QRegularExpression>
#include <QtQml/QQmlContext>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

// Without its mnemonic, a note in brackets such as a countdown, and closing punctuation.
QString wordsOf(QString label)
{
    static const QRegularExpression trimmings(
        QStringLiteral(R"(&|[(\x{FF08}].*[)\x{FF09}]|[.!\x{2026}\s]+$)"));
    return label.remove(trimmings).trimmed().toCaseFolded();
}

// In English, or as Qt's translations or those of the program's file have it.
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

} // namespace

StageMessageBox::StageMessageBox()
{
    setPadding(20);
    connect(this, &StageMessageBox::textChanged, this, &StageMessageBox::describe);
    connect(this, &StageDialog::resultChanged, this, [this] { m_undecided = false; });
    for (const auto signal :
         {&StageMessageBox::buttonsChanged, &StageMessageBox::defaultButtonChanged,
          &StageMessageBox::cancelButtonChanged})
        connect(this, signal, this, &StageMessageBox::checkIndicesSoon);
}

QStringList StageMessageBox::buttons() const
{
    return m_buttons ? *m_buttons
                     : QStringList(QCoreApplication::translate("StageMessageBox", "OK"));
}

void StageMessageBox::setButtons(const QStringList &buttons)
{
    if (std::exchange(m_buttons, buttons) != buttons)
        Q_EMIT buttonsChanged();
}

void StageMessageBox::setClickedButton(int index)
{
    if (std::exchange(m_clickedButton, index) != index)
        Q_EMIT clickedButtonChanged();
}

void StageMessageBox::describe()
{
    updateAccessibleName();
    replaceAccessible(this, "description", std::exchange(m_description, m_text), m_text);
}

// Answers

void StageMessageBox::beginQuestion()
{
    checkIndicesSoon();
    // The language may have changed.
    if (!m_buttons && !survives(this, [&] { Q_EMIT buttonsChanged(); }))
        return;
    const auto resetParts = [&] {
        if (m_message)
            m_message->setProperty("contentY", 0);
        if (m_row)
            QMetaObject::invokeMethod(m_row, "focusDefault");
    };
    survives(
        this, [&] { setClickedButton(-1); }, resetParts);
}

bool StageMessageBox::rejects(int index) const
{
    const QStringList labels = buttons();
    if (m_cancelButton >= 0 && m_cancelButton < labels.size())
        return index == m_cancelButton;
    const QQmlContext *context = qmlContext(this);
    const QString file =
        context ? QFileInfo(context->baseUrl().fileName()).completeBaseName() : QString();
    return readsAsRefusal(labels.value(index), file.toUtf8());
}

// A button's index counts from the moment that it asks to close the box until that is vetoed.
void StageMessageBox::choose(int index)
{
    if (!awaitsAnswer())
        return;
    m_undecided = true;
    const StandardResult answer = rejects(index) ? Rejected : Accepted;
    if (survives(
            this, [&] { setClickedButton(index); }, [&] { done(answer); })
        && m_undecided)
        setClickedButton(-1);
}

// The labels and the indices are set one by one, and need agree only when the box is shown.
void StageMessageBox::checkIndicesSoon()
{
    QTimer::singleShot(0, this, [this] {
        if (!awaitsAnswer())
            return;
        checkIndex("defaultButton",
                   buttons().isEmpty() && m_defaultButton == 0 ? -1 : m_defaultButton,
                   m_badDefault);
        checkIndex("cancelButton", m_cancelButton, m_badCancel);
    });
}

void StageMessageBox::checkIndex(const char *name, int index, int &warnedOf)
{
    const qsizetype count = buttons().size();
    if ((index < -1 || index >= count) && std::exchange(warnedOf, index) != index)
        qmlWarning(this) << name << " must be -1 or the index of one of the " << int(count)
                         << " buttons, not " << index;
}

// The item

void StageMessageBox::classBegin()
{
    StageDialog::classBegin();
    m_message = createLook(QStringLiteral("parts/MessageText.qml"), this,
                           {{QStringLiteral("window"), QVariant::fromValue(this)}});
    if (m_message)
        m_message->setParentItem(contentItem());
}

void StageMessageBox::componentComplete()
{
    const QVariantMap properties{
        {QStringLiteral("message"), QVariant::fromValue(m_message.data())}};
    m_row = setDefaultFooter(QStringLiteral("MessageButtons.qml"), properties);
    if (m_row)
        connect(m_row, SIGNAL(chosen(int)), this, SLOT(choose(int)));
    StageDialog::componentComplete();
}

} // namespace touchstage
