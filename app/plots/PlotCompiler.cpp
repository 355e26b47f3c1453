#include "app/plots/PlotCompiler.h"

#include "app/document/Failure.h"
#include "decoder/query/StructureRows.h"
#include "widgets/common/Wording.h"

#include <numbers>

namespace unspool {

PlotCompiler::PlotCompiler(std::optional<QuerySource> source, const PlotSetup& setup, QString x)
    : m_source(std::move(source)), m_raw(setup.raw), m_isXChosen(!setup.x.isEmpty()), m_x(std::move(x))
{
}

void PlotCompiler::attempt(const QString& text, QString& errors, const std::function<void()>& work) const
{
    if (const Message failure = m_source ? failureOf(work) : Message(); !failure.empty())
        errors += (errors.isEmpty() ? "" : "\n") + tr("%1 cannot be plotted. %2").arg(text, translated(failure));
}

std::optional<Term> PlotCompiler::compile(const QString& text, QString& errors) const
{
    std::optional<Term> term;
    if (!text.isEmpty())
        attempt(text, errors, [&] { term = compileTerm(*m_source, text.toStdString(), m_raw); });
    return term;
}

Scale PlotCompiler::scaleOf(const std::optional<Term>& term, const QString& text) const
{
    if (!term)
        return {text};
    Scale scale = Scale::of(*term);
    scale.limits = limitsOf(*term, m_raw);
    return scale;
}

CompiledPlot PlotCompiler::compile(const PlotSetup::Plot& plot) const
{
    if (plot.isOfSelection() && m_source && m_source->each) {
        PlotCompiler ofPackets = *this;
        ofPackets.m_source->each = nullptr;
        return ofPackets.compile(plot);
    }
    CompiledPlot compiled{{plot}};
    PlotQuestion& question = compiled.question;
    question.each = m_source ? m_source->each : nullptr;
    QString seriesErrors;
    for (const QString& text : plot.terms) {
        const std::optional<Term>& term = question.series.emplace_back(compile(text, seriesErrors));
        question.scales.series.push_back(scaleOf(term, text));
        compiled.isOfArray = compiled.isOfArray || (term && term->isList);
        compiled.isAskable = compiled.isAskable || term;
    }
    // As a term first, which says what is wrong with a text.
    if (plot.isKeyed() && compile(plot.key, compiled.errors))
        attempt(plot.key, compiled.errors, [&] { question.key.emplace(*m_source, plot.key.toStdString()); });

    if (plot.isLinked()) {
        setX(compiled, m_x);
        question.scales.rows = {tr("Item"), {}, true};
    } else if (plot.isOfSelection()) {
        compileWaveform(compiled);
    } else if (plot.isScatter()) {
        compileScatter(compiled);
    } else {
        compileSignal(compiled);
    }
    compiled.isAskable = compiled.isAskable && compiled.errors.isEmpty();
    compiled.errors = (compiled.errors + '\n' + seriesErrors).trimmed();
    return compiled;
}

void PlotCompiler::setX(CompiledPlot& compiled, const QString& text) const
{
    PlotQuestion& question = compiled.question;
    question.x = compile(text, compiled.errors);
    const QString row = question.each ? QString::fromStdString(question.each->name()) : tr("Packet");
    question.scales.x = text.isEmpty() ? Scale{row, {}, true} : scaleOf(question.x, text);
    if (question.x && question.x->clock)
        question.scales.x.name = tr("Time");
}

void PlotCompiler::compileWaveform(CompiledPlot& compiled) const
{
    QString ignored;
    const std::optional<Term> x = compile(m_x, ignored);
    if (x && x->isList)
        return setX(compiled, m_x);
    compiled.question.scales.x = {tr("Item"), {}, true};
    if (x && m_isXChosen) {
        compiled.remark =
            tr("Not plotted against %1, which has one value in a packet. Choose another style for that.").arg(m_x);
    }
}

void PlotCompiler::compileScatter(CompiledPlot& compiled) const
{
    PlotQuestion& question = compiled.question;
    const PlotSetup::Plot& plot = question.plot;
    setX(compiled, plot.x.isEmpty() ? m_x : plot.x);
    question.scales.rows = question.scales.series.front();
    if (question.key)
        question.shade = question.key->term();
    else if (!plot.isKeyed())
        question.shade = compile(plot.shade, compiled.errors);
    question.scales.series = {question.shade ? Scale::of(*question.shade) : Scale{tr("Points"), {}, true}};
    if (plot.style == PlotSetup::Style::Polar)
        compilePolar(compiled);

    const std::optional<Term>& x = question.x;
    const std::optional<Term>& y = question.series.front();
    if (!y || !compiled.isAskable || !compiled.errors.isEmpty() || !(y->isList || (x && x->isList)))
        return;
    const auto paired = [this](const Term& term, const Term& other) {
        QString ignored;
        return compile(QString::fromStdString('(' + term.text + ") + 0 * (" + other.text + ')'), ignored);
    };
    question.pairedX = x ? paired(*x, *y) : std::nullopt;
    question.pairedY = !x ? y : question.pairedX ? paired(*y, *x) : std::nullopt;
}

/// It is a scatter of east against north, whose columns the engine keeps like any others.
void PlotCompiler::compilePolar(CompiledPlot& compiled) const
{
    PlotQuestion& question = compiled.question;
    if (question.plot.x.isEmpty() && !m_isXChosen) {
        compiled.isAskable = false;
        compiled.note = tr("Type the azimuth above.");
    }
    question.range = question.series.front();
    if (!question.range || !question.x)
        return;
    const bool isRadians = QString::fromStdString(question.x->format.unit).startsWith("rad", Qt::CaseInsensitive);
    const QString range = QString::fromStdString(question.range->text);
    const QString angle = QString("(%1) * %2")
                              .arg(QString::fromStdString(question.x->text),
                                   QString::number(isRadians ? 1 : std::numbers::pi / 180, 'g', 17));
    question.x = compile(QString("(%1) * sin(%2)").arg(range, angle), compiled.errors);
    if (question.x)
        question.series = {compile(QString("(%1) * cos(%2)").arg(range, angle), compiled.errors)};
    question.scales.x = {tr("East"), question.scales.rows.unit};
    question.scales.rows = {tr("North"), question.scales.rows.unit};
}

void PlotCompiler::compileSignal(CompiledPlot& compiled) const
{
    PlotQuestion& question = compiled.question;
    const PlotSetup::Plot& plot = question.plot;
    question.quadrature = compile(plot.quadrature, compiled.errors);
    if (m_source && m_source->clock && plot.rate == 0)
        question.time = compile("@time", compiled.errors);
    const QString unit = question.scales.series.front().unit;
    question.scales.series = {{tr("Power"), plot.decibels ? "dB" : unit.isEmpty() ? unit : '(' + unit + ")²"}};
    if (plot.decibels)
        question.scales.series.front().format.precision.decimals = 2;
}

} // namespace unspool
