#include "decoder/source/carriers/Tmats.h"

#include "decoder/base/HostDevice.h"

#include <algorithm>
#include <charconv>
#include <string>

namespace unspool {
namespace {

/// Far above the standard's 16,384, and as many as a packet has room for.
constexpr u32 kMostFrameBits = 4 * kMiB;

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && static_cast<u8>(text.front()) <= ' ')
        text.remove_prefix(1);
    while (!text.empty() && static_cast<u8>(text.back()) <= ' ')
        text.remove_suffix(1);
    return text;
}

class Attributes {
public:
    explicit Attributes(std::string_view text)
    {
        for (std::size_t end = 0; (end = text.find(';')) != std::string_view::npos; text.remove_prefix(end + 1)) {
            const std::size_t colon = text.substr(0, end).find(':');
            if (colon == std::string_view::npos)
                continue;
            std::string name(trimmed(text.substr(0, colon)));
            std::transform(name.begin(), name.end(), name.begin(),
                           [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
            m_values[std::move(name)] = trimmed(text.substr(colon + 1, end - colon - 1));
        }
    }

    std::string_view text(const std::string& name) const
    {
        const auto found = m_values.find(name);
        return found != m_values.end() ? found->second : std::string_view();
    }

    /// 0 if it is missing, or greater than any that is of use.
    u32 number(const std::string& name) const
    {
        const std::string_view digits = text(name);
        u32 value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return value <= kMostFrameBits ? value : 0;
    }

    /// Calls `visit` with the group (`R-1\`) and the rest of the name (`TK1-2`) of all whose names start so.
    template <class Visit>
    void forEach(const std::string& start, Visit visit) const
    {
        for (auto at = m_values.lower_bound(start); at != m_values.end() && at->first.starts_with(start); ++at) {
            const std::size_t split = at->first.find('\\') + 1;
            visit(at->first.substr(0, split), at->first.substr(split));
        }
    }

private:
    std::map<std::string, std::string_view> m_values;
};

MinorFrame minorFrameOf(const Attributes& attributes, const std::string& group)
{
    MinorFrame frame;
    frame.bits = attributes.number(group + "MF2");
    frame.syncBits = attributes.number(group + "MF4");
    // The sync pattern counts as one word, whatever its length.
    frame.words = greater(attributes.number(group + "MF1"), 1U) - 1;
    frame.commonWordBits = attributes.number(group + "F1");
    attributes.forEach(group + "MFW1-", [&](const std::string& /*group*/, const std::string& name) {
        const u32 word = attributes.number(group + name);
        if (const u32 bits = attributes.number(group + "MFW2" + name.substr(4)); word - 1 < frame.words && bits != 0)
            frame.otherWordBits[word] = bits;
    });

    const u64 commonWords = frame.words - frame.otherWordBits.size();
    u64 bits = frame.syncBits + commonWords * frame.commonWordBits;
    u64 unpackedBits = roundUp(frame.syncBits, 16) + commonWords * roundUp(frame.commonWordBits, 16);
    for (const auto& word : frame.otherWordBits) {
        bits += word.second;
        unpackedBits += roundUp(word.second, 16);
    }
    if (bits == frame.bits && frame.commonWordBits != 0)
        frame.unpackedBits = static_cast<u32>(unpackedBits);
    else if (frame.commonWordBits == 16 && frame.otherWordBits.empty() && frame.syncBits % 16 == 0)
        frame.unpackedBits = frame.bits; // No word is padded, so it does no harm that they were miscounted.
    return frame;
}

} // namespace

std::map<u32, std::shared_ptr<const MinorFrame>> minorFramesIn(std::string_view tmats)
{
    const Attributes attributes(tmats);
    std::map<std::string_view, std::shared_ptr<const MinorFrame>> byLink;
    attributes.forEach("P-", [&](const std::string& group, const std::string& name) {
        if (name == "DLN" && attributes.number(group + "MF2") != 0)
            byLink[attributes.text(group + name)] = std::make_shared<MinorFrame>(minorFrameOf(attributes, group));
    });
    // Older recorders name a data source, which a multiplex group leads on to its link.
    attributes.forEach("M-", [&](const std::string& group, const std::string& name) {
        const auto link = name == "ID" ? byLink.find(attributes.text(group + "BB\\DLN")) : byLink.end();
        if (link != byLink.end())
            byLink.emplace(attributes.text(group + name), link->second);
    });
    byLink.erase("");

    std::map<u32, std::shared_ptr<const MinorFrame>> byChannel;
    attributes.forEach("R-", [&](const std::string& group, const std::string& name) {
        if (!name.starts_with("TK1-"))
            return;
        for (const char* const linkName : {"CDLN", "PDLN", "DSI"}) {
            if (const auto link = byLink.find(attributes.text(group + linkName + name.substr(3))); link != byLink.end())
                byChannel.emplace(attributes.number(group + name), link->second);
        }
    });
    return byChannel;
}

} // namespace unspool
