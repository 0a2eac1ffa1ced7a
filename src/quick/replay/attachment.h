#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Keeps an empty Stage laid over a window that has none of its own. The program's items stay
/// where they are, behind it, and the root's childrenRect and childAt() do not count it.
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
    void keepOutOfTheWay();

    QQuickWindow &m_window;
    QPointer<QQuickItem> m_stage;
    QPointer<QQuickItem> m_holder; // its parent, and the root's last child
    bool m_reviewIsDue = false;
};

} // namespace touchstage
