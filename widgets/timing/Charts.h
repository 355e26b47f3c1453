#pragma once

#include "widgets/timing/Findings.h"

#include <span>

class QPaintDevice;
class QWidget;

namespace unspool {

/// Makes the timing panel's charts. This header keeps QCustomPlot's large one away from the files that use them.
class Charts {
    Q_DECLARE_TR_FUNCTIONS(unspool::Charts)

public:
    /// A bar for each run, as long as its wall time and divided by phase, with the spread of the repeats. The
    /// one-thread backends get a scale of their own where they are far slower, or decoded fewer bytes.
    static QWidget* phaseBars(const std::vector<TimedRun>& runs);
    /// When each phase of one run was at work.
    static QWidget* timeline(const Timing& timing);
    static QWidget* rateBySize(const BenchResult& result);
    static QWidget* rateByThreads(const BenchResult& result);

    /// Draws a widget that holds charts, and those as lines and text rather than as pixels.
    static void renderAsVectors(QWidget& widget, QPaintDevice& device);

private:
    static QWidget* barsOnOneScale(std::span<const TimedRun> runs, std::span<const TimedRun> inLegend);
};

} // namespace unspool
