#include "stagemessagebox.h"

#include "items/survives.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QFileInfo>
#include <QtCore/QRegularExpression>
#include <QtQml/QQmlContext>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

struct StandardLabel
{
    StageMessageBox::StandardButton button;
    const char *source; // as Qt's translations have it
    bool rejects;
};

// In the order in which they are shown.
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

// Chinese and Japanese put the mnemonic in brackets after the word.
QString translated(const StandardLabel &label)
{
    static const QRegularExpression mnemonic(QStringLiteral(R"(\s*[(\x{FF08}]&.[)\x{FF09}]|&)"));
    return QCoreApplication::translate("QPlatformTheme", label.source).remove(mnemonic);
}

std::vector<StandardLabel> standardLabelsFor(StageMessageBox::StandardButtons buttons)
{
    std::vector<StandardLabel> labels;
    std::copy_if(std::begin(standardLabels), std::end(standardLabels), std::back_inserter(labels),
                 [buttons](const StandardLabel &label) { return buttons.testFlag(label.button); });
    return labels;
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
    connect(this, &StageMessageBox::textChanged, this, [this] { setDescription(m_text); });
    connect(this, &StageMessageBox::buttonsChanged, this, &StageMessageBox::showButtons);
    connect(this, &StageDialog::resultChanged, this, [this] { m_undecided = false; });
    for (const auto signal :
         {&StageMessageBox::buttonsChanged, &StageMessageBox::defaultButtonChanged,
          &StageMessageBox::cancelButtonChanged})
        connect(this, signal, this, &StageMessageBox::checkIndicesSoon);
}

QStringList StageMessageBox::buttons() const
{
    if (m_buttons || m_standardButtons)
        return m_buttons.value_or(QStringList());
    return {QCoreApplication::translate("StageMessageBox", "OK")};
}

QStringList StageMessageBox::labels() const
{
    QStringList all = buttons();
    for (const StandardLabel &standard : standardLabelsFor(m_standardButtons))
        all.append(translated(standard));
    return all;
}

void StageMessageBox::setButtons(const QStringList &buttons)
{
    if (std::exchange(m_buttons, buttons) != buttons)
        Q_EMIT buttonsChanged();
}

void StageMessageBox::setStandardButtons(StandardButtons buttons)
{
    StandardButtons known;
    for (const StandardLabel &standard : standardLabelsFor(buttons))
        known |= standard.button;
    if (known != buttons) {
        qmlWarning(this) << "standardButtons has a button that a StageMessageBox does not offer: "
                            "give its label in `buttons`";
        // The question must still have a button that refuses.
        constexpr int noToAll = 0x20000;
        if (!known || buttons.toInt() & noToAll)
            known |= Cancel;
    }
    if (std::exchange(m_standardButtons, known) != known)
        survives(
            this, [&] { Q_EMIT buttonsChanged(); }, [&] { Q_EMIT standardButtonsChanged(); });
}

void StageMessageBox::setCancelButton(std::optional<int> index)
{
    const int before = std::exchange(m_cancelButton, index).value_or(-1);
    showButtons();
    if (before != cancelButton())
        Q_EMIT cancelButtonChanged();
}

void StageMessageBox::setClickedButton(int index)
{
    if (std::exchange(m_clickedButton, index) != index)
        Q_EMIT clickedButtonChanged();
}

// Answers

