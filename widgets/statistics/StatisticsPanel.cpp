#include "widgets/statistics/StatisticsPanel.h"

#include "widgets/common/ListView.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/Theme.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/statistics/GroupTable.h"
#include "widgets/statistics/Histogram.h"
#include "widgets/status/NoticeBar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBrowser>
#include <QToolButton>
#include <QtMath>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

/// More would make the text slow to lay out. Copy gives all.
constexpr size_t kMostLabels = 500;

} // namespace

StatisticsPanel::StatisticsPanel()
    : m_entry(new TermEdit), m_keyEntry(new TermEdit), m_raw(new QCheckBox(tr("Raw"))),
      m_logarithmic(new QCheckBox(tr("Logarithmic"))), m_plot(new QToolButton), m_copy(new QToolButton),
      m_notices(new NoticeBar), m_splitter(new QSplitter), m_figures(new QTextBrowser), m_histogram(new Histogram),
      m_groups(new GroupTable), m_taskLine(new TaskLine)
{
    m_entry->setPlaceholderText(tr("An element or term"));
    m_entry->setAccessibleName(tr("Element or term for statistics"));
    m_raw->setToolTip(tr("Count raw values in place of engineering values"));
    m_keyEntry->setPlaceholderText(tr("Group by…"));
    m_keyEntry->setAccessibleName(tr("Element or term to group by"));
    m_keyEntry->setClearButtonEnabled(true);
    m_logarithmic->setToolTip(tr("Scale the histogram so that rare values show"));
    m_plot->setText(tr("Plot"));
    m_copy->setText(tr("Copy"));
    m_copy->setToolTip(tr("Copy the figures and the histogram as text"));
    m_figures->setAccessibleName(tr("Statistics"));
    m_figures->setFrameShape(QFrame::NoFrame);
    m_figures->setOpenLinks(false);
    m_splitter->addWidget(m_figures);
    m_splitter->addWidget(m_histogram);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(6, 2, 6, 4);
    row->setSpacing(6);
    for (QWidget* control : std::initializer_list<QWidget*>{m_entry, m_keyEntry, m_raw, m_logarithmic, m_plot, m_copy})
        row->addWidget(control);
    QVBoxLayout* column = stackWidgets(this, {controls, m_notices, m_splitter, m_groups, m_taskLine});
    column->setStretchFactor(m_splitter, 1);
    column->setStretchFactor(m_groups, 1);
    setFocusProxy(m_entry);

    const auto enter = [this] {
        m_key = m_keyEntry->text().trimmed();
        setTerm(m_entry->text());
    };
    connect(m_entry, &QLineEdit::returnPressed, this, enter);
    connect(m_keyEntry, &QLineEdit::returnPressed, this, enter);
    connect(m_keyEntry, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty() && !m_key.isEmpty())
            setKey({});
    });
    connect(m_groups, &GroupTable::changed, this, &StatisticsPanel::refresh);
    connect(m_groups, &GroupTable::packetChosen, this, &StatisticsPanel::packetChosen);
    connect(m_raw, &QCheckBox::toggled, this, &StatisticsPanel::questionChanged);
    connect(m_logarithmic, &QCheckBox::toggled, m_histogram, &Histogram::setLogarithmic);
    connect(m_plot, &QToolButton::clicked, this, [this] { emit plotRequested(m_term); });
    connect(m_copy, &QToolButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_report ? m_report->text() : m_groups->text()); });
    connect(m_histogram, &Histogram::pointed, m_taskLine, &TaskLine::setReadOut);
    connect(m_histogram, &Histogram::chosen, this, &StatisticsPanel::conditionChosen);
    connect(m_figures, &QTextBrowser::anchorClicked, this, [this](const QUrl& address) {
        const StatisticsReport::Row link = m_links.at(address.path().toUInt());
        if (link.packet)
            emit packetChosen(valueOf(*link.packet));
        else
            emit conditionChosen(link.condition);
    });
    refresh();
}

