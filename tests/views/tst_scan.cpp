// An ActorView answers as a plain scan of its model does, whatever happens to that model.
#include "boxmodel.h"

using namespace touchstage::test;

namespace {

constexpr char scannedScene[] = R"(
    import QtQuick
    import TouchStage

    Stage {
        ActorView {
            id: view
            maximumDelegates: 40
            delegate: Actor {
                id: box
                required property int index
                required property int serial
                required property var model
                onIndexChanged: helper.call()
                onSerialChanged: helper.call()
                Component.onCompleted: helper.call()

                InputListener {
                    property int pressed
                    onTouchDown: event => { event.handle(); pressed = box.serial }
                    onTouchUp: if (pressed !== box.serial) log.say("passed to another row")
                }
            }

            InputListener {
                function serialOf(row) { return row < 0 ? 0 : view.model.data(view.model.index(row, 0), Qt.UserRole + 6) }
                onTouchDown: event => { event.handle(); log.say("down " + serialOf(event.index)); helper.call() }
                onTouchUp: event => { log.say("up " + serialOf(event.index)); helper.call() }
                onTouchCanceled: event => { log.say("canceled " + event.index); helper.call() }
            }
        }
    }
)";

// Random changes to a model, a camera and a finger. The checks use Qt Test's macros.
class ScanRun
{
public:
    ScanRun(int seed, QPointF centre) : m_random(seed), m_centre(centre)
    {
        // These hear of a change before the view does.
        QObject::connect(&m_model, &BoxModel::rowsInserted, &m_model, [this] { interfere(); });
        QObject::connect(&m_model, &BoxModel::rowsRemoved, &m_model, [this] { interfere(); });
        m_view.emplace(m_screen, m_model);
        m_screen.setHelper([this] { interfere(); });
        m_model.reset(someBoxes(1500));
        moveCamera();
    }

    void step()
    {
        m_interferences = below(3) == 0 ? 2 : 0;
        if (below(5) == 0)
            moveCamera();
        for (int changes = below(4); changes > 0; --changes)
            changeModel();
        if (below(4) == 0)
            m_screen.rig().frame();
        m_view->itemAtIndex(0);
        m_interferences = 0;
        checkAnswers();
        checkDelegates();
        if (below(3) == 0)
            m_finger ? lift() : press();
    }

private:
    int below(int limit) { return int(m_random() % unsigned(limit)); }
    QPointF somePoint() { return m_centre + QPointF(below(4000) - 2000, below(4000) - 2000) / 4; }

    Box someBox()
    {
        constexpr qreal sizes[] = {0, 0.25, 3, 8, 15.75, 16, 24, 40, 40, 90};
        const QSizeF size = below(200) == 0 ? QSizeF(below(900), below(900))
                                            : QSizeF(sizes[below(10)], sizes[below(10)]);
        const QPointF place = below(4) == 0     ? m_centre + QPointF(below(3), below(3))
                              : below(100) == 0 ? QPointF(-1e9, 3e9)
                                                : somePoint();
        return {{place, size}, Qt::red, below(10) == 0 ? below(3) - 1.0 : 0};
    }

    QList<Box> someBoxes(int count)
    {
        QList<Box> boxes;
        while (boxes.size() < count)
            boxes.append(someBox());
        return boxes;
    }

    void moveCamera()
    {
        constexpr qreal zooms[] = {0.125, 0.5, 1, 1, 2, 4};
        m_zoom = zooms[below(6)];
        m_corner = somePoint() - QPointF(200, 150) / m_zoom;
        m_view->look(m_corner, m_zoom);
    }

    void changeModel()
    {
        const int rows = m_model.rowCount();
        const int count = below(8) == 0 ? 1 + below(300) : 1 + below(3);
        if (rows <= count)
            return m_model.insert(rows, someBoxes(count));
        const int first = below(4) == 0 ? 0 : below(rows - count + 1);
        const int kind = below(100);
        if (kind < 30)
            m_model.insert(below(3) == 0 ? rows : first, someBoxes(count));
        else if (kind < 58)
            m_model.remove(first, count);
        else if (kind < 72)
            m_model.move(first, count, below(rows + 1));
        else if (kind < 95)
            m_model.change(first, someBoxes(count));
        else if (kind < 99)
            m_model.shuffle(m_random);
        else
            m_model.reset(someBoxes(below(2500)));
    }

    void interfere()
    {
        if (m_interferences == 0 || below(3) != 0)
            return;
        --m_interferences;
        below(3) == 0 ? void(m_view->indexAt(m_centre)) : changeModel();
    }

