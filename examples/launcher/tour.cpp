#include "tour.h"

#include <QtCore/QTextStream>
#include <QtCore/qtestsupport_core.h>
#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickWindow>

namespace {

QQuickItem *findVisible(QQuickItem *item, const char *property, const QString &value)
{
    if (!item->isVisible())
        return nullptr;
    if (item->property(property) == value)
        return item;
    const QList<QQuickItem *> children = item->childItems();
    for (auto child = children.rbegin(); child != children.rend(); ++child) {
        if (QQuickItem *found = findVisible(*child, property, value))
            return found;
    }
    return nullptr;
}

} // namespace

bool Tour::run()
{
    return QMetaObject::invokeMethod(this, "play") && m_checks > 0 && m_failures == 0;
}

QQuickItem *Tour::find(const QString &name) const
{
    for (const char *property : {"objectName", "text"}) {
        if (QQuickItem *found = findVisible(window()->contentItem(), property, name)) {
            QQmlEngine::setObjectOwnership(found, QQmlEngine::CppOwnership);
            return found;
        }
    }
    qmlEngine(this)->throwError(QStringLiteral("Nothing on the screen is called \"%1\"").arg(name));
    return nullptr;
}

void Tour::check(const QString &what, const QString &actual, const QString &expected)
{
    QTextStream out(stdout);
    out << what.leftJustified(52) << ' ' << actual;
    ++m_checks;
    if (actual != expected) {
        out << "    FAILED, expected: " << expected;
        ++m_failures;
    }
    out << '\n';
}

bool Tour::waitUntil(const QJSValue &condition) const
{
    return QTest::qWaitFor([&] { return condition.call().toBool(); }, 10'000);
}

void Tour::takePicture()
{
    m_picture = window()->grabWindow();
}
