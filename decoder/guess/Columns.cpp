#include "decoder/guess/Columns.h"

#include "decoder/guess/Evidence.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>

namespace unspool::guess {
namespace {

using Role = Column::Role;

// In bits for each packet. They decide only between accounts that are otherwise as good.
constexpr double kColumnFee = 0.4;
constexpr double kUnknownByte = 8.4;

struct Option {
    Column column;
    double bits = 0;
};

bool isPrintable(u8 byte)
{
    return (byte >= ' ' && byte <= '~') || byte == '\r' || byte == '\n' || byte == '\t';
}

template <class Test>
double shareOf(const Rows& rows, Test test)
{
    return static_cast<double>(std::count_if(rows.begin(), rows.end(), test)) / static_cast<double>(rows.size());
}

/// How a number goes from one row to the next.
struct Course {
    i64 usualStep = 0;
    u32 usualSteps = 0;
    u32 rises = 0;
    u32 falls = 0;
    u64 medianSize = 0; ///< Of a step.
    double bits = 0;    ///< For a step, by a code of its length and then its digits.

    Course(const Rows& rows, const Field& field)
    {
        std::vector<i64> steps;
        for (std::size_t i = 1; i < rows.size(); ++i) {
            const u64 step = (field.read(rows[i]) - field.read(rows[i - 1])) << (64 - field.bits);
            steps.push_back(static_cast<i64>(step) >> (64 - field.bits));
        }
        // A step that most rows take is their median.
        const auto middle = steps.begin() + std::ssize(steps) / 2;
        std::nth_element(steps.begin(), middle, steps.end());
        usualStep = *middle;
        const auto sizeOf = [](u64 step) { return lesser(step, 0 - step); };
        std::array<u32, 65> lengths{};
        for (const i64 step : steps) {
            usualSteps += step == usualStep ? 1 : 0;
            rises += step > 0 ? 1 : 0;
            falls += step < 0 ? 1 : 0;
            ++lengths[static_cast<u32>(std::bit_width(sizeOf(static_cast<u64>(step) - static_cast<u64>(usualStep))))];
        }
        std::nth_element(steps.begin(), middle, steps.end(),
                         [&](i64 a, i64 b) { return sizeOf(static_cast<u64>(a)) < sizeOf(static_cast<u64>(b)); });
        medianSize = sizeOf(static_cast<u64>(*middle));
        const auto count = static_cast<double>(steps.size());
        for (u32 length = 0; length < lengths.size(); ++length)
            bits += lengths[length] == 0
                        ? 0
                        : (lengths[length] * (length + std::log2(count / lengths[length])) + 4) / count;
    }
};

class Reader {
public:
    Reader(std::span<const Rows> orders, u32 from, u32 to, bool prefersLittle)
        : m_orders(orders), m_rows(orders.front()), m_from(from), m_to(to), m_prefersLittle(prefersLittle)
    {
        for (u32 at = from; at < to; ++at)
            m_varies.push_back(shareOf(m_rows, [&](const u8* row) { return row[at] != m_rows[0][at]; }) > 0);
    }

    /// What may start at an offset.
    std::vector<Option> optionsAt(u32 at) const
    {
        std::vector<Option> options{
            {{varies(at) ? Role::Unknown : Role::Constant, at}, varies(at) ? kUnknownByte : 0.1}};
        if (const std::optional<Option> text = textAt(at))
            options.push_back(*text);
        for (u32 bytes = 1; bytes <= 8 && at + bytes <= m_to; bytes *= 2) {
            for (const bool isLittle : {false, true}) {
                const Field field = Field::whole(static_cast<i32>(at), bytes, isLittle);
                if (std::optional<Option> number = bytes > 1 || !isLittle ? numberIn(field) : std::nullopt) {
                    number->bits += kColumnFee + (bytes > 1 && isLittle != m_prefersLittle ? 0.25 : 0) +
                                    (at % lesser(bytes, 4U) != 0 ? 0.12 : 0);
                    options.push_back(*number);
                }
            }
        }
        return options;
    }

private:
    bool varies(u32 at) const { return m_varies[at - m_from]; }
    u32 rows() const { return static_cast<u32>(m_rows.size()); }

    std::optional<Option> textAt(u32 at) const
    {
        constexpr double kNearlyAll = 0.98;
        u32 end = at;
        double letters = 0;
        bool changes = false;
        // Once it has ended, only zeros follow.
        const auto goesOn = [&](const u8* row) {
            return row[end] == 0 ? end > at : isPrintable(row[end]) && (end == at || row[end - 1] != 0);
        };
        for (; end < m_to && shareOf(m_rows, goesOn) >= kNearlyAll; ++end) {
            letters += shareOf(m_rows, [&](const u8* row) { return std::isalnum(row[end]) != 0; });
            changes = changes || varies(end);
        }
        if (letters < (changes ? 3 : 5) || end - at < 4)
            return std::nullopt;
        const std::string example(m_rows[0] + at, std::find_if(m_rows[0] + at, m_rows[0] + lesser(end, at + 32),
                                                               [](u8 byte) { return byte < ' ' || byte > '~'; }));
        const Message evidence(UNSPOOL_TEXT("Guess", "Text in %1 packets, such as \"%2\"."), rows(), example);
        return Option{{.role = Role::Text,
                       .offset = at,
                       .bytes = end - at,
                       .evidence = withConfidence(evidence, letters * (changes ? rows() : 8))},
                      0};
    }

