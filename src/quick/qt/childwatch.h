#pragma once

#include <QtCore/QObject>

namespace touchstage {

/// Tells of the objects that a running program gives to others, as createObject() and an
/// Instantiator do. It does not tell of those that a QML file declares.
class ChildWatch : public QObject
{
    Q_OBJECT

public:
    static const ChildWatch *instance();

Q_SIGNALS:
    /// The child may be in its constructor.
    void childAdded(QObject *parent, QObject *child);

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    ChildWatch();
};

} // namespace touchstage
