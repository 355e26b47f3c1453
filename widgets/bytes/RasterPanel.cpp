#include "widgets/bytes/RasterPanel.h"

#include "widgets/bytes/RasterView.h"
#include "widgets/common/ListView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSpinBox>

#include <algorithm>

namespace unspool {

RasterPanel::RasterPanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_view(new RasterView(inspection)), m_cells(new QComboBox),
      m_byPacket(new QCheckBox(tr("By packet"))), m_row(new QSpinBox), m_skipped(new QSpinBox), m_zoom(new QSpinBox)
{
    m_cells->addItems({tr("Bytes"), tr("Bits")});
    m_cells->setAccessibleName(tr("What a dot stands for"));
    m_byPacket->setToolTip(tr("A row for each packet of the list, or without a schema for each unit of the carriers"));
    m_zoom->setRange(1, RasterSetup::kMostZoom);
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 2, 6, 2);
    row->addWidget(m_cells);
    row->addWidget(m_byPacket);
    const auto addBox = [&](QSpinBox* box, const QString& name, const QString& tip) {
        auto* label = new QLabel(name);
        label->setBuddy(box);
        box->setAccessibleName(name);
        box->setToolTip(tip);
        row->addWidget(label);
        row->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, &RasterPanel::takeControls);
    };
    addBox(m_row, tr("Row"), tr("The length of a row. Step through it until stripes stand upright."));
    addBox(m_skipped, tr("Skip"), tr("What comes before the first row"));
    addBox(m_zoom, tr("Zoom"), tr("Pixels across a dot"));
    row->addStretch();
    stackWidgets(this, {bar, m_view});
    setFocusProxy(m_view);
    setSetup({});

    connect(m_cells, &QComboBox::currentIndexChanged, this, &RasterPanel::takeControls);
    connect(m_byPacket, &QCheckBox::toggled, this, &RasterPanel::takeControls);
    connect(&inspection.store, &PacketStore::changed, this, [this] {
        if (m_byPacket->isHidden() == m_view->hasPackets())
            setSetup(m_view->setup());
    });
}

void RasterPanel::setSetup(RasterSetup setup)
{
    const int unit = setup.showsBits ? 1 : 8;
    setup.rowBits = std::clamp(setup.rowBits / unit * unit, unit, RasterSetup::kMostRowBits);
    setup.skippedBits = std::clamp(setup.skippedBits / unit * unit, 0, RasterSetup::kMostRowBits);
    setup.zoom = std::clamp(setup.zoom, 1, RasterSetup::kMostZoom);
    m_view->setSetup(setup);

    const QScopedValueRollback guard(m_filling, true);
    m_cells->setCurrentIndex(setup.showsBits ? 1 : 0);
    m_byPacket->setChecked(setup.byPacket);
    m_byPacket->setVisible(m_view->hasPackets());
    for (QSpinBox* box : {m_row, m_skipped}) {
        const int value = (box == m_row ? setup.rowBits : setup.skippedBits) / unit;
        box->setEnabled(!setup.byPacket || !m_view->hasPackets());
        box->setRange(box == m_row ? 1 : 0, RasterSetup::kMostRowBits / unit);
        if (box->value() != value)
            box->setValue(value);
    }
    m_zoom->setValue(setup.zoom);
}

void RasterPanel::takeControls()
{
    if (m_filling)
        return;
    const int unit = m_view->setup().showsBits ? 1 : 8;
    setSetup({m_cells->currentIndex() == 1, m_byPacket->isChecked(), m_row->value() * unit, m_skipped->value() * unit,
              m_zoom->value()});
}

} // namespace unspool
