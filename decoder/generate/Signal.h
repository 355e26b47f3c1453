#pragma once

#include "decoder/generate/ClockParts.h"
#include "decoder/values/Labels.h"

namespace unspool::generate {

/// A lifelike course for an element's values, guessed from its name, type and width. A value depends only on its
/// packet's number, so packets can be made in any order.
class Signal {
public:
    Signal() = default;
    Signal(const Member& member, std::shared_ptr<const Labels> labels, const std::optional<ClockPart>& clock, u64 seed);

    /// The assembled bits of an array's item, or with `item` 0 of a single number.
    u64 bitsAt(u64 packet, u64 item, u32 bits) const;

private:
    enum class Shape : u8 { Clock, Counter, Seconds, Fraction, Label, Steps, Sweep, Wave };

    i64 rawAt(u64 packet, u64 item, u32 bits) const;
    /// From -32768 to 32767, noise included.
    i64 waveAt(u64 packet, u64 item) const;
    u64 heldAt(u64 packet, u64 item) const;

    Shape m_shape = Shape::Wave;
    NumberType m_type = NumberType::Unsigned;
    std::shared_ptr<const Labels> m_labels;
    std::shared_ptr<const ClockPart> m_clock;
    u64 m_seed = 0;
    u64 m_step = 0; ///< For each packet: of a wave's phase, a turn being 2^32, or of a fraction of a second.
};

} // namespace unspool::generate
