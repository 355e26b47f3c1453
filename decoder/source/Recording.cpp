#include "decoder/source/Recording.h"

#include "decoder/job/DecodeOptions.h"
#include "decoder/plan/Plan.h"
#include "decoder/source/PacketCutter.h"
#include "decoder/source/Parts.h"

#include <algorithm>

namespace unspool {
namespace {

using StreamPointer = std::shared_ptr<const Stream>;

constexpr u64 kAll = ~u64{0};

bool decompresses(const Chain& chain)
{
    return !chain.empty() && chain.front().carrier->start == nullptr;
}

std::vector<StreamPointer> opened(const std::vector<std::string>& paths)
{
    if (std::count(paths.begin(), paths.end(), "-") > 1)
        throw Error(Message(UNSPOOL_TEXT("Stream", "Standard input can be only one part of a recording.")));
    std::vector<StreamPointer> parts;
    parts.reserve(paths.size());
    for (const std::string& path : paths)
        parts.push_back(Stream::open(path));
    return parts;
}

} // namespace

struct Recording::State {
    struct Step {
        Via via;
        std::unique_ptr<Stage> stage;
        StreamPointer input;
        StreamPointer output; ///< Null while it is unfinished.
        bool isGrowing = false;
    };

    std::size_t stepsInCommon(const Chain& chain) const
    {
        const std::size_t first = decompresses(chain) ? 1 : 0;
        std::size_t count = 0;
        while (count < steps.size() && first + count < chain.size() && steps[count].via == chain[first + count])
            ++count;
        return count;
    }

    static bool needsCutting(const Stream& stream, const Plan* plan)
    {
        return plan != nullptr && !plan->layout->schema->unitFraming && stream.provenance() != nullptr &&
               stream.provenance()->isJoined;
    }

    StreamPointer unwrap(Chain chain, const std::shared_ptr<const Plan>& plan, UnwrapOptions options, u64 enough)
    {
        options.memory = DecodeOptions{.memory = options.memory}.memoryLimit();
        if (!allowance)
            allowance = std::make_shared<Allowance>(options.memory / 2);
        extends = true;
        if (!file || isDecompressed != decompresses(chain)) {
            // The last part of plain files only grows. What comes out of an archive that was cut need not.
            if (isDecompressed || decompresses(chain))
                forgetFrom(0);
            isDecompressed = decompresses(chain);
            file.reset();
            if (!(file = joinParts(parts, isDecompressed, enough, allowance, options)))
                return nullptr;
            file = file->size() > enough ? file->head(enough) : file;
        }

        const std::size_t first = isDecompressed ? 1 : 0;
        // Packets are framed apart on either side of what an archive lacks.
        if (plan && chain.size() == first && hasHoles())
            chain.push_back(parseChain("join").front());
        forgetFrom(stepsInCommon(chain));
        StreamPointer stream = file;
        for (std::size_t i = 0; stream && first + i < chain.size(); ++i)
            stream = advance(i, chain[first + i], stream, options);
        return stream && needsCutting(*stream, plan.get()) ? cut(stream, plan, options) : stream;
    }

    StreamPointer advance(std::size_t i, const Via& via, const StreamPointer& input, const UnwrapOptions& options)
    {
        if (i < steps.size()) {
            const Step& step = steps[i];
            if (step.input == input && step.output && (options.growing || !step.isGrowing))
                return step.output;
            if (step.input != input && !step.stage->canGoOn(*input))
                forgetFrom(i);
        }
        if (i == steps.size()) {
            extends = false;
            const auto start = [via](const Channel*) { return via.carrier->start(via); };
            steps.push_back({via, std::make_unique<Stage>(*via.carrier, start, *input, allowance), {}, {}});
        }
        Step& step = steps[i];
        // A stage that has joined its channels is done with this input.
        if (step.input == input && step.output && !step.stage->canGoOn(*input))
            return step.output;
        step.input = input;
        step.isGrowing = options.growing;
        try {
            return step.output = step.stage->advance(input, options);
        } catch (...) {
            forgetFrom(i);
            throw;
        }
    }

