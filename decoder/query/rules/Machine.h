#pragma once

// The stack machine that evaluates filters and terms. Every instruction works on `Lanes` values at once: a CPU takes
// many, so that choosing the instruction costs little, and a GPU thread takes one. No instruction jumps.

#include "decoder/base/Fraction.h"
#include "decoder/core/Operation.h"
#include "decoder/core/Utf8.h"
#include "decoder/query/rules/ColumnView.h"

namespace unspool::query {

constexpr u32 kStackDepth = 32;
/// Enough for most filters, and small enough for a GPU thread's registers.
constexpr u32 kShallowDepth = 4;

enum class Verb : u8 {
    // These push.
    Constant,  ///< `low` and `high`.
    Load,      ///< Column `column`, at the row of loop `loop`.
    ItemCount, ///< From the offsets in that column.
    PacketNumber,
    Row, ///< That of loop `loop`.

    // These replace the top.
    Widen,
    ToReal,
    Scale,  ///< Times the double `low`, plus the double `high`.
    Unary,  ///< apply(op, x, low).
    Within, ///< Whether it lies in one of `high` sorted ranges from `low` on; the opposite with `flags`.
    Rank,   ///< How many of such ranges lie wholly below an integer.
    /// A real times 2^kFixedPointBits, truncated to a wide value. Absent from 2^63 on, and for NaN.
    ToFixed,
    AbsentBeyond, ///< A wide value stays if it lies between the wide value `low`, `high` and its opposite.
    /// Whether the text with offsets in `column` and bytes in the next column is the `high` bytes at `low`. Its
    /// terminator follows those, with the length `flags` and the unit `unit`. Absent where the top is.
    TextIs,
    TextShows, ///< The same for UTF-8 as it is shown, with U+FFFD for each ill-formed part.
    Cell,      ///< Column `column`, at the row that the top gives.
    Magnitude, ///< Of an integer or a wide value.
    Round,     ///< A real, with halves away from 0.
    IsPresent,
    ZeroIfAbsent,

    // These replace two.
    Binary,
    Compare,      ///< Whether their Order is among `flags`.
    CompareMixed, ///< The same for a wide value, and then a real one.
    Both,         ///< Of two truths, like the next.
    Either,
    Hypot,
    /// From a row and an index, the row of that item, by the offsets in `column`. A negative index counts from the end.
    ItemRow,

