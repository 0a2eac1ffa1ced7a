#pragma once

#include "stagedialog.h"

namespace touchstage {

class StageMessageBox : public touchstage::StageDialog
{
    Q_OBJECT
    QML_NAMED_ELEMENT(StageMessageBox)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged)
    Q_PROPERTY(QStringList buttons READ buttons WRITE setButtons NOTIFY buttonsChanged)
    Q_PROPERTY(StandardButtons standardButtons READ standardButtons WRITE setStandardButtons NOTIFY
                   standardButtonsChanged)
    Q_PROPERTY(int defaultButton MEMBER m_defaultButton NOTIFY defaultButtonChanged)
    Q_PROPERTY(int cancelButton READ cancelButton WRITE setCancelButton RESET resetCancelButton
                   NOTIFY cancelButtonChanged)
    Q_PROPERTY(int clickedButton READ clickedButton NOTIFY clickedButtonChanged)

public:
    /// The values are those of Qt's own dialogs.
    enum StandardButton {
        NoButton = 0,
        Ok = 0x400,
        Save = 0x800,
        Yes = 0x4000,
        No = 0x10000,
        Abort = 0x40000,
        Retry = 0x80000,
        Ignore = 0x100000,
        Close = 0x200000,
        Cancel = 0x400000,
        Discard = 0x800000,
    };
    Q_DECLARE_FLAGS(StandardButtons, StandardButton)
    Q_FLAG(StandardButtons)

    StageMessageBox();

    /// Only the program's own labels, since QML edits a list by reading it and writing it back.
    QStringList buttons() const;
    void setButtons(const QStringList &buttons);
    StandardButtons standardButtons() const { return m_standardButtons; }
    void setStandardButtons(StandardButtons buttons);
    int cancelButton() const { return m_cancelButton.value_or(-1); }
    void setCancelButton(std::optional<int> index);
    void resetCancelButton() { setCancelButton(std::nullopt); }
    int clickedButton() const { return m_clickedButton; }
    /// Its text is in there, and is one of the default parts.
    QQuickItem *contentItem() override;

Q_SIGNALS:
    void textChanged();
    void buttonsChanged();
    void standardButtonsChanged();
    void defaultButtonChanged();
    void cancelButtonChanged();
    void clickedButtonChanged();

protected:
    void beginQuestion() override;
    void createParts() override;

private Q_SLOTS:
    void choose(int index);

private:
    /// The program's own, and then those of the standard buttons.
    QStringList labels() const;
    bool isRefusal(int index) const;
    int indexOf(StandardButton button) const;
    bool isUnclear(int index) const;
    bool accepts(int index) const { return !isRefusal(index) && !isUnclear(index); }
    void showButtons();
    void warnIfUnclear();
    void setClickedButton(int index);
    void checkIndicesSoon();
    void checkIndex(const char *name, int index, int &warnedOf);

    QString m_text;
    std::optional<QStringList> m_buttons;
    int m_defaultButton = 0;
    StandardButtons m_standardButtons;
    std::optional<int> m_cancelButton;
    int m_clickedButton = -1;
    int m_badDefault = -1; // these two have been warned of
    int m_badCancel = -1;
    bool m_hasWarnedOfRefusal = false;
    bool m_undecided = false;
    QPointer<QQuickItem> m_message;
    QPointer<QQuickItem> m_row;
};

} // namespace touchstage
