#pragma once

#include "rowdelegate.h"

#include <QtQml/QQmlComponent>

#include <memory>

namespace touchstage {

/// Makes the instances of a view's delegate, and warns once if it cannot.
class DelegateFactory : public QObject
{
public:
    /// Warnings name the view, which also owns the items.
    explicit DelegateFactory(QQuickItem &view) : m_view(view) {}

    QQmlComponent *component() const { return m_component; }
    /// Starts afresh, even with the same component.
    void setComponent(QQmlComponent *component);
    /// For when the roles have changed. Returns whether the instances so far still fit them.
    bool adaptTo(const RowReader &reader);
    bool canCreate() const { return m_component && !m_component->isLoading() && !m_hasFailed; }

    /// Runs the program's handlers. Null if it fails.
    std::shared_ptr<RowDelegate> create(const QPersistentModelIndex &index, const RowReader &reader,
                                        const QRectF &rect, QQuickItem *parent);

private:
    bool learnProperties(const QList<QQmlError> &errors, const RowReader &reader);
    void fail(const QString &reason, const QList<QQmlError> &errors = {});

    QQuickItem &m_view;
    QPointer<QQmlComponent> m_component;
    QList<RequiredProperty> m_properties;
    QHash<QString, QMetaType> m_types; // of all the delegate's properties
    int m_generation = 0;
    bool m_hasFailed = false;
    QString m_lastWarning;
};

} // namespace touchstage
