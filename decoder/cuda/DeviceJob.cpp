#include "decoder/cuda/DeviceJob.h"

#include <algorithm>

namespace unspool {
namespace {

/// The funnel shift leaves a field at the top of 32 bits under `msb` and at the bottom under `lsb`. Swapping the bytes
/// takes it to the other end.
Cut cutOf(const RunField& field, const FieldGroup& group)
{
    const u32 offset = field.offset - group.offset;
    const u32 spare = 32U - field.bits;
    const u32 funnel = group.lsbFirst ? offset % 32 : 32 - offset % 32;
    const u32 left = group.lsbFirst != field.swapped ? spare : 0;
    return {field.column | offset / 32 << 24, funnel | left << 8 | spare << 16 | u32{field.bytes} << 24,
            field.swapped ? 0x0123U : 0x3210U, field.format.type == NumberType::Signed ? ~0U : ~0U >> spare};
}

bool meetsCoded(const Plan& plan)
{
    const auto needsThem = [](const Instruction& instruction) {
        using Code = Instruction::Code;
        if (instruction.code == Code::LoadLastNumber || instruction.code == Code::LoadItem)
            return isCoded(sameBits<NumberFormat>(lowOf(instruction.constant)).type);
        return instruction.code == Code::MeasureText || instruction.code == Code::MeasureNumber;
    };
    return std::any_of(plan.code.begin(), plan.code.end(), needsThem) ||
           std::any_of(plan.steps.begin(), plan.steps.end(),
                       [](const Step& step) { return isCoded(step.format.type); });
}

} // namespace

SlotPlan slotsOf(const Plan& plan)
{
    SlotPlan result{std::vector<Slot>(plan.slotCount)};
    const bool computes = std::any_of(plan.runs.begin(), plan.runs.end(), [](const Run& run) { return run.computes; });
    const auto use = [&](u32 index, u32 counter, const Run& run) {
        const bool countsItems = counter % 2 != 0;
        Slot& slot = result.slots[index];
        slot.shared = slot.counter != kNone;
        slot.total = run.total && !countsItems;
        slot.countsItems |= countsItems;
        slot.inArray |= run.inArray;
        slot.counter = counter;
        slot.words = !countsItems && !run.inArray ? 0 : slot.words;
    };
    for (u32 i = 0; i < plan.runs.size(); ++i) {
        const Run& run = plan.runs[i];
        use(run.rowSlot, 2 * i, run);
        if (run.hasTail)
            use(run.itemSlot, 2 * i + 1, run);
    }
    const auto take = [&](u32 count) { return std::exchange(result.entriesEach, result.entriesEach + count); };
    take(divideUp(plan.slotCount, 32));
    for (u32 i = 0; i < plan.slotCount; ++i) {
        Slot& slot = result.slots[i];
        slot.count = take(slot.total ? 0 : slot.shared ? 2 : 1);
        slot.words = slot.words != kNone ? take(computes ? RowWords : WordItems) : kNone;
        result.totalSlots |= slot.total && i < 32 ? 1U << i : 0;
    }
    return result;
}

void placePlan(DeviceJob& device, DeviceBuffer& memory)
{
    const Plan& plan = device.job.plan();
    const SlotPlan slotPlan = slotsOf(plan);
    const std::vector<Slot>& slots = slotPlan.slots;
    device.entriesEach = slotPlan.entriesEach;
    device.totalSlots = slotPlan.totalSlots;
    std::vector<FieldGroupCuts> groups;
    std::vector<Cut> cuts;
    for (const FieldGroup& group : plan.fieldGroups) {
        groups.push_back({group, static_cast<u32>(cuts.size())});
        for (u32 i = group.firstField; i < group.firstField + group.fieldCount; ++i) {
            if (plan.fields[i].plain)
                cuts.push_back(cutOf(plan.fields[i], group));
        }
        cuts.push_back({Cut::kEnd << 24});
    }

    // A block's share of shared memory leaves some for the L1 cache, and needs no special request.
    const u64 available = device.job.options().tuning.portableCode ? 0 : device.shape.sharedBytes;
    const u64 shared = std::clamp(available * 5 / 6 / kWalkBlocksPerMultiprocessor, 15 * kKiB, 45 * kKiB);

    const u64 fileBytes = u64{kWalkThreads} * sizeof(i64);

    // Once to measure, and once to fill an image that crosses in one copy.
    std::vector<u8> image;
    for (const bool fills : {false, true}) {
        Carver carver(fills ? memory.data() : nullptr);
        u64 sharedTableBytes = 0;
        const auto put = [&]<class T>(const T* first, std::size_t count) {
            if (fills && count != 0)
                memcpy(image.data() + carver.used(), first, count * sizeof(T));
            return carver.take<const T>(count);
        };
        const Tables tables = plan.tables(device.job.index().preambleValues, [&](const auto* first, std::size_t count) {
            const auto* const placed = put(first, count);
            sharedTableBytes = carver.used() <= shared / 2 ? carver.used() : sharedTableBytes;
            return placed;
        });
        device.slots = put(slots.data(), slots.size());
        device.fieldGroups = put(groups.data(), groups.size());
        device.cuts = put(cuts.data(), cuts.size());
        image.resize(carver.used());

        const auto memoryFor = [&](const Program& program, u32 blocksEach) {
            const u32 blocks = device.shape.multiprocessors * blocksEach;
            WalkMemory walk{tables,          static_cast<u32>(sharedTableBytes), program.registers, nullptr, blocks,
                            meetsCoded(plan)};
            const u64 blockBytes = program.registers * fileBytes;
            if (sharedTableBytes + blockBytes <= shared)
                return walk;
            walk.blocks = static_cast<u32>(lesser<u64>(blocks, device.budget.registers() / 2 / blockBytes));
            if (walk.blocks == 0)
                throwTooLittleMemory(Message(UNSPOOL_TEXT("Gpu", "this schema's expressions")), blockBytes * 64);
            walk.registerFiles = carver.take<i64>(walk.blocks * blockBytes / sizeof(i64));
            return walk;
        };
        device.framing = memoryFor(plan.frame, kFramingBlocksPerMultiprocessor);
        device.decoding = memoryFor(plan.decode, kWalkBlocksPerMultiprocessor);
        memory.reserve(carver.used());
    }
    device.queue.copy(memory.data(), image.data(), image.size());
    device.queue.finish();
}

} // namespace unspool
