#include "widgets/packets/PacketPanel.h"

#include "decoder/query/StructureRows.h"
#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/FilterBar.h"
#include "widgets/packets/PacketView.h"
#include "widgets/packets/StreamStrip.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace unspool {

PacketPanel::PacketPanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_filterBar(new FilterBar), m_view(new PacketView(inspection)),
      m_strip(new StreamStrip(inspection)), m_bar(new QWidget), m_barText(new QLabel), m_note(new QWidget),
      m_noteText(new QLabel), m_unhide(new QToolButton)
{
    auto* showAll = new QToolButton;
    showAll->setText(tr("Show all packets"));
    showAll->setToolTip(tr("Leave the table (Esc)"));
    showAll->setIcon(icon(Icon::Back));
    showAll->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    showAll->setAutoRaise(true);
    auto* bar = new QHBoxLayout(m_bar);
    bar->setContentsMargins(2, 1, 8, 1);
    bar->addWidget(showAll);
    bar->addWidget(m_barText, 1, Qt::AlignRight);

    auto* row = new QHBoxLayout;
    row->addWidget(m_view);
    row->addWidget(m_strip);
    m_unhide->setText(tr("Show it"));
    m_unhide->setAutoRaise(true);
    auto* note = new QHBoxLayout(m_note);
    note->setContentsMargins(8, 2, 8, 2);
    note->addWidget(m_noteText);
    note->addWidget(m_unhide);
    note->addStretch();
    m_note->hide();

    stackWidgets(this, {m_filterBar, m_bar, m_note})->insertLayout(2, row, 1);
    setFocusProxy(m_view);
    updateBar();

    connect(showAll, &QToolButton::clicked, this, [this] { m_view->showAllPackets(); });
    connect(m_view, &PacketView::kindChanged, this, &PacketPanel::updateBar);
    connect(m_view, &PacketView::kindChanged, this, &PacketPanel::updateNote);
    connect(&inspection.selection, &Selection::changed, this, &PacketPanel::updateNote, Qt::QueuedConnection);
    connect(&inspection.selectedRows, &SelectedRows::changed, this, &PacketPanel::updateNote, Qt::QueuedConnection);
    connect(m_unhide, &QToolButton::clicked, this, [this] {
        const OutlinePointer packet = m_inspection.selection.packet();
        if (m_inspection.listing.occurrences() && !m_view->currentOccurrence())
            m_view->showAllPackets();
        if (packet && packet->row().isGap)
            m_inspection.presentation.setSort({});
        m_inspection.filter.request({});
    });
    connect(m_view, &PacketView::scrolled, this, [this] {
        const auto [first, end] = m_view->visibleBytes();
        m_strip->setVisibleBytes(first, end);
    });
}

void PacketPanel::updateBar()
{
    const QString& structure = m_inspection.presentation.choices().rows;
    m_bar->setVisible(!m_view->kindName().isEmpty() || !structure.isEmpty());
    if (!structure.isEmpty()) {
        const u64 rows = m_inspection.listing.occurrences() ? m_view->lines().rows().count() : 0;
        m_barText->setText(
            (m_inspection.filter.rows() ? tr("Matching rows of <b>%1</b>: %2") : tr("Rows of <b>%1</b>: %2"))
                .arg(structure.toHtmlEscaped(), countText(rows)));
        return;
    }
    m_barText->setText((m_inspection.filter.packets() ? tr("Matching packets of kind <b>%1</b>: %2")
                                                      : tr("Packets of kind <b>%1</b>: %2"))
                           .arg(m_view->kindName().toHtmlEscaped(), countText(m_view->lines().rows().count())));
}

QString PacketPanel::note() const
{
    return m_noteText->text();
}

void PacketPanel::updateNote()
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    const auto& matches = m_inspection.filter.packets();
    const bool listed = !packet || m_view->lineCount() == 0 || m_view->lines().rows().holds(packet->row());
    const u64 rows = m_inspection.selectedRows.count();
    QString text;
    const std::shared_ptr<const StructureRows>& each = m_inspection.listing.occurrences();
    const bool hasNoRows = each && !listed && !m_view->currentOccurrence();
    if (hasNoRows)
        text = tr("The selection holds no %1.").arg(QString::fromStdString(each->name()));
    else if (const auto row = m_view->currentOccurrence();
             row && matches && !m_inspection.filter.rows()->contains(PacketNumber{*row}) && m_view->lineCount() > 0)
        text = tr("The filter hides the selected row.");
    else if (!listed && packet->row().isGap)
        text = tr("A filtered or sorted list has no gaps, so the selected one is hidden.");
    else if (!listed && matches && !matches->contains(packet->row().packet))
        text = tr("The filter hides the selected packet, %1.").arg(countText(valueOf(packet->row().packet)));
    m_unhide->setVisible(!text.isEmpty());
    if (text.isEmpty() && rows > 1)
        text = tr("Selected rows: %1").arg(countText(rows));
    m_noteText->setText(text);
    m_note->setVisible(!text.isEmpty());
}

} // namespace unspool
