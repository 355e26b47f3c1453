#pragma once

#include "decoder/bench/BenchResult.h"

#include <QCoreApplication>

namespace unspool {

/// One bar of the timing chart: a backend's first run, or the median of its later ones.
struct TimedRun {
    const BackendResult* backend = nullptr;
    QString name;
    const Timing* timing = nullptr;
    const Measurement* measurement = nullptr; ///< Null for a first run.
};

/// Says in words what a benchmark found.
class Findings {
    Q_DECLARE_TR_FUNCTIONS(unspool::Findings)

public:
    explicit Findings(const BenchResult& result) : m_result(result) {}

    std::vector<TimedRun> runs() const;

    /// Whether the GPU helps on this stream.
    QString answer() const;
    /// From which size it does. Empty without a sweep on a GPU.
    QString crossover() const;
    /// What keeps a backend from being faster.
    QString limit(const BackendResult& backend) const;

    /// Which tier a backend's figures are of, how the other did, and what the code cost. Empty if none was tried.
    static QString tiers(const BackendResult& backend);

    /// Rich text: the answer, the input, the hardware, and whether the results were identical.
    QString summaryHtml() const;
    /// Rich text: a table of each backend's times and limit, or why it did not run.
    QString tableHtml() const;

    static QString phaseTitle(Phase phase);

private:
    const BackendResult* fastestOnCpu() const;
    QString cudaLimit(const BackendResult& cuda) const;
    QString threadsLimit(const BackendResult& threads) const;
    QString rowsHtml(const BackendResult& backend) const;

    const BenchResult& m_result;
};

} // namespace unspool
