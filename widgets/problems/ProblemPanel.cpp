#include "widgets/problems/ProblemPanel.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"
#include "widgets/model/Inspection.h"

#include <QAction>
#include <QLabel>
#include <QScrollBar>

#include <utility>

namespace unspool {

ProblemPanel::ProblemPanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_summary(new QLabel), m_limits(new QLabel),
      m_view(new ListView(tr("Problems by cause")))
{
    for (QLabel* label : {m_summary, m_limits}) {
        label->setMargin(5);
        label->setWordWrap(true);
    }
    m_limits->setObjectName("limits");
    m_limits->setTextFormat(Qt::RichText);
    m_limits->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(m_limits, &QLabel::linkActivated, this,
            [this](const QString& level) { m_inspection.filter.request("@alarm == " + level); });
    m_view->setModel(&m_model);
    m_view->setRootIsDecorated(true);
    m_view->setColumnDigits({30, 6, 9, 8}, ProblemModel::CauseColumn);
    stackWidgets(this, {m_summary, m_limits, m_view});
    setFocusProxy(m_view);
    updateSummary();

    auto* showLine = new QAction(tr("Show in &Schema"), this);
    auto* filter = new QAction(tr("Filter b&y This"), this);
    filter->setVisible(false);
    m_view->addActions({filter, showLine});
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, filter](const QModelIndex& index) { filter->setVisible(m_model.violationAt(index).has_value()); });
    connect(filter, &QAction::triggered, this, [this] {
        if (const auto row = m_model.violationAt(m_view->currentIndex()))
            m_inspection.filter.request("alert(" + row->path + ')');
    });
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(showLine, &QAction::triggered, this, [this] {
        if (const auto* example =
                m_view->currentIndex().isValid() ? m_model.exampleAt(m_view->currentIndex()) : nullptr)
            emit schemaLineChosen(example->reason.location);
        else if (const auto row = m_model.violationAt(m_view->currentIndex()))
            emit schemaLineChosen(row->location);
    });
    connect(m_view, &QTreeView::clicked, this, [showLine](const QModelIndex& index) {
        if (index.column() == ProblemModel::LineColumn && !index.parent().isValid())
            showLine->trigger();
    });
    m_view->onChosen([this, &inspection](const QModelIndex& index) {
        if (const Loss* loss = m_model.lossAt(index))
            inspection.selection.selectFileBytes(loss->place, Selection::Move::Jump);
        if (const auto violation = m_model.violationAt(index)) {
            const auto find = [node = violation->node](const PacketOutline& packet) {
                return packet.find(QString::fromStdString(packet.layout().path(node)));
            };
            if (const auto row = inspection.store.browser().rowOfPacket(violation->packet))
                inspection.selection.selectWithin(*row, find, Selection::Move::Jump);
        }
        const ProblemSurvey::Example* example = m_model.exampleAt(index);
        if (const auto row = example != nullptr ? inspection.store.rowAt(example->row.offset) : std::nullopt)
            inspection.selection.selectFault(*row, example->reason);
    });
    connect(&inspection.store, &PacketStore::changed, this, [this] {
        const auto& index = m_inspection.store.index();
        if (m_model.survey().layout && (!index || index->layout != m_model.survey().layout))
            m_model.setProblems(m_inspection.store.stream(), {}, {});
        else if (m_model.stream() != m_inspection.store.stream())
            setSurvey(m_model.survey());
        updateSummary();
    });
}

void ProblemPanel::setSurvey(ProblemSurvey survey)
{
    showProblems(std::move(survey), m_model.violations().found());
}

void ProblemPanel::setViolations(std::shared_ptr<const Violations> violations, const Message& failure)
{
    m_limitFailure = failure;
    const bool areFirst = m_model.violations().count() == 0;
    showProblems(m_model.survey(), std::move(violations));
    if (const int count = m_model.violations().count(); areFirst && count != 0)
        m_view->expand(m_model.index(m_model.rowCount() - count, 0));
}

void ProblemPanel::showProblems(ProblemSurvey survey, std::shared_ptr<const Violations> violations)
{
    const auto& index = m_inspection.store.index();
    if (violations && (!index || index->plan != violations->index->plan))
        violations.reset();
    QList<int> open;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (m_view->isExpanded(m_model.index(row, 0)))
            open << row;
    }
    const int scrolled = m_view->verticalScrollBar()->value();
    const int currentRow = m_view->currentIndex().row();
    const int currentCause = m_view->currentIndex().parent().row();
    m_model.setProblems(m_inspection.store.stream(), std::move(survey),
                        {std::move(violations), m_inspection.store.wordedIndex()});
    for (const int row : open)
        m_view->expand(m_model.index(row, 0));
    m_view->setCurrentIndex(m_model.index(currentRow, 0, m_model.index(currentCause, 0)));
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(scrolled);
    updateSummary();
}

void ProblemPanel::updateSummary()
{
    const auto& index = m_inspection.store.index();
    const bool troubled = index && index->gaps + index->marked > 0;
    const auto& stream = m_inspection.store.stream();
    const u64 losses = stream && stream->provenance() != nullptr ? lossesIn(*stream->provenance()) : 0;
    const QString lost = losses > 0 ? tr("Losses in the carriers: %1.").arg(countText(losses)) : QString();
    m_summary->setVisible(troubled || losses > 0);
    m_limits->setText(m_limitFailure.empty()
                          ? m_model.violations().summary()
                          : tr("The limits could not be checked. %1").arg(translated(m_limitFailure)).toHtmlEscaped());
    m_limits->setVisible(!m_limits->text().isEmpty());
    m_view->setColumnHidden(ProblemModel::BytesColumn,
                            m_model.rowCount() != 0 && m_model.rowCount() == m_model.violations().count());
    if (!troubled) {
        m_summary->setText(lost);
        m_view->setPlaceholder(index && index->complete ? tr("No gaps and no marked packets.")
                                                        : tr("Gaps and marked packets appear here."));
        return;
    }
    QString text = tr("Gaps: %1 (%2). Marked packets: %3.")
                       .arg(countText(index->gaps), sizeText(index->gapBytes), countText(index->marked));
    if (const ProblemSurvey& survey = m_model.survey(); survey.rowsGrouped < survey.rows)
        text += ' ' + tr("The causes below are those of the first %1.").arg(countText(survey.rowsGrouped));
    m_summary->setText((lost + ' ' + text).trimmed());
    m_view->setPlaceholder(tr("Finding the causes…"));
}

} // namespace unspool
