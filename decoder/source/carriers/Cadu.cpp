// Channel access data units, after CCSDS 131.0-B: a marker, and then a frame and its parity, both randomized.

#include "decoder/platform/Stream.h"
#include "decoder/source/carriers/FrameLosses.h"
#include "decoder/source/carriers/ReedSolomon.h"
#include "decoder/source/carriers/SyncWord.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

namespace unspool {
namespace {

constexpr LossCause kUncorrectable{"uncorrectable",
                                   UNSPOOL_TEXT("Carrier", "the frame has more errors than Reed-Solomon corrects")};

constexpr const char* kMarker = "1ACFFC1D";
constexpr u64 kLongestFrame = 64 * kKiB;
constexpr u32 kDeepestInterleave = 8;

/// The sequence of x^8 + x^7 + x^5 + x^3 + 1 from all ones. It repeats after 255 bytes; here it does so 8 times.
constexpr auto kRandomizer = [] {
    std::array<u8, 8 * 255> sequence = {};
    u32 next = 0xFF;
    for (u8& byte : sequence) {
        byte = static_cast<u8>(next);
        for (int bit = 0; bit < 8; ++bit)
            next = (next << 1 | ((next ^ next >> 2 ^ next >> 4 ^ next >> 7) & 1)) & 0xFF;
    }
    return sequence;
}();

void derandomize(std::span<u8> bytes)
{
    u64 i = 0;
    for (; i + 8 <= bytes.size(); i += 8) {
        u64 word = 0;
        u64 mask = 0;
        std::memcpy(&word, &bytes[i], 8);
        std::memcpy(&mask, &kRandomizer[i % kRandomizer.size()], 8);
        word ^= mask;
        std::memcpy(&bytes[i], &word, 8);
    }
    for (; i < bytes.size(); ++i)
        bytes[i] ^= kRandomizer[i % kRandomizer.size()];
}

struct Coding {
    u64 length = 0;
    bool isRandomized = false;
    Codeblock code; ///< With an interleave of 0 if there is none.

    u64 blockLength() const { return length + u64{code.interleave} * Codeblock::kParity; }
};

class Cadu final : public SyncFinder {
public:
    Cadu(const SyncWord& marker, const Coding& coding)
        : SyncFinder(marker, marker.bits() + 8 * coding.blockLength()), m_coding(coding)
    {
    }

    std::unique_ptr<Unwrapper> scout(Input& in) const override
    {
        auto scout = std::make_unique<Cadu>(*this);
        return scout->startInside(in) ? std::move(scout) : nullptr;
    }

private:
    void takeMarked(const Frame& frame, UnitWriter& out) override
    {
        const u64 at = frame.at + word().bits();
        const ByteRange place{at / 8, m_coding.length};
        const bool inverts = word().isInverted(frame.data, frame.at);
        const bool isAsSent = at % 8 == 0 && !inverts && !m_coding.isRandomized;
        const auto restore = [&](std::span<u8> bytes) {
            copyBits(frame.data, at, inverts, bytes);
            if (m_coding.isRandomized)
                derandomize(bytes);
        };
        if (m_coding.code.interleave == 0) {
            if (isAsSent)
                out.add(place);
            else
                restore({out.addMade(place.length, place), place.length});
            out.endUnit();
            return;
        }

        std::array<u8, kDeepestInterleave * 255> block;
        restore({block.data(), m_coding.blockLength()});
        const u8 firstByte = block[0];
        const std::optional<u32> changed = m_coding.code.correct(block.data());
        const ByteRange whole{frame.at / 8, frame.length / 8};
        // The code is cyclic, so a block that extra bytes near its start have pushed along corrects to a wrong one.
        if (!changed || (!frame.isFollowed && block[0] != firstByte)) {
            out.lose(kUncorrectable, whole);
            return;
        }
        if (*changed != 0)
            out.lose(kCorrectedFrame, whole);
        if (isAsSent && *changed == 0)
            out.add(place);
        else
            std::memcpy(out.addMade(place.length, place), block.data(), place.length);
        out.endUnit();
    }