    void checkAnswers()
    {
        QCOMPARE((*m_view)->property("count").toInt(), m_model.rowCount());
        for (int i = 0; i < 4; ++i) {
            const QPointF point = i == 0 ? m_centre + QPointF(2, 2) : somePoint();
            QCOMPARE(m_view->indexAt(point), m_model.topAt(point));
        }
        const QRectF area(somePoint(), QSizeF(1 + below(300), 1 + below(300)));
        QList<int> inside;
        QPolygonF corners;
        for (int row = 0; row < m_model.rowCount(); ++row) {
            const Box &box = m_model.boxes()[row];
            corners << box.rect.topLeft() << box.rect.bottomRight();
            if (box.overlaps(area))
                inside.append(row);
        }
        QCOMPARE(m_view->indicesIn(area), inside);
        QCOMPARE((*m_view)->property("bounds").toRectF(), corners.boundingRect());
    }

    void checkDelegates()
    {
        const QList<Box> &boxes = m_model.boxes();
        const QRectF sight(m_corner, QSizeF(400, 300) / m_zoom);
        QList<int> due;
        for (int row = 0; row < boxes.size(); ++row) {
            const QSizeF size = boxes[row].rect.size() * m_zoom;
            if (boxes[row].overlaps(sight) && std::max(size.width(), size.height()) >= 16)
                due.append(row);
        }
        std::stable_sort(due.begin(), due.end(),
                         [&](int a, int b) { return boxes[a].z < boxes[b].z; });
        due = due.last(std::min<qsizetype>(due.size(), 40));

        qsizetype lastPlace = -1;
        for (int row = 0; row < boxes.size(); ++row) {
            const QQuickItem *item = m_view->itemAtIndex(row);
            const bool isHeld = m_finger && boxes[row].serial == m_pressed;
            QVERIFY2(bool(item) == due.contains(row) || (item && isHeld), QByteArray::number(row));
            QVERIFY(item || !isHeld || !m_pressedDelegate);
            if (!item)
                continue;
            QVERIFY(item->isVisible());
            QCOMPARE(item->property("index").toInt(), row);
            QCOMPARE(item->property("serial").toInt(), boxes[row].serial);
            const auto *model = item->property("model").value<QObject *>();
            QCOMPARE(model->property("index").toInt(), row);
            QCOMPARE(model->property("width").toReal(), boxes[row].rect.width());
            QVERIFY(item->x() == boxes[row].rect.x() && item->y() == boxes[row].rect.y());
            QCOMPARE(item->size(), boxes[row].rect.size());
            QCOMPARE(item->z(), boxes[row].z);
            const qsizetype place = item->parentItem()->childItems().indexOf(item);
            QVERIFY(std::exchange(lastPlace, place) < place);
        }
    }

    void press()
    {
        const QPointF at(below(400) + 0.125, below(300) + 0.125);
        const int row = m_model.topAt(m_corner + at / m_zoom);
        m_pressed = row < 0 ? 0 : m_model.boxes()[row].serial;
        m_pressedDelegate = m_view->itemAtIndex(row);
        m_finger = at;
        m_interferences = below(2);
        m_screen.press(at);
        m_heard = m_screen.heard();
        QCOMPARE(m_heard.value(0), m_pressed ? "down " + QString::number(m_pressed) : QString());
    }

    // It ends once: on its own row, or canceled if that has gone.
    void lift()
    {
        const auto isPressed = [this](const Box &box) { return box.serial == m_pressed; };
        const bool remains = std::any_of(m_model.boxes().begin(), m_model.boxes().end(), isPressed);
        m_screen.release(*std::exchange(m_finger, std::nullopt));
        const QString ending = remains ? "up " + QString::number(m_pressed) : "canceled -1";
        QCOMPARE((m_heard + m_screen.heard()).mid(1).join(", "), m_pressed ? ending : QString());
    }

    std::mt19937 m_random;
    QPointF m_centre;
    BoxModel m_model;
    Screen m_screen{scannedScene};
    std::optional<ViewProbe> m_view;
    QPointF m_corner;
    qreal m_zoom = 1;
    int m_interferences = 0; // how many more changes handlers may make
    std::optional<QPointF> m_finger;
    int m_pressed = 0;
    bool m_pressedDelegate = false;
    QStringList m_heard;
};

} // namespace

class ScanTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void answersDelegatesAndHitsMatchAPlainScan_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QPointF>("centre");
        const int seeds = std::max(qEnvironmentVariableIntValue("TOUCHSTAGE_SEEDS"), 4);
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << seed << (seed % 2 ? QPointF() : QPointF(1e9, -1e9));
    }

    void answersDelegatesAndHitsMatchAPlainScan()
    {
        QFETCH(const int, seed);
        QFETCH(const QPointF, centre);
        ScanRun run(seed, centre);
        for (int step = 0; step < 200 && !QTest::currentTestFailed(); ++step)
            run.step();
    }
};

TOUCHSTAGE_SUITE(ScanTest)
#include "tst_scan.moc"
