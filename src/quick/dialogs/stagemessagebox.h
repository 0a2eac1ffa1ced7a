#pragma once

#include "stagedialog.h"

namespace touchstage {

class StageMessageBox : public touchstage::StageDialog
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged)
    Q_PROPERTY(QStringList buttons READ buttons WRITE setButtons NOTIFY buttonsChanged)
    Q_PROPERTY(int defaultButton MEMBER m_defaultButton NOTIFY defaultButtonChanged)
    Q_PROPERTY(int cancelButton MEMBER m_cancelButton NOTIFY cancelButtonChanged)
    Q_PROPERTY(int clickedButton READ clickedButton NOTIFY clickedButtonChanged)

public:
    StageMessageBox();

    QStringList buttons() const;
    void setButtons(const QStringList &buttons);
    int clickedButton() const { return m_clickedButton; }

Q_SIGNALS:
    void textChanged();
    void buttonsChanged();
    void defaultButtonChanged();
    void cancelButtonChanged();
    void clickedButtonChanged();

protected:
    QString accessibleName() const override { return title().isEmpty() ? m_text : title(); }
    void beginQuestion() override;

    void classBegin() override;
    void componentComplete() override;

private Q_SLOTS:
    void choose(int index);

private:
    bool rejects(int index) const;
    void setClickedButton(int index);
    void describe();
    void checkIndicesSoon();
    void checkIndex(const char *name, int index, int &warnedOf);

    QString m_text;
    QString m_description; // as last told to assistive tools
    std::optional<QStringList> m_buttons;
    int m_defaultButton = 0;
    int m_cancelButton = -1;
    int m_clickedButton = -1;
    int m_badDefault = -1; // these two have been warned of
    int m_badCancel = -1;
    bool m_undecided = false;
    QPointer<QQuickItem> m_message;
    QPointer<QQuickItem> m_row;
};

} // namespace touchstage
