#include "files.h"

#include <touchstage/detail/recording.h>

#include <QtCore/QDir>
#include <QtQml/QQmlContext>
#include <QtQml/QQmlFile>
#include <QtQml/qqml.h>

namespace touchstage {

QString faultOfTarget(const QString &path)
{
    const QFileInfo target(path);
    return target.exists() && !target.isFile() ? QStringLiteral("it is not a regular file")
                                               : QString();
}

QString createRecording(QFile &file, const QString &path)
{
    if (QString fault = faultOfTarget(path); !fault.isEmpty())
        return fault;
    const QString suffix = QFileInfo(path).suffix();
    const qsizetype stemLength = path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1);
    for (int number = 1;; ++number) {
        QString name = path;
        if (number > 1)
            name.insert(stemLength, u'-' + QString::number(number));
        file.setFileName(name);
        if (file.open(QFile::WriteOnly | QFile::NewOnly | QFile::Unbuffered, ownerOnly))
            return {};
        if (const QFileInfo other(name); !other.exists() && !other.isSymLink())
            return file.errorString();
    }
}

QString pathOf(const QUrl &url, const QObject *caller)
{
    const QQmlContext *context = caller ? qmlContext(caller) : nullptr;
    if (url.isRelative() && (!context || url.isEmpty() || QDir::isAbsolutePath(url.path())))
        return url.path();
    return QQmlFile::urlToLocalFileOrQrc(context ? context->resolvedUrl(url) : url);
}

} // namespace touchstage
