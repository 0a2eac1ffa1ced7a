#pragma once

#include "qt/propertyloan.h"

#include <QtQuick/QQuickItem>

#include <map>

namespace touchstage {

/// Takes the blocked items outside the Stages, where there is no blocker, out of the
/// accessibility tree one by one.
class Concealment : public QObject
{
    Q_OBJECT

public:
    explicit Concealment(std::function<bool(const QQuickItem *)> isBlocked)
        : m_isBlocked(std::move(isBlocked))
    {
    }

    /// `stage` is one that is blocking, or null if the window has none.
    void update(QQuickItem *stage);
    bool isEmpty() const { return m_concealed.empty(); }

private Q_SLOTS:
    void updateSoon();

private:
    struct Concealed
    {
        QPointer<QObject> attached;
        std::unique_ptr<PropertyLoan> loan;
    };

    void collect(const QQuickItem *item, QList<QPointer<QObject>> &blocked) const;

    std::function<bool(const QQuickItem *)> m_isBlocked;
    QPointer<QQuickItem> m_stage;
    std::map<const QObject *, Concealed> m_concealed; // by the attached object
    bool m_updateIsDue = false;
};

} // namespace touchstage
