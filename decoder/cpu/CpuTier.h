#pragma once

#include "decoder/cpu/ChunkWalker.h"
#include "decoder/tier/TierChoice.h"

namespace unspool {

/// Which tier walks each chunk on the CPU. Any worker may call prepare() and note().
class CpuTier {
public:
    /// See TierChoice.
    CpuTier(DecodeJob& job, u32 threads);

    /// Before a walk. What it returns goes to note().
    const GeneratedCode::State* prepare(ChunkWalker& walker);
    void note(ChunkWalker& walker, const GeneratedCode::State* code, const Span& walk);
    void report() const { m_choice.report(); }

private:
    TierChoice m_choice;
};

} // namespace unspool