    /// The share of rows in which a float has a size that people measure, or nothing unless the others are 0.
    std::optional<double> shareOfReals(const Field& field) const
    {
        const auto sizeIn = [&](const u8* row) {
            const u64 bits = field.read(row);
            return std::abs(field.bytes == 4 ? std::bit_cast<float>(static_cast<u32>(bits))
                                             : std::bit_cast<double>(bits));
        };
        const double usual = shareOf(m_rows, [&](const u8* row) { return sizeIn(row) > 1e-9 && sizeIn(row) < 1e10; });
        const double zeros = shareOf(m_rows, [&](const u8* row) { return sizeIn(row) == 0; });
        return usual >= 0.3 && usual + zeros >= 0.97 ? std::optional(usual) : std::nullopt;
    }

    /// The scale by which all values are seconds from 1970 to a day between 2010 and 2040.
    const char* timeScaleOf(const Field& field, const Course& course) const
    {
        constexpr std::pair<const char*, double> kScales[] = {{"", 1}, {"1e-3", 1e-3}, {"1e-6", 1e-6}, {"1e-9", 1e-9}};
        for (const auto& [text, scale] : kScales) {
            const auto isRecent = [&, scale = scale](const u8* row) {
                const double seconds = scale * static_cast<double>(field.read(row));
                return seconds > 1.2623e9 && seconds < 2.209e9;
            };
            if (shareOf(m_rows, isRecent) >= 0.98 && scale * static_cast<double>(course.usualStep) <= 3600)
                return text;
        }
        return nullptr;
    }

    /// Whether the low bytes barely move while the others do, which no carry explains.
    bool isTwoNumbers(const Field& field, const Course& course) const
    {
        for (u32 low = 1; low < field.bytes; low *= 2) {
            const u64 range = u64{1} << 8 * low;
            const i32 offset = field.isLittle ? field.offset : field.end() - static_cast<i32>(low);
            if (course.medianSize >= range / 2 &&
                Course(m_rows, Field::whole(offset, low, field.isLittle)).medianSize < range / 64)
                return true;
        }
        return false;
    }

    std::optional<Option> numberIn(const Field& field) const
    {
        const auto at = static_cast<u32>(field.offset);
        const auto byteAt = [&](u32 significance) {
            return at + (field.isLittle ? significance : field.bytes - 1 - significance);
        };
        u32 live = field.bytes; // the bytes up to the most significant one that varies
        bool isTopZero = true;
        for (; live != 0 && !varies(byteAt(live - 1)); --live)
            isTopZero = isTopZero && m_rows[0][byteAt(live - 1)] == 0;
        const std::optional<double> reals =
            field.bytes >= 4 && 2 * live > field.bytes ? shareOfReals(field) : std::nullopt;
        const bool isReal = reals && (field.bytes == 4 || varies(byteAt(3)));
        if (live == 0 || (!isReal && !varies(byteAt(0))))
            return std::nullopt;

        Course course(m_rows, field);
        for (const Rows& order : m_orders.subspan(1)) {
            if (const Course other(order, field); other.bits < course.bits)
                course = other;
        }
        const u32 steps = rows() - 1;
        const double saved = (8 * live - course.bits) * steps;
        const bool counts = course.usualStep != 0 && 10 * course.usualSteps >= 7 * steps;
        const bool rises = course.rises >= 3 && 50 * course.falls <= course.rises && 8 * live - course.bits > 2;
        Column column{Role::Integer, at, field.bytes, 1, field.isLittle};
        if (const char* const scale = rises && field.bytes >= 4 ? timeScaleOf(field, course) : nullptr) {
            column.role = Role::Time;
            column.scale = scale;
            const Message evidence(UNSPOOL_TEXT("Guess", "Rises through %1 packets, and fits a time since 1970."),
                                   rows());
            column.evidence = withConfidence(evidence, lesser(saved, kSureBits - 1));
            return Option{column, course.bits - 2};
        }
        if (isReal && !(counts && std::abs(course.usualStep) < 256)) {
            column.role = Role::Real;
            const Message evidence(UNSPOOL_TEXT("Guess", "A float of a usual size in %1 packets."), rows());
            // An exponent that never changes could be any constant.
            column.evidence =
                withConfidence(evidence, lesser(2 * *reals * rows(), live == field.bytes ? kSureBits : kSureBits - 1));
            return Option{column, lesser(course.bits, 8.0 * field.bytes - 3) - 3};
        }
        // Constant bytes are the top of a number only if they are 0, or if most of it is seen to move.
        if ((!isTopZero && 2 * live <= field.bytes) || (field.bytes == 8 && live <= 4) || 8 * live - course.bits < 2 ||
            saved < 24)
            return std::nullopt;
        if (isTwoNumbers(field, course))
            return std::nullopt;
        if (counts) {
            column.role = Role::Counter;
            column.evidence = Message(UNSPOOL_TEXT("Guess", "Steps by %1 in %2 of %3 packets."), course.usualStep,
                                      course.usualSteps, steps);
        } else if (rises) {
            column.role = Role::Clock;
            column.evidence = Message(UNSPOOL_TEXT("Guess", "Rises through %1 packets, as a time does."), rows());
        } else if (course.bits > 19) {
            // It is as likely a small number beside bytes of noise.
            return std::nullopt;
        } else {
            const auto isNearZero = [&](const u8* row) { return (field.read(row) >> (field.bits - 2)) % 3 == 0; };
            const double negative =
                shareOf(m_rows, [&](const u8* row) { return field.read(row) >> (field.bits - 1) != 0; });
            const auto nearMiddle = [&](const u8* row) { return ((field.read(row) >> (field.bits - 4)) - 7) < 2; };
            column.isSigned =
                negative > 0 && negative < 1 && shareOf(m_rows, isNearZero) > 0 && shareOf(m_rows, nearMiddle) < 0.02;
            column.evidence = Message(UNSPOOL_TEXT("Guess", "Changes little in %1 packets: by %2 in the median."),
                                      rows(), course.medianSize);
        }
        column.evidence = withConfidence(column.evidence, counts ? saved : lesser(saved, kSureBits - 1));
        return Option{column, course.bits};
    }

