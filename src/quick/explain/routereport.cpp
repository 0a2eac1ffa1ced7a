#include "routereport.h"

#include "contestreport.h"
#include "items/itemtree.h"
#include "mirror/itemnode.h"
#include "modal/cover.h"
#include "qt/itemtraits.h"
#include "stage/stagehost.h"

#include <QtQml/QQmlEngine>

#include <algorithm>

namespace touchstage {

namespace {

QString titleOf(const Route::Entry &entry)
{
    if (const auto *layer = dynamic_cast<const Delegate *>(entry.subject.get()))
        return QStringLiteral("priority %1").arg(layer->priority());
    switch (entry.step) {
    case Step::BeforeStage:
        return QStringLiteral("before the Stage");
    case Step::AfterStage:
        return QStringLiteral("after the Stage");
    case Step::BehindStage:
        return QStringLiteral("behind the Stage");
    default:
        return QStringLiteral("scene");
    }
}

// Of an ActorView, that the subject is or is in. -1 if there is none.
int rowAround(const Tracked *subject)
{
    const auto *node = dynamic_cast<const Node *>(subject);
    while (node && !node->isRow())
        node = node->parent();
    return node ? node->row() : -1;
}

} // namespace

QObject *objectOf(const ModalStack &modals, const Tracked *subject)
{
    if (const auto *listener = dynamic_cast<const Listener *>(subject);
        listener && listener->node())
        subject = listener->node();
    if (const auto *stock = dynamic_cast<const StockItem *>(subject); stock && stock->modalPopup)
        return stock->modalPopup;
    if (const auto *representative = dynamic_cast<const Representative *>(subject)) {
        QObject *object = representative->represented();
        const bool isOverlay = isA(object, Stock::Overlay);
        return isOverlay && modals.isSealed() ? modals.sealedPopup() : declaredObjectOf(object);
    }
    if (const auto *node = dynamic_cast<const Node *>(subject))
        return node->parent() ? modals.sealedBy() : modals.host().stage();
    return const_cast<QObject *>(dynamic_cast<const QObject *>(subject));
}

RouteReport::RouteReport(const ModalStack &modals, const Route &route, Tense tense)
    : m_modals(modals), m_host(modals.host()), m_route(route), m_tense(tense)
{
    if (modals.isSealed())
        foldSeal();
    blockBeneathPopup();
    if (tense == Tense::Would && !m_outsideModal)
        blockBeneathOtherModal();
}

void RouteReport::blockBeneathOtherModal()
{
    const WindowStack *stages = WindowStack::find(m_host.stage()->window());
    const QPointF position = m_host.stage()->mapToScene(m_route.position);
    const ModalStack *other = stages ? ModalStack::of(guardLineAt(*stages, position)) : nullptr;
    if (!other || other == &m_modals || other->topBlocker() != other->topModalLevel())
        return;
    m_outsideModal = other->topModal();
    for (Route::Entry &entry : m_route.entries) {
        const QQuickItem *item = itemOf(objectOf(entry.subject));
        if (entry.verdict == Verdict::Candidate && entry.step != Step::BeforeStage && item
            && isBeneath(item, other->topBlocker()->backdrop()))
            entry.verdict = Verdict::BlockedByModal;
    }
}

// The router knows nothing of what Qt's overlay blocks, nor of a Popup that the press has closed.
void RouteReport::blockBeneathPopup()
{
    for (Route::Entry &entry : m_route.entries) {
        const auto *stock = dynamic_cast<const StockItem *>(entry.subject.get());
        const bool isInReach = entry.verdict == Verdict::Candidate
                               || entry.verdict == Verdict::Declined
                               || entry.verdict == Verdict::Covered;
        // Only a seal keeps a press from pointer handlers.
        if (m_outsideModal && isInReach && entry.step != Step::BeforeStage
            && (m_modals.sealsPopups() || !isHandler(objectOf(entry.subject))))
            entry.verdict = Verdict::BlockedByModal;
        if (stock && stock->modalPopup)
            m_outsideModal = stock->modalPopup;
    }
}

// The router sees a sealed Popup as an empty modal.
void RouteReport::foldSeal()
{
    std::vector<Route::Entry> &entries = m_route.entries;
    const auto isSeal = [&](const Route::Entry &entry) {
        return entry.subject == m_route.modal.get();
    };
    const QObject *popup = m_modals.sealedPopup();
    const auto isPopup = [&](const Route::Entry &entry) {
        return objectOf(entry.subject) == popup;
    };
    if (std::count_if(entries.begin(), entries.end(), isPopup) > 1)
        entries.erase(std::remove_if(entries.begin(), entries.end(), isSeal), entries.end());
}

QObject *RouteReport::objectOf(Tracked *subject) const
{
    return touchstage::objectOf(m_modals, subject);
}

QString RouteReport::nameOf(Tracked *subject) const
{
    if (!subject)
        return QStringLiteral("something since destroyed");
    const QString name = describe(objectOf(subject));
    const int row = rowAround(subject);
    if (row < 0)
        return name;
    return static_cast<Node *>(subject)->isRow()
               ? QStringLiteral("row %1 of %2").arg(QString::number(row), name)
               : QStringLiteral("%1 in row %2").arg(name, QString::number(row));
}

RouteValue RouteReport::toValue() const
{
    RouteValue::Facts facts;
    facts.position = m_route.position;
    facts.pointId = m_route.pointId;
    facts.modal = m_outsideModal ? m_outsideModal : objectOf(m_route.modal);
    for (const Route::Entry &entry : m_route.entries) {
        facts.steps.append({int(entry.step), objectOf(entry.subject), rowAround(entry.subject),
                            QLatin1String(touchstage::nameOf(entry.verdict))});
    }
    if (m_tense == Tense::Did)
        facts.takenBy = objectOf(m_route.takenBy);
    const QObjectList contenders = contendersOf(m_route);
    facts.contenders = {contenders.begin(), contenders.end()};
    facts.text = text();
    facts.engine = qmlEngine(m_host.stage());
    return RouteValue(std::move(facts));
}

QString RouteReport::headline() const
{
    const QString press =
        QStringLiteral("press at (%1, %2)").arg(m_route.position.x()).arg(m_route.position.y());
    if (m_tense == Tense::Did && m_route.takenBy)
        return QStringLiteral("%1 took the %2.").arg(nameOf(m_route.takenBy), press);
    if (m_tense == Tense::Did && m_route.cover)
        return QStringLiteral("Nobody took the %1: it stopped at %2.")
            .arg(press, nameOf(m_route.cover));
    if (m_tense == Tense::Did)
        return QStringLiteral("Nobody took the %1.").arg(press);
    if (const Route::Entry *first = firstWith(Verdict::Candidate))
        return QStringLiteral("A %1 would go first to %2.").arg(press, nameOf(first->subject));
    if (!m_host.spans(m_host.stage()->mapToScene(m_route.position)))
        return QStringLiteral("A %1 would miss the Stage.").arg(press);
    return QStringLiteral("A %1 would go to nobody.").arg(press);
}

const Route::Entry *RouteReport::firstWith(Verdict verdict) const
{
    const auto first =
        std::find_if(m_route.entries.begin(), m_route.entries.end(),
                     [verdict](const Route::Entry &entry) { return entry.verdict == verdict; });
    return first == m_route.entries.end() ? nullptr : &*first;
}

QString RouteReport::whyCovered(const Route::Entry &entry) const
{
    const auto isTaker = [this](const Route::Entry &other) {
        return other.subject == m_route.takenBy;
    };
    if (m_route.takenBy && std::any_of(m_route.entries.data(), &entry, isTaker))
        return QStringLiteral("came too late: the press was taken");
    if (dynamic_cast<const Node *>(entry.subject.get()))
        return QStringLiteral("is covered: only the topmost Actor is hit");
    return QStringLiteral("came too late: the route had ended");
}

QString RouteReport::whyDisabled(const Route::Entry &entry) const
{
    const QObject *object = objectOf(entry.subject);
    for (const char *name : {"enabled", "touchEnabled", "interactive"}) {
        if (object && object->property(name) == QVariant(false))
            return QStringLiteral("is disabled: %1 is false").arg(QLatin1String(name));
    }
    if (dynamic_cast<const Node *>(entry.subject.get()))
        return QStringLiteral("is disabled: touchable is Actor.Disabled, here or on an ancestor");
    return QStringLiteral("is disabled");
}

QString RouteReport::reason(const Route::Entry &entry) const
{
    switch (entry.verdict) {
    case Verdict::Candidate:
        return &entry == firstWith(Verdict::Candidate)
                   ? QStringLiteral("is offered it first")
                   : QStringLiteral("is offered it if nobody has taken it");
    case Verdict::BlockedByModal:
        return QStringLiteral("is blocked by the modal %1")
            .arg(m_outsideModal ? describe(m_outsideModal) : nameOf(m_route.modal));
    case Verdict::CoveredByOpaque:
        return QStringLiteral("is covered by the opaque %1").arg(nameOf(m_route.cover));
    case Verdict::Covered:
        return whyCovered(entry);
    case Verdict::Disabled:
        return whyDisabled(entry);
    case Verdict::Clipped:
        return QStringLiteral("is clipped away there by an ancestor");
    case Verdict::Took:
        return QStringLiteral("took it");
    case Verdict::Declined:
        return QStringLiteral("declined it");
    case Verdict::Guarded:
        return QStringLiteral("is guarded: a dialog has just opened or closed");
    }
    return {};
}

QString RouteReport::text() const
{
    constexpr std::size_t maximumLines = 60;
    QString text = headline();
    for (std::size_t i = 0; i < std::min(m_route.entries.size(), maximumLines); ++i) {
        const Route::Entry &entry = m_route.entries[i];
        text += QStringLiteral("\n  step %1, %2: %3 %4")
                    .arg(QString::number(int(entry.step)), titleOf(entry), nameOf(entry.subject),
                         reason(entry));
    }
    if (m_route.entries.size() > maximumLines)
        text += QStringLiteral("\n  and %1 more").arg(m_route.entries.size() - maximumLines);
    if (const QObjectList contenders = contendersOf(m_route); contenders.size() > 1)
        text += QStringLiteral("\n%1 compete for the finger.").arg(describeAll(contenders));
    return m_tense == Tense::Would ? text + closings() : text;
}

QString RouteReport::closings() const
{
    const WindowStack *stages = WindowStack::find(m_host.stage()->window());
    const QPointF position = m_host.stage()->mapToScene(m_route.position);
    const QObjectList popups = stages ? popupsClosedByTapAt(*stages, position) : QObjectList();
    QString text;
    for (const QObject *popup : popups)
        text += QStringLiteral("\nA tap there would close %1.").arg(describe(popup));
    return text;
}

} // namespace touchstage
