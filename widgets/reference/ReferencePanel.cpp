#include "widgets/reference/ReferencePanel.h"

#include "widgets/common/ElidedLabel.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollBar>
#include <QToolButton>

#include <utility>

namespace unspool {
namespace {

constexpr int kColumns = 4;

QToolButton* toolButton(Icon which, const QString& title)
{
    auto* button = new QToolButton;
    button->setIcon(icon(which));
    button->setAutoRaise(true);
    button->setToolTip(title);
    button->setAccessibleName(title);
    return button;
}

QList<QStandardItem*> itemsOf(const QStringList& texts)
{
    QList<QStandardItem*> items;
    for (const QString& text : texts) {
        auto* item = new QStandardItem(text);
        item->setTextAlignment((items.isEmpty() ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        item->setToolTip(text.isEmpty() ? text : plainToolTip(text));
        items << item;
    }
    return items;
}

} // namespace

ReferencePanel::ReferencePanel()
    : m_name(new ElidedLabel), m_alignment(new QComboBox), m_close(toolButton(Icon::Close, tr("Close the reference"))),
      m_entry(new TermEdit), m_error(new ErrorLine), m_view(new ListView(tr("The stream beside the reference"))),
      m_taskLine(new TaskLine)
{
    const QList<QStandardItem*> titles = itemsOf({QString(), tr("This stream"), tr("Reference"), tr("Difference")});
    for (int column = 0; column < kColumns; ++column)
        m_model.setHorizontalHeaderItem(column, titles[column]);
    m_error->setObjectName("error");
    m_view->setModel(&m_model);
    m_view->setRootIsDecorated(true);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setColumnDigits({16, 11, 11, 11}, 0);
    stackWidgets(this, {m_error, m_view, m_taskLine})->insertLayout(0, makeControls());
    setFocusProxy(m_view);
    setName({}, {});
    connect(m_view, &QTreeView::collapsed, this, [this](const QModelIndex& at) { m_closed << at.data().toString(); });
    connect(m_view, &QTreeView::expanded, this,
            [this](const QModelIndex& at) { m_closed.remove(at.data().toString()); });
}

QLayout* ReferencePanel::makeControls()
{
    QToolButton* open = toolButton(Icon::Open, tr("Open a reference"));
    m_alignment->addItems({tr("Align by start"), tr("Align by time")});
    m_alignment->setAccessibleName(tr("How plots against the time place the reference"));
    m_alignment->setToolTip(m_alignment->accessibleName());
    m_entry->setPlaceholderText(tr("Compare a term"));
    m_entry->setAccessibleName(m_entry->placeholderText());
    connect(open, &QToolButton::clicked, this, &ReferencePanel::openRequested);
    connect(m_close, &QToolButton::clicked, this, &ReferencePanel::closeRequested);
    connect(m_alignment, &QComboBox::currentIndexChanged, this, &ReferencePanel::alignmentChanged);
    connect(m_entry, &QLineEdit::returnPressed, this, [this] { setTerm(m_entry->text().trimmed()); });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(2, 2, 4, 2);
    row->setSpacing(4);
    row->addWidget(open);
    row->addWidget(m_close);
    row->addWidget(m_name, 1);
    row->addWidget(m_alignment);
    row->addWidget(m_entry, 1);
    return row;
}

void ReferencePanel::setName(const QString& name, const QString& paths)
{
    m_name->setText(name);
    m_name->setToolTip(paths.isEmpty() ? paths : plainToolTip(paths));
    for (QWidget* control : std::initializer_list<QWidget*>{m_close, m_alignment, m_entry})
        control->setEnabled(!name.isEmpty());
    m_view->setPlaceholder(name.isEmpty() ? tr("Open a second recording to compare this one with it.") : QString());
}

void ReferencePanel::setError(const QString& text)
{
    m_error->setError(text);
}

void ReferencePanel::setSections(const std::vector<Comparison::Section>& sections)
{
    const int scrolled = m_view->verticalScrollBar()->value();
    m_model.removeRows(0, m_model.rowCount());
    QFont bold = m_view->font();
    bold.setBold(true);
    std::array<int, kColumns> widths{};
    for (const Comparison::Section& section : sections) {
        const QList<QStandardItem*> head = itemsOf({section.title, {}, {}, {}});
        head.front()->setFont(bold);
        for (const QStringList& row : section.error.isEmpty() ? section.rows : QList<QStringList>{{section.error}}) {
            head.front()->appendRow(itemsOf(row));
            for (int column = 1; column < row.size(); ++column)
                widths.at(column) = std::max(widths.at(column), m_view->fontMetrics().horizontalAdvance(row[column]));
        }
        m_model.appendRow(head);
        m_view->setFirstColumnSpanned(head.front()->row(), {}, true);
        m_view->setFirstColumnSpanned(0, head.front()->index(), !section.error.isEmpty());
        m_view->setExpanded(head.front()->index(), !m_closed.contains(section.title));
    }
    for (int column = 1; column < kColumns; ++column)
        m_view->fitColumn(column, widths.at(column), false);
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(scrolled);
}

ReferencePanel::Alignment ReferencePanel::alignment() const
{
    return static_cast<Alignment>(m_alignment->currentIndex());
}

void ReferencePanel::setAlignment(Alignment alignment)
{
    m_alignment->setCurrentIndex(valueOf(alignment));
}

void ReferencePanel::setTerm(const QString& term)
{
    m_entry->setText(term);
    m_view->scrollToTop();
    if (std::exchange(m_term, term) != term)
        emit termChanged();
}

} // namespace unspool
