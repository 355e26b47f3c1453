#include "widgets/bytes/BytePanel.h"

#include "widgets/bytes/HexView.h"
#include "widgets/common/ElidedLabel.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"

#include <QAction>
#include <QCheckBox>
#include <QHBoxLayout>

namespace unspool {

BytePanel::BytePanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_view(new HexView(inspection)), m_summary(new ElidedLabel),
      m_binary(new QAction(tr("Bytes in &Binary"), this)), m_file(new QAction(tr("Bytes in the &File"), this))
{
    m_binary->setCheckable(true);
    m_file->setCheckable(true);
    m_file->setEnabled(false);

    m_summary->setForegroundRole(QPalette::PlaceholderText);
    auto* button = new QCheckBox(tr("Binary"));
    auto* inFile = new QCheckBox(tr("In the file"));
    inFile->setToolTip(tr("Show the bytes where they lie in the file, among those of the carriers"));
    inFile->hide();
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 1, 6, 1);
    row->addWidget(m_summary, 1);
    row->addWidget(inFile);
    row->addWidget(button);
    stackWidgets(this, {bar, m_view});
    setFocusProxy(m_view);

    connect(button, &QCheckBox::toggled, m_binary, &QAction::setChecked);
    connect(m_binary, &QAction::toggled, button, &QCheckBox::setChecked);
    connect(m_binary, &QAction::toggled, m_view, &HexView::setBinary);
    connect(inFile, &QCheckBox::toggled, m_file, &QAction::setChecked);
    connect(m_file, &QAction::toggled, inFile, &QCheckBox::setChecked);
    connect(m_file, &QAction::toggled, m_view, &HexView::setShowsFile);
    connect(&inspection.store, &PacketStore::changed, this, [this, inFile] {
        m_file->setEnabled(m_inspection.store.isCarried());
        inFile->setVisible(m_inspection.store.isCarried());
    });
    connect(&inspection.selection, &Selection::changed, this, [this](Selection::Move move) {
        if (move != Selection::Move::Refresh && m_inspection.selection.fileBytes())
            m_file->setChecked(true);
        m_summary->setText(describeSelection());
        m_view->setAccessibleDescription(m_summary->text());
    });
}

QString BytePanel::summary() const
{
    return m_summary->text();
}

QString BytePanel::describeSelection() const
{
    const Selection& selection = m_inspection.selection;
    const auto& inFile = selection.fileBytes();
    const BitRange bits = inFile ? BitRange::ofBytes(inFile->offset, inFile->length) : selection.bits();
    if (bits.count == 0 && !inFile)
        return {};
    const u64 offset = inFile ? inFile->offset : m_inspection.store.fileOffsetOf(ByteOffset{bits.firstByte()});
    const QString place = tr("%1 (0x%2)").arg(countText(offset), QString::number(offset, 16).toUpper());
    const QString extent =
        bits.first % 8 != 0 || bits.count % 8 != 0
            ? tr("offset %1, bit %2, width %3").arg(place).arg(bits.first % 8).arg(countText(bits.count))
            : tr("offset %1, length %2").arg(place, countText(bits.count / 8));

    const OutlinePointer& packet = selection.packet();
    const auto& index = m_inspection.store.index();
    QString subject = tr("Bytes");
    if (inFile)
        subject = tr("In the file");
    else if (packet && bits == packet->bits(selection.element()) && !selection.element().isPacket())
        subject = packet->path(selection.element());
    else if (packet && packet->row().isGap)
        subject = tr("Gap");
    else if (packet && bits == packet->bits({}))
        subject = tr("Packet %1").arg(countText(valueOf(packet->row().packet)));
    else if (packet && !packet->tree().isEmpty() && bits.count == 8 &&
             packet->elementAt(bits.firstByte(), 0xFF).isPacket())
        subject = tr("Not described by the schema");
    else if (index && bits.endByte() <= index->preambleBytes)
        subject = tr("Preamble");
    return tr("%1: %2").arg(subject, extent);
}

} // namespace unspool
