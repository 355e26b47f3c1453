#include "widgets/timing/ResultView.h"

#include "widgets/timing/Charts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace unspool {
namespace {

/// In widths of an average letter.
constexpr int kColumnWidth = 78;

QLabel* richLabel(const QString& html)
{
    auto* label = new QLabel(html);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QString heading(const QString& title, const QString& remark = {})
{
    return "<b>" + title.toHtmlEscaped() + "</b>&nbsp; " + remark.toHtmlEscaped();
}

/// The body is the item at index 1.
QBoxLayout* section(const QString& headingHtml, QWidget* body, QWidget* control = nullptr)
{
    auto* top = new QHBoxLayout;
    top->addWidget(richLabel(headingHtml), 1);
    if (control != nullptr)
        top->addWidget(control);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(body);
    layout->addStretch();
    return layout;
}

void replaceBody(QBoxLayout* section, QWidget* body)
{
    delete section->itemAt(1)->widget();
    section->insertWidget(1, body);
}

} // namespace

ResultView::ResultView(std::shared_ptr<ShownResult> shown, bool forPicture)
    : m_shown(std::move(shown)), m_runs(Findings(m_shown->result).runs())
{
    const BenchResult& result = m_shown->result;
    const Findings findings(result);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->setContentsMargins({});

    layout->addLayout(section(heading(m_shown->title), richLabel(findings.summaryHtml())));
    QBoxLayout* table =
        section(heading(tr("Backends"), tr("Speed-ups are over dictionary.")), richLabel(findings.tableHtml()));
    if (m_runs.empty()) {
        layout->addLayout(table);
    } else {
        addPair(section(heading(tr("Time by phase")), Charts::phaseBars(m_runs)), table);
        layout->addLayout(timelineSection(forPicture));
    }
    const auto sweepSection = [&](bool measured, const QString& title, const QString& remark, auto chart) {
        return measured ? section(heading(title, remark), chart(result)) : new QVBoxLayout;
    };
    addPair(sweepSection(!result.sizeSweep.empty(), tr("By input size"), findings.crossover(), Charts::rateBySize),
            sweepSection(!result.threadSweep.empty(), tr("By CPU threads"), {}, Charts::rateByThreads));
    layout->addStretch(1);
}

void ResultView::addPair(QBoxLayout* first, QBoxLayout* second)
{
    auto* pair = new QBoxLayout(QBoxLayout::TopToBottom);
    pair->setSpacing(16);
    pair->addLayout(first, 1);
    pair->addLayout(second, 1);
    static_cast<QBoxLayout*>(layout())->addLayout(pair);
    m_pairs.append(pair);
}

QBoxLayout* ResultView::timelineSection(bool forPicture)
{
    int chosen = m_shown->timelineRun;
    if (chosen < 0) {
        const bool lastIsResident = m_runs.back().measurement == &m_runs.back().backend->resident;
        chosen = static_cast<int>(m_runs.size()) - (lastIsResident ? 2 : 1);
    }
    const TimedRun& run = m_runs.at(chosen);
    const QString remark = tr("Where phases overlap, the bars by phase share that time out among them.");
    if (forPicture)
        return section(heading(tr("Timeline of %1").arg(run.name), remark), Charts::timeline(*run.timing));

    auto* choice = new QComboBox;
    choice->setAccessibleName(tr("Run shown in the timeline"));
    for (const TimedRun& each : m_runs)
        choice->addItem(each.name);
    choice->setCurrentIndex(chosen);
    QBoxLayout* layout = section(heading(tr("Timeline"), remark), Charts::timeline(*run.timing), choice);
    connect(choice, &QComboBox::currentIndexChanged, this, [this, layout](int index) {
        m_shown->timelineRun = index;
        replaceBody(layout, Charts::timeline(*m_runs.at(index).timing));
    });
    return layout;
}

void ResultView::resizeEvent(QResizeEvent* event)
{
    const bool wide = width() >= 2 * kColumnWidth * fontMetrics().averageCharWidth();
    for (QBoxLayout* pair : std::as_const(m_pairs)) {
        pair->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        pair->setStretch(0, wide ? 1 : 0);
        pair->setStretch(1, wide ? 1 : 0);
    }
    QWidget::resizeEvent(event);
}

} // namespace unspool
