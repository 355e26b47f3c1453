// A ground station's telemetry log: each MAVLink frame follows its time in microseconds.

#include "decoder/core/Bits.h"
#include "decoder/source/carriers/FrameFinder.h"

namespace unspool {
namespace {

constexpr u64 kTimeBytes = 8;
/// The time, the marker, the payload's length and version 2's incompatibility flags.
constexpr u64 kRecordHeader = kTimeBytes + 3;
constexpr u64 kLatestTime = 0x7FFF'FFFF'FFFF'FFFF / 1000;

u64 timeOf(const u8* record)
{
    u64 time = 0;
    std::memcpy(&time, record, sizeof time);
    return swapBytes(time);
}

u64 recordLength(const u8* record)
{
    const u8* const frame = record + kTimeBytes;
    if (timeOf(record) > kLatestTime)
        return 0;
    if (frame[0] == 0xFE)
        return kTimeBytes + 8 + frame[1];
    // The only flag says that a signature follows.
    return frame[0] == 0xFD && frame[2] <= 1 ? kTimeBytes + 12 + frame[1] + 13 * frame[2] : 0;
}

struct Run {
    u32 records = 0;
    u64 end = 0;
};

/// Records in a row whose times lie within a day of the first's.
Run runAt(const u8* data, u64 at, u64 end, u32 most)
{
    constexpr u64 kDay = 86'400'000'000;
    Run run{0, at};
    for (; run.records < most && run.end + kRecordHeader <= end; ++run.records) {
        const u64 length = recordLength(data + run.end);
        if (length == 0 || timeOf(data + run.end) - timeOf(data + at) + kDay > 2 * kDay)
            break;
        run.end += length;
    }
    return run;
}

class Tlog final : public FrameFinder {
public:
    Tlog() : FrameFinder(Step::Byte, kRecordHeader) {}

    std::unique_ptr<Unwrapper> scout(Input& in) const override
    {
        auto scout = std::make_unique<Tlog>();
        return scout->startInside(in) ? std::move(scout) : nullptr;
    }

private:
    u64 lengthAt(const u8* data, u64 at) const override { return recordLength(data + at); }

    u64 confirmedLengthAt(const View& view, u64 at, Claim /*claim*/) const override
    {
        constexpr u32 kWitnesses = 2;
        const Run run = runAt(view.data, at, view.end, kWitnesses);
        if (run.records < kWitnesses && run.end + kRecordHeader > view.end && !view.ends)
            return kUndecided;
        return run.records == kWitnesses || run.end == view.end ? recordLength(view.data + at) : 0;
    }

    void takeFrame(const Frame& frame, UnitWriter& out) override
    {
        out.select({});
        out.setTime(static_cast<i64>(timeOf(frame.data + frame.at) * 1000));
        out.unit({frame.at + kTimeBytes, frame.length - kTimeBytes});
    }
};

bool recognises(std::span<const u8> head)
{
    constexpr u32 kSure = 8;
    constexpr u64 kYear2000 = 946'684'800'000'000;
    // A log may have been cut out of a longer one.
    for (u64 at = 0; at < 300 && at + kRecordHeader <= head.size(); ++at) {
        const Run run = runAt(head.data(), at, head.size(), kSure);
        const u64 time = timeOf(head.data() + at);
        const bool isShortLog = at == 0 && run.records > 0 && run.end + kRecordHeader > head.size();
        if ((run.records == kSure && time != 0) || ((isShortLog || run.records >= 3) && time >= kYear2000))
            return true;
    }
    return false;
}

} // namespace

extern const Carrier kTlogCarrier{
    .name = "tlog",
    .title = UNSPOOL_TEXT("Carrier", "MAVLink frames in a telemetry log"),
    .start = [](const Via&) -> std::unique_ptr<Unwrapper> { return std::make_unique<Tlog>(); },
    .describe = [](const ChannelKey&) { return Channel{.name = "tlog"}; },
    .recognises = recognises,
    .givesTime = true,
};

} // namespace unspool
