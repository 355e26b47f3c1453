#include "decoder/cpu/WalkTrace.h"

#include <algorithm>

namespace unspool {
namespace {

constexpr std::size_t kMostTests = 16;

u64 bytesAt(const u8* at)
{
    u64 bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

} // namespace

bool WalkTrace::record(const Tables& tables, Registers registers, const u8* packet, u32 length, const Room& room)
{
    m_runs = tables.runs;
    m_length = length;
    m_followable = true;
    m_tests.clear();
    m_rows.clear();
    i64 work = 0;
    const Walked walked =
        Walk<WalkTrace>(tables, registers, packet, room, *this, work).run(tables.decode, VerifyChecksums);
    for (Test& test : m_tests)
        test.value = bytesAt(packet + test.offset) & test.mask;
    return m_followable && walked.sound && walked.length == length;
}

void WalkTrace::row(u32 run, const Row& row)
{
    m_followable &= !m_runs[run].inArray;
    if (m_followable)
        m_rows.emplace_back(run, row);
}

void WalkTrace::reads(u32 bit, u32 bits, bool lsbFirst)
{
    // Bits past the packet's end were read as zeros.
    for (const u32 end = lesser(bit + bits, m_length * 8); bit < end && m_followable; bit = bit / 8 * 8 + 8) {
        const u32 count = lesser(end - bit, 8 - bit % 8);
        const u64 mask = lowMask(count) << (lsbFirst ? bit % 8 : 8 - bit % 8 - count);
        const u32 offset = bit / 64 * 8;
        auto test = std::find_if(m_tests.begin(), m_tests.end(), [&](const Test& t) { return t.offset == offset; });
        if (test == m_tests.end())
            test = m_tests.insert(test, {offset});
        test->mask |= mask << bit / 8 % 8 * 8;
        m_followable = m_tests.size() <= kMostTests;
    }
}

u32 WalkTrace::countFollowers(const u8* first, u64 most) const
{
    u32 count = 0;
    for (const u8* packet = first; count < most; ++count, packet += m_length) {
        __builtin_prefetch(packet + 2048);
        u64 differences = 0;
        for (const Test& test : m_tests)
            differences |= (bytesAt(packet + test.offset) & test.mask) ^ test.value;
        if (differences != 0)
            break;
    }
    return count;
}

} // namespace unspool
