#include <QtQml/QQmlEngineExtensionPlugin>

extern void qml_register_types_TouchStage();

class TouchStagePlugin : public QQmlEngineExtensionPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QQmlEngineExtensionInterface_iid)

public:
    explicit TouchStagePlugin(QObject *parent = nullptr) : QQmlEngineExtensionPlugin(parent)
    {
        // Keeps the linker from dropping the library, whose types register themselves.
        [[maybe_unused]] volatile auto registration = &qml_register_types_TouchStage;
    }
};

#include "plugin.moc"
