#include "decoder/query/Clock.h"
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
    static const QuerySource source(scope.index->plan, sample.stream,
                                    Clock::of(scope.index->plan, sample.stream, {"offset / 3", "GPS", "40"}));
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
        return engine.filter(scope, compileFilter(source, filter))->count();
    };
    attempt(size, [&] { engine.statistics(scope, compileTerm(source, text, size % 2 == 0)); });
    attempt(size, [&] {
        try {
            const TimeSetting setting{text, "J2000", size % 3 == 0 ? "0.5" : ""};
            engine.statistics(scope,
                              Clock::of(source.plan, source.stream, size == 0 ? TimeSetting{"0"} : setting)->ticks());
        } catch (const QueryError&) {
            throw;
        } catch (const Error& error) {
            if (error.message().empty())
                std::abort();
        }
    });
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
