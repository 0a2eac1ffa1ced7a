#include "rowdelegate.h"

#include "items/frame.h"
#include "items/survives.h"
#include "mirror/mirror.h"

#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

bool isSubtreeWatched(const Node &node)
{
    if (node.isWatched() || !node.hasChildren())
        return node.isWatched();
    const std::vector<Node *> children = node.children();
    return std::any_of(children.begin(), children.end(),
                       [](const Node *child) { return isSubtreeWatched(*child); });
}

} // namespace

void RowObject::follow(const TrackedRow *row)
{
    m_index = row ? QModelIndex() : index();
    m_row = row;
}

void RowObject::read(const RowReader &reader, const QList<int> &roles)
{
    const QHash<int, QByteArray> &names = reader.roleNames();
    for (auto role = names.begin(); role != names.end() && index().isValid(); ++role) {
        const auto set = [&] { insert(QString::fromUtf8(*role), index().data(role.key())); };
        if ((roles.isEmpty() || roles.contains(role.key())) && !survives(this, set))
            return;
    }
}

// The model has the last word on what the value becomes.
QVariant RowObject::updateValue(const QString &key, const QVariant &input)
{
    auto *model = const_cast<QAbstractItemModel *>(index().model());
    const int role = model ? model->roleNames().key(key.toUtf8(), -1) : -1;
    if (role < 0)
        return value(key);
    return survives(this, [&] { model->setData(index(), input, role); }) && index().isValid()
               ? index().data(role)
               : input;
}

QVariant RequiredProperty::blank() const
{
    return type == QMetaType::fromType<QVariant>() ? QVariant() : QVariant(type);
}

void RequiredProperty::write(const QQmlProperty &property, const QModelIndex &index) const
{
    const int row = index.row();
    const QVariant value = role == Index ? row : index.data(role);
    const bool isColor = type == QMetaType::fromType<QColor>();
    const bool isMissing = value.isNull() && type != QMetaType::fromType<QVariant>();
    const QColor color = isColor ? colorIn(value) : QColor();
    if (!isMissing && property.write(color.isValid() ? color : value))
        return;
    if (!isMissing && value != QString() && !std::exchange(*hasWarned, true)) {
        qmlWarning(property.object()) << qUtf8Printable(
            QStringLiteral("gets the default %1 for row %2: \"%3\" is no %4")
                .arg(name, QString::number(row), value.toString(), QLatin1String(type.name())));
    }
    property.write(blank());
}

RowDelegate::RowDelegate(Actor &item, const QList<RequiredProperty> &properties,
                         RowObject *rowObject)
    : m_item(&item), m_rowObject(rowObject)
{
    for (const RequiredProperty &property : properties) {
        m_readsIndex |= property.role < 0;
        if (property.role != RequiredProperty::Model)
            m_properties.emplace_back(property, QQmlProperty(&item, property.name));
    }
}

// One of its own handlers may be running.
RowDelegate::~RowDelegate()
{
    linkTo(nullptr);
    if (m_item)
        m_item->deleteLater();
}

// The mirror links an item's node to its parent's. The program may also lend it out for a drag.
void RowDelegate::linkTo(Node *plane)
{
    QObject::disconnect(m_parentWatch);
    if (!plane || !m_item)
        return;
    const auto adopt = [item = m_item.data(), plane] {
        const auto *frame = qobject_cast<Frame *>(item->parentItem());
        if (frame && frame->owner() == item->parent() && item->mirrorNode()
            && item->node().parent() != plane)
            plane->addChild(item->node());
    };
    m_parentWatch = QObject::connect(m_item, &QQuickItem::parentChanged, m_item, adopt);
    adopt();
}

void RowDelegate::follow(const TrackedRow *row)
{
    if (m_rowObject)
        m_rowObject->follow(row);
}

bool RowDelegate::isWatched() const
{
    return m_item && m_item->mirrorNode() && isSubtreeWatched(m_item->node());
}

void RowDelegate::read(const TrackedRow &row, const RowReader &reader, const QList<int> &roles)
{
    if (roles.isEmpty())
        readIndex(row);
    if (m_rowObject)
        m_rowObject->read(reader, roles);
    for (const auto &[required, property] : m_properties) {
        if (!m_item || row.number() < 0)
            return;
        if (required.role >= 0 && (roles.isEmpty() || roles.contains(required.role)))
            required.write(property, row.index());
    }
}

void RowDelegate::readIndex(const TrackedRow &row)
{
    if (m_rowObject)
        m_rowObject->insert(QStringLiteral("index"), row.number());
    for (const auto &[required, property] : m_properties) {
        if (required.role == RequiredProperty::Index && m_item)
            property.write(row.number());
    }
}

// A handler may change the row again, so each value is looked at just before it is set.
void RowDelegate::place(const QRectF &rect, qreal z)
{
    m_due = {rect.x(), rect.y(), rect.width(), rect.height(), z};
    constexpr std::array setters{&QQuickItem::setX, &QQuickItem::setY, &QQuickItem::setWidth,
                                 &QQuickItem::setHeight, &QQuickItem::setZ};
    for (std::size_t i = 0; i < setters.size() && m_item; ++i) {
        if (std::exchange(m_given[i], m_due[i]) != m_due[i])
            (m_item.data()->*setters[i])(m_due[i]);
    }
}

void RowDelegate::forgetPlace()
{
    std::fill(m_given.begin(), m_given.end() - 1, qQNaN()); // a z of its own stays
}

} // namespace touchstage
