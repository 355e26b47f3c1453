#include "decoder/source/Recognition.h"

#include "decoder/core/Framer.h"
#include "decoder/index/Preamble.h"
#include "decoder/source/Carrier.h"

#include <algorithm>

namespace unspool {
namespace {

constexpr u64 kJudgedBytes = kMiB;
/// So that the packet at the end of the judged bytes is whole.
constexpr u64 kHeadBytes = kJudgedBytes + 128 * kKiB;
/// A schema that is slow to find nothing gets some milliseconds for each reading.
constexpr i64 kMostWork = 30'000'000;
/// With this share of sound bytes, a schema is taken to be meant for what it reads.
constexpr double kGoodShare = 0.98;

/// How well a schema reads the start of a stream.
struct Fit {
    bool hasPreamble = false;   ///< And it frames.
    bool lacksPreamble = false; ///< The schema has one, which does not frame.
    u64 bytes = 0;
    u64 soundBytes = 0; ///< In unmarked packets.

    bool isNone() const { return lacksPreamble || (bytes != 0 && soundBytes == 0); }
    double share() const { return bytes != 0 ? static_cast<double>(soundBytes) / static_cast<double>(bytes) : 0; }
};

Fit fitOf(const Plan& plan, const Stream& stream)
{
    Fit fit;
    const StreamView view = viewOf(stream);
    if (plan.layout->needsUnits() && view.units.count == 0)
        return fit;
    i64 work = kMostWork;
    const std::optional<Preamble> preamble = readPreamble(plan, view, work);
    if (!preamble)
        return {.lacksPreamble = true};
    fit.hasPreamble = plan.layout->preamble != kNone;
    const Tables tables = plan.hostTables(preamble->values);
    GivingUp sink;
    const u64 begin = preamble->bytes;
    const u64 end = greater(begin, lesser(view.size, kJudgedBytes));
    std::vector<i64> registers(tables.frame.registers);
    std::vector<i64> decodeRegisters(tables.decode.registers);
    Framer<GivingUp>(tables, {registers.data()}, view, kMostWork)
        .run({begin, true}, end, {tables.confirm}, [&](u64 offset, u32 length) {
            const Walked walked =
                Walk<GivingUp>(tables, {decodeRegisters.data()}, view.data + offset, view.roomAt(offset), sink, work)
                    .run(tables.decode, VerifyChecksums);
            fit.soundBytes += walked.frames && walked.problems == 0 ? lesser<u64>(length, end - offset) : 0;
            return work >= 0;
        });
    fit.bytes = end - begin;
    return fit;
}

struct Trial {
    Chain chain;
    Fit fit;
};

/// Without a plan, all bytes count as sound.
Trial readingOf(const Recording& recording, const Chain& chain, const std::shared_ptr<const Plan>& plan)
try {
    const std::shared_ptr<const Stream> head = recording.head(chain, plan, kHeadBytes);
    return {chain, plan ? fitOf(*plan, *head) : Fit{.bytes = head->size(), .soundBytes = head->size()}};
} catch (const Error&) {
    return {chain, {}};
}

/// Of the carriers that know the content, the one with the most bytes that the schema frames.
std::optional<Trial> bestKnownCarrier(const Recording& recording, const Chain& outer,
                                      const std::shared_ptr<const Plan>& plan)
{
    const std::shared_ptr<const Stream> file = recording.head(outer, nullptr, kJudgedBytes);
    std::optional<Trial> best;
    for (const Carrier* carrier : carriers()) {
        if (carrier->start == nullptr || carrier->recognises == nullptr ||
            !carrier->recognises({file->data(), file->size()}))
            continue;
        Chain chain = outer;
        chain.push_back({carrier, {}});
        const Trial reading = readingOf(recording, chain, plan);
        if (!best ||
            std::pair(reading.fit.soundBytes, reading.fit.bytes) > std::pair(best->fit.soundBytes, best->fit.bytes))
            best = reading;
    }
    return best;
}

std::string optionsOf(const Chain& proposal)
{
    std::string options;
    for (const Via& via : proposal) {
        if (via.carrier->start != nullptr || proposal.size() == 1)
            options.append(options.empty() ? "--via " : " --via ").append(via.text());
    }
    return options;
}

Message warningOf(const Chain& proposal)
{
    return Message(UNSPOOL_TEXT("Carrier", "This recording seems to hold: %1. To read what is inside, give %2"),
                   Message(proposal.back().carrier->title), optionsOf(proposal));
}

/// For carriers that fit the data, but would not help this schema.
Message mismatchOf(const Chain& proposal, const Schema& schema)
{
    const Message mismatch(
        UNSPOOL_TEXT("Carrier", "This recording seems to hold: %1 (%2). But the schema does not match what is inside."),
        Message(proposal.back().carrier->title), optionsOf(proposal));
    return schema.packet.description.empty() ? mismatch
                                             : Message(UNSPOOL_TEXT("Carrier", "%1 It describes its packets as: %2"),
                                                       mismatch, schema.packet.description);
}

/// "tar" or "zip" for an archive of files, else empty.
std::string_view bundleIn(const Recording& recording, const Chain& compression)
try {
    constexpr std::size_t kTarMagicAt = 257;
    const std::shared_ptr<const Stream> head = recording.head(compression, nullptr, kKiB);
    const std::string_view bytes(reinterpret_cast<const char*>(head->data()), head->size());
    if (bytes.starts_with("PK\x03\x04"))
        return "zip";
    return bytes.size() > kTarMagicAt && bytes.substr(kTarMagicAt).starts_with("ustar") ? "tar" : "";
} catch (const Error&) {
    return {};
}

u64 lossesOf(const Stream& stream)
{
    u64 losses = 0;
    for (const CarrierReport& report : stream.provenance()->carriers)
        losses += report.lost();
    return losses;
}

/// A warning where a chain gives nothing, or where other keys would lose far less. Else empty.
Message doubtAbout(const Recording& recording, const Chain& chain, const Stream& stream)
try {
    if (stream.provenance() == nullptr || !stream.provenance()->file || stream.provenance()->file->size() == 0)
        return {};
    const std::vector<CarrierReport>& reports = stream.provenance()->carriers;
    const auto idle =
        std::find_if(reports.begin(), reports.end(), [](const CarrierReport& report) { return report.units == 0; });
    const bool givesNothing = stream.units().count == 0 && idle != reports.end();
    if (!givesNothing && lossesOf(stream) == 0)
        return {};

    const Recognition found = recognise(recording, nullptr);
    const Chain& fitting = found.proposal.empty() ? found.chain : found.proposal;
    const bool differs = !fitting.empty() && fitting.back().carrier->start != nullptr && fitting != chain;
    if (givesNothing) {
        const Message nothing(UNSPOOL_TEXT("Carrier", "The carrier '%1' gives nothing."), idle->name);
        return differs ? Message(UNSPOOL_TEXT("Definition", "%1 %2"), nothing, warningOf(fitting)) : nothing;
    }
    const auto isAlike = [](const Via& a, const Via& b) { return a.carrier == b.carrier; };
    const auto lossesBy = [&](const Chain& each) { return lossesOf(*recording.head(each, nullptr, kJudgedBytes)); };
    if (differs && std::equal(chain.begin(), chain.end(), fitting.begin(), fitting.end(), isAlike) &&
        2 * lossesBy(fitting) < lossesBy(chain))
        return Message(UNSPOOL_TEXT("Carrier", "Other keys lose less of this recording: %1"), optionsOf(fitting));
    return {};
} catch (const Error&) {
    return {};
}

} // namespace

Chain ownChain(const Schema& schema)
try {
    return parseChain(schema.via);
} catch (const Error& error) {
    throw Error(Message(UNSPOOL_TEXT("Carrier", "%1: in via=\"%2\": %3"),
                        schema.files.empty() ? "" : schema.files.front(), schema.via, error.message()));
}

Recognition recognise(const Recording& recording, const std::shared_ptr<const Plan>& plan)
{
    if (plan && !plan->layout->schema->via.empty())
        return {recording.completed(ownChain(*plan->layout->schema)), {}, {}};

    const Chain compression = recording.compression();
    std::vector<Trial> readings;
    if (!compression.empty())
        readings.push_back(readingOf(recording, compression, plan));
    if (const std::optional<Trial> known = bestKnownCarrier(recording, compression, plan)) {
        readings.push_back(*known);
        // A header that names itself, as RTP's does, needs no word from the user.
        const Chain inner = plan && known->fit.share() < 1 ? propose(recording, known->chain) : Chain();
        if (inner.size() == known->chain.size() + 1 && inner.back().carrier->name == std::string_view("trim"))
            readings.push_back(readingOf(recording, inner, plan));
    }

    // Each carrier is taken only if it does better than the reading without it.
    Recognition result;
    std::optional<Fit> taken;
    const auto takenFit = [&]() -> const Fit& {
        return taken ? *taken : taken.emplace(readingOf(recording, {}, plan).fit);
    };
    for (const Trial& reading : readings) {
        if (plan && takenFit().hasPreamble) {
            // A preamble without a constant frames on anything, but no schema is meant for compressed bytes.
            if (result.chain.empty() && !compression.empty())
                return {{}, compression, warningOf(compression)};
            return result;
        }
        if (!plan || reading.fit.hasPreamble || reading.fit.share() > takenFit().share()) {
            result = {reading.chain, {}, {}};
            taken = reading.fit;
        } else if (takenFit().share() < kGoodShare || reading.fit.share() >= kGoodShare) {
            result.proposal = reading.chain;
        }
    }
    if (const std::string_view bundle = bundleIn(recording, compression); !bundle.empty()) {
        return {result.chain,
                {},
                Message(UNSPOOL_TEXT("Carrier", "This is a %1 archive of files. Unpack it, and open the files in it."),
                        bundle)};
    }
    if (!result.proposal.empty()) {
        // The schema may match only what lies deeper.
        result.proposal = propose(recording, result.proposal);
    } else {
        const Chain proposal = propose(recording, result.chain);
        // A schema that reads the frames themselves, and better than what is in them, needs no advice.
        const bool helps =
            proposal != result.chain && (!plan || takenFit().share() < kGoodShare ||
                                         readingOf(recording, proposal, plan).fit.share() >= takenFit().share());
        result.proposal = helps ? proposal : Chain();
    }
    if (!result.proposal.empty()) {
        result.warning = plan && readingOf(recording, result.proposal, plan).fit.isNone()
                             ? mismatchOf(result.proposal, *plan->layout->schema)
                             : warningOf(result.proposal);
    }
    return result;
}

OpenedRecording openRecording(Recording& recording, const std::optional<Chain>& via,
                              const std::shared_ptr<const Plan>& plan, const UnwrapOptions& options)
{
    Recognition recognition = via ? Recognition{recording.completed(*via), {}, {}} : recognise(recording, plan);
    std::shared_ptr<const Stream> stream = recording.unwrap(recognition.chain, plan, options);
    if (stream && recognition.warning.empty())
        recognition.warning = doubtAbout(recording, recognition.chain, *stream);
    return {std::move(stream), std::move(recognition)};
}

Chain propose(const Recording& recording, const Chain& outer)
{
    constexpr std::size_t kMostProposed = 3;
    Chain chain = outer;
    try {
        for (bool found = true; found && chain.size() < outer.size() + kMostProposed;) {
            found = false;
            const std::shared_ptr<const Stream> head = recording.head(chain, nullptr, kJudgedBytes);
            for (const Carrier* carrier : carriers()) {
                const bool repeats = !chain.empty() && chain.back().carrier == carrier;
                const auto keys =
                    found || repeats || carrier->propose == nullptr ? std::nullopt : carrier->propose(*head);
                if (keys) {
                    chain.push_back(parseChain(carrier->name + (':' + *keys)).front());
                    found = true;
                }
            }
        }
    } catch (const Error&) {
        // Unwrapping for good will tell it.
    }
    return chain;
}

} // namespace unspool
