#pragma once

// Deals a tile's rows out to its packets, a window of them at a time. A lane has one packet in each of its *rounds*.
// Every stage takes all rounds at once, so that it decides once what it has to do, and its loads do not wait in turn.
// Sorting a window by run first would make the stores coalesce, but measures no faster.

#include "decoder/cuda/RowNotes.cuh"

#include <cub/warp/warp_scan.cuh>

namespace unspool {

class RowDealer {
public:
    __device__ __forceinline__ RowDealer(const RowsJob& job, const RunColumns* runs, u32 tile, u32 first, u32 end)
        : m_job(job), m_runs(runs), m_tile(tile), m_packet(first + laneIndex()), m_end(end)
    {
        each([&](u32 r) {
            m_notes[r] = RowNotes::firstEntry(job, has(r) ? placeOf(job, packet(r)) : first);
            m_bits[r] = has(r) ? __ldg(job.packets.offsets + packet(r)) * 8 : 0;
        });
    }

    /// All lanes call this together. A slot's notes are read, and its lists written, in one piece.
    __device__ __forceinline__ void deal()
    {
        for (u32 word = 0; word * 32 < m_job.memory.tables.slotCount; ++word) {
            u32 any = 0;
            each([&](u32 r) { any |= m_used[r] = has(r) ? note(r, word) : 0; });
            for (u32 left = warpOr(any); left != 0; left &= left - 1) {
                m_slotBit = left & (0 - left);
                const Slot slot = inDeviceMemory(m_job.slots)[word * 32 + lowestBit(left)];
                if (slot.run == kNone)
                    dealSlot<true>(slot);
                else
                    dealSlot<false>(slot);
            }
        }
    }

private:
    static constexpr u32 kRounds = kWindowPackets / kWarp;
    static_assert(kRounds <= sizeof(u64));
    using Rounds = u32[kRounds];

    template <class Visit>
    __device__ __forceinline__ static void each(Visit visit)
    {
#pragma unroll
        for (u32 round = 0; round < kRounds; ++round)
            visit(round);
    }

    __device__ __forceinline__ u32 packet(u32 r) const
    {
        return m_packet + r * kWarp;
    }
    __device__ __forceinline__ bool has(u32 r) const
    {
        return packet(r) < m_end;
    }
    __device__ __forceinline__ bool uses(u32 r) const
    {
        return (m_used[r] & m_slotBit) != 0;
    }
    __device__ __forceinline__ u32& note(u32 r, u32 index) const
    {
        return (inDeviceMemory(m_job.entries) + u64{index} * kWarp)[m_notes[r]];
    }
    __device__ __forceinline__ u32* next(u32 counter) const
    {
        return reinterpret_cast<u32*>(tileSum(m_job, counter, m_tile));
    }

    /// Turns each packet's amount into its first row or item of one run. With `kOnes` no amount is more than 1.
    template <bool kOnes>
    __device__ __forceinline__ void take(u32 counter, Rounds& amounts) const
    {
        u32 first = *next(counter);
        each([&](u32 r) {
            const u32 lanes = __ballot_sync(kAllLanes, amounts[r] != 0);
            if (kOnes || lanes == 0) {
                amounts[r] = first + countBefore(lanes);
                first += __popc(lanes);
            } else {
                cub::WarpScan<u32>::TempStorage unused;
                u32 before = 0;
                u32 sum = 0;
                cub::WarpScan<u32>(unused).ExclusiveSum(amounts[r], before, sum);
                amounts[r] = first + before;
                first += sum;
            }
        });
        __syncwarp();
        *next(counter) = first;
        __syncwarp();
    }

    /// Likewise where each packet has a run of its own. `side` is 0 for rows and 1 for items.
    template <bool kOnes>
    __device__ __forceinline__ void takeShared(const Rounds& runs, u32 side, Rounds& amounts) const
    {
        Rounds firsts;
        u64 leaders = 0;
        each([&](u32 r) {
            const u32 amount = amounts[r];
            const u32 group = __match_any_sync(kAllLanes, runs[r]);
            const u32 earlier = group & ((1U << laneIndex()) - 1);
            amounts[r] = kOnes ? __popc(earlier) : 0;
            // Each group adds up its amounts, one binary digit at a time.
#pragma unroll 1
            for (u32 left = kOnes ? 0 : warpOr(amount); left != 0; left &= left - 1) {
                const u32 digit = left & (0 - left);
                amounts[r] += __popc(__ballot_sync(kAllLanes, (amount & digit) != 0) & earlier) * digit;
            }
            const u32 leader = 31 - __clz(static_cast<int>(group));
            leaders |= u64{leader} << 8 * r;
            firsts[r] = leader == laneIndex() && uses(r) ? atomicAdd(next(2 * runs[r] + side), amounts[r] + amount) : 0;
            __syncwarp();
        });
        each([&](u32 r) { amounts[r] += __shfl_sync(kAllLanes, firsts[r], static_cast<int>(leaders >> 8 * r)); });
    }

