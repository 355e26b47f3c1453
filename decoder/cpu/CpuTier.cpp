#include "decoder/cpu/CpuTier.h"

#include "decoder/platform/System.h"
#include "decoder/tier/Bitcode.h"
#include "decoder/tier/Request.h"

namespace unspool {
namespace {

// On the slow side of the figures in docs/performance.md.
constexpr double kLoadSeconds = 0.02;
constexpr double kLeastCompileSeconds = 0.08;
constexpr double kCompileSecondsPerNode = 0.0012;
constexpr double kSavingPerRow = 8e-9;
constexpr u32 kTrialChunks = 7;

CodeTarget cpuTarget()
{
    return {.rules = cpuBitcode(),
            .identity = [] { return processorName() + '\n' + processorFeatures(); },
            .functions = {"unspoolWalk"}};
}

TierChoice::Costs costsFor(const Plan& plan)
{
    const auto nodes = static_cast<double>(lesser(plan.steps.size() + plan.code.size(), kMostCompiledNodes));
    return {kLoadSeconds, kLeastCompileSeconds + nodes * kCompileSecondsPerNode, kTrialChunks};
}

} // namespace

CpuTier::CpuTier(DecodeJob& job, u32 threads) : m_choice(job, cpuTarget(), costsFor(job.plan()), threads) {}

const GeneratedCode::State* CpuTier::prepare(ChunkWalker& walker)
{
    const GeneratedCode::State* const code = m_choice.next();
    walker.use(code != nullptr ? reinterpret_cast<decltype(unspoolWalk)*>(code->functions[0]) : nullptr);
    return code;
}

void CpuTier::note(ChunkWalker& walker, const GeneratedCode::State* code, const Span& walk)
{
    const Batch& batch = walker.batch();
    double rows = 0;
    for (const RunColumns& columns : batch.runs)
        rows += columns.rows;
    const double walkedShare = 1 - static_cast<double>(walker.repeatedPackets()) / greater(batch.packets.count, 1U);
    const u64 begin = walker.framed().entry.offset();
    const u64 end = walker.framed().exit.offset();
    const double seconds = walk.end - walk.begin;
    m_choice.note({code, end - begin, seconds, lesser(rows * walkedShare * kSavingPerRow, seconds * 0.8), end});
}

} // namespace unspool
