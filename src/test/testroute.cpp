#include <touchstage/stagetester.h>

namespace touchstage {

QObject *TestRoute::takenBy() const
{
    return m_route.property(QStringLiteral("takenBy")).toQObject();
}

QObject *TestRoute::modal() const
{
    return m_route.property(QStringLiteral("modal")).toQObject();
}

QList<TestRoute::Entry> TestRoute::steps() const
{
    const QJSValue steps = m_route.property(QStringLiteral("steps"));
    QList<Entry> entries;
    for (quint32 i = 0; steps.property(i).isObject(); ++i) {
        const QJSValue step = steps.property(i);
        entries.append({step.property(QStringLiteral("step")).toInt(),
                        step.property(QStringLiteral("object")).toQObject(),
                        step.property(QStringLiteral("verdict")).toString()});
    }
    return entries;
}

QString TestRoute::verdictOf(const QObject *object) const
{
    const QList<Entry> entries = steps();
    for (const Entry &entry : entries) {
        if (entry.object == object)
            return entry.verdict;
    }
    return {};
}

QString TestRoute::text() const
{
    return m_route.isObject() ? m_route.property(QStringLiteral("text")).toString() : QString();
}

} // namespace touchstage