    StreamPointer cut(const StreamPointer& joined, const std::shared_ptr<const Plan>& plan,
                      const UnwrapOptions& options)
    {
        if (!isCut(joined, *plan)) {
            extends = false;
            packets.reset();
            packets = packetCutter(plan, *joined, allowance, options.stop)->advance(joined, options);
            if (options.stop.stop_requested())
                packets.reset();
            packetsInput = joined;
            packetsFraming = plan->framingHash;
        }
        return packets;
    }

    bool hasHoles() const { return file->provenance() != nullptr && !file->provenance()->holes(file->size()).empty(); }

    bool isCut(const StreamPointer& joined, const Plan& plan) const
    {
        return packets && packetsInput.lock() == joined && packetsFraming == plan.framingHash;
    }

    void forgetFrom(std::size_t step)
    {
        if (step < steps.size()) {
            extends = false;
            steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(step), steps.end());
            packets.reset();
        }
    }

    std::vector<StreamPointer> parts;
    std::shared_ptr<Allowance> allowance;
    StreamPointer file;
    bool isDecompressed = false;
    std::vector<Step> steps;
    bool extends = false;

    // Joined channels, cut into packets.
    StreamPointer packets;
    std::weak_ptr<const Stream> packetsInput;
    u64 packetsFraming = 0;
};

Recording::Recording(const std::vector<std::string>& paths) : Recording(opened(paths)) {}

Recording::Recording(std::vector<StreamPointer> parts) : m_state(std::make_unique<State>())
{
    m_state->parts = std::move(parts);
}

Recording::~Recording() = default;

const std::vector<StreamPointer>& Recording::parts() const
{
    return m_state->parts;
}

Chain Recording::compression() const
{
    for (const StreamPointer& part : parts()) {
        for (const Carrier* carrier : carriers()) {
            if (carrier->start == nullptr && carrier->recognises({part->data(), lesser(part->size(), kMiB)}))
                return {Via{carrier, {}}};
        }
    }
    return {};
}

Chain Recording::completed(Chain chain) const
{
    if (!chain.empty() && !decompresses(chain)) {
        const Chain outer = compression();
        chain.insert(chain.begin(), outer.begin(), outer.end());
    }
    return chain;
}

StreamPointer Recording::unwrap(const Chain& chain, const std::shared_ptr<const Plan>& plan,
                                const UnwrapOptions& options)
{
    return m_state->unwrap(completed(chain), plan, options, kAll);
}

StreamPointer Recording::head(const Chain& chain, const std::shared_ptr<const Plan>& plan, u64 bytes) const
{
    u64 size = 0;
    for (const StreamPointer& part : parts())
        size += part->size();
    const Chain whole = completed(chain);
    State state;
    state.parts = parts();
    UnwrapOptions options;
    options.threads = bytes <= 4 * kMiB ? 1 : 0;
    // What is cut at the end of the head is no loss. Only an archive's content tells whether it ends there.
    if (decompresses(whole))
        size = state.unwrap({whole.front()}, nullptr, options, bytes + 1)->size();
    options.growing = size > bytes;
    return state.unwrap(whole, plan, options, bytes);
}

bool Recording::isUnwrapped(const Chain& chain, const std::shared_ptr<const Plan>& plan) const
{
    const State& state = *m_state;
    const Chain whole = completed(chain);
    if (whole.empty() && parts().size() == 1)
        return true;
    const std::size_t steps = whole.size() - (decompresses(whole) ? 1 : 0);
    if (!state.file || state.isDecompressed != decompresses(whole) || state.stepsInCommon(whole) != steps ||
        (steps == 0 && state.hasHoles()))
        return false;
    StreamPointer stream = state.file;
    for (std::size_t i = 0; i < steps && stream; ++i)
        stream = state.steps[i].input == stream ? state.steps[i].output : nullptr;
    return stream && (!State::needsCutting(*stream, plan.get()) || state.isCut(stream, *plan));
}

void Recording::grow(StreamPointer lastPart)
{
    m_state->parts.back() = std::move(lastPart);
    m_state->file.reset();
}

bool Recording::extendsEarlier() const
{
    return m_state->extends;
}

} // namespace unspool
