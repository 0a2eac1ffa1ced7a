// An ActorView over the kinds of model that programs have, and what following them costs.
#include "boxmodel.h"

#include <QAccessible>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QThread>

using namespace touchstage::test;

namespace {

constexpr char modelScene[] = R"(
    import QtQuick
    import TouchStage

    Stage {
        property int made
        ActorView {
            id: view
            delegate: Actor {
                required property int index
                Component.onCompleted: made++
            }
            InputListener {
                onTouchDown: event => { event.handle(); log.say("down " + event.index); helper.call() }
                onTouchUp: event => log.say("up " + event.index)
                onTouchCanceled: event => log.say("canceled " + event.index)
            }
        }
    }
)";

Box cell(int number)
{
    const int line = number / 100;
    return {{number % 100 * 50.0, line * 50.0, 40, 40}};
}

QList<Box> cells(int count)
{
    QList<Box> boxes;
    while (boxes.size() < count)
        boxes.append(cell(int(boxes.size())));
    return boxes;
}

class EndlessModel : public BoxModel
{
public:
    int rowCount(const QModelIndex &) const override { return rows; }
    QVariant data(const QModelIndex &, int role) const override
    {
        return ++reads, role == Color ? QVariant() : 10;
    }
    void resize(int count)
    {
        beginResetModel();
        rows = count;
        endResetModel();
    }

    int rows = 10'000'001;
    mutable int reads = 0;
};

class BatchModel : public BoxModel
{
public:
    bool canFetchMore(const QModelIndex &) const override { return rowCount() < 300; }
    void fetchMore(const QModelIndex &) override { insert(rowCount(), cells(100)); }
};

// As a table of a database is handed to QML: each column is a role.
class TableModel : public QStandardItemModel
{
public:
    explicit TableModel(const QList<QVariantList> &rows) : QStandardItemModel(int(rows.size()), 7)
    {
        setItemRoleNames(BoxModel().roleNames());
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].size(); ++column)
                setData(index(row, column), rows[row][column]);
        }
    }
    QVariant data(const QModelIndex &at, int role) const override
    {
        return role < BoxModel::X ? QStandardItemModel::data(at, role)
                                  : index(at.row(), role - BoxModel::X).data();
    }
};

} // namespace

class ModelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // The engine warns as it is destroyed if a creation has never ended.
    void aMenuInADelegateLeavesNoCreationUnderWay()
    {
        BoxModel model;
        model.insert(0, cells(1));
        Screen screen(
            QByteArray(modelScene)
                .replace("import TouchStage", "import QtQuick.Controls; import TouchStage")
                .replace("Component.onCompleted", "Menu { MenuItem {} } Component.onCompleted"));
        const ViewProbe view(screen, model);
        screen.tap({10, 10});
        QCOMPARE(screen.run("made"), 1);
    }

    void aChangeReadsOnlyItsOwnRows_data()
    {
        QTest::addColumn<bool>("asksEachTime");
        QTest::addColumn<bool>("growsInFront");
        QTest::newRow("appended") << false << false;
        QTest::newRow("appended, and asked") << true << false;
        QTest::newRow("prepended, and asked") << true << true;
    }

    void aChangeReadsOnlyItsOwnRows()
    {
        QFETCH(const bool, asksEachTime);
        QFETCH(const bool, growsInFront);
        constexpr int rows = 5000;
        BoxModel model;
        Screen screen(modelScene);
        const ViewProbe view(screen, model);
        for (int row = 0; row < rows; ++row) {
            model.insert(growsInFront ? 0 : row, {cell(row)});
            if (asksEachTime)
                QCOMPARE(view.indexAt(cell(row).rect.center()), growsInFront ? 0 : row);
        }
        QCOMPARE(view.indexAt({5, 5}), growsInFront ? rows - 1 : 0);
        QVERIFY(model.takeReads() < 7 * rows);

        while (model.rowCount() > 1) {
            model.remove(model.rowCount() / 2);
            QCOMPARE(view.indexAt(model.boxes().last().rect.center()), model.rowCount() - 1);
        }
        QCOMPARE(model.takeReads(), 0);
    }

    // The model would visit each of them at every insertion or removal.
    void shownRowsHoldNoPersistentIndex()
    {
        BoxModel model;
        model.reset(cells(1000));
        Screen screen(QByteArray(modelScene).replace("int index", "var model"));
        const ViewProbe view(screen, model);
        screen.press({60, 10});
        const QQuickItem *pressed = view.itemAtIndex(1);
        QVERIFY(pressed);
        QCOMPARE(model.persistentIndexList(), {});

        model.remove(0);
        model.move(0, 1, 5);
        model.insert(2, {cell(0)});
        QCOMPARE(view.itemAtIndex(5), pressed);
        QCOMPARE(model.persistentIndexList(), {});
        screen.release({60, 10});
        QCOMPARE(screen.heard(), Lines({"down 1", "up 5"}));

        std::mt19937 random(model.rowCount());
        model.shuffle(random);
        QCOMPARE(model.persistentIndexList(), {});
    }

    void aHandlerThatHearsOfAChangeFirstFindsEachDelegateOnItsRow()
    {
        BoxModel model;
        model.reset(cells(5));
        std::function<void()> ask;
        connect(&model, &BoxModel::rowsRemoved, this, [&ask] { ask(); });
        connect(&model, &BoxModel::rowsMoved, this, [&ask] { ask(); });
        Screen screen(modelScene);
        const ViewProbe view(screen, model);
        const QQuickItem *last = view.itemAtIndex(4);
        QVERIFY(last);

        QList<const QQuickItem *> found;
        ask = [&] { found << view.itemAtIndex(3); };
        model.remove(0);
        ask = [&] { found << view.itemAtIndex(0); };
        model.move(3, 1, 0);
        QCOMPARE(found, QList({last, last}));
    }

    void aPressFollowsItsRowThroughSortingAndFiltering()
    {
        BoxModel model;
        model.reset(cells(1000));
        QSortFilterProxyModel proxy;
        proxy.setSourceModel(&model);
        proxy.setSortRole(BoxModel::Serial);
        proxy.setFilterRole(BoxModel::Serial);
        Screen screen(modelScene);
        const ViewProbe view(screen, proxy);

        screen.press({60, 10});
        const QQuickItem *pressed = view.itemAtIndex(1);
        proxy.sort(0, Qt::DescendingOrder);
        QCOMPARE(view.indexAt({60, 10}), 998);
        QCOMPARE(view.itemAtIndex(998), pressed);
        proxy.setFilterRegularExpression("2$");
        QCOMPARE(view.indexAt({10, 10}), -1);
        screen.release({60, 10});
        QCOMPARE(screen.heard(), Lines({"down 1", "up 99"}));
    }

    void aStandardItemModelMayFillItsRowsLater()
    {
        QStandardItemModel model(0, 1);
        model.setItemRoleNames(BoxModel().roleNames());
        Screen screen(modelScene);
        const ViewProbe view(screen, model);
        model.insertRow(0);
        for (const int role : {BoxModel::X, BoxModel::Y, BoxModel::Width, BoxModel::Height})
            model.setData(model.index(0, 0), 20, role);
        model.item(0)->appendRow(new QStandardItem);
        screen.tap({30, 30});
        QCOMPARE(screen.heard(), Lines({"down 0", "up 0"}));
        QCOMPARE(view->property("count").toInt(), 1);
    }

    void aModelThatComesInBatchesIsFetchedWhole()
    {
        BatchModel model;
        Screen screen(modelScene);
        const ViewProbe view(screen, model);
        QTRY_COMPARE(view->property("count").toInt(), 300);
    }

    void fetchingGoesOnPastBatchesThatAFilterHides()
    {
        BatchModel model;
        QSortFilterProxyModel proxy;
        proxy.setSourceModel(&model);
        proxy.setFilterRole(BoxModel::Serial);
        proxy.setFilterFixedString("250");
        Screen screen(modelScene);
        const ViewProbe view(screen, proxy);
        QTRY_COMPARE(view->property("count").toInt(), 1);
    }

    void rowsAndPressesGoWithTheSourceOfAProxy()
    {
        auto model = std::make_unique<BoxModel>();
        model->reset(cells(3));
        QSortFilterProxyModel proxy;
        Screen screen(modelScene);
        const ViewProbe view(screen, proxy);
        proxy.setSourceModel(model.get());
        screen.press({10, 10});
        model.reset();
        QCOMPARE(screen.heard(), Lines({"down 0", "canceled -1"}));
        QCOMPARE(view.indexAt({10, 10}), -1);
        QCOMPARE(view->property("count").toInt(), 0);
        screen.release({10, 10});
    }

    void anEditInAnyColumnMovesTheRow()
    {
        TableModel model({{0, 0, 40, 40}});
        Screen screen(modelScene);
        const ViewProbe view(screen, model);
        QCOMPARE(view.indexAt({5, 5}), 0);
        model.setData(model.index(0, 1), 100);
        model.setData(model.index(0, 0), 200);
        QCOMPARE(view.indexAt({205, 105}), 0);
        QCOMPARE(view.itemAtIndex(0)->position(), QPointF(200, 100));
    }

    void aNullIsAMissingValue()
    {
        const QVariant null(QMetaType::fromType<QString>());
        const QVariant nullNumber(QMetaType::fromType<double>());
        TableModel model({{0, 0, 40, 40, null, null, null}, {nullNumber, 50, 40, 40, null, 0, 7}});
        Screen screen(
            "Stage { ActorView { id: view; delegate: Actor { required property int serial } } }");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("row 1: its x is missing"));
        const ViewProbe view(screen, model);
        QVERIFY(view.itemAtIndex(0));
        QCOMPARE(view.itemAtIndex(0)->property("serial").toInt(), 0);
        QCOMPARE(view.indexAt({5, 55}), -1);
    }

    void aPressKeepsItsRowThroughChangesOfColumnsAndChildren()
    {
        QStandardItemModel model(2, 1);
        model.setItemRoleNames(BoxModel().roleNames());
        const auto fill = [&model](int row) {
            for (const int role : {BoxModel::X, BoxModel::Y, BoxModel::Width, BoxModel::Height})
                model.setData(model.index(row, 0), 20 + 50 * row, role);
        };
        fill(0);
        fill(1);
        // A new first column has the geometry by the time that the view hears of it.
        connect(&model, &QAbstractItemModel::columnsInserted, &model, [&] {
            const QSignalBlocker silence(model);
            fill(0);
            fill(1);
        });
        Screen screen(modelScene);
        const ViewProbe view(screen, model);
        screen.press({80, 80});
        model.item(0)->appendRows({new QStandardItem, new QStandardItem});
        model.item(0)->child(1)->setData(500, BoxModel::X);
        model.item(0)->removeRows(0, 2);
        model.insertColumn(1);
        QCOMPARE(view.indexAt({80, 80}), 1);
        // The row's data is then read from the new first column.
        model.insertColumn(0);
        model.setData(model.index(1, 0), 60, BoxModel::X);
        screen.rig().frame();
        QVERIFY(view.itemAtIndex(1));
        QCOMPARE(view.itemAtIndex(1)->x(), 60);
        screen.release({80, 80});
        QCOMPARE(screen.heard(), Lines({"down 1", "up 1"}));
    }

    void aPressEndsWhenASortGivesItsStockDelegateAnotherRow_data()
    {
        QTest::addColumn<QByteArray>("view");
        QTest::addColumn<QByteArray>("listener");
        QTest::addColumn<int>("row");
        QTest::addColumn<Lines>("heard");
        const QByteArray drag = R"(DragSource {
            onCanceled: event => log.say("removed " + (event.cancelReason === Stage.Removed))
            onFinished: target => log.say("dropped " + !!target) })";
        const QByteArray click = R"(ClickListener {
            onCanceled: log.say("canceled"); onClicked: log.say("clicked " + serial) })";
        const QByteArray layer =
            R"(TouchLayer { anchors.fill: parent; onTouchBegan: touch => touch.claim()
            onTouchCanceled: log.say("canceled"); onTouchEnded: log.say("ended") })";
        for (const QByteArray view : {"ListView { interactive: false;", "Repeater {"}) {
            const char *name = view.constData();
            QTest::addRow("%s layer", name) << view << layer << 0 << Lines({"canceled"});
            QTest::addRow("%s drag", name)
                << view << drag << 0 << Lines({"removed true", "dropped false"});
            QTest::addRow("%s click", name) << view << click << 0 << Lines({"canceled"});
            QTest::addRow("%s drag, row stays", name)
                << view << drag << 1 << Lines({"dropped true"});
            QTest::addRow("%s click, row stays", name)
                << view << click << 1 << Lines({"clicked 2"});
        }
    }

    void aPressEndsWhenASortGivesItsStockDelegateAnotherRow()
    {
        QFETCH(QByteArray, view);
        QFETCH(QByteArray, listener);
        QFETCH(int, row);
        QFETCH(Lines, heard);
        BoxModel model;
        model.reset(cells(3));
        Screen screen("Stage { Column { " + view + R"( id: view; width: 100; height: 300
            delegate: Actor { required property int serial; width: 100; height: 50; )"
                      + listener + R"( } } }
            Actor { x: 150; width: 100; height: 200; DropListener {} } })");
        QSortFilterProxyModel proxy;
        proxy.setSourceModel(&model);
        proxy.setSortRole(BoxModel::Serial);
        const ViewProbe probe(screen, proxy);
        screen.rig().frame();
        const QPointF from(50, 25 + 50 * row);
        const QPointF to = listener.startsWith("Drag") ? from + QPointF(150, 0) : from;
        screen.press(from);
        screen.slide(from, to);
        proxy.sort(0, Qt::DescendingOrder);
        screen.release(to);
        QCOMPARE(screen.heard(), heard);
    }

    void aDialogClosesWhenASortGivesItsStockDelegateAnotherRow()
    {
        BoxModel model;
        model.reset(cells(3));
        Screen screen(R"(Stage { ListView {
            id: view
            width: 100; height: 300
            delegate: Item {
                required property int serial
                readonly property alias dialog: dialog
                height: 50
                StageDialog { id: dialog; onAccepted: log.say("accepted " + serial) }
            }
        } })");
        QSortFilterProxyModel proxy;
        proxy.setSourceModel(&model);
        proxy.setSortRole(BoxModel::Serial);
        const ViewProbe view(screen, proxy);
        screen.rig().frame();
        auto *dialog = screen.evaluate("view.itemAtIndex(0).dialog").value<QObject *>();
        QMetaObject::invokeMethod(dialog, "open");
        QVERIFY(dialog->property("visible").toBool());
        proxy.sort(0, Qt::DescendingOrder);
        QVERIFY(!dialog->property("visible").toBool());
        QMetaObject::invokeMethod(dialog, "accept");
        QCOMPARE(screen.heard(), Lines());
    }

    void aPileHasNoMoreThanMaximumDelegates()
    {
        BoxModel model;
        model.reset(QList<Box>(50'000, cell(0)));
        Screen screen(modelScene);
        const ViewProbe view(screen, model);
        QCOMPARE(view->property("maximumDelegates").toInt(), 4096);
        view->setProperty("maximumDelegates", 100);
        screen.tap({10, 10});
        QCOMPARE(screen.heard(), Lines({"down 49999", "up 49999"}));
        QCOMPARE(screen.evaluate("made").toInt(), 100);
        QVERIFY(view.itemAtIndex(49'900) && !view.itemAtIndex(49'899));
    }

    void aChangeOutOfSightDrawsNoFrame()
    {
        BoxModel model;
        model.reset(cells(1000));
        Screen screen(modelScene);
        const ViewProbe view(screen, model);
        Rig::wait(40);
        int frames = 0;
        const QObject whileCounting;
        connect(&screen.rig().window(), &QQuickWindow::afterAnimating, &whileCounting,
                [&] { ++frames; });
        model.change(999, {cell(2000)});
        Rig::wait(40);
        QCOMPARE(frames, 0);
        model.change(999, {cell(0)});
        QTRY_VERIFY(frames > 0);
    }

    void aHandlerMayDeleteTheModelOrTheView()
    {
        auto model = std::make_unique<BoxModel>();
        model->reset(cells(10));
        Screen screen(modelScene);
        const ViewProbe view(screen, *model);
        screen.setHelper([&] { model.reset(); });
        screen.tap({10, 10});
        QCOMPARE(screen.heard(), Lines({"down 0", "canceled -1"}));
        QCOMPARE(view->property("count").toInt(), 0);

        BoxModel second;
        second.reset(cells(10));
        view->setProperty("model", QVariant::fromValue(&second));
        const QPointer<QQuickItem> item = view.operator->();
        connect(view.itemAtIndex(1), &QQuickItem::xChanged, this, [item] { delete item; });
        second.change(0, {cell(2), cell(3), cell(4)});
        QVERIFY(!item);
    }

    void aScreenReaderFindsAndPressesTheRowsInSight()
    {
        BoxModel model;
        model.reset({cell(1), cell(99)});
        Screen screen(R"(Stage {
            ActorView {
                id: view
                delegate: Actor {
                    required property int index
                    Accessible.role: Accessible.Button
                    Accessible.name: "row " + index
                    ClickListener { onClicked: event => log.say("clicked " + event.index) }
                }
            }
        })");
        const ViewProbe view(screen, model);
        view.look(cell(99).rect.topLeft(), 1);
        screen.rig().frame();
        QQuickWindow &window = screen.rig().window();
        const QPoint at = window.mapToGlobal(QPoint(10, 10));
        QAccessibleInterface *row =
            QAccessible::queryAccessibleInterface(&window)->childAt(at.x(), at.y());
        QVERIFY(row);
        QCOMPARE(row->text(QAccessible::Name), "row 1");
        row->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(screen.heard(), Lines({"clicked 1"}));
    }

    void tooManyRowsAreRefusedUnread()
    {
        EndlessModel model;
        Screen screen(Children{"Stage { ActorView { id: view } }"});
        QTest::ignoreMessage(QtWarningMsg,
                             QRegularExpression("ActorView: .*10000001.*limit is 10000000"));
        const ViewProbe view(screen, model);
        QCOMPARE(view->property("count").toInt(), 0);
        QCOMPARE(model.reads, 0);
        model.resize(3);
        QCOMPARE(view.indexAt({15, 15}), 2);
    }

    void aModelInAnotherThreadIsRefused()
    {
        QThread thread;
        BoxModel model;
        model.reset(cells(1));
        model.moveToThread(&thread);
        Screen screen(Children{"Stage { ActorView { id: view } }"});
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("ActorView: .*another thread"));
        const ViewProbe view(screen, model);
        QCOMPARE(model.takeReads(), 0);
    }
};

TOUCHSTAGE_SUITE(ModelsTest)
#include "tst_models.moc"