    Select, ///< Replaces three: the value for no, a truth, the value for yes.
};

enum Order : u8 { Below = 1, Same = 2, Above = 4, Unordered = 8 };

struct Command {
    Verb verb = Verb::Constant;
    ValueType type = ValueType::Integer; ///< Of its operands, or of what it pushes.
    Op op = Op::Constant;
    u8 flags = 0;
    u8 unit = 0;
    u8 loop = 0;
    u16 column = 0;
    i64 low = 0;
    i64 high = 0;
};

/// Inclusive. For reals it holds orderedKey()s.
struct Range {
    i128 first = 0;
    i128 last = 0;
};

/// A program with all that it reads, in host or device memory.
struct Routine {
    const Command* commands = nullptr;
    const Range* ranges = nullptr;
    const u8* texts = nullptr;
    const ColumnView* columns = nullptr;
    u32 length = 0;
    u64 firstPacket = 0;
    u32 depth = kStackDepth; ///< The most values on its stack.
};

template <class T>
UNSPOOL_RULE u8 orderOf(T a, T b)
{
    return a < b ? Below : a > b ? Above : a == b ? Same : Unordered;
}

/// Exact, as converting either to the other's type would not be.
UNSPOOL_RARE_RULE u8 orderOfMixed(i128 a, double b)
{
    if (!(fabs(b) < 0x1p127))
        return orderOf(0.0, b);
    const auto whole = static_cast<i128>(b);
    return a != whole ? orderOf(a, whole) : orderOf(trunc(b), b);
}

UNSPOOL_RARE_RULE i128 applyWide(Op op, i128 a, i128 b)
{
    const auto x = static_cast<u128>(a);
    const auto y = static_cast<u128>(b);
    switch (op) {
        // clang-format off
    case Op::Negate: return static_cast<i128>(0 - x);
    case Op::Invert: return ~a;
    case Op::PopCount: return countOnes(static_cast<u64>(x));
    case Op::Add: return static_cast<i128>(x + y);
    case Op::Subtract: return static_cast<i128>(x - y);
    case Op::Multiply: return static_cast<i128>(x * y);
    case Op::Divide: return b == 0 ? 0 : b == -1 ? static_cast<i128>(0 - x) : a / b;
    case Op::Modulo: return b == 0 || b == -1 ? 0 : a % b;
    case Op::ShiftLeft: return static_cast<i128>(x << static_cast<u32>(y & 63));
    case Op::ShiftRight: return a >> static_cast<u32>(y & 63);
    case Op::BitAnd: return a & b;
    case Op::BitOr: return a | b;
    case Op::BitXor: return a ^ b;
    case Op::Min: return lesser(a, b);
    default: return greater(a, b);
        // clang-format on
    }
}

UNSPOOL_RULE double scaled(double value, double scale, double offset)
{
    return value * scale + offset;
}

UNSPOOL_RARE_RULE double roundOf(double value)
{
    return round(value);
}

UNSPOOL_RARE_RULE double hypotOf(double a, double b)
{
    return hypot(a, b);
}

/// Min and Max of reals pass over NaN.
template <class T>
UNSPOOL_RULE T extremeOf(bool greatest, T a, T b)
{
    return isNan(a) || (greatest ? b > a : b < a) ? b : a;
}

UNSPOOL_RULE u32 rangesBelow(i128 key, const Range* ranges, u32 count)
{
    u32 low = 0;
    for (u32 high = count; low < high;) {
        const u32 middle = (low + high) / 2;
        if (ranges[middle].last < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

UNSPOOL_RARE_RULE bool isInRanges(i128 key, const Range* ranges, u32 count)
{
    const u32 next = rangesBelow(key, ranges, count);
    return next < count && ranges[next].first <= key;
}

UNSPOOL_RARE_RULE i128 fixedPointOf(double value)
{
    return static_cast<i128>(value * static_cast<double>(u64{1} << kFixedPointBits));
}

UNSPOOL_RULE bool areSameBytes(const u8* a, const u8* b, u64 count)
{
    u64 i = 0;
    while (i < count && a[i] == b[i])
        ++i;
    return i == count;
}

UNSPOOL_RULE bool textShows(const u8* text, u64 size, const u8* wanted, const Command& command)
{
    const auto length = static_cast<u64>(command.high);
    for (u64 at = 0; command.flags != 0 && at + command.flags <= size; ++at) {
        if (areSameBytes(text + at, wanted + length, command.flags))
            size = at;
    }
    const u8 replacement[] = {0xEF, 0xBF, 0xBD};
    u64 matched = 0;
    for (u64 at = 0; at < size;) {
        const Utf8Sequence sequence = utf8SequenceAt(text + at, size - at);
        const u32 shown = sequence.isValid ? sequence.bytes : sizeof replacement;
        if (matched + shown > length ||
            !areSameBytes(sequence.isValid ? text + at : replacement, wanted + matched, shown))
            return false;
        matched += shown;
        at += sequence.bytes;
    }
    return matched == length;
}

UNSPOOL_RARE_RULE bool textIs(const u8* text, u64 size, const u8* wanted, Command command)
{
    if (command.verb == Verb::TextShows)
        return textShows(text, size, wanted, command);
    const auto length = static_cast<u64>(command.high);
    if (size < length || !areSameBytes(text, wanted, length))
        return false;
    for (u64 at = 0; command.flags != 0 && at <= length && at + command.flags <= size; at += command.unit) {
        if (areSameBytes(text + at, wanted + length, command.flags))
            return at == length;
    }
    return size == length;
}

/// With `Consecutive`, each lane is at the packet after the last lane's, and only `rows[0][0]` is set.
template <u32 Lanes, bool Consecutive = false, u32 Depth = kStackDepth>
class Machine {
public:
    /// For each loop, the row that each lane is at. Loop 0 is over the packets.
    u64 rows[kMostLevels][Lanes];

    /// The result is then at the bottom of the stack.
    UNSPOOL_RULE void run(const Routine& routine, u32 lanes)
    {
        m_lanes = lanes;
        Slot* top = m_stack;
        for (u32 i = 0; i < routine.length; ++i) {
            const Command command = routine.commands[i];
            if (command.verb < Verb::Widen) {
                push(routine, command, *top++);
            } else if (command.verb < Verb::Binary) {
                change(routine, command, top[-1]);
            } else if (command.verb < Verb::Select) {
                --top;
                combine(routine, command, top[-1], top[0]);
            } else {
                top -= 2;
                select(command, top[-1], top[0], top[1]);
            }
        }
    }

    /// Runs a routine with the top of the stack always in its first slot. Values then move at each push and pop, but no
    /// slot is chosen at run time, so a compiler can keep them all in registers.
    UNSPOOL_RULE void runInRegisters(const Routine& routine)
    {
        static_assert(Lanes == 1 && Depth == kShallowDepth);
        Slot& top = m_stack[0];
        Slot& second = m_stack[1];
        Slot& third = m_stack[2];
        Slot& fourth = m_stack[3];
        for (u32 i = 0; i < routine.length; ++i) {
            const Command command = routine.commands[i];
            if (command.verb < Verb::Widen) {
                fourth = third;
                third = second;
                second = top;
                push(routine, command, top);
            } else if (command.verb < Verb::Binary) {
                change(routine, command, top);
            } else if (command.verb < Verb::Select) {
                combine(routine, command, second, top);
                top = second;
                second = third;
                third = fourth;
            } else {
                select(command, third, second, top);
                top = third;
                second = fourth;
            }
        }
    }

    UNSPOOL_RULE bool has(u64 lane) const { return m_stack[0].present[lane] != 0; }

    template <class T>
    UNSPOOL_RULE T get(u64 lane) const
    {
        return m_stack[0].template get<T>(lane);
    }

private:
    /// A truth is an integer that is present, and 0 or 1.
    struct Slot {
        i64 low[Lanes];
        i64 high[Lanes];    ///< Only of wide values.
        u32 present[Lanes]; ///< 0 or 1. Stores to bytes could alias anything, and would keep loops from vectorising.

        template <class T>
        UNSPOOL_RULE T get(u64 i) const
        {
            if constexpr (std::is_same_v<T, i128>)
                return joinHalves(low[i], high[i]);
            else
                return sameBits<T>(low[i]);
        }

        template <class T>
        UNSPOOL_RULE void set(u64 i, T value)
        {
            if constexpr (std::is_same_v<T, i128>) {
                low[i] = static_cast<i64>(value);
                high[i] = static_cast<i64>(value >> 64);
            } else {
                low[i] = sameBits<i64>(value);
            }
        }
    };

    template <class Step>
    UNSPOOL_RULE void each(Step step) const
    {
        for (u64 i = 0, lanes = Lanes == 1 ? 1 : m_lanes; i < lanes; ++i)
            step(i);
    }

    /// The row of each lane in one loop.
    struct Rows {
        const u64* each;
        u64 first;

        UNSPOOL_RULE u64 operator[](u64 lane) const { return Consecutive ? first + lane : each[lane]; }
    };

    UNSPOOL_RULE Rows rowsOf(u32 loop) const { return Consecutive ? Rows{nullptr, rows[0][0]} : Rows{rows[loop], 0}; }

    template <class Test>
    UNSPOOL_RULE void decide(Slot& slot, Test test) const
    {
        each([&](u64 i) {
            slot.low[i] = slot.present[i] & test(i);
            slot.present[i] = 1;
        });
    }

    template <class Signed>
    UNSPOOL_RULE void loadAs(const ColumnView& view, Rows at, Slot& to) const
    {
        const auto* const values = reinterpret_cast<const Signed*>(view.values);
        const auto mask = static_cast<i64>(lowMask(view.isSigned ? 64 : 8 * sizeof(Signed)));
        each([&](u64 i) { to.low[i] = values[at[i]] & mask; });
    }

    UNSPOOL_RULE void push(const Routine& routine, const Command& command, Slot& to) const
    {
        if (command.verb == Verb::Constant || command.verb == Verb::PacketNumber) {
            each([&](u64 i) {
                to.low[i] =
                    command.verb == Verb::Constant ? command.low : static_cast<i64>(routine.firstPacket + rowsOf(0)[i]);
                to.high[i] = command.high;
                to.present[i] = 1;
            });
            return;
        }
        const Rows at = rowsOf(command.loop);
        if (command.verb == Verb::Row) {
            return each([&](u64 i) {
                to.low[i] = static_cast<i64>(at[i]);
                to.present[i] = 1;
            });
        }
        const ColumnView view = routine.columns[command.column];
        if (view.present == nullptr)
            each([&](u64 i) { to.present[i] = 1; });
        else
            each([&](u64 i) { to.present[i] = view.present[at[i]] != 0; });

        if (view.values == nullptr)
            each([&](u64 i) { to.low[i] = to.high[i] = 0; });
        else if (command.verb == Verb::ItemCount)
            each([&](u64 i) { to.low[i] = view.get<i64>(at[i] + 1) - view.get<i64>(at[i]); });
        else if (command.type == ValueType::Wide)
            each([&](u64 i) { to.set(i, view.get<i128>(at[i])); });
        else if (view.bytes == 1)
            loadAs<std::int8_t>(view, at, to);
        else if (view.bytes == 2)
            loadAs<std::int16_t>(view, at, to);
        else if (view.bytes == 4)
            loadAs<i32>(view, at, to);
        else
            loadAs<i64>(view, at, to);
    }

    UNSPOOL_RULE void within(const Command& command, const Range* ranges, Slot& x) const
    {
        const bool opposite = command.flags != 0;
        const bool isReal = command.type == ValueType::Real;
        if (command.high == 1 && command.type != ValueType::Wide) {
            const auto first = static_cast<u64>(ranges->first);
            const u64 span = static_cast<u64>(ranges->last) - first;
            if (isReal)
                decide(x, [&](u64 i) { return (orderedKey(x.template get<double>(i)) - first <= span) != opposite; });
            else
                decide(x, [&](u64 i) { return (static_cast<u64>(x.low[i]) - first <= span) != opposite; });
            return;
        }
        decide(x, [&](u64 i) {
            const i128 key = isReal                            ? orderedKey(x.template get<double>(i))
                             : command.type == ValueType::Wide ? x.template get<i128>(i)
                                                               : i128{x.low[i]};
            return isInRanges(key, ranges, static_cast<u32>(command.high)) != opposite;
        });
    }

    UNSPOOL_RULE void change(const Routine& routine, const Command& command, Slot& x) const
    {
        const bool isWide = command.type == ValueType::Wide;
        switch (command.verb) {
        case Verb::Widen:
            return each([&](u64 i) { x.high[i] = x.low[i] >> 63; });
        case Verb::ToReal:
            if (isWide)
                return each([&](u64 i) { x.set(i, static_cast<double>(x.template get<i128>(i))); });
            return each([&](u64 i) { x.set(i, static_cast<double>(x.low[i])); });
        case Verb::Scale:
            return each([&](u64 i) {
                x.set(i,
                      scaled(x.template get<double>(i), sameBits<double>(command.low), sameBits<double>(command.high)));
            });
        case Verb::Unary:
            if (isWide)
                return each([&](u64 i) { x.set(i, applyWide(command.op, x.template get<i128>(i), 0)); });
            return each([&](u64 i) { x.low[i] = apply(command.op, x.low[i], command.low); });
        case Verb::Within:
            return within(command, routine.ranges + command.low, x);
        case Verb::Rank:
            return each([&](u64 i) {
                x.low[i] = rangesBelow(x.low[i], routine.ranges + command.low, static_cast<u32>(command.high));
            });
        case Verb::ToFixed:
            return each([&](u64 i) {
                const bool fits = fabs(x.template get<double>(i)) < 0x1p63;
                x.present[i] &= fits;
                x.set(i, fixedPointOf(fits ? x.template get<double>(i) : 0));
            });
        case Verb::AbsentBeyond:
            return each([&](u64 i) {
                const i128 limit = joinHalves(command.low, command.high);
                x.present[i] &= x.template get<i128>(i) < limit && x.template get<i128>(i) > -limit;
            });
        case Verb::TextIs:
        case Verb::TextShows:
            return each([&](u64 i) {
                const ColumnView* const views = routine.columns + command.column;
                const u64* const offset = reinterpret_cast<const u64*>(views[0].values) + rowsOf(command.loop)[i];
                x.low[i] = x.present[i] != 0 && textIs(views[1].values + offset[0], offset[1] - offset[0],
                                                       routine.texts + command.low, command);
            });
        case Verb::Cell:
            return each([&](u64 i) {
                const ColumnView& view = routine.columns[command.column];
                const auto row = static_cast<u64>(x.low[i]);
                x.present[i] = x.present[i] != 0 && view.has(row);
                if (x.present[i] == 0 || view.values == nullptr)
                    x.low[i] = x.high[i] = 0;
                else if (isWide)
                    x.set(i, view.get<i128>(row));
                else
                    x.low[i] = view.get<i64>(row);
            });
        case Verb::Magnitude:
            return each([&](u64 i) {
                if (isWide && x.high[i] < 0)
                    x.set(i, applyWide(Op::Negate, x.template get<i128>(i), 0));
                else if (!isWide && x.low[i] < 0)
                    x.low[i] = apply(Op::Negate, x.low[i], 0);
            });
        case Verb::Round:
            return each([&](u64 i) { x.set(i, roundOf(x.template get<double>(i))); });
        case Verb::IsPresent:
            return decide(x, [](u64) { return true; });
        default:
            return each([&](u64 i) {
                x.low[i] = x.present[i] != 0 ? x.low[i] : 0;
                x.present[i] = 1;
            });
        }
    }

    template <class T>
    UNSPOOL_RULE void compare(const Command& command, Slot& a, const Slot& b) const
    {
        decide(a, [&](u64 i) { return (orderOf(a.template get<T>(i), b.template get<T>(i)) & command.flags) != 0; });
    }

    UNSPOOL_RULE void combine(const Routine& routine, const Command& command, Slot& a, const Slot& b) const
    {
        if (command.verb == Verb::Both)
            return each([&](u64 i) { a.low[i] &= b.low[i]; });
        if (command.verb == Verb::Either)
            return each([&](u64 i) { a.low[i] |= b.low[i]; });
        each([&](u64 i) { a.present[i] &= b.present[i]; });
        if (command.verb == Verb::Hypot)
            return each([&](u64 i) { a.set(i, hypotOf(a.template get<double>(i), b.template get<double>(i))); });
        if (command.verb == Verb::ItemRow) {
            return each([&](u64 i) {
                if (a.present[i] == 0)
                    return;
                const i64* const span = reinterpret_cast<const i64*>(routine.columns[command.column].values) + a.low[i];
                const i64 index = b.low[i];
                a.present[i] = index < span[1] - span[0] && index >= span[0] - span[1];
                a.low[i] = a.present[i] != 0 ? span[index < 0 ? 1 : 0] + index : 0;
            });
        }
        if (command.verb == Verb::CompareMixed) {
            return decide(a, [&](u64 i) {
                return (orderOfMixed(a.template get<i128>(i), b.template get<double>(i)) & command.flags) != 0;
            });
        }
        const ValueType type = command.type;
        if (command.verb == Verb::Compare) {
            return type == ValueType::Integer ? compare<i64>(command, a, b)
                   : type == ValueType::Wide  ? compare<i128>(command, a, b)
                                              : compare<double>(command, a, b);
        }
        if (type == ValueType::Wide)
            return each(
                [&](u64 i) { a.set(i, applyWide(command.op, a.template get<i128>(i), b.template get<i128>(i))); });
        if (type == ValueType::Real && (command.op == Op::Min || command.op == Op::Max)) {
            return each([&](u64 i) {
                a.set(i, extremeOf(command.op == Op::Max, a.template get<double>(i), b.template get<double>(i)));
            });
        }
        each([&](u64 i) { a.low[i] = apply(command.op, a.low[i], b.low[i]); });
    }

    UNSPOOL_RULE void select(const Command& command, Slot& no, const Slot& test, const Slot& yes) const
    {
        each([&](u64 i) {
            if (test.low[i] == 0)
                return;
            no.low[i] = yes.low[i];
            no.present[i] = yes.present[i];
            if (command.type == ValueType::Wide)
                no.high[i] = yes.high[i];
        });
    }

    Slot m_stack[Depth];
    u32 m_lanes;
};

} // namespace unspool::query