void StatisticsPanel::setTerm(const QString& term)
{
    m_term = term.trimmed();
    m_entry->setText(m_term);
    emit questionChanged();
}

void StatisticsPanel::setKey(const QString& key)
{
    m_key = key.trimmed();
    m_keyEntry->setText(m_key);
    emit questionChanged();
}

bool StatisticsPanel::isRaw() const
{
    return m_raw->isChecked();
}

void StatisticsPanel::setReport(std::shared_ptr<const StatisticsReport> report)
{
    m_report = std::move(report);
    refresh();
}

void StatisticsPanel::setError(const QString& text)
{
    m_notices->post("error", {Notice::Tone::Error, text});
}

QString StatisticsPanel::error() const
{
    return m_notices->text();
}

QString StatisticsPanel::tableOf(const std::vector<StatisticsReport::Row>& rows)
{
    QString html = "<table cellspacing='0' cellpadding='2' style='margin-bottom:8px'>";
    for (const StatisticsReport::Row& row : rows) {
        const auto shown = [this](const QString& text, bool isLink) {
            return isLink ? QString("<a href='row:%1'>").arg(m_links.size()) + text.toHtmlEscaped() + "</a>"
                          : text.toHtmlEscaped();
        };
        html += QString("<tr><td style='color:%1; white-space:pre'>%2</td>"
                        "<td align='right' style='padding-left:12px; white-space:pre'>%3</td>"
                        "<td style='color:%1; padding-left:12px; white-space:pre'>%4</td></tr>")
                    .arg(colors().dim.name(), shown(row.name, !row.condition.isEmpty()), row.value.toHtmlEscaped(),
                         shown(row.note, row.packet.has_value()));
        m_links.push_back(row);
    }
    return html + "</table>";
}

void StatisticsPanel::refresh()
{
    m_links.clear();
    QString html;
    if (m_report) {
        std::vector<StatisticsReport::Row> labels = m_report->labels();
        const bool cut = labels.size() > kMostLabels;
        labels.resize(std::min(labels.size(), kMostLabels));
        if (!labels.empty())
            html = tableOf(labels);
        if (cut)
            html += "<p>" + tr("Copy gives the other labels too.") + "</p>";
        html += tableOf(m_report->figures());
    } else if (m_term.isEmpty()) {
        html = "<br><br><center>" +
               tr("<p><b>Sum up a value over the whole stream</b></p><p>Right-click any number and choose Statistics "
                  "of This, "
                  "or type its name above. Terms such as <tt>max(samples)</tt> work too.</p>") +
               "</center>";
    }
    const int scrolled = m_figures->verticalScrollBar()->value();
    m_figures->setHtml(html);
    m_figures->verticalScrollBar()->setValue(scrolled);
    m_histogram->setReport(m_report);
    m_histogram->setVisible(!m_term.isEmpty());
    if (m_report) {
        const int width = m_splitter->width();
        const int ideal =
            qCeil(m_figures->document()->idealWidth()) + m_figures->verticalScrollBar()->sizeHint().width();
        const int figures = std::min(std::max(ideal, width / 4), width * 2 / 3);
        m_splitter->setSizes({figures, width - figures});
    }
    m_splitter->setVisible(m_key.isEmpty());
    m_logarithmic->setVisible(m_key.isEmpty());
    m_groups->setVisible(!m_key.isEmpty());
    m_taskLine->setVisible(!m_term.isEmpty() || !m_key.isEmpty());
    m_copy->setEnabled(m_report || m_groups->report());
    m_plot->setEnabled(m_report || (m_groups->report() && !m_term.isEmpty()));
}

void StatisticsPanel::setInSight(bool inSight)
{
    m_inSight = inSight;
    if (inSight)
        emit cameInSight();
}

void StatisticsPanel::changeEvent(QEvent* event)
{
    // Rich text holds copies of its colours.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &StatisticsPanel::refresh, Qt::QueuedConnection);
}

} // namespace unspool
