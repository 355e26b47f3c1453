#include "decoder/source/Carrier.h"
#include "decoder/source/carriers/FrameLosses.h"

#include <charconv>

namespace unspool {
namespace {

class Split final : public Unwrapper {
public:
    Split(std::string word, bool isLast, u64 least)
        : m_word(std::move(word)), m_isLast(isLast), m_least(greater<u64>(least, m_word.size()))
    {
    }

    u64 take(const Input& in, UnitWriter& out) override
    {
        if (in.afterLoss || in.isUnit)
            restart(in.isUnit);
        const std::string_view bytes(reinterpret_cast<const char*>(in.data), in.end);
        const u64 tail = m_isLast ? m_word.size() : 0;
        u64 at = in.begin;
        while (at < in.end) {
            const u64 from = greater(m_searchedTo, at + (m_isInStep ? m_least - tail : 0));
            const u64 found = bytes.find(m_word, from);
            const bool isFound = found != std::string_view::npos;
            // A word may have begun in the last bytes.
            const u64 sure = greater(at, in.end - lesser(in.end, m_word.size() - 1));
            const u64 end = isFound ? found + tail : in.ends ? in.end : sure;
            if (m_isInStep && end - at > kLongestUnit) {
                m_isInStep = false;
                m_cause = &kOverlongUnit;
            }
            if (m_isInStep && !isFound && !in.ends) {
                m_searchedTo = sure;
                return at;
            }
            if (!m_isInStep && end > at)
                out.passOver(*m_cause, {at, end - at});
            else if (m_isInStep && (isFound || (!m_isLast && end - at >= m_least)))
                out.unit({at, end - at});
            else if (m_isInStep)
                out.lose(kCutFrame, {at, end - at});
            at = end;
            if (!isFound)
                break;
            m_isInStep = true;
        }
        if (in.ends)
            restart(true);
        return at;
    }

private:
    void restart(bool isAtStart)
    {
        m_isInStep = m_isLast && isAtStart;
        m_cause = &kNoFrame;
        m_searchedTo = 0;
    }

    std::string m_word;
    bool m_isLast;
    u64 m_least;
    bool m_isInStep = m_isLast; ///< A unit starts at the next byte.
    const LossCause* m_cause = &kNoFrame;
    u64 m_searchedTo = 0;
};

std::unique_ptr<Unwrapper> start(const Via& via)
{
    const std::string digits = via.texts("word").front();
    if (digits.size() % 2 != 0)
        throw Error(Message(UNSPOOL_TEXT("Carrier", "The word to split at needs two hex digits for each byte.")));
    std::string word;
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        u8 byte = 0;
        std::from_chars(&digits[i], &digits[i] + 2, byte, 16);
        word += static_cast<char>(byte);
    }
    return std::make_unique<Split>(word, via.has("last"), via.number("least"));
}

constexpr CarrierKey kKeys[] = {
    {.name = "word",
     .kind = CarrierKey::Kind::Hex,
     .help = UNSPOOL_TEXT("Carrier", "The sync word, in hex"),
     .required = true},
    {.name = "last",
     .kind = CarrierKey::Kind::Flag,
     .help = UNSPOOL_TEXT("Carrier", "The word ends each unit, instead of starting it")},
    {.name = "least",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "The bytes of the shortest unit; a word that comes sooner is data"),
     .most = kMiB},
};

} // namespace

extern const Carrier kSplitCarrier{
    .name = "split",
    .title = UNSPOOL_TEXT("Carrier", "Units that run from one sync word to the next"),
    .keys = kKeys,
    .start = start,
    .joinsInput = true,
};

} // namespace unspool
