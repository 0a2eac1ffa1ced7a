#include <touchstage/inspection.h>

#include "ids.h"
#include "items/frame.h"
#include "qt/stocktypes.h"

#include <QtCore/QMutex>
#include <QtQml/QQmlContext>
#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>

#include <atomic>

namespace touchstage {

namespace {

QString idOf(const QObject *object)
{
    for (const QQmlContext *context = qmlContext(object); context;
         context = context->parentContext()) {
        if (QString id = idIn(*context, *object); !id.isEmpty())
            return id;
    }
    return {};
}

// Qt tells an object's line only in a message, so this has one made and keeps it from the log and
// from the engine's listeners. It is 0 if the logging rules drop the message.
int lineOf(const QObject *object, QQmlEngine &engine)
{
    static QBasicMutex mutex;
    static std::atomic<QtMessageHandler> usualHandler;
    thread_local int *answer = nullptr;
    const auto overhear = [](QtMsgType type, const QMessageLogContext &context,
                             const QString &text) {
        if (answer)
            *answer = context.line;
        else if (const QtMessageHandler handler = usualHandler)
            handler(type, context, text); // another thread's
    };

    const QMutexLocker lock(&mutex);
    const QSignalBlocker quiet(engine);
    const bool wasPrinting = engine.outputWarningsToStandardError();
    int line = 0;
    answer = &line;
    engine.setOutputWarningsToStandardError(true);
    usualHandler = qInstallMessageHandler(overhear);
    qmlInfo(object) << "is here";
    qInstallMessageHandler(usualHandler);
    engine.setOutputWarningsToStandardError(wasPrinting);
    answer = nullptr;
    return line;
}

QString locationOf(const QObject *object)
{
    const QQmlContext *context = qmlContext(object);
    if (!context || !context->isValid())
        return {};
    const QString file = context->baseUrl().fileName();
    const int line = file.isEmpty() ? 0 : lineOf(object, *context->engine());
    return line > 0 ? file + u':' + QString::number(line) : file;
}

} // namespace

QObject *declaredObjectOf(QObject *object)
{
    if (const auto *frame = qobject_cast<Frame *>(object))
        return frame->owner();
    return isA(object, Stock::PopupItem) ? object->parent() : object;
}

QString describe(const QObject *object)
{
    if (!object)
        return QStringLiteral("a C++ receiver");
    QString text = bareTypeOf(*object);
    const QString id = idOf(object);
    if (!id.isEmpty())
        text += u' ' + id;
    if (!object->objectName().isEmpty() && object->objectName() != id)
        text += QStringLiteral(" \"%1\"").arg(object->objectName());
    if (const QString location = locationOf(object); !location.isEmpty())
        text += QStringLiteral(" (%1)").arg(location);
    return text;
}

} // namespace touchstage
