#pragma once

#include "decoder/job/DecodeJob.h"
#include "decoder/tier/GeneratedCode.h"

namespace unspool {

/// Says which tier does each next piece of a decode on one processor. Under `auto` it also decides when code is worth
/// fetching or compiling. What it learns stays with the plan, so that later decodes, such as a query's, go on from
/// there. Any thread may call next() and note().
class TierChoice {
public:
    /// What is expected of a processor's compiler.
    struct Costs {
        double loadSeconds = 0;
        double compileSeconds = 0;
        u32 trialPieces = 1; ///< For each tier, in a comparison of the two.
    };

    /// A piece of the stream that was walked.
    struct Piece {
        const GeneratedCode::State* code = nullptr; ///< As next() gave it.
        u64 bytes = 0;
        double seconds = 0;
        double saving = 0; ///< The seconds that generated code should have saved, if the tables walked it.
        u64 end = 0;
    };

    /// `workers` walk pieces side by side. Under the tier `generated` this waits for the code, and throws Error if
    /// there is none.
    TierChoice(DecodeJob& job, CodeTarget target, const Costs& costs, u32 workers);

    /// Null for the tables.
    const GeneratedCode::State* next();
    /// Whether the tiers are being compared, for which small pieces will do.
    bool isComparing() const;
    void note(const Piece& piece);
    /// Tells the job's result.
    void report() const;

private:
    struct OfPlan;

    static std::shared_ptr<OfPlan> recall(const std::shared_ptr<const Plan>& plan, CodeTarget target);
    GeneratedCode::Effort effortThatPays(u64 offset) const;
    void compare(const Piece& piece);

    DecodeJob& m_job;
    const Costs m_costs;
    const u32 m_workers;
    const double m_beginTime;
    std::shared_ptr<OfPlan> m_shared; ///< Null under the tier `tables`. Its mutex guards what follows.
    u64 m_bytes = 0;
    bool m_usedCode = false;
    bool m_wantedCode = false;
};

} // namespace unspool
