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
    SlotPlan result{std::vector<Slot>(plan.slotCount), divideUp(plan.slotCount, 32)};
    std::vector<u32> users(plan.slotCount);
    std::vector<bool> notesCuts(plan.slotCount);
    for (u32 i = 0; i < plan.runs.size(); ++i) {
        const Run& run = plan.runs[i];
        Slot& slot = result.slots[run.slot];
        slot.run = ++users[run.slot] == 1 ? i : kNone;
        slot.inArray = run.inArray;
        slot.hasTails |= run.hasTail;
        slot.notesWidths |= !run.inArray && run.tailVaries();
        slot.computes |= !run.inArray && run.computes;
        notesCuts[run.slot] = notesCuts[run.slot] || (!run.inArray && run.masked);
    }
    const auto take = [&](u32 count) { return std::exchange(result.entriesEach, result.entriesEach + count); };
    for (u32 i = 0; i < plan.slotCount; ++i) {
        Slot& slot = result.slots[i];
        slot.rows = take(lesser(users[i], 2U));
        slot.items = take(slot.notesWidths || slot.computes ? 2 : slot.hasTails ? 1 : 0);
        slot.cut = take(notesCuts[i] ? 2 : 0);
    }
    return result;
}

void placePlan(DeviceJob& device, DeviceBuffer& memory)
{
    const Plan& plan = device.job.plan();
    const SlotPlan slotPlan = slotsOf(plan);
    const std::vector<Slot>& slots = slotPlan.slots;
    device.entriesEach = slotPlan.entriesEach;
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
    const u64 shared = std::clamp(available * 2 / 3 / kWalkBlocksPerMultiprocessor, 15 * kKiB, 38 * kKiB);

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
