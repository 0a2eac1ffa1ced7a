// A Stage, and whatever only listens in it, changes nothing for a program's stock items.
// TOUCHSTAGE_SEEDS=FIRST,COUNT plays other seeds.
#include "journal.h"
#include "user.h"

#include <touchstage/detail/driving.h>

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QVariantAnimation>

using namespace touchstage::test;

namespace {

constexpr char body[] = "Item { id: body; anchors.fill: parent";

enum class Arrangement { Plain, Wrapped, LaidOver, Attached };

struct Program
{
    QString name;
    bool hasModalPopups = false;
};

struct Onlooker
{
    const char *name;
    const char *qml;
};

constexpr Onlooker onlookers[] = {
    {"alone", ""},
    {"routed", "onRouted: route => {}\n onDecided: route => {}\n"},
    {"inspector", "StageInspector {}"},
    {"recorder", "StageRecorder {}"},
    {"tester", "StageTester {}"},
    {"processors", "InputProcessor { onTouchDown: {} }"
                   "InputProcessor { order: InputProcessor.AfterStage; onTouchDown: {} }"},
    {"layers", "TouchLayer { priority: -1 } TouchLayer { priority: 1 }"},
    {"listener", "InputListener { onTouchDown: {} }"},
    {"unused types", "Actor { x: 400; width: 10; height: 10; ClickListener {} }"
                     "StageDialog {}"},
};

// Nobody gets the events of one type while this lives.
class Swallower : public QObject
{
public:
    explicit Swallower(QEvent::Type type) : m_type(type) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject *, QEvent *event) override { return event->type() == m_type; }

private:
    QEvent::Type m_type;
};

// No two runs share the real clock, so nothing goes by it while this lives.
struct NoRealTime
{
    NoRealTime()
    {
        // Animations that start while none is running take their first step by the real clock.
        endless.setStartValue(0);
        endless.setEndValue(1);
        endless.setLoopCount(-1);
        endless.start();
    }

    Swallower timers{QEvent::Timer};
    QVariantAnimation endless;
};

struct Variant
{
    Arrangement arrangement = Arrangement::Plain;
    QByteArray onlooker;
};

QByteArray sceneFor(const Program &program, const Variant &variant)
{
    QFile file(SCENES "/" + program.name + ".qml");
    QByteArray scene = "import TouchStage.Test\n"
                       + (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    if (program.hasModalPopups)
        scene.replace("modalPopups: false", "modalPopups: true");
    if (variant.arrangement == Arrangement::Wrapped)
        scene.replace(body, "Stage { anchors.fill: parent\n" + variant.onlooker);
    if (variant.arrangement == Arrangement::LaidOver)
        scene.replace(body,
                      "Stage { z: 1; anchors.fill: parent\n" + variant.onlooker + "}\n" + body);
    return scene;
}

bool hasStuckDrawer(Screen &screen)
{
    const QList<QQuickItem *> items =
        screen.evaluate("contentItem.Overlay.overlay").value<QQuickItem *>()->childItems();
    return std::any_of(items.begin(), items.end(), [](const QQuickItem *item) {
        const QObject *drawer = item->parent();
        return drawer && drawer->inherits("QQuickDrawer") && drawer->property("visible").toBool()
               && (!drawer->property("opened").toBool() || item->keepMouseGrab()
                   || item->keepTouchGrab());
    });
}

// A Stage does two things on purpose. It seals a modal popup, which cancels the other fingers and
// keeps hover and the pen from the handlers beneath; what one finger brings about must still be the
// same. And it frees a Drawer that Qt has left stuck, so `gestures` is cut short before that.
Lines play(const Program &program, const Variant &variant, quint32 seed, int &gestures)
{
    const bool sealed = program.hasModalPopups;
    // A device remembers grabs and places.
    static_cast<Devices &>(Screen::hardware()) = Devices();
    Screen screen(sceneFor(program, variant), "point is not in activePoints");
    if (variant.arrangement == Arrangement::Attached)
        touchstage::attachStage(screen.rig().window());
    const NoRealTime noRealTime;
    const Swallower contextMenus(QEvent::ContextMenu); // a newer TextField's is a modal popup
    screen.hover({1, 1});
    const Journal journal(screen, sealed ? Journal::Detail::Outcomes : Journal::Detail::Everything);
    screen.heard();
    User user(screen, seed, sealed ? 1 : 3);
    Lines lines;
    for (int made = 0; made < gestures; ++made) {
        user.gesture();
        if (variant.arrangement == Arrangement::Plain && hasStuckDrawer(screen))
            gestures = made;
        else
            lines += screen.heard();
    }
    screen.rig().afterFrame = {};
    return lines;
}

// The gesture in which two runs part, and the lines around that place.
QString excerpt(const Lines &lines, qsizetype parting)
{
    qsizetype name = std::min(parting, lines.size()) - 1;
    while (name > 0 && !lines[name].startsWith("# "))
        --name;
    return lines.value(name) + '\n' + lines.mid(std::max(name + 1, parting - 3), 9).join(" | ");
}

} // namespace