    std::span<const Rows> m_orders;
    const Rows& m_rows;
    u32 m_from;
    u32 m_to;
    bool m_prefersLittle;
    std::vector<bool> m_varies;
};

/// Joins runs of constant or unknown bytes, and makes arrays of many like numbers.
std::vector<Column> joined(const std::vector<Column>& columns, const Rows& rows)
{
    constexpr std::ptrdiff_t kShortestArray = 12;
    std::vector<Column> result;
    for (auto first = columns.begin(); first != columns.end();) {
        const auto formOf = [](const Column& c) { return std::tuple(c.role, c.bytes, c.isLittle); };
        auto last = std::find_if(first, columns.end(), [&](const Column& c) { return formOf(c) != formOf(*first); });
        Column& column = result.emplace_back(*first);
        if (column.role == Role::Unknown || column.role == Role::Constant) {
            column.bytes = static_cast<u32>(last - first);
        } else if ((column.role == Role::Real || column.role == Role::Integer) && last - first >= kShortestArray) {
            column.count = static_cast<u32>(last - first);
            column.isSigned = std::any_of(first, last, [](const Column& each) { return each.isSigned; });
        } else {
            last = first + 1;
        }
        if (column.role == Role::Constant) {
            std::string value = "0x";
            for (u32 i = 0; i < lesser(column.bytes, 16U); ++i)
                value += hexOf(rows[0][column.offset + i], 1);
            const Message evidence(UNSPOOL_TEXT("Guess", "The bytes are %1 in %2 packets."),
                                   value + (column.bytes > 16 ? "..." : ""), rows.size());
            column.evidence = withConfidence(evidence, 4 * static_cast<double>(rows.size()));
        }
        first = last;
    }
    return result;
}

} // namespace

Reading readColumns(std::span<const Rows> orders, u32 from, u32 to, bool prefersLittle)
{
    const Reader reader(orders, from, to, prefersLittle);
    // The cheapest account of the bytes from each offset on, by its first column.
    std::vector<Option> best(to - from + 1);
    for (u32 at = to; at-- > from;) {
        Option& chosen = best[at - from];
        chosen.bits = HUGE_VAL;
        for (Option& option : reader.optionsAt(at)) {
            option.bits += best[option.column.end() - from].bits;
            if (option.bits < chosen.bits)
                chosen = std::move(option);
        }
    }
    std::vector<Column> columns;
    for (u32 at = from; at < to; at = columns.back().end())
        columns.push_back(best[at - from].column);
    return {joined(columns, orders.front()), best.front().bits};
}

bool isText(std::span<const std::span<const u8>> pieces)
{
    u64 all = 0;
    u64 printable = 0;
    for (const std::span<const u8> piece : pieces) {
        all += piece.size();
        printable += static_cast<u64>(std::count_if(piece.begin(), piece.end(), isPrintable));
    }
    return all >= 64 && 100 * printable >= 99 * all;
}

} // namespace unspool::guess
