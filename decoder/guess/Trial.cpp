#include "decoder/guess/Trial.h"

#include "decoder/core/Framer.h"
#include "decoder/guess/Evidence.h"
#include "decoder/index/Preamble.h"

#include <algorithm>
#include <cmath>

namespace unspool::guess {

Trial tryPlan(const Sample& sample, const Plan& plan)
{
    // A schema that is slow to find nothing gets no more than this.
    const i64 mostWork = 20'000'000 + 8 * i64{sample.size()};
    const StreamView view = viewOf(sample.stream());
    if (plan.layout->needsUnits() && view.units.count == 0)
        return {};
    i64 work = mostWork;
    const std::optional<Preamble> preamble = readPreamble(plan, view, work);
    if (!preamble || (plan.layout->preamble != kNone && preamble->bytes >= sample.size()))
        return {};
    const Tables tables = plan.hostTables(preamble->values);
    GivingUp sink;
    const u64 begin = preamble->bytes;
    std::vector<i64> frameRegisters(tables.frame.registers);
    std::vector<i64> registers(tables.decode.registers);
    const auto decodes = [&](u64 offset, u32 length, Room room) {
        const Walked walked = Walk<GivingUp>(tables, {registers.data()}, view.data + offset, room, sink, work)
                                  .run(tables.decode, VerifyChecksums);
        return walked.frames && walked.problems == 0 && walked.length == length;
    };

    Trial trial;
    std::vector<Extent> sound;
    Framer<GivingUp>(tables, {frameRegisters.data()}, view, mostWork)
        .run({begin, true}, sample.size(), {tables.confirm}, [&](u64 offset, u32 length) {
            ++trial.packets;
            if (decodes(offset, length, view.roomAt(offset)))
                sound.push_back(
                    {static_cast<u32>(offset), static_cast<u32>(lesser<u64>(length, sample.size() - offset))});
            return work >= 0;
        });
    if (sound.empty())
        return trial;
    trial.soundPackets = sound.size();
    trial.share = static_cast<double>(bytesIn(sound)) / static_cast<double>(sample.size() - begin);
    trial.leaps = 5 * bytesWithoutLeaps(sound) < bytesIn(sound);
    trial.first = sound.front().offset - static_cast<u32>(begin);
    const u32 length = sound.front().length;
    const auto isAsLong = [&](Extent each) { return each.length == length || each.end() == sample.size(); };
    trial.isSeamless = bytesIn(sound) == sample.size() &&
                       (view.size % length == 0 || !std::all_of(sound.begin(), sound.end(), isAsLong));
    trial.savedBits = bitsSavedBy(sample, sound, {});
    trial.work = static_cast<double>(mostWork - work) / static_cast<double>(trial.packets);

    constexpr u32 kControls = 512;
    u32 taken = 0;
    work = mostWork;
    for (u32 i = 0; i < kControls; ++i) {
        const Extent packet = sound[i * sound.size() / kControls];
        const u64 offset = packet.offset + 1 + i * 7 % greater(packet.length - 1, 1U);
        Room room = view.roomAt(packet.offset);
        room.bytes = lesser(room.bytes, view.size - offset);
        taken += decodes(offset, packet.length, room) ? 1 : 0;
    }
    trial.strictness = std::log2((kControls + 1.0) / (taken + 1));
    return trial;
}

} // namespace unspool::guess
