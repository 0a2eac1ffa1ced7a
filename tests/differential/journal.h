#pragma once

#include "screen.h"

namespace touchstage::test {

/// Writes to a Screen's log all that happens to the objects in its scene that have a name: each
/// signal, each new value of a property, and where the focus is.
class Journal : public QObject
{
    Q_OBJECT

public:
    enum class Detail { Everything, Outcomes };

    Journal(Screen &screen, Detail detail);

private Q_SLOTS:
    void noteSignal();

private:
    void watchNewcomers(QObject *object, QSet<QObject *> &visited);
    void noteFocus();

    Screen &m_screen;
    Detail m_detail;
    QHash<QString, QString> m_values;
    QString m_focus;
};

} // namespace touchstage::test
