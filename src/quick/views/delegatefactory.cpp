#include "delegatefactory.h"

#include "items/survives.h"
#include "qt/controls/controls.h"

#include <QtCore/QRegularExpression>
#include <QtQml/QQmlContext>
#include <QtQml/QQmlIncubator>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

// It stops before any binding or handler has run if a required property is not set.
class DelegateIncubator : public QQmlIncubator
{
public:
    explicit DelegateIncubator(std::function<void(QObject *)> prepare)
        : QQmlIncubator(Synchronous), m_prepare(std::move(prepare))
    {
    }

    bool isAbandoned() const { return m_isAbandoned; }
    void abandon()
    {
        if (m_object && !std::exchange(m_isAbandoned, true))
            prepareToAbandon(*m_object);
    }

protected:
    void setInitialState(QObject *object) override { m_prepare(m_object = object); }
    void statusChanged(Status status) override
    {
        if (status == Error)
            abandon();
    }

private:
    std::function<void(QObject *)> m_prepare;
    QPointer<QObject> m_object;
    bool m_isAbandoned = false;
};

QHash<QString, QMetaType> propertyTypesOf(const QObject &object)
{
    QHash<QString, QMetaType> types;
    for (int i = 0; i < object.metaObject()->propertyCount(); ++i) {
        const QMetaProperty property = object.metaObject()->property(i);
        types.insert(QString::fromUtf8(property.name()), property.metaType());
    }
    return types;
}

} // namespace

void DelegateFactory::setComponent(QQmlComponent *component)
{
    if (component != m_component)
        m_lastWarning.clear();
    m_component = component;
    m_properties.clear();
    m_types.clear();
    m_hasFailed = false;
    ++m_generation;
}

bool DelegateFactory::adaptTo(const RowReader &reader)
{
    const bool fits =
        std::all_of(m_properties.cbegin(), m_properties.cend(), [&](const auto &each) {
            return each.role < 0 || each.role == reader.roleOf(each.name.toUtf8());
        });
    if (!fits)
        setComponent(m_component);
    if (std::exchange(m_hasFailed, false))
        m_types.clear();
    return fits;
}

std::shared_ptr<RowDelegate> DelegateFactory::create(const QPersistentModelIndex &index,
                                                     const RowReader &reader, const QRectF &rect,
                                                     QQuickItem *parent)
{
    if (m_component->isError())
        return fail(QStringLiteral("has errors"), m_component->errors()), nullptr;

    std::unique_ptr<RowObject> ownedRowObject;
    QVariantMap initial;
    QList<RequiredProperty> toConvert; // Qt would give up the whole delegate for one that fails
    for (const RequiredProperty &property : std::as_const(m_properties)) {
        if (property.role != RequiredProperty::Model) {
            const QVariant value =
                property.role == RequiredProperty::Index ? index.row() : index.data(property.role);
            const bool fits = value.metaType() == property.type
                              || property.type == QMetaType::fromType<QVariant>();
            initial.insert(property.name, fits ? value : property.blank());
            if (!fits)
                toConvert.append(property);
            continue;
        }
        ownedRowObject = std::make_unique<RowObject>(index);
        ownedRowObject->insert(QStringLiteral("index"), index.row());
        ownedRowObject->read(reader, {});
        initial.insert(property.name, QVariant::fromValue<QObject *>(ownedRowObject.get()));
    }

    QPointer<QObject> object;
    RowObject *rowObject = ownedRowObject.get();
    DelegateIncubator incubator([&](QObject *newborn) {
        object = newborn;
        newborn->setParent(&m_view);
        const bool isFirst = m_types.isEmpty();
        if (isFirst)
            m_types = propertyTypesOf(*newborn);
        if (ownedRowObject)
            ownedRowObject.release()->setParent(newborn);
        for (const RequiredProperty &property : std::as_const(toConvert))
            property.write(QQmlProperty(newborn, property.name), index);
        if (auto *actor = qobject_cast<Actor *>(newborn)) {
            actor->setParentItem(parent);
            actor->setPosition(rect.topLeft());
            actor->setSize(rect.size());
        } else {
            fail(QStringLiteral("is no Actor"));
        }
        // Qt 6.12 destroys a delegate before it says that a required property is not set, which a
        // half-made Menu or Container does not survive. So a first one with those is made twice.
        if (isFirst && hasUnfinishedContent(*newborn))
            incubator.abandon();
    });
    incubator.setInitialProperties(initial);
    QQmlContext *context = m_component->creationContext();
    const int generation = m_generation;
    if (!survives(this,
                  [&] { m_component->create(incubator, context ? context : qmlContext(&m_view)); }))
        return {};

    auto *actor = qobject_cast<Actor *>(object);
    if (generation == m_generation) {
        if (actor && incubator.isReady() && !incubator.isAbandoned())
            return std::make_shared<RowDelegate>(*actor, m_properties, rowObject);
        if (!m_hasFailed && !incubator.isReady() && !learnProperties(incubator.errors(), reader))
            fail(QStringLiteral("cannot be created"), incubator.errors());
    }
    delete object;
    return generation == m_generation && !m_hasFailed ? create(index, reader, rect, parent)
                                                      : nullptr;
}

// Qt has no public list of required properties, but names those that were not set.
bool DelegateFactory::learnProperties(const QList<QQmlError> &errors, const RowReader &reader)
{
    static const QRegularExpression unset(QStringLiteral("^Required property (\\S+) was not"));
    const qsizetype known = m_properties.size();
    for (const QQmlError &error : errors) {
        const QString name = unset.match(error.description()).captured(1);
        const auto isIt = [&name](const RequiredProperty &other) { return other.name == name; };
        if (name.isEmpty() || std::any_of(m_properties.cbegin(), m_properties.cend(), isIt))
            continue;
        const int role = name == u"index"   ? RequiredProperty::Index
                         : name == u"model" ? RequiredProperty::Model
                                            : reader.roleOf(name.toUtf8());
        if (role == -1) {
            fail(QStringLiteral("requires %1, and the model has no role of that name").arg(name));
            return false;
        }
        m_properties.append({name, m_types.value(name), role});
    }
    return m_properties.size() > known;
}

void DelegateFactory::fail(const QString &reason, const QList<QQmlError> &errors)
{
    if (std::exchange(m_hasFailed, true) || std::exchange(m_lastWarning, reason) == reason)
        return;
    const QString details =
        errors.isEmpty() ? QString() : QLatin1String(": ") + errors.first().toString();
    qmlWarning(&m_view) << "draws every row as a box: its delegate "
                        << qUtf8Printable(reason + details);
}

} // namespace touchstage
