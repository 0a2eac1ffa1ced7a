#include "qmltypes.h"

#include <QDirIterator>
#include <QMetaProperty>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QRegularExpression>

namespace touchstage::test {

namespace {

struct Type
{
    QString name;
    const QMetaObject *meta = nullptr;
    const QMetaObject *attached = nullptr;
};

QString firstCapture(const char *pattern, const QString &text)
{
    return QRegularExpression(pattern).match(text).captured(1);
}

const QMetaObject *metaObjectOf(const QString &className)
{
    const QMetaType object = QMetaType::fromName(className.toLatin1() + '*');
    return (object.isValid() ? object : QMetaType::fromName(className.toLatin1())).metaObject();
}

// Those written in C++, as the module's type description lists them.
QList<Type> cppTypes(const QString &description)
{
    QList<Type> types;
    const QStringList components = description.split("Component {");
    for (const QString &component : components) {
        const QString name = firstCapture(R"(exports: \[\s*"[\w.]+/(\w+) )", component);
        if (!name.isEmpty()) {
            types.append({name, metaObjectOf(firstCapture(R"re(\bname: "(.+?)")re", component)),
                          metaObjectOf(firstCapture(R"re(attachedType: "(.+?)")re", component))});
        }
    }
    return types;
}

// The instance, which owns its meta-object, lives as long as the engine.
const QMetaObject *instantiate(QQmlEngine &engine, const QString &uri, const QString &type)
{
    QQmlComponent component(&engine);
    component.setData(QString("import QtQml; import %1; %2 {}").arg(uri, type).toUtf8(), {});
    QObject *object = component.create();
    if (!object)
        qFatal("%s", qPrintable(component.errorString()));
    object->setParent(&engine);
    return object->metaObject();
}

QStringList ownMembers(const QMetaObject &meta, const QString &type)
{
    QStringList members;
    QList<int> notifiers;
    for (int i = meta.propertyOffset(); i < meta.propertyCount(); ++i) {
        members.append(meta.property(i).name());
        notifiers.append(meta.property(i).notifySignalIndex());
    }
    for (int i = meta.methodOffset(); i < meta.methodCount(); ++i) {
        if (meta.method(i).access() != QMetaMethod::Private && !notifiers.contains(i))
            members.append(meta.method(i).name() + "()");
    }
    for (int i = meta.enumeratorOffset(); i < meta.enumeratorCount(); ++i) {
        for (int key = 0; key < meta.enumerator(i).keyCount(); ++key)
            members.append(type + '.' + meta.enumerator(i).key(key));
    }
    return members;
}

QStringList membersOf(const Type &type, const QStringList &publicClasses)
{
    if (!type.meta)
        qFatal("%s is described, but not registered", qPrintable(type.name));
    const auto isHiddenBase = [&](const QString &name) {
        return !name.startsWith('Q') && !publicClasses.contains(name);
    };
    QStringList members = ownMembers(*type.meta, type.name);
    for (const QMetaObject *base = type.meta->superClass(); base && isHiddenBase(base->className());
         base = base->superClass()) {
        members += ownMembers(*base, type.name);
    }
    if (type.attached) {
        const QStringList attached = ownMembers(*type.attached, type.name);
        for (const QString &member : attached)
            members.append(type.name + '.' + member);
    }
    members.removeDuplicates();
    return members;
}

} // namespace

QString contentsOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

QMap<QString, QStringList> offeredQmlTypes()
{
    QQmlEngine engine;
    QList<Type> types;
    QDirIterator qmldirs(IMPORT_PATH "/TouchStage", {"qmldir"}, QDir::Files,
                         QDirIterator::Subdirectories);
    while (qmldirs.hasNext()) {
        const QString qmldir = contentsOf(qmldirs.next());
        const QString uri = firstCapture(R"(module (\S+))", qmldir);
        instantiate(engine, uri, "QtObject"); // registers the module's types
        types += cppTypes(contentsOf(
            qmldirs.fileInfo().dir().filePath(firstCapture(R"(typeinfo (\S+))", qmldir))));
        for (const auto &line : QRegularExpression(R"(\n(\w+) \d+\.\d+ )").globalMatch(qmldir))
            types.append({line.captured(1), instantiate(engine, uri, line.captured(1))});
    }

    QStringList publicClasses;
    for (const Type &type : std::as_const(types))
        publicClasses.append(type.meta ? type.meta->className() : "");
    QMap<QString, QStringList> offered;
    for (const Type &type : std::as_const(types))
        offered[type.name] = membersOf(type, publicClasses);
    return offered;
}

} // namespace touchstage::test