    template <bool kShared>
    __device__ __forceinline__ void dealSlot(const Slot& slot) const
    {
        Rounds runs;
        Rounds noted;
        Rounds rows;
        each([&](u32 r) {
            noted[r] = uses(r) ? note(r, slot.rows) : 0;
            runs[r] = !kShared ? slot.run : uses(r) ? note(r, slot.rows + 1) : kNone;
        });
        const auto number = [&]<bool kOnes>(std::bool_constant<kOnes>, u32 side, Rounds& amounts) {
            if constexpr (kShared)
                takeShared<kOnes>(runs, side, amounts);
            else
                take<kOnes>(2 * slot.run + side, amounts);
        };
        // Where one run has the slot, its lists are the same in every round.
        const RunColumns one = m_runs[kShared ? 0 : slot.run];
        const auto columns = [&](u32 r) { return kShared ? m_runs[runs[r]] : one; };
        const auto eachUser = [&](auto visit) {
            each([&](u32 r) {
                if (uses(r))
                    visit(r);
            });
        };

        if (slot.inArray) {
            number(std::false_type(), 0, noted);
            eachUser([&](u32 r) { note(r, slot.rows) = noted[r]; });
        } else {
            if (!kShared && one.owners == nullptr) {
                each([&](u32 r) { rows[r] = packet(r); });
            } else {
                each([&](u32 r) { rows[r] = uses(r) ? 1 : 0; });
                number(std::true_type(), 0, rows);
                eachUser([&](u32 r) { inDeviceMemory(columns(r).owners)[rows[r]] = packet(r); });
            }
            u32 flags = 0;
            eachUser([&](u32 r) {
                inDeviceMemory(columns(r).positions)[rows[r]] = m_bits[r] + (noted[r] & ~RowNotes::kCut);
                flags |= noted[r];
            });
            if ((flags & RowNotes::kCut) != 0) {
                // A store would hold up the loads after it.
                Rounds stored;
                Rounds present;
                const auto isCut = [&](u32 r) { return (noted[r] & RowNotes::kCut) != 0; };
                each([&](u32 r) {
                    stored[r] = isCut(r) ? note(r, slot.cut) : 0;
                    present[r] = isCut(r) ? note(r, slot.cut + 1) : 0;
                });
                each([&](u32 r) {
                    if (isCut(r))
                        writeCut(columns(r), rows[r], stored[r], present[r]);
                });
            }
            if (slot.notesWidths) {
                const auto varies = [&](u32 r) { return uses(r) && columns(r).itemBits != nullptr; };
                each([&](u32 r) { noted[r] = varies(r) ? note(r, slot.items + 1) : 0; });
                each([&](u32 r) {
                    if (varies(r))
                        inDeviceMemory(columns(r).itemBits)[rows[r]] = noted[r];
                });
            }
            if (slot.computes) {
                eachUser([&](u32 r) {
                    const Tables& tables = m_job.memory.tables;
                    if (const Run& run = tables.runs[runs[r]]; run.computes)
                        writeComputed(tables, run, m_runs[runs[r]], rows[r],
                                      {.items = note(r, slot.items), .itemBits = note(r, slot.items + 1)});
                });
            }
        }
        if (!slot.hasTails)
            return;

        const auto hasTail = [&](u32 r) { return uses(r) && (!kShared || columns(r).itemOffsets != nullptr); };
        Rounds items;
        each([&](u32 r) { items[r] = hasTail(r) ? note(r, slot.items) : 0; });
        number(std::false_type(), 1, items);
        each([&](u32 r) {
            if (hasTail(r))
                (slot.inArray ? note(r, slot.items) : inDeviceMemory(columns(r).itemOffsets)[rows[r]]) = items[r];
        });
    }

    const RowsJob& m_job;
    const RunColumns* __restrict__ m_runs;
    u32 m_tile;
    u32 m_packet; ///< Of the first round.
    u32 m_end;
    Rounds m_notes; ///< Each packet's first entry.
    Rounds m_bits;  ///< Where it starts.
    Rounds m_used;  ///< Its bits for the 32 slots at hand.
    u32 m_slotBit = 0;
};

} // namespace unspool
