#include "widgets/export/PreviewPane.h"

#include "widgets/common/ListView.h"
#include "widgets/export/LongChoices.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QStringListModel>

namespace unspool {
namespace {

constexpr int kWidestCellLetters = 36;
constexpr int kTableNameLetters = 20;

} // namespace

PreviewPane::PreviewPane(QWidget* parent)
    : QWidget(parent), m_model(new PreviewModel), m_tables(new QComboBox), m_tableNames(new QStringListModel(this)),
      m_summary(new QLabel), m_rows(new ListView(tr("First rows")))
{
    m_model->setParent(this);
    m_rows->setObjectName("preview");
    m_rows->setModel(m_model);
    m_rows->setFrameShape(QFrame::StyledPanel);
    m_rows->setSelectionMode(QAbstractItemView::NoSelection);
    m_tables->setObjectName("tables");
    m_tables->setAccessibleName(tr("Table to preview"));
    m_tables->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tables->setMinimumContentsLength(kTableNameLetters);
    m_tables->setModel(m_tableNames);
    keepPopupQuick(*m_tables);
    m_tables->hide();
    m_summary->setObjectName("summary");
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_summary->setMinimumSize(1, m_tables->sizeHint().height());

    auto* heading = new QHBoxLayout;
    heading->addWidget(new QLabel(tr("First rows:")));
    heading->addWidget(m_tables);
    heading->addWidget(m_summary, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_rows);
    connect(m_tables, &QComboBox::currentIndexChanged, this, &PreviewPane::showSheet);
}

void PreviewPane::setPreview(std::shared_ptr<const ExportPreview> preview)
{
    const QSignalBlocker quiet(m_tables);
    const QString shown = m_tables->currentText();
    m_preview = std::move(preview);
    QStringList names;
    for (const ExportPreview::Sheet& sheet : m_preview->sheets)
        names << QString::fromStdString(sheet.name);
    m_tableNames->setStringList(names);
    m_tables->setCurrentIndex(std::max(0, static_cast<int>(names.indexOf(shown))));
    m_tables->setVisible(!m_tables->currentText().isEmpty());
    m_rows->setPlaceholder(tr("No rows were found among the first of the chosen packets."));
    showSheet();
}

void PreviewPane::setSummary(const QString& text)
{
    m_summary->setText(text);
}

void PreviewPane::setProblem(const QString& text)
{
    setPreview(std::make_shared<ExportPreview>());
    setSummary({});
    m_rows->setPlaceholder(text);
}

void PreviewPane::showSheet()
{
    const int sheet = m_tables->currentIndex();
    m_model->setSheet(sheet < 0 ? ExportPreview::Sheet() : m_preview->sheets[sheet]);
    const int columns = m_model->columnCount();
    const int digit = fontMetrics().horizontalAdvance('0');
    m_rows->setHeaderHidden(columns <= 1);
    // Widths come from the number of letters, since measuring every cell would stall the window.
    for (int column = 0; column < columns; ++column) {
        const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int longest = m_model->longestCell(column);
        const int letters = columns == 1 ? longest : std::min(longest, kWidestCellLetters);
        m_rows->setColumnWidth(column, std::max(letters * digit, fontMetrics().horizontalAdvance(title)) + 3 * digit);
    }
}

} // namespace unspool
