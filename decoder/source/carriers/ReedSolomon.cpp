#include "decoder/source/carriers/ReedSolomon.h"

#include <array>
#include <cstring>
#include <memory>
#include <new>

extern "C" {
#include <fec.h>
}

namespace unspool {
namespace {

/// Computes parity as a CRC is, 8 symbols in a step. Parity is linear in the data's bits in either basis, so the tables
/// are sums of what libfec gives for single bits.
class ParityTable {
public:
    explicit ParityTable(bool isDualBasis)
    {
        for (u32 place = 0; place < kStep; ++place) {
            auto& table = m_tables[place];
            for (u32 bit = 1; bit < 256; bit *= 2) {
                std::array<u8, kStep> data = {};
                std::array<u8, Codeblock::kParity> parity = {};
                data[place] = static_cast<u8>(bit);
                (isDualBasis ? encode_rs_ccsds : encode_rs_8)(data.data(), parity.data(), Codeblock::kMostData - kStep);
                std::memcpy(table[bit].data(), parity.data(), parity.size());
                for (u32 lower = 1; lower < bit; ++lower) {
                    for (u32 i = 0; i < 4; ++i)
                        table[bit + lower][i] = table[bit][i] ^ table[lower][i];
                }
            }
        }
    }

    /// A code word divides evenly, so running on through its parity leaves nothing.
    bool isCodeWord(const u8* symbol, u32 count, u32 stride) const
    {
        Parity rest = {};
        // Zeros in front change nothing, so the first step is the short one.
        for (u32 place = (kStep - count % kStep) % kStep; count % kStep != 0; ++place, --count, symbol += stride) {
            for (u32 i = 0; i < 4; ++i)
                rest[i] ^= m_tables[place][*symbol][i];
        }
        for (; count > 0; count -= kStep) {
            const u64 leaving = rest[0];
            rest = {rest[1], rest[2], rest[3], 0};
#pragma GCC unroll 8
            for (u32 place = 0; place < kStep; ++place, symbol += stride) {
                const Parity& entry = m_tables[place][static_cast<u8>(leaving >> 8 * place) ^ *symbol];
                rest = {rest[0] ^ entry[0], rest[1] ^ entry[1], rest[2] ^ entry[2], rest[3] ^ entry[3]};
            }
        }
        return rest == Parity{};
    }

private:
    static constexpr u32 kStep = 8;
    using Parity = std::array<u64, 4>;

    alignas(sizeof(Parity)) std::array<std::array<Parity, 256>, kStep> m_tables = {};
};

template <bool isDualBasis>
const ParityTable& parityTable()
{
    static const ParityTable table(isDualBasis);
    return table;
}

constexpr u32 kHeaderData = 6;
constexpr u32 kHeaderSymbols = 10;

/// The (10,6) code over x^4 + x + 1, whose roots start at the sixth power.
void* headerCode()
{
    static const std::unique_ptr<void, void (*)(void*)> code(
        init_rs_char(4, 0x13, 6, 1, kHeaderSymbols - kHeaderData, 15 - kHeaderSymbols), free_rs_char);
    if (!code)
        throw std::bad_alloc();
    return code.get();
}

std::array<u8, kHeaderSymbols> headerSymbols(u32 protectedBits, u16 control)
{
    std::array<u8, kHeaderSymbols> symbols = {};
    for (u32 i = 0; i < kHeaderSymbols; ++i)
        symbols[i] = (u64{protectedBits} << 16 | control) >> 4 * (kHeaderSymbols - 1 - i) & 15;
    return symbols;
}

u64 joined(const std::array<u8, kHeaderSymbols>& symbols)
{
    u64 bits = 0;
    for (const u8 symbol : symbols)
        bits = bits << 4 | symbol;
    return bits;
}

} // namespace

std::optional<u32> Codeblock::correct(u8* block) const
{
    const ParityTable& table = isDualBasis ? parityTable<true>() : parityTable<false>();
    const u32 symbols = dataSymbols + kParity;
    u32 changed = 0;
    for (u8* first = block; first < block + interleave; ++first) {
        if (table.isCodeWord(first, symbols, interleave))
            continue;
        std::array<u8, kMostData + kParity> word = {};
        for (u32 i = 0; i < symbols; ++i)
            word[i] = first[i * interleave];
        const int count = (isDualBasis ? decode_rs_ccsds : decode_rs_8)(word.data(), nullptr, 0,
                                                                        static_cast<int>(kMostData - dataSymbols));
        // Some versions of libfec report success after correcting the symbols that shortening leaves out.
        if (count < 0 || !table.isCodeWord(word.data(), symbols, 1))
            return std::nullopt;
        for (u32 i = 0; i < symbols; ++i)
            first[i * interleave] = word[i];
        changed += static_cast<u32>(count);
    }
    return changed;
}

u16 headerControlOf(u32 protectedBits)
{
    auto symbols = headerSymbols(protectedBits, 0);
    encode_rs_char(headerCode(), symbols.data(), symbols.data() + kHeaderData);
    return static_cast<u16>(joined(symbols));
}

std::optional<u32> correctedHeader(u32 protectedBits, u16 control)
{
    if (headerControlOf(protectedBits) == control)
        return protectedBits;
    auto symbols = headerSymbols(protectedBits, control);
    if (decode_rs_char(headerCode(), symbols.data(), nullptr, 0) < 0)
        return std::nullopt;
    const u64 word = joined(symbols);
    const auto corrected = static_cast<u32>(word >> 16);
    return headerControlOf(corrected) == static_cast<u16>(word) ? std::optional(corrected) : std::nullopt;
}

} // namespace unspool
