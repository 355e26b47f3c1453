#include "widgets/packets/PacketPanel.h"

#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"
#include "widgets/packets/PacketView.h"
#include "widgets/packets/StreamStrip.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace unspool {

PacketPanel::PacketPanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_view(new PacketView(inspection)), m_strip(new StreamStrip(inspection)), m_bar(new QWidget),
      m_barText(new QLabel)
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
    stackWidgets(this, {m_bar})->addLayout(row);
    setFocusProxy(m_view);
    updateBar();

    connect(showAll, &QToolButton::clicked, this, [this] { m_view->showKind({}); });
    connect(m_view, &PacketView::kindChanged, this, &PacketPanel::updateBar);
    connect(m_view, &PacketView::scrolled, this, [this] {
        const auto [first, end] = m_view->visibleBytes();
        m_strip->setVisibleBytes(first, end);
    });
}

void PacketPanel::updateBar()
{
    m_bar->setVisible(!m_view->kindName().isEmpty());
    m_barText->setText(tr("Packets of kind <b>%1</b>: %2")
                           .arg(m_view->kindName().toHtmlEscaped(), countText(m_view->lines().rows().count())));
}

} // namespace unspool
