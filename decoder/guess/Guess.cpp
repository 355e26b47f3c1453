#include "decoder/guess/Guess.h"

#include "decoder/guess/Evidence.h"
#include "decoder/guess/NewSchema.h"
#include "decoder/guess/Trial.h"
#include "decoder/plan/Compile.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/ThreadPool.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/schema/convert/Convert.h"
#include "decoder/source/Carrier.h"
#include "decoder/source/Recognition.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>

namespace unspool {
namespace {

using namespace guess;

constexpr u64 kSampleBytes = kMiB;
/// For long packets, or a long preamble.
constexpr u64 kLargeSampleBytes = 4 * kMiB;
constexpr u64 kEnoughPackets = 48;

struct Candidate {
    SchemaGuess guess;
    Trial trial;
    std::size_t depth = 0;    ///< The carriers that it looks into.
    bool isOutOfStep = false; ///< It skips the first bytes, where a new schema fits from end to end and saves more.

    /// A schema that a person wrote knows more than a guess, unless it would take any bytes or is out of step.
    double merit() const
    {
        const double weight = guess.path.empty() ? 1 : trial.strictness >= 1 && !isOutOfStep ? 1.5 : 0.5;
        return weight * meritOf(trial.savedBits, trial.soundPackets) *
               (1 + (trial.strictness + std::log2(1 + trial.work)) / 100);
    }
};

std::size_t depthOf(const Chain& chain)
{
    return static_cast<std::size_t>(
        std::count_if(chain.begin(), chain.end(), [](const Via& via) { return via.carrier->start != nullptr; }));
}

/// Each file once. In a folder, only those that are meant as schemas.
std::vector<std::string> schemasAmong(const std::vector<std::string>& library)
{
    namespace fs = std::filesystem;
    std::vector<std::string> paths;
    for (const std::string& path : library) {
        std::error_code error;
        std::set<std::string> inFolder;
        for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            if (looksLikeSchema(entry->path()))
                inFolder.insert(entry->path());
        }
        paths.insert(paths.end(), inFolder.begin(), inFolder.end());
        if (fs::is_regular_file(path, error))
            paths.push_back(path);
    }
    std::set<fs::path> seen;
    std::erase_if(paths, [&](const std::string& path) { return !seen.insert(identityOf(path)).second; });
    return paths;
}

Message whyNone(const Sample& sample)
{
    constexpr u32 kFewBytes = 256;
    if (sample.size() < kFewBytes)
        return Message(UNSPOOL_TEXT("Guess", "No packets were found: there are too few bytes to tell."));
    if (sample.bitsPerByte() > 7.5)
        return Message(UNSPOOL_TEXT(
            "Guess", "No packets were found. The bytes look like noise, or like compressed or encrypted data."));
    return Message(UNSPOOL_TEXT(
        "Guess", "No packets were found: no sync word, length field or fixed length does better than chance."));
}

class Guesser {
public:
    Guesser(const Recording& recording, const GuessOptions& options)
        : m_recording(recording), m_options(options), m_effort{threadsToUse(options.threads), options.stop}
    {
        if (options.via) {
            m_chain = recording.completed(*options.via);
        } else {
            const Recognition recognition = recognise(recording, nullptr);
            m_chain = recognition.proposal.empty() ? recognition.chain : recognition.proposal;
            m_outerChain = recognition.chain;
        }
    }

    Guesses run()
    {
        Guesses guesses;
        // A proposed carrier may give nothing.
        if (m_outerChain && sampleFor(m_chain).size() == 0)
            m_chain = sampleFor(*m_outerChain).size() == 0 ? m_recording.compression() : *m_outerChain;
        std::optional<Candidate> made = makeSchema();
        tell(0.3);
        const bool hasMore = sampleFor(m_chain).stream().size() > m_sampleBytes || !sampleFor(m_chain).knowsEnd();
        if (hasMore && (!made || made->trial.packets < kEnoughPackets || made->trial.share < 0.5) && !isStopped()) {
            const u32 size = sampleFor(m_chain).size();
            m_sampleBytes = kLargeSampleBytes;
            m_samples.clear();
            if (sampleFor(m_chain).size() > size)
                made = makeSchema();
        }
        std::vector<Candidate> candidates;
        const Trial own = made ? made->trial : Trial();
        if (made)
            candidates.push_back(std::move(*made));
        const std::vector<std::string> paths = schemasAmong(m_options.library);
        for (std::size_t i = 0; i < paths.size() && !isStopped(); ++i) {
            tell(0.7 + 0.3 * static_cast<double>(i) / static_cast<double>(paths.size()));
            if (std::optional<Candidate> known = tryKnown(paths[i])) {
                known->isOutOfStep =
                    own.isSeamless && known->trial.first != 0 && known->trial.savedBits < own.savedBits;
                candidates.push_back(std::move(*known));
            }
        }
        for (const std::shared_ptr<const Stream>& part : m_recording.parts())
            part->verify();
        if (isStopped())
            return {};

        // What a carrier holds says more than a schema for the carrier itself.
        std::stable_sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
            return std::pair(a.depth, a.merit()) > std::pair(b.depth, b.merit());
        });
        for (Candidate& candidate : candidates) {
            const Candidate& best = candidates.front();
            if (candidate.guess.path.empty() || candidate.depth != best.depth || 4 * candidate.merit() >= best.merit())
                guesses.ranked.push_back(finished(candidate));
        }
        if (guesses.ranked.empty())
            guesses.whyNone = whyNone(sampleFor(m_chain));
        tell(1);
        return guesses;
    }

