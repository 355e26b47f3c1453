#include "decoder/guess/NewSchema.h"

#include "decoder/base/Plural.h"
#include "decoder/guess/BitSync.h"
#include "decoder/guess/Evidence.h"
#include "decoder/guess/SchemaText.h"
#include "decoder/guess/Search.h"
#include "decoder/platform/Provenance.h"
#include "decoder/source/Carrier.h"

#include <algorithm>

namespace unspool::guess {
namespace {

bool hasCarriers(const Chain& chain)
{
    return !chain.empty() && chain.back().carrier->start != nullptr;
}

std::shared_ptr<const Stream> largestChannel(const Stream& stream)
{
    const UnitList units = stream.units();
    std::map<u32, std::vector<u8>> channels;
    for (u64 unit = 0; unit < units.count; ++unit) {
        std::vector<u8>& bytes = channels[units.marks[unit].channel()];
        bytes.insert(bytes.end(), stream.data() + units.beginOf(unit), stream.data() + units.marks[unit].end());
    }
    const auto largest = std::max_element(channels.begin(), channels.end(), [](const auto& a, const auto& b) {
        return a.second.size() < b.second.size();
    });
    return Stream::fromBytes(largest == channels.end() ? std::span<const u8>() : largest->second);
}

std::optional<Framing> unitsOf(const Sample& sample)
{
    const UnitList units = sample.stream().units();
    Framing framing{Rule{Rule::Type::Unit}};
    std::vector<u32> lengths;
    for (u64 unit = 0; unit < units.count && units.marks[unit].end() <= sample.size(); ++unit) {
        const auto begin = static_cast<u32>(units.beginOf(unit));
        if (units.marks[unit].kind() != UnitKind::Empty) {
            framing.packets.push_back({begin, static_cast<u32>(units.marks[unit].end()) - begin});
            lengths.push_back(framing.packets.back().length);
        }
    }
    if (lengths.empty())
        return std::nullopt;
    std::sort(lengths.begin(), lengths.end());
    framing.shortest = lengths[lengths.size() / 500];
    framing.longest = lengths.back();
    framing.savedBits = bitsSavedBy(sample, framing.packets, framing.rule);
    return framing;
}

/// Whether a framing keeps to the units, and says more than they do.
bool refines(const Framing& framing, const Framing& units)
{
    const auto isEarlier = [](Extent a, Extent b) { return a.offset < b.offset; };
    const auto kept = std::count_if(units.packets.begin(), units.packets.end(), [&](Extent unit) {
        return std::binary_search(framing.packets.begin(), framing.packets.end(), unit, isEarlier);
    });
    const bool isFiner = 20 * framing.packets.size() > 21 * units.packets.size();
    return framing.rule.type != Rule::Type::Split && 100 * kept >= 98 * std::ssize(units.packets) &&
           100 * bytesIn(framing.packets) >= 98 * bytesIn(units.packets) &&
           (isFiner || (framing.rule.type == Rule::Type::Length && framing.shortest != framing.longest));
}

/// With a sync word and a checksum to find packets by, other marks can only lose some. Whether there were any.
bool keepOnlySync(std::vector<Mark>& marks)
{
    i32 bytes = 0;
    for (const Mark& mark : marks)
        bytes += mark.offset == bytes && mark.mask == 0xFF && mark.value != 0 ? 1 : 0;
    return bytes != 0 && std::erase_if(marks, [&](const Mark& mark) { return mark.offset >= bytes; }) != 0;
}

Via splitFor(const Framing& framing)
{
    std::string keys = "split:word=";
    for (const char byte : framing.rule.word)
        keys += hexOf(static_cast<u8>(byte), 1);
    if (framing.rule.wordIsLast)
        keys += ",last";
    // A long word is too rare to need it, and other packets may be shorter than those seen.
    if (framing.rule.word.size() < 3 && !framing.rule.wordIsLast)
        keys += ",least=" + std::to_string(framing.shortest);
    return parseChain(keys).front();
}

} // namespace

Sample sampleOf(const Recording& recording, const Chain& chain, const std::shared_ptr<const Plan>& plan, u64 bytes)
{
    if (chain.empty() && recording.parts().size() == 1)
        return {recording.parts().front(), bytes, true};
    // Some more, so that the sample's last packet is whole.
    const u64 wanted = bytes + bytes / 4;
    const std::shared_ptr<const Stream> head = recording.head(chain, plan, wanted);
    if (!plan && head->provenance() != nullptr && head->provenance()->isJoined)
        return {largestChannel(*head), bytes, false};
    return {head, bytes, !hasCarriers(chain) && head->size() < wanted};
}

std::optional<SchemaGuess> newSchema(const Recording& recording, const Chain& chain, const Sample& sample,
                                     const Effort& effort, const Message::Translator& translate)
{
    SchemaGuess guess;
    guess.chain = chain;
    for (const Via& via : chain) {
        guess.evidence.emplace_back(UNSPOOL_TEXT("Guess", "The recording holds: %1 (%2)."), Message(via.carrier->title),
                                    via.text());
    }
    std::optional<Framing> framing = findFraming(sample, effort);
    const std::optional<Framing> units = unitsOf(sample);
    if (units && !(framing && refines(*framing, *units)))
        framing = units;

    std::optional<Sample> frames;
    if (const std::optional<BitSync> sync = units ? std::nullopt : findBitSync(sample, framing)) {
        guess.chain.push_back(
            parseChain("sync:word=" + sync->word + ",bits=" + std::to_string(sync->frameBits)).front());
        const Message finding(
            UNSPOOL_TEXT("Guess", "The word %1 starts %2 frames of %3, which do not keep to whole bytes."),
            "0x" + sync->word, sync->frames, countOfBits(sync->frameBits));
        guess.evidence.push_back(withConfidence(finding, sync->savedBits));
        framing = unitsOf(frames.emplace(sampleOf(recording, guess.chain, nullptr, sample.size())));
    }
    if (!framing || effort.stop.stop_requested())
        return std::nullopt;
    if (framing->rule.type == Rule::Type::Split)
        guess.chain.push_back(splitFor(*framing));
    framing->isCarried = hasCarriers(guess.chain);
    Anatomy anatomy = dissect(frames ? *frames : sample, *framing, effort);
    if (anatomy.checksum && anatomy.checksum->field.bytes > 1 && keepOnlySync(framing->marks))
        anatomy = dissect(frames ? *frames : sample, *framing, effort);
    if (effort.stop.stop_requested())
        return std::nullopt;
    writeSchema(*framing, anatomy, translate, guess);
    return guess;
}

} // namespace unspool::guess