void StageMessageBox::beginQuestion()
{
    checkIndicesSoon();
    // The language may have changed.
    if (!survives(this, [&] { m_buttons ? showButtons() : Q_EMIT buttonsChanged(); }))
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

bool StageMessageBox::isRefusal(int index) const
{
    const QStringList own = buttons();
    if (index == cancelButton())
        return true;
    if (index >= own.size()) {
        const std::vector<StandardLabel> standard = standardLabelsFor(m_standardButtons);
        const auto place = std::size_t(index - own.size());
        return place < standard.size() && standard[place].rejects;
    }
    if (cancelButton() >= 0 && cancelButton() < labels().size())
        return false;
    const QQmlContext *context = qmlContext(this);
    const QString file =
        context ? QFileInfo(context->baseUrl().fileName()).completeBaseName() : QString();
    return readsAsRefusal(own.value(index), file.toUtf8());
}

// It is -1 if the box does not have that button.
int StageMessageBox::indexOf(StandardButton button) const
{
    const std::vector<StandardLabel> standard = standardLabelsFor(m_standardButtons);
    const auto isIt = [button](const StandardLabel &label) { return label.button == button; };
    const auto found = std::find_if(standard.begin(), standard.end(), isIt);
    return found == standard.end() ? -1 : int(buttons().size() + (found - standard.begin()));
}

// Whether the button might be a refusal in words that we do not know.
bool StageMessageBox::isUnclear(int index) const
{
    const int count = int(labels().size());
    bool isClear = count < 2 || index >= buttons().size() || m_cancelButton == -1;
    // Close may stand beside a Yes and a No, and then says nothing about them.
    const int close = count > 2 ? indexOf(Close) : -1;
    for (int i = 0; i < count && !isClear; ++i)
        isClear = i == cancelButton() || (i != close && isRefusal(i));
    return !isClear;
}

// Tells the buttons their labels and answers. A button cancels its press if its answer changes.
void StageMessageBox::showButtons()
{
    if (!m_row || !survives(m_row, [&] { m_row->setProperty("labels", labels()); }))
        return;
    QList<bool> answers(labels().size());
    for (int i = 0; i < answers.size(); ++i)
        answers[i] = accepts(i);
    m_row->setProperty("accepting", QVariant::fromValue(answers));
}

// A cancelButton that is out of range has a warning of its own.
void StageMessageBox::warnIfUnclear()
{
    if (!m_cancelButton && isUnclear(0) && !std::exchange(m_hasWarnedOfRefusal, true))
        qmlWarning(this) << "cannot tell which button is the refusal, so each label in `buttons` "
                            "rejects: set cancelButton to its index, or to -1 if there is none";
}

// A button's index counts from the moment that it asks to close the box until that is vetoed.
void StageMessageBox::choose(int index)
{
    if (!m_state.awaitsAnswer())
        return;
    m_undecided = true;
    warnIfUnclear();
    const StandardResult answer = accepts(index) ? Accepted : Rejected;
    if (survives(
            this, [&] { setClickedButton(index); }, [&] { done(answer); })
        && m_undecided)
        setClickedButton(-1);
}

// The labels and the indices are set one by one, and need agree only when the box is shown.
void StageMessageBox::checkIndicesSoon()
{
    if (m_parts != Parts::Created)
        return;
    QTimer::singleShot(0, this, [this] {
        if (!m_state.awaitsAnswer())
            return;
        checkIndex("defaultButton",
                   labels().isEmpty() && m_defaultButton == 0 ? -1 : m_defaultButton, m_badDefault);
        checkIndex("cancelButton", cancelButton(), m_badCancel);
        warnIfUnclear();
    });
}

void StageMessageBox::checkIndex(const char *name, int index, int &warnedOf)
{
    const qsizetype count = labels().size();
    if ((index < -1 || index >= count) && std::exchange(warnedOf, index) != index)
        qmlWarning(this) << name << " must be -1 or the index of one of the " << int(count)
                         << " buttons, not " << index;
}

// Parts

QQuickItem *StageMessageBox::contentItem()
{
    needPartsToRead();
    return StageDialog::contentItem();
}

void StageMessageBox::createParts()
{
    StageDialog::createParts();
    m_message = layout().createItem(QStringLiteral("MessageText.qml"));
    if (m_message) {
        // The content learns that the text follows its size only when that size changes.
        layout().contentSize().resize({0, 0});
        m_message->setParentItem(layout().content());
        if (const QQuickItem *first = layout().content()->childItems().constFirst();
            first != m_message)
            m_message->stackBefore(first);
    }
    layout().setDefault(Part::Footer, QStringLiteral("MessageButtons.qml"));
    m_row = layout().isDefault(Part::Footer) ? layout().part(Part::Footer) : nullptr;
    if (m_row)
        connect(m_row, SIGNAL(chosen(int)), this, SLOT(choose(int)));
    showButtons();
}

} // namespace touchstage
