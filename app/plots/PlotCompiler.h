#pragma once

#include "app/plots/PlotQuestion.h"

namespace unspool {

/// A plot's terms, compiled, and what is to be said about them.
struct CompiledPlot {
    PlotQuestion question;
    bool isAskable = false;
    bool isOfArray = false;
    QString errors;
    QString remark;
    QString note; ///< For the middle of the plot.
};

/// Turns the texts of a setup into questions.
class PlotCompiler {
    Q_DECLARE_TR_FUNCTIONS(unspool::PlotController)

public:
    /// Nothing compiles without a source. `x` is the term along the shared axis, and empty for the row's number.
    PlotCompiler(std::optional<QuerySource> source, const PlotSetup& setup, QString x);

    /// Adds a line to `errors` where it fails.
    std::optional<Term> compile(const QString& text, QString& errors) const;
    CompiledPlot compile(const PlotSetup::Plot& plot) const;

private:
    void attempt(const QString& text, QString& errors, const std::function<void()>& work) const;
    Scale scaleOf(const std::optional<Term>& term, const QString& text) const;
    void setX(CompiledPlot& compiled, const QString& text) const;
    void compileWaveform(CompiledPlot& compiled) const;
    void compileScatter(CompiledPlot& compiled) const;
    void compilePolar(CompiledPlot& compiled) const;
    void compileSignal(CompiledPlot& compiled) const;

    std::optional<QuerySource> m_source;
    bool m_raw;
    bool m_isXChosen;
    QString m_x;
};

} // namespace unspool
