#pragma once

// The model that every schema reader fills. It says what was declared; Layout expands it.

#include "decoder/base/Time.h"
#include "decoder/core/Checksum.h"
#include "decoder/expression/Expression.h"
#include "decoder/schema/Diagnostic.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace unspool {

/// An expression, and how the schema spells it for messages.
struct Formula {
    Expression expression;
    std::string source;
    Location location = {}; ///< Where it is unset, messages point to the member.
};

/// Inclusive, and compared as signed numbers.
struct ValueRange {
    i64 first = 0;
    i64 last = 0;
};

struct EnumItem {
    ValueRange values;
    std::string name;
};

struct Enum {
    std::string name;
    std::vector<EnumItem> items; ///< The first that matches gives the label.
    /// Its items are masks, and a label names all those that a value has set.
    bool isFlags = false;
};

/// How a number is shown.
enum class Encoding : u8 { Dec, Hex, Bin };
enum class Charset : u8 { Utf8, Latin1, Utf16Be, Utf16Le, Utf32Be, Utf32Le, Windows1252 };

constexpr u32 codeUnitBytes(Charset charset)
{
    if (charset == Charset::Utf32Be || charset == Charset::Utf32Le)
        return 4;
    return charset == Charset::Utf16Be || charset == Charset::Utf16Le ? 2 : 1;
}

/// Values that a schema calls ordinary. Those outside stand out in the window, and mark no packet.
struct ExpectedRange {
    enum class Level : u8 { Valid, Watch, Warning, Distress, Critical, Severe };
    Level level = Level::Valid;
    long double low = -HUGE_VALL; ///< Inclusive, like `high`. The type holds every 64-bit integer.
    long double high = HUGE_VALL;
    bool ofRawValue = false;
    bool inverted = false; ///< The values inside are the ones that stand out.
};

/// What a raw number means. Its engineering value is the enum's label, else the calibration, else the raw value.
/// Readers fill it in; all others ask a Conversion.
struct Meaning {
    u32 enumeration = kNone; ///< Index into Schema::enums.
    /// Gives a double from Op::Self and, by Op::Parameter, from elements read earlier in the packet.
    std::optional<Expression> calibration;
    std::optional<Epoch> epoch;    ///< For an absolute time: the calibrated value is seconds after it.
    bool keepsNanoseconds = false; ///< Otherwise an absolute time is rounded to the microsecond.
    /// For a number that is a truth value only as an engineering value: the words for 0 and for all else.
    std::optional<std::pair<std::string, std::string>> truthWords;
    /// On a string: its text spells the number that all the above is about.
    bool isSpelt = false;
    std::string unit;
    std::vector<ExpectedRange> ranges;
    /// Raw values that stand for "not available", and have no engineering value: of an integer, and of a real number.
    std::vector<ValueRange> missing;
    std::vector<double> missingReals;
};

struct Type {
    enum class Family : u8 { None, Number, Bytes, String, Structure };
    Family family = Family::None;
    u32 structure = kNone; ///< Index into Schema::structures.
};

/// A text that a case is for, and the number that stands for it among the case's values: for one character its code.
struct CaseText {
    i64 value = 0;
    std::string text;
};
constexpr i64 kFirstLongCaseText = 0x110000;

struct Case {
    std::vector<ValueRange> values;
    bool isDefault = false; ///< Taken when no other case matches, wherever it stands.
    Type type;
    Location location;
    std::vector<CaseText> texts = {};
};

struct Checksum {
    ChecksumAlgorithm algorithm;
    std::optional<Formula> from;
    std::optional<Formula> to;
    bool toEnd = false;
    std::optional<Formula> append;
};

struct Member {
    enum class Role : u8 {
        Element,
        Switch,
        Pad,   ///< Skips `bits`.
        Align, ///< Skips to a multiple of the constant `bits`.
        Seek,  ///< Goes to `bits` from `origin`, backwards too. Leaving the nearest sized element is too-short.
    };
    enum class Origin : u8 {
        Here,
        StructureStart, ///< Of the structure that declares this member.
        SizedStart,     ///< Of the nearest sized element, or of the packet.
        SizedEnd,
        Furthest, ///< The furthest bit reached since the nearest sized element, or the packet, began.
    };

    Role role = Role::Element;
    std::string name;
    std::string typeName; ///< As the schema spells it.
    std::string description;
    Location location;

