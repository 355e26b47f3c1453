#include "decoder/tier/TierChoice.h"

#include "decoder/platform/System.h"

#include <algorithm>
#include <array>

namespace unspool {
namespace {

/// Less than this says too little about the rest of a stream.
constexpr double kLeastSaving = 0.003;
/// The share of a decode's time that may go to comparing the tiers again.
constexpr double kTrialShare = 0.005;
constexpr double kLeastPiecesBetweenTrials = 64;

double medianOf(std::vector<double>& values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

} // namespace

struct TierChoice::OfPlan {
    std::weak_ptr<const Plan> plan;
    std::string gpu;
    std::shared_ptr<GeneratedCode> code;

    std::mutex mutex;
    // What the tables have walked:
    u64 bytes = 0;
    double saving = 0;

    bool prefersCode = true;
    u64 piecesUntilTrial = 0;
    u64 trialTurn = 0;
    std::array<std::vector<double>, 2> secondsPerByte; ///< In this trial: of the tables, and of the code.
};

std::shared_ptr<TierChoice::OfPlan> TierChoice::recall(const std::shared_ptr<const Plan>& plan, CodeTarget target)
{
    static std::mutex mutex;
    // Never destroyed, as a GPU's driver may be gone by then.
    static auto& all = *new std::vector<std::shared_ptr<OfPlan>>;
    const std::lock_guard lock(mutex);
    std::erase_if(all, [](const auto& each) { return each->plan.expired(); });
    for (const auto& each : all) {
        if (each->gpu == target.gpu && each->plan.lock() == plan)
            return each;
    }
    auto made = std::make_shared<OfPlan>();
    made->plan = plan;
    made->gpu = target.gpu;
    made->code = std::make_shared<GeneratedCode>(plan, std::move(target));
    return all.emplace_back(std::move(made));
}

TierChoice::TierChoice(DecodeJob& job, CodeTarget target, const Costs& costs, u32 workers)
    : m_job(job), m_costs(costs), m_workers(workers), m_beginTime(job.now())
{
    if (job.options().tier == Tier::Tables)
        return;
    m_shared = recall(job.index().plan, std::move(target));
    if (job.options().tier != Tier::Generated)
        return;
    GeneratedCode& code = *m_shared->code;
    if (code.outcome() == nullptr) {
        code.await(job.options().stop);
        job.spans.push_back({Phase::Startup, m_beginTime, job.now()});
    }
    if (code.outcome() != nullptr && !code.outcome()->failure.empty())
        throw Error(code.outcome()->failure);
    m_usedCode = true;
}

const GeneratedCode::State* TierChoice::next()
{
    const GeneratedCode::State* const code = m_shared ? m_shared->code->outcome() : nullptr;
    if (code == nullptr || code->functions.empty())
        return nullptr;
    if (m_job.options().tier == Tier::Generated)
        return code;
    OfPlan& shared = *m_shared;
    const std::lock_guard lock(shared.mutex);
    const bool usesCode = shared.piecesUntilTrial > 0 ? shared.prefersCode : shared.trialTurn++ % 2 == 0;
    m_usedCode |= usesCode;
    return usesCode ? code : nullptr;
}

bool TierChoice::isComparing() const
{
    const GeneratedCode::State* const code = m_shared ? m_shared->code->outcome() : nullptr;
    if (code == nullptr || code->functions.empty() || m_job.options().tier != Tier::Auto)
        return false;
    const std::lock_guard lock(m_shared->mutex);
    return m_shared->piecesUntilTrial == 0;
}

void TierChoice::note(const Piece& piece)
{
    if (!m_shared || m_job.options().tier != Tier::Auto || piece.bytes == 0)
        return;
    OfPlan& shared = *m_shared;
    const std::lock_guard lock(shared.mutex);
    if (const GeneratedCode::State* const code = shared.code->outcome(); code != nullptr && code->failure.empty())
        return compare(piece);
    m_bytes += piece.bytes;
    shared.bytes += piece.bytes;
    shared.saving += piece.saving;
    const GeneratedCode::Effort effort = effortThatPays(piece.end);
    m_wantedCode |= effort != GeneratedCode::Effort::None;
    shared.code->request(effort);
}

GeneratedCode::Effort TierChoice::effortThatPays(u64 offset) const
{
    using Effort = GeneratedCode::Effort;
    const OfPlan& shared = *m_shared;
    if (shared.saving < kLeastSaving)
        return Effort::None;
    // A range is usually one of many that cover the stream, and are decoded side by side.
    const u32 workers = m_job.options().range ? usableCores() : 1;
    const auto left = static_cast<double>(m_job.stream().size() - lesser(offset, m_job.stream().size()));
    const double secondsLeft = (m_job.now() - m_beginTime) * left / static_cast<double>(m_bytes) / workers;
    const double savingLeft = shared.saving * left / static_cast<double>(shared.bytes);
    // The compiler takes its time from the workers, unless a core is idle.
    const double price = m_workers * workers < usableCores() ? 0.25 : 2;
    const auto pays = [&](double seconds) {
        // A plan that has been used for long will be again.
        return savingLeft * (1 - seconds / secondsLeft) > price * seconds || shared.saving > 10 * seconds;
    };
    return pays(m_costs.compileSeconds) ? Effort::Compile : pays(m_costs.loadSeconds) ? Effort::LookUp : Effort::None;
}

void TierChoice::compare(const Piece& piece)
{
    OfPlan& shared = *m_shared;
    if (shared.piecesUntilTrial > 0) {
        --shared.piecesUntilTrial;
        return;
    }
    auto& [tables, code] = shared.secondsPerByte;
    (piece.code != nullptr ? code : tables).push_back(piece.seconds / static_cast<double>(piece.bytes));
    if (lesser(tables.size(), code.size()) < m_costs.trialPieces)
        return;
    const double gain = medianOf(tables) / medianOf(code);
    // A stream may change its character, so the choice is never final.
    const double lostInTrial = (greater(gain, 1 / gain) - 1) * m_costs.trialPieces;
    shared.prefersCode = gain >= 1;
    shared.piecesUntilTrial = static_cast<u64>(std::min(1e6, kLeastPiecesBetweenTrials + lostInTrial / kTrialShare));
    shared.secondsPerByte = {};
}

void TierChoice::report() const
{
    DecodeResult& result = m_job.result;
    result.tier = Tier::Tables;
    result.compileSeconds = 0;
    result.tierFailure = {};
    const GeneratedCode::State* const code = m_shared ? m_shared->code->outcome() : nullptr;
    if (code == nullptr)
        return;
    const std::lock_guard lock(m_shared->mutex);
    if (m_usedCode && (m_shared->prefersCode || m_job.options().tier == Tier::Generated))
        result.tier = Tier::Generated;
    result.compileSeconds = code->seconds;
    if (m_wantedCode)
        result.tierFailure = code->failure;
}

} // namespace unspool
