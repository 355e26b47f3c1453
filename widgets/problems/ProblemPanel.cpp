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
    : QWidget(parent), m_inspection(inspection), m_summary(new QLabel), m_view(new ListView(tr("Problems by cause")))
{
    m_summary->setMargin(5);
    m_summary->setWordWrap(true);
    m_view->setModel(&m_model);
    m_view->setRootIsDecorated(true);
    m_view->setColumnDigits({30, 6, 9, 8}, ProblemModel::CauseColumn);
    stackWidgets(this, {m_summary, m_view});
    setFocusProxy(m_view);
    updateSummary();

    auto* showLine = new QAction(tr("Show in &Schema"), this);
    m_view->addAction(showLine);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(showLine, &QAction::triggered, this, [this] {
        if (const auto* example =
                m_view->currentIndex().isValid() ? m_model.exampleAt(m_view->currentIndex()) : nullptr)
            emit schemaLineChosen(example->reason.location);
    });
    connect(m_view, &QTreeView::clicked, this, [showLine](const QModelIndex& index) {
        if (index.column() == ProblemModel::LineColumn && !index.parent().isValid())
            showLine->trigger();
    });
    m_view->onChosen([this, &inspection](const QModelIndex& index) {
        if (const Loss* loss = m_model.lossAt(index))
            inspection.selection.selectFileBytes(loss->place, Selection::Move::Jump);
        const ProblemSurvey::Example* example = m_model.exampleAt(index);
        if (const auto row = example != nullptr ? inspection.store.rowAt(example->row.offset) : std::nullopt)
            inspection.selection.selectFault(*row, example->reason);
    });
    connect(&inspection.store, &PacketStore::changed, this, [this] {
        const auto& index = m_inspection.store.index();
        if (m_model.survey().layout && (!index || index->layout != m_model.survey().layout))
            m_model.setProblems(m_inspection.store.stream(), {});
        else if (m_model.stream() != m_inspection.store.stream())
            setSurvey(m_model.survey());
        updateSummary();
    });
}

void ProblemPanel::setSurvey(ProblemSurvey survey)
{
    QList<int> open;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (m_view->isExpanded(m_model.index(row, 0)))
            open << row;
    }
    const int scrolled = m_view->verticalScrollBar()->value();
    const int currentRow = m_view->currentIndex().row();
    const int currentCause = m_view->currentIndex().parent().row();
    m_model.setProblems(m_inspection.store.stream(), std::move(survey));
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
