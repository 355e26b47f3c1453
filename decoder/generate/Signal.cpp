#include "decoder/generate/Signal.h"

#include "decoder/base/Suggestion.h"
#include "decoder/generate/PacketBits.h"
#include "decoder/generate/Random.h"

#include <algorithm>

namespace unspool::generate {
namespace {

/// Wider elements swing no further, so that scaled values stay plausible.
constexpr i64 kWidestSwing = 6000;

bool mentions(std::string_view name, std::initializer_list<std::string_view> words)
{
    return std::any_of(words.begin(), words.end(),
                       [&](auto word) { return name.find(word) != std::string_view::npos; });
}

NumberType plainTypeOf(NumberType type)
{
    if (!isCoded(type))
        return type;
    return isReal(type) ? NumberType::Float : isSigned(type) ? NumberType::Signed : NumberType::Unsigned;
}

} // namespace

Signal::Signal(const Member& member, std::shared_ptr<const Labels> labels, const std::optional<ClockPart>& clock,
               u64 seed)
    : m_type(plainTypeOf(member.format.type)), m_labels(std::move(labels))
{
    // Elements of one name follow one course, whichever structure they are in.
    m_seed = Random::mix(seed);
    for (const char c : member.name)
        m_seed = (m_seed ^ static_cast<u8>(c)) * 0x100000001B3;
    m_seed = Random::mix(m_seed);
    m_step = (u64{1} << 32) / (u64{400} << m_seed % 9);

    const std::string name = lowerCase(member.name);
    const bool isNarrow = member.bits && member.bits->expression.isConstant() && member.bits->expression.value <= 5 &&
                          !isCoded(member.format.type);
    if (clock) {
        m_shape = Shape::Clock;
        m_clock = std::make_shared<const ClockPart>(*clock);
    } else if (isReal(m_type)) {
        m_shape = Shape::Wave;
    } else if (m_labels != nullptr && !m_labels->items().empty()) {
        m_shape = Shape::Label;
    } else if (member.isArray() || m_type == NumberType::Bool) {
        m_shape = m_type == NumberType::Bool ? Shape::Steps : Shape::Wave;
    } else if (mentions(name, {"micro", "usec", "nano", "nsec", "milli", "msec"})) {
        m_shape = Shape::Fraction;
        m_step = mentions(name, {"micro", "usec"}) ? 1000 : mentions(name, {"nano", "nsec"}) ? 1'000'000 : 1;
    } else if (mentions(name, {"second", "_sec"}) && !mentions(name, {"secondary", "section"})) {
        m_shape = Shape::Seconds;
    } else if (mentions(name, {"count", "seq", "tick", "time", "index", "number"})) {
        m_shape = Shape::Counter;
    } else if (isNarrow || member.encoding != Encoding::Dec) {
        m_shape = Shape::Steps;
    } else if (mentions(name, {"azimuth", "angle", "heading"})) {
        m_shape = Shape::Sweep;
    }
}

u64 Signal::bitsAt(u64 packet, u64 item, u32 bits) const
{
    if (isReal(m_type))
        return bitsOfReal(m_type, static_cast<double>(waveAt(packet, item)) / static_cast<double>(256 << m_seed % 8),
                          bits);
    const i64 raw = rawAt(packet, item, bits);
    if (m_type == NumberType::Unsigned || m_type == NumberType::Signed)
        return static_cast<u64>(raw);
    const ValueRange domain = domainOf(m_type, bits);
    const bool fits = raw >= domain.first && raw <= domain.last;
    const u64 wrapped = static_cast<u64>(raw) % (static_cast<u64>(domain.last) + 1);
    return bitsOfRaw(m_type, fits ? raw : static_cast<i64>(wrapped), bits).value_or(0);
}

i64 Signal::rawAt(u64 packet, u64 item, u32 bits) const
{
    switch (m_shape) {
    case Shape::Clock:
        return m_clock->rawAt(packet);
    case Shape::Counter:
        return static_cast<i64>(packet);
    case Shape::Seconds:
        return static_cast<i64>((bits >= 31 ? kFirstSecond : 0) + packet / kPacketsPerSecond);
    case Shape::Fraction:
        return static_cast<i64>(packet % kPacketsPerSecond * m_step);
    case Shape::Label:
        return m_labels->items()[heldAt(packet, item) % m_labels->items().size()].values.first;
    case Shape::Steps:
        return static_cast<i64>(heldAt(packet, item));
    case Shape::Sweep:
        return static_cast<i64>((packet * m_step << 32) >> (64 - bits));
    default:
        const i64 swing = std::min(static_cast<i64>(lowMask(bits) >> 1), kWidestSwing);
        const i64 scaled = waveAt(packet, item) * (swing + 1) >> 15;
        return isSigned(m_type) ? scaled : scaled + swing + 1;
    }
}

i64 Signal::waveAt(u64 packet, u64 item) const
{
    // Two parabolas are close enough to a sine, and need no floating point.
    const i64 phase = signExtend(((m_seed >> 8) + packet * m_step + item * 0x0C000000) >> 16, 16);
    const i64 sine = phase * (32768 - std::abs(phase)) >> 13;
    return sine * 7 / 8 + signExtend(Random::mix(m_seed + packet + (item << 40)), 11);
}

u64 Signal::heldAt(u64 packet, u64 item) const
{
    return Random::mix(m_seed + (packet >> (3 + m_seed % 8)) + (item << 40));
}

} // namespace unspool::generate