private:
    bool isStopped() const { return m_options.stop.stop_requested(); }
    void tell(double share) const
    {
        if (m_options.onProgress)
            m_options.onProgress(share);
    }

    const Sample& sampleFor(const Chain& chain)
    {
        const std::string key = textOf(chain);
        if (!m_samples.contains(key))
            m_samples.emplace(key, sampleOf(m_recording, chain, nullptr, m_sampleBytes));
        return m_samples.at(key);
    }

    Trial trialOf(const std::shared_ptr<const Plan>& plan, const Chain& chain)
    {
        const bool isJoined =
            std::any_of(chain.begin(), chain.end(), [](const Via& via) { return via.carrier->givesStreams; });
        return isJoined ? tryPlan(sampleOf(m_recording, chain, plan, m_sampleBytes), *plan)
                        : tryPlan(sampleFor(chain), *plan);
    }

    /// The decoder has the last word on a new schema too.
    std::optional<Candidate> makeSchema()
    {
        std::optional<SchemaGuess> made =
            newSchema(m_recording, m_chain, sampleFor(m_chain), m_effort, m_options.translate);
        if (!made)
            return std::nullopt;
        const LoadedSchema loaded = parseSchema(made->text, "guess.xml");
        if (!loaded.layout)
            throw Error(loaded.diagnostics.front().message);
        const Trial trial = trialOf(compilePlan(loaded.layout), made->chain);
        return trial.soundPackets == 0 ? std::nullopt
                                       : std::optional(Candidate{std::move(*made), trial, depthOf(m_chain)});
    }

    std::optional<Candidate> tryKnown(const std::string& path)
    try {
        ReaderOptions readerOptions;
        readerOptions.unitFraming = unitsArePackets(m_chain);
        const LoadedSchema loaded = loadSchema(path, readerOptions);
        if (!loaded.layout)
            return std::nullopt;
        const std::shared_ptr<const Plan> plan = compilePlan(loaded.layout);
        std::vector<Chain> chains{m_chain};
        if (!m_options.via && !loaded.layout->schema->via.empty())
            chains = {m_recording.completed(ownChain(*loaded.layout->schema))};
        else if (!m_options.via && depthOf(m_chain) != 0)
            chains.push_back(recognise(m_recording, plan).chain);
        for (const Chain& chain : chains) {
            const Trial trial = trialOf(plan, chain);
            const double least = kLeastSavedBits + static_cast<double>(trial.soundPackets) / 2;
            // The checks that a schema passes count too, for a short recording.
            const double passed =
                trial.strictness * static_cast<double>(trial.soundPackets) * (trial.share > 0.99 ? 1 : 0);
            if (trial.share >= 0.5 && (trial.strictness >= 1 || !trial.leaps) &&
                trial.savedBits + (trial.savedBits > 0 ? passed : 0) >= least)
                return Candidate{{.path = path, .text = {}, .chain = chain, .evidence = {}},
                                 trial,
                                 lesser(depthOf(chain), depthOf(m_chain))};
        }
        return std::nullopt;
    } catch (const Error&) {
        // Its carriers do not fit.
        return std::nullopt;
    }

    static SchemaGuess finished(const Candidate& candidate)
    {
        SchemaGuess guess = candidate.guess;
        const Trial& trial = candidate.trial;
        guess.packets = trial.packets;
        guess.share = trial.share;
        guess.savedBits = greater(trial.savedBits, 0.0);
        guess.evidence.emplace_back(UNSPOOL_TEXT("Guess", "It decodes %1 packets of the sample, and %2% of the bytes "
                                                          "without a problem. Bits saved against chance: %3."),
                                    trial.packets, static_cast<u32>(100 * trial.share),
                                    static_cast<u64>(guess.savedBits));
        if (!guess.path.empty() && trial.strictness < 1)
            guess.evidence.emplace_back(
                UNSPOOL_TEXT("Guess", "It checks so little that it would take other bytes too."));
        return guess;
    }

    const Recording& m_recording;
    const GuessOptions& m_options;
    const Effort m_effort;
    Chain m_chain;
    std::optional<Chain> m_outerChain; ///< Without the carriers that are only proposed.
    u64 m_sampleBytes = kSampleBytes;
    std::map<std::string, Sample> m_samples;
};

} // namespace

Guesses guessSchema(const Recording& recording, const GuessOptions& options)
{
    return Guesser(recording, options).run();
}

std::string schemaTextOf(const SchemaGuess& guess)
{
    if (guess.path.empty())
        return guess.text;
    const LoadedSchema loaded = loadSchema(guess.path);
    ConvertedSchema converted{std::nullopt, loaded.diagnostics};
    if (loaded.layout) {
        const Schema& schema = *loaded.layout->schema;
        const bool needsVia = depthOf(guess.chain) != 0 && ownChain(schema) != guess.chain;
        // A plain copy keeps the comments.
        if (!canConvert(loaded) && !needsVia && schema.files.size() == 1)
            return readFurtherFile(guess.path);
        converted = convertToNative(loaded, needsVia ? std::optional(textOf(guess.chain)) : std::nullopt);
    }
    for (const Diagnostic& each : converted.diagnostics) {
        if (each.severity == Severity::Error)
            throw Error(Message(UNSPOOL_TEXT("Guess", "%1 fits, but cannot be copied: %2"), guess.path, each.message));
    }
    return converted.text.value_or("");
}

} // namespace unspool