    Coding m_coding;
};

std::unique_ptr<Unwrapper> start(const Via& via)
{
    Coding coding{via.number("length"), via.has("randomized"), {}};
    if (const auto interleave = static_cast<u32>(via.number("rs")); interleave != 0) {
        if (coding.length % interleave != 0 || coding.length / interleave > Codeblock::kMostData)
            throw Error(
                Message(UNSPOOL_TEXT("Carrier", "With rs=%1, \"length\" must be a multiple of %1 and at most %2. "
                                                "It counts neither the marker nor the parity."),
                        interleave, interleave * Codeblock::kMostData));
        coding.code = {interleave, static_cast<u32>(coding.length / interleave), via.word("basis") == "dual"};
    }
    const std::string marker = via.has("word") ? via.texts("word").front() : kMarker;
    // The marker has no parity. Where the frame has, that shows whether a damaged marker was one.
    const u64 usualErrors = coding.code.interleave != 0 ? marker.size() / 2 : 0;
    return std::make_unique<Cadu>(SyncWord(marker, static_cast<u32>(via.number("errors", usualErrors))), coding);
}

using Blocks = std::vector<std::vector<u8>>;

/// Some of what lies between markers, at their commonest distance.
Blocks sampleBlocks(const Stream& head)
{
    constexpr std::size_t kMostMarkers = 64;
    constexpr std::size_t kMostBlocks = 12;
    const SyncWord marker(kMarker, 0);
    const u64 end = 8 * (head.size() - lesser<u64>(head.size(), 3));
    std::map<u64, std::vector<u64>> startsByDistance;
    std::size_t distances = 0;
    for (u64 at = marker.find(head.data(), 0, end); at < end && distances < kMostMarkers; ++distances) {
        const u64 next = marker.find(head.data(), at + marker.bits(), end);
        if (next == end)
            break;
        startsByDistance[next - at].push_back(at);
        at = next;
    }

    Blocks blocks;
    for (const auto& [distance, starts] : startsByDistance) {
        const u64 length = (distance - marker.bits()) / 8;
        if (2 * starts.size() <= distances || distance % 8 != 0 || length < 8 || length > kLongestFrame)
            continue;
        for (std::size_t i = 0; i < starts.size(); i += divideUp(starts.size(), kMostBlocks)) {
            copyBits(head.data(), starts[i] + marker.bits(), marker.isInverted(head.data(), starts[i]),
                     blocks.emplace_back(length));
        }
    }
    return blocks;
}

/// Data has more zeros than noise has. Failing that, a transfer frame starts with a 0 bit, and the randomizer with a 1.
bool looksRandomized(const Blocks& asFound, const Blocks& derandomized)
{
    const auto zerosIn = [](const Blocks& blocks) {
        std::ptrdiff_t zeros = 8;
        for (const auto& block : blocks)
            zeros += std::count(block.begin(), block.end(), 0);
        return zeros;
    };
    const auto before = zerosIn(asFound);
    const auto after = zerosIn(derandomized);
    if (greater(before, after) > 3 * lesser(before, after))
        return after > before;
    return 2 * std::count_if(asFound.begin(), asFound.end(), [](const auto& block) { return block[0] >= 0x80; }) >
           std::ssize(asFound);
}

std::optional<std::string> propose(const Stream& head)
{
    const Blocks asFound = sampleBlocks(head);
    if (asFound.empty())
        return std::nullopt;
    Blocks derandomized = asFound;
    for (auto& block : derandomized)
        derandomize(block);

    // The randomizer is itself a code word at most depths, so the parity often holds both ways. The first to fit wins.
    const auto length = static_cast<u32>(asFound.front().size());
    const bool likelier = looksRandomized(asFound, derandomized);
    Coding best{length, likelier, {}};
    std::ptrdiff_t mostCorrect = 0;
    for (u32 interleave = divideUp(length, 255); interleave <= kDeepestInterleave; ++interleave) {
        if (length % interleave != 0 || length / interleave <= Codeblock::kParity)
            continue;
        for (const bool isRandomized : {likelier, !likelier}) {
            for (const bool isDualBasis : {true, false}) {
                const Codeblock code{interleave, length / interleave - Codeblock::kParity, isDualBasis};
                Blocks blocks = isRandomized ? derandomized : asFound;
                const auto correct = std::count_if(blocks.begin(), blocks.end(),
                                                   [&](auto& block) { return code.correct(block.data()).has_value(); });
                if (correct > mostCorrect) {
                    mostCorrect = correct;
                    best = {u64{interleave} * code.dataSymbols, isRandomized, code};
                }
            }
        }
    }
    return "length=" + std::to_string(best.length) + (best.isRandomized ? ",randomized" : "") +
           (best.code.interleave != 0 ? ",rs=" + std::to_string(best.code.interleave) : "") +
           (best.code.isDualBasis ? "" : ",basis=conventional");
}

constexpr CarrierKey kKeys[] = {
    {.name = "length",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "The bytes of the frame inside, without marker and parity"),
     .least = 1,
     .most = kLongestFrame,
     .required = true},
    {.name = "randomized",
     .kind = CarrierKey::Kind::Flag,
     .help = UNSPOOL_TEXT("Carrier", "The CCSDS randomizer was applied")},
    {.name = "rs",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "The interleave of Reed-Solomon (255,223), or 0 for none"),
     .most = kDeepestInterleave},
    {.name = "basis",
     .kind = CarrierKey::Kind::Word,
     .help = UNSPOOL_TEXT("Carrier", "The basis of the Reed-Solomon symbols"),
     .words = "dual|conventional"},
    {.name = "word", .kind = CarrierKey::Kind::Hex, .help = UNSPOOL_TEXT("Carrier", "The marker, if not 1ACFFC1D")},
    {.name = "errors",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "How many bits of the sync word may be wrong"),
     .most = 16},
};

} // namespace

extern const Carrier kCaduCarrier{
    .name = "cadu",
    .title = UNSPOOL_TEXT("Carrier", "CCSDS transfer frames in CADUs"),
    .keys = kKeys,
    .start = start,
    .propose = propose,
    .joinsInput = true,
};

} // namespace unspool