    Type type;
    /// For numbers. Bytes and strings use `lsbFirst` alone, and packed text the type of its characters too.
    NumberFormat format;
    Origin origin = Origin::Here; ///< Of a seek, or of `at`.

    std::optional<Formula> condition;
    /// Makes an element or a switch an *overlay*: it lies so many bits from `origin`, and the member after it goes on
    /// from the member before it. A structure ends no earlier than its overlays from Origin::StructureStart.
    std::optional<Formula> at;
    /// Makes a number a *computed* one, which takes no bits. `bits` is then the constant width of its type, and for a
    /// float the formula is as parseRealExpression() gives it.
    std::optional<Formula> value;
    /// A number of a constant width, without checks and no array, that is absent where it would be too-short.
    bool optional = false;
    /// Always set for numbers, pads, aligns and seeks. Readers turn `bits` on bytes and strings into `size`.
    /// It is the constant 0 for a number that isCoded(); one that isSpelt() has a constant `size`, or `delimiters`.
    std::optional<Formula> bits;
    std::optional<Formula> size;
    /// Bits in one unit of `size`: 8, 1, or those of a character of packed text. With 1, bytes and strings fill up a
    /// last, partial byte with zeros.
    u8 sizeUnit = 8;
    bool fillZero = false;

    std::optional<Formula> count;
    bool countsToEnd = false; ///< count="*"
    std::optional<Formula> until;

    std::optional<i64> constNumber;
    /// The bytes that it must hold; for a string, those before its terminator.
    std::optional<std::string> constBytes;
    std::optional<Formula> valid;
    std::optional<Checksum> checksum;

    std::optional<Formula> on;
    std::vector<Case> cases;
    /// Whether the structure that this switch picks becomes the packet's kind, outside arrays.
    bool setsKind = true;

    Encoding encoding = Encoding::Dec;
    std::shared_ptr<const Meaning> meaning; ///< May be null.

    /// 1 to 4 bytes that end a string, looked for at each code unit. A sized string may have none.
    std::string terminator = std::string(1, '\0');
    /// Up to 4 bytes, of which any ends a string or a spelt number, as does the end of the sized element around it. It
    /// takes in the first, which is a string's terminator too, and leaves the others.
    std::string delimiters;
    Charset charset = Charset::Utf8;

    /// The name under which Op::Parameter finds this element from anywhere later in the packet.
    std::string parameter;
    /// Decoded into columns, but left out of trees and exports.
    bool hidden = false;
    /// The members of its structure appear as members of the structure around it.
    bool inlined = false;
    /// An array whose items are so many occurrences of one parameter, rather than one value.
    bool repeats = false;
    /// An array of structures that only wrap one value each, such as a row. JSON lists the values without them.
    bool bareItems = false;

    bool isArray() const { return count || countsToEnd || until; }
};

struct Structure {
    std::string name;
    std::string description;
    Location location;
    std::vector<Member> members;
};

/// A kind of CCSDS packet whose containers always take the same bytes.
struct FixedKind {
    std::vector<ValueRange> apids; ///< Empty where its criteria allow any.
    u32 bytes = 0;                 ///< With the primary header, without a prefix.
};

struct Schema {
    enum class Language : u8 { Native, Xtce };

    Language language = Language::Native;
    std::string name;
    std::vector<std::string> files; ///< The main file first.
    std::vector<Enum> enums;
    std::vector<Structure> structures;
    std::optional<Structure> preamble;
    Structure packet; ///< Its name is the kind of a packet in which no switch picks one.
    std::string via;  ///< The carriers that it names, as parseChain() reads them.
    /// Each unit of a carrier is one packet. The packet's last member is then as long as the rest of the unit.
    bool unitFraming = false;
    u32 maxLength = kMiB;
    u32 confirm = 3;
    std::optional<Formula> resume;
    TimeSetting time; ///< Queries compile it; decoding never sees it.
    Location timeLocation;
    std::vector<ValueRange> namedApids; ///< Under CCSDS framing, those that the containers' criteria name.
    /// Under CCSDS framing: the bytes before each primary header, and the kinds that can vouch for its length field.
    std::optional<u32> spacePacketPrefix;
    std::vector<FixedKind> fixedKinds;
};

} // namespace unspool
