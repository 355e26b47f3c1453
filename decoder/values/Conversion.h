#pragma once

// The one place that says what a Meaning does to a value.

#include "decoder/values/Calibration.h"
#include "decoder/values/Context.h"
#include "decoder/values/ExactSum.h"
#include "decoder/values/Format.h"

#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace unspool {

/// The other levels are alarms.
constexpr bool isWarning(ExpectedRange::Level level)
{
    return level == ExpectedRange::Level::Watch || level == ExpectedRange::Level::Warning;
}

/// Turns an element's raw values into engineering values. Immutable, so any thread may use it.
class Conversion {
public:
    /// What a number without a label becomes.
    enum class Result : u8 {
        Raw,   ///< It stays as it is.
        Real,  ///< A double.
        Truth, ///< A bool.
        Time,  ///< A Time, or a double of seconds where that lies outside the years 1 to 9999.
    };

    /// `labels` are those of the meaning's enum.
    Conversion(const Layout& layout, const Node& node, std::shared_ptr<const Labels> labels);

    /// Of a number. `context` matters only if needsContext().
    Value ofNumber(u32 bits, i64 raw, const Context& context) const;
    /// Of a String or Bytes node: the same as textValue(), unless isSpelt().
    Value ofText(const Node& node, std::string_view bytes, const Context& context) const;

    Result result() const { return m_result; }
    /// Whether a number's engineering value can be other than its raw value.
    bool changesNumbers() const { return m_result != Result::Raw || m_format.labels || mayBeMissing(); }
    /// Whether some raw values stand for "not available". Their engineering value is std::monostate.
    bool mayBeMissing() const { return !m_meaning.missing.empty() || !m_meaning.missingReals.empty(); }
    bool isMissing(u32 bits, i64 raw) const;
    const std::vector<ValueRange>& missingIntegers() const { return m_meaning.missing; }
    const std::vector<double>& missingReals() const { return m_meaning.missingReals; }
    /// A string that spells a number or a truth value, which is then converted.
    bool isSpelt() const { return m_meaning.isSpelt; }
    /// A time that is not rounded to the microsecond.
    bool keepsNanoseconds() const { return m_exactSeconds.has_value(); }
    /// Its calibration names earlier elements of the packet.
    bool needsContext() const { return m_needsContext; }

    /// Of raw values; null without an enum. Elements of one enum have the same.
    const std::shared_ptr<const Labels>& labels() const { return m_format.labels; }
    /// For Result::Truth, the words for the values 0 and 1; else null.
    const std::shared_ptr<const Labels>& truthWords() const { return m_truthWords; }
    const std::optional<Calibration>& calibration() const { return m_calibration; }
    /// Where that is all that happens to a number, for loops over many.
    std::optional<Scaling> onlyScaling() const;

    const Format& format() const { return m_format; }
    /// Of engineering values, or of raw ones. Times have none.
    std::string_view unit(bool raw) const;
    /// An engineering value for people to read: with truth words, without rounding noise, and without its unit.
    std::string shownText(const Value& value) const;

    const std::vector<ExpectedRange>& ranges() const { return m_meaning.ranges; }
    /// A value as a range's limits see it: a limit of 0.1 means what is shown as 0.1, and no integer is rounded.
    long double asJudgedBy(const ExpectedRange& range, const Quantity& quantity) const;
    /// The gravest of the schema's ranges that a value breaks, as it is shown.
    std::optional<ExpectedRange::Level> brokenRange(const Value& raw, const Value& engineering) const;

private:
    Value convert(RawNumber raw, const Context& context) const;

    const Meaning& m_meaning;
    NumberType m_type = NumberType::Unsigned;
    Result m_result = Result::Raw;
    bool m_needsContext = false;
    std::optional<Calibration> m_calibration;
    std::optional<ExactSum> m_exactSeconds;
    std::shared_ptr<const Labels> m_truthWords;
    Format m_format;
};

/// The conversion of each node of a layout. Nodes that mean the same share one.
class Conversions {
public:
    /// The layout outlives them.
    explicit Conversions(const Layout& layout);
    Conversions(const Conversions&) = delete;
    Conversions& operator=(const Conversions&) = delete;

    const Conversion& of(NodeId node) const { return *m_byNode[node]; }

    /// Whether any conversion needs a Context.
    bool needContext() const { return m_needContext; }
    /// Whether a calibration names the node, so that a Context must be told its values.
    bool isInContext(NodeId node) const { return m_isInContext[node]; }

private:
    std::deque<Conversion> m_distinct;
    std::vector<const Conversion*> m_byNode;
    std::vector<bool> m_isInContext;
    bool m_needContext = false;
};

} // namespace unspool
