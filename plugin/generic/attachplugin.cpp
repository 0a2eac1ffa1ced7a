// QT_QPA_GENERIC_PLUGINS=touchstage: lays a Stage over each Qt Quick window that has none.
#include "qt/stocktypes.h"

#include <touchstage/detail/driving.h>

#include <QtCore/QCoreApplication>
#include <QtGui/QGenericPlugin>
#include <QtQuick/QQuickWindow>

namespace {

class WindowWatch : public QObject
{
public:
    WindowWatch() { QCoreApplication::instance()->installEventFilter(this); }

protected:
    // By its first exposure a window has the Stage that is declared in it, and has had no input.
    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        using namespace touchstage;
        auto *window =
            event->type() == QEvent::Expose ? qobject_cast<QQuickWindow *>(receiver) : nullptr;
        if (window && window->isVisible() && !isA(window, Stock::PopupWindow))
            attachStage(*window);
        return false;
    }
};

} // namespace

class TouchStageAttachPlugin : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "attachplugin.json")

public:
    QObject *create(const QString &, const QString &) override { return new WindowWatch; }
};

#include "attachplugin.moc"
