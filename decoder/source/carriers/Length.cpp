#include "decoder/source/Carrier.h"
#include "decoder/source/carriers/FrameLosses.h"

namespace unspool {
namespace {

/// Nothing but the lengths shows where a unit starts, so once they are lost the rest of the stream is.
class Length final : public Unwrapper {
public:
    Length(u64 bytes, bool isLittleEndian) : m_bytes(bytes), m_isLittleEndian(isLittleEndian) {}

    u64 take(const Input& in, UnitWriter& out) override
    {
        u64 at = in.begin;
        if (in.afterLoss && !in.isUnit)
            giveUp(kMissingStart, at);
        while (m_failure == nullptr && in.end - at >= m_bytes) {
            u64 length = 0;
            for (u64 i = 0; i < m_bytes; ++i)
                length = length << 8 | in.data[at + (m_isLittleEndian ? m_bytes - 1 - i : i)];
            if (length > kLongestUnit - m_bytes) {
                giveUp(kOverlongUnit, at);
                break;
            }
            if (length > in.end - at - m_bytes)
                break;
            if (length != 0)
                out.unit({at + m_bytes, length});
            at += m_bytes + length;
        }
        if (!in.ends)
            return m_failure != nullptr ? in.end : at;
        if (const u64 from = m_failure != nullptr ? m_failedAt : at; from < in.end)
            out.lose(m_failure != nullptr ? *m_failure : kCutFrame, {from, in.end - from});
        m_failure = nullptr;
        return in.end;
    }

private:
    void giveUp(const LossCause& cause, u64 at)
    {
        m_failure = &cause;
        m_failedAt = at;
    }

    u64 m_bytes;
    bool m_isLittleEndian;
    const LossCause* m_failure = nullptr;
    u64 m_failedAt = 0;
};

constexpr CarrierKey kKeys[] = {
    {.name = "bytes",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "The bytes of the length, if not 4"),
     .least = 1,
     .most = 8},
    {.name = "endian",
     .kind = CarrierKey::Kind::Word,
     .help = UNSPOOL_TEXT("Carrier", "The byte order of the length"),
     .words = "big|little"},
};

} // namespace

extern const Carrier kLengthCarrier{
    .name = "length",
    .title = UNSPOOL_TEXT("Carrier", "Units that each follow their length"),
    .keys = kKeys,
    .start = [](const Via& via) -> std::unique_ptr<Unwrapper> {
        return std::make_unique<Length>(via.number("bytes", 4), via.word("endian") == "little");
    },
};

} // namespace unspool
