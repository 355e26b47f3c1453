#include "decoder/cuda/DeviceJob.h"

namespace unspool {
namespace {

std::vector<Slot> slotsOf(const Plan& plan, u32& tagRows)
{
    std::vector<Slot> slots(plan.slots, {kNone, kNone});
    const auto use = [&](u32 index, u32 counter) {
        if (index == kNone)
            return;
        if (slots[index].counter != kNone && slots[index].tagRow == kNone)
            slots[index].tagRow = tagRows++;
        slots[index].counter = counter;
    };
    for (u32 run = 0; run < plan.runs.size(); ++run) {
        use(plan.runs[run].rowSlot, 2 * run);
        use(plan.runs[run].itemSlot, 2 * run + 1);
    }
    return slots;
}

} // namespace

void placePlan(DeviceJob& device, DeviceBuffer& memory)
{
    const Plan& plan = device.job.plan();
    const std::vector<Slot> slots = slotsOf(plan, device.tagRows);

    const u32 registers = greater(plan.frame.registers, plan.decode.registers);
    const u64 blockWords = registers > RegisterFiles::kMostInShared ? u64{registers} * kWalkThreads : 0;
    const u64 blocks = blockWords == 0 ? 0
                                       : lesser(device.budget.registers() / (blockWords * sizeof(i64)),
                                                u64{device.multiprocessors} * 8);
    if (blockWords != 0 && blocks == 0)
        throwTooLittleMemory(Message(UNSPOOL_TEXT("Gpu", "this schema's expressions")), blockWords * sizeof(i64) * 32);

    // Once to measure, and once to fill an image that crosses in one copy.
    std::vector<u8> image;
    for (const bool fills : {false, true}) {
        Carver carver(fills ? memory.data() : nullptr);
        const auto put = [&]<class T>(const T* first, std::size_t count) {
            if (fills && count != 0)
                memcpy(image.data() + carver.used(), first, count * sizeof(T));
            return carver.take<const T>(count);
        };
        device.tables = plan.tables(device.job.index().preambleValues, put);
        device.slots = put(slots.data(), slots.size());
        image.resize(carver.used());
        i64* const files = carver.take<i64>(blocks * blockWords);
        const auto filesFor = [&](const Program& program) {
            return program.registers > RegisterFiles::kMostInShared
                       ? RegisterFiles{program.registers, files, static_cast<u32>(blocks)}
                       : RegisterFiles{program.registers};
        };
        device.frameRegisters = filesFor(plan.frame);
        device.decodeRegisters = filesFor(plan.decode);
        memory.reserve(carver.used());
    }
    device.queue.copy(memory.data(), image.data(), image.size());
    device.queue.finish();
}

} // namespace unspool
