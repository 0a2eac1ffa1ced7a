#pragma once

#include <QtCore/QPointer>
#include <QtCore/QVariant>

namespace touchstage {

/// Gives a stock object's property another value for as long as this lives. No signal is emitted
/// and no binding breaks. A value that the program assigns meanwhile stays, so choose one that no
/// program would assign. If there is none, use a PropertyLoan.
class ScopedOverride
{
public:
    ScopedOverride(QObject *object, const char *name, QVariant value)
        : m_object(object), m_name(name), m_original(object->property(name))
    {
        write(value);
        m_value = object->property(name);
    }
    ~ScopedOverride()
    {
        if (m_object && m_object->property(m_name) == m_value)
            write(m_original);
    }
    Q_DISABLE_COPY_MOVE(ScopedOverride)

private:
    void write(const QVariant &value) const
    {
        const QSignalBlocker quiet(m_object);
        m_object->setProperty(m_name, value);
    }

    QPointer<QObject> m_object;
    const char *m_name;
    QVariant m_original;
    QVariant m_value;
};

} // namespace touchstage
