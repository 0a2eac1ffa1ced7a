#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Keeps an empty Stage laid over a window that has none of its own. The program's items stay
/// where they are, behind it.
class Attachment : public QObject
{
    Q_OBJECT

public:
    explicit Attachment(QQuickWindow &window);
    ~Attachment() override;

    static Attachment *find(const QQuickWindow &window);
    void reviewSoon();

private:
    void review();

    QQuickWindow &m_window;
    QPointer<QQuickItem> m_stage;
    bool m_reviewIsDue = false;
};

} // namespace touchstage
