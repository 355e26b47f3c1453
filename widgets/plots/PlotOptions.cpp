#include "widgets/plots/PlotOptions.h"

#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QRegularExpressionValidator>

#include <bit>

namespace unspool {

PlotOptions::PlotOptions(PlotSetup::Plot plot) : m_plot(std::move(plot)), m_row(new QHBoxLayout(this))
{
    m_row->setContentsMargins(6, 1, 6, 1);
    m_row->setSpacing(6);
    if (m_plot.style == PlotSetup::Style::Polar) {
        addEntry(tr("at azimuth"), &Plot::x, tr("in degrees"));
    } else if (m_plot.isScatter()) {
        m_x = addEntry(tr("on its own axis"), &Plot::x, tr("the term above"));
        m_x.row->setHidden(m_plot.x.isEmpty());
    }
    if (m_plot.isScatter()) {
        m_shade = addEntry(tr("shaded by"), &Plot::shade, tr("the density"));
        m_shade.row->setHidden(m_plot.shade.isEmpty() || m_plot.isKeyed());
    }
    if (m_plot.isScatter() || m_plot.style == PlotSetup::Style::Trace) {
        m_key = addEntry(tr("for each"), &Plot::key, tr("value of an element or term"));
        if (!m_plot.isScatter())
            m_key.edit->setMinimumWidth(28 * fontMetrics().horizontalAdvance('0'));
        m_key.row->setHidden(m_plot.key.isEmpty());
    }
    if (m_plot.style == PlotSetup::Style::Scatter)
        addSwitch(tr("Equal axes"), &Plot::equalAxes);
    if (m_plot.isSpectral())
        addSpectralOptions();
}

void PlotOptions::addSpectralOptions()
{
    // In the order of their titles.
    enum SignalForm : u8 { Real, Interleaved, Paired };
    const SpectrumMethod& method = m_plot.method;
    const SignalForm form = !m_plot.quadrature.isEmpty() ? Paired : method.isInterleaved ? Interleaved : Real;
    addChoice(tr("What the values are"), {tr("Real"), tr("I, Q, I, Q"), tr("I only")}, form, [this](int chosen) {
        if (chosen == Paired)
            return m_quadrature.ask();
        m_quadrature.row->hide();
        edit([chosen](Plot& plot) {
            plot.quadrature.clear();
            plot.method.isInterleaved = chosen == Interleaved;
        });
    });
    m_quadrature = addEntry("Q", &Plot::quadrature, {});
    m_quadrature.row->setHidden(form != Paired);

    QStringList lengths;
    for (u32 length = SpectrumMethod::kLeastLength; length <= SpectrumMethod::kGreatestLength; length *= 2)
        lengths << countText(length);
    addChoice(tr("The samples of a segment"), lengths, std::countr_zero(method.length / SpectrumMethod::kLeastLength),
              [this](int chosen) {
                  edit([chosen](Plot& plot) { plot.method.length = SpectrumMethod::kLeastLength << chosen; });
              });
    addChoice(tr("The window function"), {"Hann", "Hamming", "Blackman", tr("Rectangular")}, valueOf(method.window),
              [this](int chosen) {
                  edit([chosen](Plot& plot) { plot.method.window = static_cast<SpectrumMethod::Window>(chosen); });
              });

    // As in terms, a number has a point and no groups in any language.
    auto* rate = new QLineEdit(m_plot.rate > 0 ? QString::number(m_plot.rate, 'g', 15) : QString());
    rate->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"((\d{1,20}(\.\d{0,20})?([eE][-+]?\d\d?)?)?)"), rate));
    rate->setPlaceholderText(tr("Rate in Hz"));
    rate->setAccessibleName(rate->placeholderText());
    rate->setToolTip(tr("The sample rate, such as 32e6. Without it, that of the packets' times, if they are even."));
    rate->setMaximumWidth(14 * fontMetrics().horizontalAdvance('0'));
    connect(rate, &QLineEdit::editingFinished, this,
            [this, rate] { edit([rate](Plot& plot) { plot.rate = rate->text().toDouble(); }); });
    m_row->addWidget(rate, 1);
    addSwitch("dB", &Plot::decibels);
}

void PlotOptions::edit(const std::function<void(Plot&)>& change)
{
    Plot plot = m_plot;
    change(plot);
    if (plot != m_plot)
        emit changed(plot);
}

PlotOptions::Entry PlotOptions::addEntry(const QString& label, QString Plot::*term, const QString& placeholder)
{
    const Entry entry{new QWidget, new TermEdit};
    auto* row = new QHBoxLayout(entry.row);
    row->setContentsMargins({});
    row->addWidget(new QLabel(label));
    row->addWidget(entry.edit, 1);
    m_row->addWidget(entry.row, 2);
    entry.edit->setText(m_plot.*term);
    entry.edit->setCursorPosition(0);
    entry.edit->setPlaceholderText(placeholder);
    entry.edit->setAccessibleName(label);
    connect(entry.edit, &QLineEdit::editingFinished, this, [this, term, typed = entry.edit] {
        edit([&](Plot& plot) {
            plot.*term = typed->text().trimmed();
            // Both want the colours.
            if (term == &Plot::shade && !plot.shade.isEmpty())
                plot.key.clear();
        });
    });
    return entry;
}

void PlotOptions::addSwitch(const QString& label, bool Plot::*setting)
{
    auto* box = new QCheckBox(label);
    box->setChecked(m_plot.*setting);
    connect(box, &QCheckBox::clicked, this,
            [this, setting](bool on) { edit([&](Plot& plot) { plot.*setting = on; }); });
    m_row->addWidget(box);
}

void PlotOptions::addChoice(const QString& name, const QStringList& titles, int chosen,
                            const std::function<void(int)>& choose)
{
    auto* box = new QComboBox;
    box->addItems(titles);
    box->setMaxVisibleItems(box->count());
    box->setCurrentIndex(chosen);
    box->setToolTip(name);
    box->setAccessibleName(name);
    connect(box, &QComboBox::activated, this, choose);
    m_row->addWidget(box);
}

void PlotOptions::setNames(const std::shared_ptr<const StreamIndex>& index)
{
    for (TermEdit* entry : findChildren<TermEdit*>())
        entry->setNames(index);
}

void PlotOptions::Entry::ask() const
{
    row->show();
    edit->setFocus();
}

void PlotOptions::askForKey()
{
    m_key.ask();
}

void PlotOptions::askForX()
{
    m_x.ask();
}

void PlotOptions::askForShade()
{
    m_shade.ask();
}

} // namespace unspool
