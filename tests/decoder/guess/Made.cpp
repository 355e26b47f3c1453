#include "tests/decoder/guess/Made.h"

#include "decoder/index/HostFramer.h"
#include "decoder/plan/Compile.h"
#include "decoder/plan/Plan.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/source/Recognition.h"

#include <algorithm>

namespace unspool {
namespace {

std::vector<std::shared_ptr<const Stream>> partsOf(const QByteArray& bytes)
{
    return {Stream::fromBytes({reinterpret_cast<const u8*>(bytes.data()), static_cast<std::size_t>(bytes.size())})};
}

} // namespace

void Made::add(const QByteArray& packet)
{
    starts += static_cast<u64>(bytes.size());
    bytes += packet;
}

QByteArray Made::noise(qsizetype size)
{
    QByteArray noise(size, 0);
    std::generate(noise.begin(), noise.end(), [&] { return static_cast<char>(m_random()); });
    return noise;
}

int Made::between(int least, int most)
{
    return least + static_cast<int>(m_random() % static_cast<u32>(most - least + 1));
}

Guesses Made::guess(const GuessOptions& options) const
{
    return guessSchema(Recording(partsOf(bytes)), options);
}

QString Made::schema() const
{
    const Guesses guesses = guess();
    return guesses.ranked.empty() ? QString() : QString::fromStdString(guesses.ranked.front().text);
}

QList<u64> Made::startsBy(const QString& schema) const
{
    const LoadedSchema loaded = parseSchema(schema.toStdString(), "guess.xml");
    if (!loaded.diagnostics.empty())
        throw Error(loaded.diagnostics.front().message);
    const std::shared_ptr<const Plan> plan = compilePlan(loaded.layout);
    Recording recording(partsOf(bytes));
    const std::shared_ptr<const Stream> stream = openRecording(recording, std::nullopt, plan).stream;
    const StreamView view = viewOf(*stream);
    std::vector<i64> preamble(plan->preamble.registers);
    const Tables tables = plan->hostTables(preamble);
    FramingState state(0, true);
    if (loaded.layout->preamble != kNone) {
        NullSink sink;
        i64 work = 0;
        state = {Walk<NullSink>(tables, {preamble.data()}, view.data, view.roomAt(0), sink, work)
                     .run(plan->preamble, 0)
                     .length,
                 true};
    }
    QList<u64> found;
    for (HostFramer framer(tables, view); state.offset() < view.size;) {
        state = framer.run(state, view.size, [&](u64 offset, u32) {
            found += stream->fileOffsetOf(offset);
            return true;
        });
    }
    return found;
}

QByteArray little(u64 value, int bytes)
{
    QByteArray result;
    for (int i = 0; i < bytes; ++i)
        result += static_cast<char>(value >> 8 * i);
    return result;
}

QByteArray big(u64 value, int bytes)
{
    QByteArray result = little(value, bytes);
    std::reverse(result.begin(), result.end());
    return result;
}

u64 plainCrc(const QByteArray& bytes, int width, u64 polynomial, u64 initial)
{
    u64 crc = initial;
    for (const char byte : bytes) {
        for (int bit = 7; bit >= 0; --bit)
            crc = crc << 1 ^ (((crc >> (width - 1) ^ static_cast<u64>(byte >> bit)) & 1) != 0 ? polynomial : 0);
    }
    return crc & ((u64{1} << width) - 1);
}

} // namespace unspool
