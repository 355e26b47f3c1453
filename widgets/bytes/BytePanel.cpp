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
      m_binary(new QAction(tr("Bytes in &Binary"), this))
{
    m_binary->setCheckable(true);

    m_summary->setForegroundRole(QPalette::PlaceholderText);
    auto* button = new QCheckBox(tr("Binary"));
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 1, 6, 1);
    row->addWidget(m_summary, 1);
    row->addWidget(button);
    stackWidgets(this, {bar, m_view});
    setFocusProxy(m_view);

    connect(button, &QCheckBox::toggled, m_binary, &QAction::setChecked);
    connect(m_binary, &QAction::toggled, button, &QCheckBox::setChecked);
    connect(m_binary, &QAction::toggled, m_view, &HexView::setBinary);
    connect(&inspection.selection, &Selection::changed, this, [this] {
        m_summary->setText(describeSelection());
        m_view->setAccessibleDescription(m_summary->text());
    });
}

QString BytePanel::describeSelection() const
{
    const Selection& selection = m_inspection.selection;
    const BitRange bits = selection.bits();
    if (bits.count == 0)
        return {};
    const QString place =
        tr("%1 (0x%2)").arg(countText(bits.firstByte()), QString::number(bits.firstByte(), 16).toUpper());
    const QString extent =
        bits.first % 8 != 0 || bits.count % 8 != 0
            ? tr("offset %1, bit %2, width %3").arg(place).arg(bits.first % 8).arg(countText(bits.count))
            : tr("offset %1, length %2").arg(place, countText(bits.count / 8));

    const OutlinePointer& packet = selection.packet();
    const auto& index = m_inspection.store.index();
    QString subject = tr("Bytes");
    if (packet && bits == packet->bits(selection.element()) && !selection.element().isPacket())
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
