#pragma once

// Evidence is counted in bits saved: what the sample's bytes cost by chance, less what they cost with a hypothesis,
// which pays for all that it has to be told. Chance saves n bits once in 2^n tries, so noise proves nothing.

#include "decoder/guess/Framing.h"
#include "decoder/guess/Sample.h"

#include <span>

namespace unspool::guess {

/// A search tries far fewer than 2^32 hypotheses. The rest is a margin for bytes that are not as chance models them.
constexpr double kLeastSavedBits = 80;
constexpr double kSureBits = 400;

/// Bits that it takes to say which of `count` things are the `chosen` ones.
double bitsToChoose(u32 chosen, u32 count);

/// Bits that it takes to list the lengths. Each costs by how often it came before, or else by their mean.
double bitsOfLengths(std::span<const Extent> packets);

/// Bits saved in the bytes from `from` to `to` around each anchor, 64 at most, by foretelling each from the same byte
/// of the packets before: it stays, or it takes the same step again. A rule's length field may also keep to a range.
double bitsSavedInColumns(const Sample& sample, std::span<const Extent> packets, i32 from, i32 to,
                          const Rule& rule = {});

/// The same around packets' starts, less the cost of each gap, and of the lengths unless a rule gives them.
double bitsSavedBy(const Sample& sample, std::span<const Extent> packets, const Rule& rule);

/// The packets' bytes, but the few longest count for little more than the next. Any bytes give a length, so a few long
/// leaps say nothing of what they pass over.
u64 bytesWithoutLeaps(std::vector<Extent> packets);

/// What framings are compared by. Some bits are enough to prove a boundary, and more of them prove it no better. So a
/// framing is not beaten by one that takes a whole cycle of its packets as one. Nor by one that cuts them into many
/// pieces, with a bit or two to show for each.
double meritOf(double savedBits, u64 packets);

Message withConfidence(const Message& finding, double savedBits);

/// Two capital digits for each byte.
std::string hexOf(u64 value, u32 bytes);

} // namespace unspool::guess
