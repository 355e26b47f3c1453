#include "decoder/source/carriers/CanFrame.h"

#include <cstdio>

namespace unspool {
namespace {

constexpr std::array kLogs{&kSocketCanLog, &kBlfLog, &kCanTextLog};

constexpr CarrierKey kKeys[] = {
    {.name = "bus",
     .kind = CarrierKey::Kind::Text,
     .help = UNSPOOL_TEXT("Carrier", "Only this bus, by its name or number in the log"),
     .repeatable = true},
    {.name = "id",
     .kind = CarrierKey::Kind::Hex,
     .help = UNSPOOL_TEXT("Carrier", "Only this identifier, in hex"),
     .most = CanFrame::kLargestId,
     .repeatable = true},
};

/// Hands a log to the reader of its form.
class Can final : public Unwrapper {
public:
    explicit Can(const Via& via) : m_filter(via) {}

    u64 take(const Input& in, UnitWriter& out) override
    {
        if (in.isUnit || !m_reader) {
            const u64 size = lesser(in.end - in.begin, CanLog::kHeadBytes);
            const bool isWholeHead = in.ends || size == CanLog::kHeadBytes;
            if (size == 0 || (!isWholeHead && in.ahead > in.end))
                return in.begin;
            finish(in.data, out);
            m_reader = open({in.data + in.begin, size});
            if (!m_reader && !isWholeHead)
                return in.begin;
            if (!m_reader) {
                throw Error(Message(UNSPOOL_TEXT("Carrier", "This is not a CAN log: it starts as neither candump's "
                                                            "output, ASC, BLF nor a capture.")));
            }
        }
        return m_reader->take(in, out);
    }

    void finish(const u8* data, UnitWriter& out) override
    {
        if (m_reader)
            m_reader->finish(data, out);
    }

    bool knowsDate() const override { return !m_reader || m_reader->knowsDate(); }
    std::unique_ptr<Unwrapper> scout(Input& in) const override { return m_reader ? m_reader->scout(in) : nullptr; }
    bool trusts(const Unwrapper& scout) const override { return m_reader->trusts(scout); }
    void catchUp(Unwrapper& scout) override { m_reader->catchUp(scout); }

private:
    std::unique_ptr<Unwrapper> open(std::span<const u8> head) const
    {
        for (const CanLog* log : kLogs) {
            if (std::unique_ptr<Unwrapper> reader = log->open(head, m_filter))
                return reader;
        }
        return nullptr;
    }

    const CanFilter m_filter;
    std::unique_ptr<Unwrapper> m_reader;
};

Channel describe(const ChannelKey& key)
{
    char name[16];
    std::snprintf(name, sizeof name, "can %0*X", (key.number & kExtendedId) != 0 ? 8 : 3, static_cast<u32>(key.number));
    return {.name = name, .id = static_cast<i64>(key.number)};
}

} // namespace

extern const Carrier kCanCarrier{
    .name = "can",
    .title = UNSPOOL_TEXT("Carrier", "CAN frames in a candump, ASC or BLF log, or in a capture"),
    .keys = kKeys,
    .start = [](const Via& via) -> std::unique_ptr<Unwrapper> { return std::make_unique<Can>(via); },
    .describe = describe,
    .recognises =
        [](std::span<const u8> head) {
            return std::ranges::any_of(kLogs, [&](const CanLog* log) { return log->recognises(head); });
        },
    .givesTime = true,
    .keepsEmptyUnits = true,
};

} // namespace unspool
