#include "rig.h"

/// Keyboard focus, scroll focus, and the promise that whoever took a key hears it end.
class KeysAndFocus : public RigTest
{
    Q_OBJECT

    const Key keyA{Qt::Key_A, "a"};

    ListenerSpy &focused(const QString &name, Answer answer, Node *parent = nullptr)
    {
        auto &actor = rig->actor(name, answer, Rig::box, parent);
        rig->scene().setKeyboardFocus(actor.node());
        return actor;
    }

    ListenerSpy &takerOfA()
    {
        auto &taker = focused("taker", Takes);
        rig->router->keyDown(keyA);
        rig->heard();
        return taker;
    }

    QString focus() { return rig->nameOf(rig->scene().keyboardFocus()); }

private slots:
    void keysAndWheelUseProcessorsAndTheScene()
    {
        rig->before();
        rig->layer("layer", Takes, -1);
        focused("field", Declines);
        rig->after(Takes);
        QVERIFY(rig->router->keyTyped(keyA));
        QCOMPARE(rig->heard(), "before typed, field typed, after typed");
        QVERIFY(rig->scroll());
        QCOMPARE(rig->heard(), "before scroll, field scroll, after scroll");
    }

    void takerHearsOneReleaseHoweverOftenTheKeyRepeats()
    {
        takerOfA();
        rig->router->keyDown({Qt::Key_A, "a", {}, true});
        rig->router->keyUp(keyA);
        rig->router->cancelAll();
        QCOMPARE(rig->heard(), "taker keyDown, taker keyUp");
    }

    void cancelTouchesEndsAKeyUntilItsNextPress()
    {
        takerOfA();
        rig->router->cancelFingers();
        QCOMPARE(rig->heard(), "");
        rig->router->cancelTouches();
        QVERIFY(rig->router->keyDown({Qt::Key_A, "a", {}, true}));
        QCOMPARE(rig->heard(), "taker keyUp Requested");
        rig->router->keyDown(keyA);
        rig->router->keyUp(keyA);
        QCOMPARE(rig->heard(), "taker keyDown, taker keyUp");
    }

    void takerThatLostTheFocusHearsTheKeyStolen()
    {
        takerOfA();
        focused("other", Declines);
        QCOMPARE(rig->heard(), "");
        rig->router->keyUp(keyA);
        QCOMPARE(rig->heard(), "other keyUp, taker keyUp Stolen");
    }

    void takerHearsAReleaseThatAProcessorTook()
    {
        takerOfA();
        rig->before(Takes);
        rig->router->keyUp(keyA);
        QCOMPARE(rig->heard(), "before keyUp, taker keyUp Stolen");
    }

    void takerHearsAtOnceThatAModalCoveredIt()
    {
        takerOfA();
        rig->modal();
        QCOMPARE(rig->heard(), "taker keyUp ModalOpened");
        QVERIFY(rig->router->keyUp(keyA));
        QCOMPARE(rig->heard(), "");
    }

    void takerHearsAtOnceThatItWasHidden()
    {
        takerOfA().node()->setVisible(false);
        QCOMPARE(rig->heard(), "taker keyUp Removed");
    }

    void takerThatOpensAModalHearsTheKeyEnd()
    {
        focused("taker", Takes).on("keyDown", [&] { rig->modal(); });
        rig->router->keyDown(keyA);
        QCOMPARE(rig->heard(), "taker keyDown, taker keyUp ModalOpened");
    }

    void cancelKeysEndsOneKeyOrAll()
    {
        auto &taker = takerOfA();
        rig->router->keyDown({Qt::Key_B});
        QList<int> ended;
        taker.inspect = [&](Event &event) { ended << event.key.code; };
        rig->router->cancelKeys(CancelReason::Stolen, Key{Qt::Key_B});
        QCOMPARE(ended, {Qt::Key_B});
        rig->router->cancelAll();
        QCOMPARE(ended, QList<int>({Qt::Key_B, Qt::Key_A}));
        QCOMPARE(rig->heard(), "taker keyDown, taker keyUp Stolen, taker keyUp System");
    }

    void stackedModalsGiveTheFocusBack()
    {
        focused("field", Declines);
        Window &first = rig->modal("first");
        QCOMPARE(focus(), "first");
        focused("entry", Declines, &first);
        Window &second = rig->modal("second");
        QCOMPARE(focus(), "second");
        second.setVisible(false);
        QCOMPARE(focus(), "entry");
        rig->destroy(first);
        QCOMPARE(focus(), "field");
    }

    void focusComesBackWhenModalsCloseOutOfOrder()
    {
        focused("field", Declines);
        Window &first = rig->modal("first");
        Window &second = rig->modal("second");
        first.remove();
        QCOMPARE(focus(), "second");
        second.remove();
        QCOMPARE(focus(), "field");
    }

    void focusIsNotGivenBackToAHiddenNode()
    {
        Node &field = *focused("field", Declines).node();
        Window &modal = rig->modal();
        field.setVisible(false);
        modal.setVisible(false);
        QCOMPARE(focus(), "nothing");
    }

    void modalGetsTheKeysWhenItsFocusedChildGoes()
    {
        Window &modal = rig->modal();
        rig->listener("modal", Declines, modal);
        focused("entry", Declines, &modal).node()->remove();
        QVERIFY(rig->router->keyTyped(keyA));
        QCOMPARE(rig->heard(), "modal typed");
    }

    void focusIsRefusedToANodeThatCouldNotHear()
    {
        Node &blocked = rig->node("blocked");
        rig->modal();
        Node &hidden = rig->node("hidden");
        hidden.setVisible(false);
        Node loose;
        for (Node *node : {&blocked, &hidden, &loose})
            QVERIFY(!rig->scene().setKeyboardFocus(node));
        QVERIFY(!rig->scene().setScrollFocus(&hidden));
        QCOMPARE(focus(), "modal");
    }

    void wheelGoesToTheScrollFocusOrUnderThePointer()
    {
        Node &list = *rig->actor("list", Takes, Rig::elsewhere).node();
        rig->actor("map", Takes);
        rig->scene().setScrollFocus(&list);
        rig->scroll();
        rig->destroy(list);
        rig->scroll();
        QCOMPARE(rig->heard(), "list scroll, map scroll");
    }
};

TOUCHSTAGE_APPLESS_SUITE(KeysAndFocus)
#include "tst_keys.moc"