class DifferentialTest : public QObject
{
    Q_OBJECT

    int m_rows = 0;
    int m_compared = 0; // gestures

private Q_SLOTS:
    void initTestCase()
    {
        // Plain Qt complains of its own handlers once a few fingers are down.
        QLoggingCategory::setFilterRules("qt.quick.touch.target.warning=false");
        // Or hover and frames would go by the real clock, which no event filter can stop.
        qputenv("QT_QUICK_FRAME_SYNCHRONOUS_HOVER_INTERVAL", "0");
        qputenv("QT_QPA_UPDATE_IDLE_TIME", "1000000");
    }

    void aStageChangesNoSignal_data()
    {
        QTest::addColumn<Variant>("variant");
        QTest::addColumn<Program>("program");
        QTest::addColumn<quint32>("seed");
        QList<std::pair<QByteArray, Variant>> variants{{"attached", {Arrangement::Attached, {}}}};
        for (const auto &[name, qml] : onlookers) {
            variants.append({QByteArray("wrapped, ") + name, {Arrangement::Wrapped, qml}});
            variants.append({QByteArray("laid over, ") + name, {Arrangement::LaidOver, qml}});
        }
        const QStringList seeds = qEnvironmentVariable("TOUCHSTAGE_SEEDS", "2,38").split(',');
        for (quint32 i = 0; i < seeds.last().toUInt(); ++i) {
            const quint32 seed = seeds.first().toUInt() + i;
            const auto &[name, variant] = variants[seed % variants.size()];
            const Program program{seed % 3 == 0 ? "Bare" : "Application", seed % 3 == 1};
            QTest::addRow("%s%s, %s, seed %u", qPrintable(program.name),
                          program.hasModalPopups ? " with modals" : "", name.constData(), seed)
                << variant << program << seed;
        }
    }
    void aStageChangesNoSignal()
    {
        QFETCH(Variant, variant);
        QFETCH(Program, program);
        QFETCH(quint32, seed);
        ++m_rows;
        // Qt goes through some items by their addresses, and so does not always repeat itself.
        Lines plain;
        Lines staged;
        int gestures = 0;
        for (int attempt = 0; attempt < 3 && (attempt == 0 || plain != staged); ++attempt) {
            gestures = 40;
            plain = play(program, {}, seed, gestures);
            staged = play(program, variant, seed, gestures);
        }
        m_compared += gestures;
        const qsizetype parting =
            std::mismatch(plain.begin(), plain.end(), staged.begin(), staged.end()).first
            - plain.begin();
        QVERIFY2(plain == staged, qPrintable("\nIn plain Qt: " + excerpt(plain, parting)
                                             + "\nWith a Stage: " + excerpt(staged, parting)));
    }

    void cleanupTestCase() { QVERIFY(m_compared >= 25 * m_rows); }
};

TOUCHSTAGE_SUITE(DifferentialTest)
#include "tst_differential.moc"
