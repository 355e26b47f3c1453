// Measures searches of bytes that are already in memory, on every backend, beside their targets.

#include "decoder/generate/Generator.h"
#include "decoder/platform/System.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/search/PatternSet.h"
#include "decoder/search/Search.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <random>

using namespace unspool;

namespace {

constexpr std::array kBackends{Backend::Cuda, Backend::Threads, Backend::Single};
constexpr u32 kTargetThreads = 16;
/// As many as the window lists.
constexpr u64 kListed = 100'000;
/// `single` searches only this much.
constexpr u64 kSlowBytes = 256 * kMiB;

struct Workload {
    const char* name;
    SearchRequest request;
    std::array<double, kBackends.size()> targets{}; ///< In GB/s; 0 for none.
};

struct Measure {
    double rate = 0; ///< The median, in GB/s.
    u64 matches = 0;
    std::vector<Match> listed;
};

std::shared_ptr<const Stream> generate(const char* schemaPath, u64 size)
{
    const LoadedSchema schema = loadSchema(schemaPath);
    if (!schema.layout)
        throw Error(schema.diagnostics.at(0).message);
    std::vector<u8> bytes;
    bytes.reserve(size);
    generateStream(*schema.layout, {.size = size},
                   [&](std::span<const u8> piece) { bytes.insert(bytes.end(), piece.begin(), piece.end()); });
    return Stream::fromBytes(bytes);
}

/// The first word and every hundredth are taken from the stream, so that they occur. The others are random.
SearchRequest wordsRequest(const Stream& stream, u32 count)
{
    std::mt19937_64 random(count);
    PatternList list;
    while (list.size() < count) {
        auto word = static_cast<u32>(random());
        if (list.size() % 100 == 0)
            word = peek32(stream.data() + (list.size() == 0 ? 0 : random() % stream.size()), 0, 32, false);
        char text[9];
        std::snprintf(text, sizeof text, "%08X", word);
        list.add(Notation::Hex, text);
    }
    return {.patterns = std::make_shared<PatternSet>(std::move(list)), .mostListed = kListed};
}

SearchRequest hexRequest(const char* hex, bool anyBit)
{
    PatternList list;
    list.add(Notation::Hex, hex);
    return {.patterns = std::make_shared<PatternSet>(std::move(list)), .anyBit = anyBit, .mostListed = kListed};
}

Measure measure(Decoder& decoder, const std::shared_ptr<const Stream>& stream, SearchRequest request, Backend backend)
{
    Measure measured;
    request.onMatches = [&](std::span<const Match> matches) {
        measured.listed.insert(measured.listed.end(), matches.begin(), matches.end());
    };
    std::vector<double> rates;
    for (double spent = 0; rates.empty() || (rates.size() < 7 && spent < 1);) {
        measured.listed.clear();
        const SearchResult result =
            search(decoder, stream, request, {.backend = backend, .threads = std::min(usableCores(), kTargetThreads)});
        measured.matches = result.matches;
        rates.push_back(static_cast<double>(result.bytesDone) / result.seconds / 1e9);
        spent += result.seconds;
    }
    std::sort(rates.begin(), rates.end());
    measured.rate = rates[rates.size() / 2];
    return measured;
}

/// Prints a row. False if the backends disagree.
bool printRow(Decoder& decoder, const std::shared_ptr<const Stream>& stream, Workload each)
{
    std::printf("| %s |", each.name);
    std::optional<Measure> first;
    u64 matches = 0;
    bool agree = true;
    for (std::size_t i = 0; i < kBackends.size(); ++i) {
        if (kBackends[i] == Backend::Cuda && !decoder.gpu().usable) {
            std::printf(" no GPU |");
            continue;
        }
        if (kBackends[i] == Backend::Single) {
            each.request.end = kSlowBytes;
            first = measure(decoder, stream, each.request, Backend::Threads);
        }
        const Measure measured = measure(decoder, stream, each.request, kBackends[i]);
        agree = agree && (!first || (first->matches == measured.matches && first->listed == measured.listed));
        matches = std::max(matches, measured.matches);
        first = measured;
        std::printf(" %.1f", measured.rate);
        if (const double target = each.targets[i]; target != 0)
            std::printf(" (%.0f: %s)", target, measured.rate >= target ? "met" : "MISSED");
        std::printf(" |");
    }
    std::printf(" %llu | %s |\n", static_cast<unsigned long long>(matches), agree ? "yes" : "NO");
    std::fflush(stdout);
    return agree;
}

} // namespace

int main(int argc, char** argv)
try {
    const u64 size = argc == 3 ? std::strtoull(argv[2], nullptr, 10) * kMiB : kGiB;
    if (argc < 2 || argc > 3 || size == 0) {
        std::fputs("Usage: SearchBenchmark resources/schemas/radar.xml [MEBIBYTES]\n"
                   "The stream is generated in memory, and needs twice its size for a moment.\n",
                   stderr);
        return 2;
    }
    const auto stream = generate(argv[1], size);
    const std::vector<Workload> workloads{{"One 4-byte pattern", wordsRequest(*stream, 1), {500, 40}},
                                          {"100,000 patterns", wordsRequest(*stream, 100'000), {100, 5}},
                                          {"1,000,000 patterns", wordsRequest(*stream, 1'000'000)},
                                          {"One 4-byte pattern at any bit", hexRequest("1ACFFC1D", true)},
                                          {"The byte 00", hexRequest("00", false)}};
    Decoder decoder;
    if (decoder.gpu().usable)
        search(decoder, stream, workloads.front().request, {Backend::Cuda});
    std::printf("%.2f GB; %u threads of %s; %s. The CPU's targets are for %u threads.\n"
                "Each search counts all matches and lists the first %llu. GB/s (target: verdict):\n\n"
                "| Search | cuda | threads | single | Matches | Equal |\n|---|---|---|---|---|---|\n",
                static_cast<double>(stream->size()) / 1e9, std::min(usableCores(), kTargetThreads),
                processorName().c_str(), decoder.gpu().usable ? decoder.gpu().name.c_str() : "no GPU", kTargetThreads,
                static_cast<unsigned long long>(kListed));
    bool agree = true;
    for (const Workload& each : workloads)
        agree = printRow(decoder, stream, each) && agree;
    return agree ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
