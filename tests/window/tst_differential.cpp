// Without a modal, a Stage around a stock screen changes none of its input signals.
#include "screen.h"

#include <QRandomGenerator>

using namespace touchstage::test;

namespace {

constexpr char controls[] = R"(
    Button { width: 130; height: 100; onPressedChanged: log.say("button " + pressed); onClicked: log.say("click"); onHoveredChanged: log.say("button hover " + hovered); onActiveFocusChanged: log.say("focus " + activeFocus) }
    Slider { x: 130; width: 270; height: 100; onMoved: log.say("slider " + value); onPressedChanged: log.say("slider " + pressed) }
    TextField { y: 100; width: 200; height: 60; onTextChanged: log.say(text); onPressed: log.say("field") }
    MouseArea {
        y: 160; width: 200; height: 140; hoverEnabled: true; acceptedButtons: Qt.LeftButton | Qt.RightButton
        onPressed: m => log.say("press " + [m.x, m.y, m.button]); onReleased: log.say("release"); onCanceled: log.say("cancel")
        onDoubleClicked: log.say("double"); onContainsMouseChanged: log.say("contains " + containsMouse); onWheel: log.say("wheel")
    }
    MultiPointTouchArea {
        x: 200; y: 100; width: 200; height: 200
        onPressed: p => log.say("points " + p.length); onUpdated: p => log.say("updated " + p.map(q => q.x)); onReleased: p => log.say("lifted " + p.length)
    }
)";

constexpr char handlers[] = R"(
    Item {
        anchors.fill: parent
        PinchHandler { target: null; onActiveChanged: log.say("pinch " + active) }
        WheelHandler { onWheel: log.say("wheel") }
        Item {
            width: 250; height: 200
            DragHandler { target: null; onActiveChanged: log.say("drag " + active); onTranslationChanged: log.say("by " + translation) }
            HoverHandler { onHoveredChanged: log.say("hover " + hovered) }
        }
        Item {
            x: 150; y: 100; width: 250; height: 200
            TapHandler { longPressThreshold: 1000; onPressedChanged: log.say("tap " + pressed); onTapped: log.say("tapped") }
            PointHandler { onActiveChanged: log.say("point " + active) }
        }
    }
)";

constexpr char lists[] = R"(
    Flickable {
        anchors.fill: parent; contentWidth: 900; contentHeight: 900; maximumFlickVelocity: 0; boundsBehavior: Flickable.StopAtBounds
        // It comes to rest a pixel to either side, as the real clock decides.
        function recentre() { contentX = 200; contentY = 200 }
        onDraggingChanged: { log.say("dragging " + dragging); if (!dragging) Qt.callLater(recentre) }
        onContentXChanged: if (dragging) log.say("x " + contentX)
        onContentYChanged: if (dragging) log.say("y " + contentY)
        Grid {
            columns: 6
            Repeater { model: 36; Button { width: 150; height: 150; hoverEnabled: false; onPressedChanged: log.say(index + " " + pressed); onClicked: log.say("click " + index) } }
        }
    }
    // A Flickable ends a wheel's movement by the real clock, which no two runs share.
    MouseArea { anchors.fill: parent; acceptedButtons: Qt.NoButton; onWheel: log.say("wheel") }
)";

// Things of ours that take nothing.
constexpr char onlookers[] = R"(
    InputProcessor { onTouchDown: {} }
    Actor { x: 400; width: 10; height: 10; ClickListener {} }
    StageDialog {}
)";

// Where anything of ours may want a stylus, stock handlers get it as a mouse.
enum class Stylus { Included, LeftOut };

class Player
{
public:
    Player(Screen &screen, quint32 seed, Stylus stylus)
        : m_screen(screen), m_rig(screen.rig()), m_random(seed), m_stylus(stylus)
    {
    }

    Lines play()
    {
        m_screen.hover({1, 1});
        m_screen.heard();
        for (int gesture = 0; gesture < 30; ++gesture) {
            m_rig.pause();
            playGesture();
            m_rig.settle();
        }
        return m_screen.heard();
    }

private:
    QPointF anywhere() { return {m_random.bounded(5, 395) * 1., m_random.bounded(5, 295) * 1.}; }

    void playGesture()
    {
        const QPointF from = anywhere();
        const QPointF to = m_random.bounded(2) ? anywhere() : from;
        int kind = m_random.bounded(8);
        if (kind == int(Device::Stylus) && m_stylus == Stylus::LeftOut)
            kind = int(Device::Touch);
        m_screen.say(QString("gesture of kind %1").arg(kind));
        switch (kind) {
        case 0:
        case 1:
        case 2:
            m_screen.down(Device(kind), from);
            if (to != from)
                m_screen.drag(Device(kind), from, to);
            return m_screen.up(Device(kind), to);
        case 3:
            return m_screen.hover(from);
        case 4:
            return m_rig.wheel(from);
        case 5:
            return m_rig.keyClick(m_random.bounded(2) ? Qt::Key_Tab : Qt::Key_A, {}, "a");
        default:
            return playFingers();
        }
    }

    void playFingers()
    {
        QMap<int, QPointF> down;
        for (int step = 0; step < 12 || !down.isEmpty(); ++step) {
            const int id = step < 12 ? m_random.bounded(3) : down.firstKey();
            if (!down.contains(id)) {
                m_screen.press(down[id] = anywhere(), id);
            } else if (step >= 12 || m_random.bounded(4) == 0) {
                m_screen.release(down.take(id), id);
            } else {
                m_screen.move(down[id] = (down[id] + anywhere()) / 2, id);
            }
        }
    }

    Screen &m_screen;
    Rig &m_rig;
    QRandomGenerator m_random;
    Stylus m_stylus;
};

Lines play(const QByteArray &scene, quint32 seed, Stylus stylus)
{
    Screen screen(scene, "QQuick\\w+Handler.* is missing from current event");
    return Player(screen, seed, stylus).play();
}

} // namespace

class DifferentialTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStageChangesNoSignal_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= 4; ++seed) {
            QTest::addRow("controls, seed %u", seed) << QByteArray(controls) << seed;
            QTest::addRow("handlers, seed %u", seed) << QByteArray(handlers) << seed;
            QTest::addRow("lists, seed %u", seed) << QByteArray(lists) << seed;
        }
    }
    void aStageChangesNoSignal()
    {
        QFETCH(QByteArray, content);
        QFETCH(quint32, seed);
        for (const Stylus stylus : {Stylus::Included, Stylus::LeftOut}) {
            const QByteArray extra = stylus == Stylus::LeftOut ? onlookers : "";
            const Lines plain = play("Item {" + content + "}", seed, stylus);
            const Lines staged = play("Stage {" + content + extra + "}", seed, stylus);
            QVERIFY(plain.size() > 60);
            const qsizetype same =
                std::mismatch(plain.begin(), plain.end(), staged.begin(), staged.end()).first
                - plain.begin();
            const qsizetype from = std::max<qsizetype>(0, same - 3);
            QCOMPARE(staged.mid(from, 8).join(" | "), plain.mid(from, 8).join(" | "));
        }
    }
};

TOUCHSTAGE_SUITE(DifferentialTest)
#include "tst_differential.moc"
