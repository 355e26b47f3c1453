#include "decoder/query/QueryEngine.h"
#include "tests/decoder/query/Samples.h"

#include <cstdlib>

using namespace unspool;

/// Any text compiles, or gives an error with a place inside it. A filter and its negation share the packets out.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size)
{
    constexpr u64 kPackets = 8;
    static const oracle::Sample sample = oracle::edgeSample(kPackets, 1);
    static Decoder decoder;
    static const QueryScope scope{
        decoder.decode(compilePlan(sample.layout), sample.stream, {Backend::Single}).index, nullptr, {Backend::Single}};
    const std::string text(reinterpret_cast<const char*>(data), size);
    const auto attempt = [](std::size_t textSize, const auto& ask) {
        try {
            ask();
        } catch (const QueryError& error) {
            if (error.begin() > error.end() || error.end() > textSize || error.message().empty())
                std::abort();
        }
    };
    QueryEngine engine(decoder);
    const auto count = [&](const std::string& filter) {
        return engine.filter(scope, compileFilter(scope.index->plan, filter))->count();
    };
    attempt(size, [&] { engine.statistics(scope, compileTerm(scope.index->plan, text, size % 2 == 0)); });
    attempt(size, [&] {
        const u64 matching = count(text);
        const std::string opposite = "not (" + text + ')';
        attempt(opposite.size(), [&] {
            if (matching + count(opposite) != scope.index->packets)
                std::abort();
        });
    });
    return 0;
}
