#include "decoder/schema/native/MemberReader.h"

#include "decoder/base/Plural.h"
#include "decoder/base/Suggestion.h"
#include "decoder/schema/Dimensions.h"
#include "decoder/schema/ItemPath.h"
#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/TextComparison.h"
#include "decoder/schema/Unicode.h"
#include "decoder/schema/native/Calibrations.h"
#include "decoder/schema/native/Keywords.h"
#include "decoder/schema/native/MeaningAttributes.h"
#include "decoder/schema/native/TextAttributes.h"
#include "decoder/schema/native/Times.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace unspool {
namespace {

using Family = Type::Family;

const Words kElementAttributes = {
    "name",    "type",        "if",       "bits",      "size",         "fill",          "count",
    "until",   "const",       "valid",    "from",      "to",           "append",        "checksum",
    "endian",  "encoding",    "enum",     "scale",     "offset",       "unit",          "terminator",
    "charset", "delimiter",   "missing",  "range",     "warn-outside", "alarm-outside", "value",
    "at",      "origin",      "optional", "bit-order", "hidden",       "inline",        "polynomial",
    "table",   "calibration", "epoch",    "bare"};
const Words kSwitchAttributes = {"name",       "on",      "if", "size",   "fill",   "count",  "until",
                                 "terminator", "charset", "at", "origin", "hidden", "inline", "kind"};

Formula constantFormula(i64 value, Location location)
{
    return {Expression::constant(value), std::to_string(value), location};
}

std::optional<i64> constantOf(const std::optional<Formula>& formula)
{
    return formula && formula->expression.isConstant() ? std::optional(formula->expression.value) : std::nullopt;
}

/// The raw values of an integer type.
ValueRange rangeOf(NumberType type, u32 bits)
{
    const u64 ones = lowMask(bits);
    const auto half = static_cast<i64>(ones >> 1);
    if (isCoded(type))
        return {-half - 1, half};
    if (isSigned(type))
        return {type == NumberType::Signed ? -half - 1 : -half, half};
    if (type == NumberType::Unsigned && bits == 64)
        return {-half - 1, half};
    return {0, rawValue(type, ones, bits)};
}

std::optional<std::string> bytesOfHex(std::string_view text)
{
    std::string bytes;
    while (!text.empty()) {
        if (text[0] == ' ' || text.starts_with("0x") || text.starts_with("0X")) {
            text.remove_prefix(text[0] == ' ' ? 1 : 2);
            continue;
        }
        u8 byte = 0;
        if (text.size() < 2 || std::from_chars(text.data(), text.data() + 2, byte, 16).ptr != text.data() + 2)
            return std::nullopt;
        bytes.push_back(static_cast<char>(byte));
        text.remove_prefix(2);
    }
    return bytes;
}

class MemberReader {
public:
    MemberReader(const XmlElement& xml, Words known, Words required, const Declarations& declarations,
                 Reporter& reporter)
        : m_xml(xml), m_attributes(xml, known, required, declarations, reporter), m_declarations(declarations),
          m_reporter(reporter)
    {
        m_member.location = xml.location;
        m_member.description = m_attributes.text("description");
        m_member.condition = m_attributes.formula("if");
    }

    Member readSkip(Member::Role role)
    {
        m_attributes.allowChildren({});
        m_member.role = role;
        if (role == Member::Role::Pad)
            m_member.bits = m_attributes.formula("bits");
        else if (const std::optional<i64> bits = m_attributes.integer("bits", 1, 8 * kMostPacketBytes))
            m_member.bits = constantFormula(*bits, m_attributes.location("bits"));
        return std::move(m_member);
    }

    Member readElement(Order order)
    {
        m_attributes.allowChildren({});
        readCommon(order);
        m_member.typeName = m_attributes.text("type");
        if (lowerCase(m_member.typeName) == "time" && !m_declarations.structures.contains(m_member.typeName))
            return readTime();
        Primitive primitive;
        m_member.type = readType(m_attributes, primitive);
        const Family family = m_member.type.family;
        if (family == Family::None)
            return std::move(m_member);
        m_member.valid = m_attributes.formula("valid");
        if (family != Family::Number)
            refuse({"endian", "encoding", "enum",       "scale",   "offset",      "unit",         "checksum",
                    "from",   "to",       "append",     "missing", "range",       "warn-outside", "alarm-outside",
                    "value",  "optional", "polynomial", "table",   "calibration", "epoch"});
        if (family != Family::Structure)
            refuse({"inline", "bare"});
        if (family != Family::String && !isSpelt(primitive.number))
            refuse({"delimiter"});
        if (family != Family::String)
            refuse({"terminator", "charset"});
        if (family == Family::Number) {
            readNumber(primitive);
        } else if (family == Family::Structure) {
            refuse({"bits", "const", "bit-order"});
            m_member.bareItems = m_attributes.flag("bare");
            refuseTogether("inline", "bare");
            readSize();
        } else {
            readBytesOrString();
        }
        return std::move(m_member);
    }

    Member readSwitch(Order order)
    {
        m_attributes.allowChildren({"case", "default"});
        m_member.role = Member::Role::Switch;
        m_member.typeName = "switch";
        readCommon(order);
        readSize();
        m_member.on = m_attributes.formula("on");
        m_member.setsKind = m_attributes.flag("kind", true);
        for (const XmlElement& child : m_xml.children) {
            if (child.tag == "case" || child.tag == "default")
                readCase(child);
        }
        const std::vector<Case>& cases = m_member.cases;
        if (m_xml.children.empty())
            m_reporter.error(m_xml.location,
                             Message(UNSPOOL_TEXT("Schema", "A switch needs a <case> or a <default>.")));
        if (std::any_of(cases.begin(), cases.end(), [](const Case& c) { return c.type.family == Family::String; }))
            readTextFormat(m_attributes, m_member);
        else
            refuse({"terminator", "charset"});
        const auto isText = [](const Case& c) {
            return c.type.family == Family::String || c.type.family == Family::Bytes;
        };
        if (m_member.inlined && std::any_of(cases.begin(), cases.end(), isText))
            m_attributes.error("inline",
                               Message(UNSPOOL_TEXT("Schema", "Only a switch between structures can be inline.")));
        return std::move(m_member);
    }

    /// Takes what was read as the last dimension.
    Member withDimensions(Member member, std::vector<Structure>& rows)
    {
        for (; m_counts.size() > 1; m_counts.pop_back()) {
            const auto index = static_cast<u32>(m_declarations.schema.structures.size() + rows.size());
            member = withOuterDimension(std::move(member), rows.emplace_back(), index);
            member.count = std::move(m_counts.end()[-2]);
            member.countsToEnd = m_counts.size() == 2 && startsWithStar();
        }
        return member;
    }

private:
    bool startsWithStar() const { return m_attributes.has("count") && m_attributes.list("count").front() == "*"; }

    void refuse(Words names) const
    {
        for (const std::string_view name : names) {
            if (m_attributes.has(name)) {
                m_attributes.error(name, Message(UNSPOOL_TEXT("Schema", "'%1' does not apply to the type '%2'."), name,
                                                 m_member.typeName));
            }
        }
    }

    void refuseWithout(Words names, std::string_view needed) const
    {
        for (const std::string_view name : names) {
            if (m_attributes.has(name) && !m_attributes.has(needed))
                m_attributes.error(name, Message(UNSPOOL_TEXT("Schema", "'%1' needs '%2' beside it."), name, needed));
        }
    }

    void refuseTogether(std::string_view first, std::string_view second) const
    {
        if (m_attributes.has(first) && m_attributes.has(second))
            m_attributes.error(second, Message(UNSPOOL_TEXT("Schema", "Give '%1' or '%2', not both."), first, second));
    }

    Member readTime()
    {
        const Words applying = {"name", "type", "if", "value", "epoch", "valid", "hidden"};
        for (const std::string_view name : kElementAttributes) {
            if (std::find(applying.begin(), applying.end(), name) == applying.end())
                refuse({name});
        }
        m_member.type = {Family::Number};
        m_member.valid = m_attributes.formula("valid");
        readTimeElement(m_attributes, m_member);
        return std::move(m_member);
    }

    void readCommon(Order order)
    {
        m_member.name = m_attributes.name();
        m_member.format.littleEndian = order.littleEndian;
        m_member.format.lsbFirst = m_attributes.keyword("bit-order", {"msb", "lsb"}).value_or(order.lsbFirst) == 1;
        m_counts = m_attributes.formulas("count");
        if (m_counts.size() > kMostIndices) {
            m_attributes.error(
                "count", Message(UNSPOOL_TEXT("Schema", "More than %1 dimensions are past the limit."), kMostIndices));
            m_counts.clear();
        }
        if (!m_counts.empty())
            m_member.count = m_counts.back();
        m_member.countsToEnd = m_counts.size() == 1 && startsWithStar();
        m_member.until = m_attributes.formula("until");
        refuseTogether("count", "until");

        using enum Member::Origin;
        constexpr Member::Origin kOrigins[] = {StructureStart, Here, SizedStart, SizedEnd};
        m_member.at = m_attributes.formula("at");
        m_member.origin = kOrigins[m_attributes.keyword("origin", {"structure", "here", "start", "end"}).value_or(0)];
        refuseWithout({"origin"}, "at");
        m_member.hidden = m_attributes.flag("hidden");
        m_member.inlined = m_attributes.flag("inline");
        if (m_member.inlined && m_counts.size() > 1)
            refuseTogether("count", "inline");
    }

    /// For a number, whose `bits` are known where they are a constant.
    void readValueAndPresence(std::optional<u32> bits)
    {
        const NumberType type = m_member.format.type;
        m_member.optional = m_attributes.flag("optional");
        if (!m_attributes.has("value") && !m_member.optional)
            return;
        const std::string_view word = m_attributes.has("value") ? "value" : "optional";
        for (const std::string_view other : {"count", "until", "const", "checksum"})
            refuseTogether(word, other);
        if (isCoded(type))
            return refuse({word});
        if (m_member.bits && !bits)
            m_attributes.error("bits", Message(UNSPOOL_TEXT("Schema", "With '%1', 'bits' is a plain number."), word));
        if (word == "optional")
            return refuseTogether(word, "valid");
        for (const std::string_view other : {"at", "optional", "endian", "bit-order"})
            refuseTogether(word, other);
        if (type != NumberType::Unsigned && type != NumberType::Signed && type != NumberType::Bool &&
            (type != NumberType::Float || bits == 16U))
            refuse({"value"});
        else if (bits)
            m_member.value = isReal(type) ? m_attributes.realFormula("value") : m_attributes.formula("value");
    }

    Type readType(const Attributes& attributes, Primitive& primitive) const
    {
        if (!attributes.has("type"))
            return {};
        const std::string name = attributes.text("type");
        if (const auto found = m_declarations.structures.find(name); found != m_declarations.structures.end())
            return {Family::Structure, found->second};
        if (const std::optional<Primitive> found = primitiveNamed(name)) {
            primitive = *found;
            return {primitive.family};
        }
        if (m_declarations.enums.contains(name)) {
            attributes.error("type", Message(UNSPOOL_TEXT("Schema", "'%1' is an enum, not a type. Give the element an "
                                                                    "integer type and enum=\"%1\"."),
                                             name));
        } else if (const std::size_t bracket = name.find('['); bracket != std::string::npos && name.ends_with(']')) {
            attributes.error("type",
                             Message(UNSPOOL_TEXT("Schema", "An array has its length in 'count'. Write "
                                                            "type=\"%1\" count=\"%2\"."),
                                     abridged(name.substr(0, bracket)), abridged(countOf(name.substr(bracket)))));
        } else if (!m_reporter.isFull()) {
            Suggestion suggestion(name);
            suggestPrimitives(suggestion);
            suggestion.consider("time");
            for (const Structure& structure : m_declarations.schema.structures) {
                if (!suggestion.consider(structure.name))
                    break;
            }
            attributes.error("type",
                             suggestion.after(Message(UNSPOOL_TEXT("Schema", "There is no type or structure '%1'."),
                                                      abridged(name))));
        }
        return {};
    }

    /// Turns "[n][4]" into "n, 4", and "[]" into "*".
    static std::string countOf(const std::string& brackets)
    {
        std::string count = brackets.substr(1, brackets.size() - 2);
        for (std::size_t at = count.find("]["); at != std::string::npos; at = count.find("][", at))
            count.replace(at, 2, ", ");
        return count.empty() ? "*" : count;
    }

    void readSize()
    {
        m_member.size = m_attributes.formula("size");
        // A stand-in keeps an error here from causing more in what needs a size around it.
        if (!m_member.size && m_attributes.has("size"))
            m_member.size = Formula{{Op::Position}};
        m_member.fillZero = m_attributes.keyword("fill", {"zero"}).has_value();
        refuseWithout({"fill"}, "size");
    }

    void readCase(const XmlElement& xml)
    {
        Case choice;
        choice.isDefault = xml.tag == "default";
        choice.location = xml.location;
        const Attributes attributes = choice.isDefault
                                          ? Attributes(xml, {"type"}, {}, m_declarations, m_reporter)
                                          : Attributes(xml, {"value", "type"}, {"value"}, m_declarations, m_reporter);
        attributes.allowChildren({});
        if (!choice.isDefault)
            choice.values = attributes.ranges("value", &choice.texts, &m_nextLongText);
        else if (std::exchange(m_hasDefault, true))
            m_reporter.error(xml.location, Message(UNSPOOL_TEXT("Schema", "A switch has at most one <default>.")));
        Primitive primitive;
        choice.type = readType(attributes, primitive);
        if (choice.type.family == Family::Number) {
            attributes.error("type",
                             Message(UNSPOOL_TEXT("Schema", "A case cannot be a number. Wrap it in a structure, "
                                                            "or use an element with 'if'.")));
            choice.type = {};
        } else if (primitive.family != Family::Number && !m_attributes.has("size")) {
            attributes.error("type",
                             Message(UNSPOOL_TEXT("Schema", "A case can be '%1' only in a switch with a 'size'."),
                                     attributes.text("type")));
        }
        m_member.cases.push_back(std::move(choice));
    }

    void readNumber(const Primitive& primitive)
    {
        NumberFormat& format = m_member.format;
        format.type = primitive.number;
        refuse({"fill"});
        if (!isSpelt(format.type))
            refuse({"size"});
        m_member.encoding = static_cast<Encoding>(m_attributes.keyword("encoding", {"dec", "hex", "bin"}).value_or(0));
        const std::optional<u32> bits = isCoded(format.type) ? readCodedExtent() : readWidth(primitive);
        if (!isCoded(format.type))
            readByteOrder(bits.value_or(0));
        readValueAndPresence(bits);
        readMeaning(bits.value_or(64));
        if (isReal(format.type))
            refuse({"const"});
        else
            readConstNumber(bits.value_or(64));
        refuseWithout({"from", "to", "append"}, "checksum");
        if (format.type != NumberType::Unsigned && format.type != NumberType::HexText)
            refuse({"checksum"});
        else if (m_attributes.has("checksum"))
            readChecksum(bits);
    }

    void readByteOrder(u32 bits)
    {
        NumberFormat& format = m_member.format;
        const std::string letters = m_attributes.text("endian");
        const std::optional<u16> shuffle = byteOrderNamed(letters, static_cast<u32>(letters.size()));
        if (!shuffle) {
            format.littleEndian = m_attributes.isLittleEndian().value_or(bool{format.littleEndian});
        } else if (bits == 8 * letters.size()) {
            format.littleEndian = false;
            format.shuffle = *shuffle;
        } else {
            m_attributes.error("endian",
                               Message(UNSPOOL_TEXT("Schema", "The byte order %1 is for a number of %2 bits."), letters,
                                       8 * letters.size()));
        }
    }

    /// Returns the width of its values.
    std::optional<u32> readCodedExtent()
    {
        refuse({"bits", "endian"});
        m_member.format.littleEndian = false;
        m_member.bits = constantFormula(0, m_attributes.location("type"));
        if (isSpelt(m_member.format.type)) {
            refuseTogether("size", "delimiter");
            readSpeltExtent(m_attributes, m_member);
        }
        return 64;
    }

    /// Returns the width where it is a valid constant.
    std::optional<u32> readWidth(const Primitive& primitive)
    {
        if (m_attributes.has("bits"))
            m_member.bits = m_attributes.formula("bits");
        else if (primitive.bits || m_attributes.has("value"))
            m_member.bits = constantFormula(primitive.bits.value_or(64), m_attributes.location("type"));
        else
            m_attributes.error("type",
                               Message(UNSPOOL_TEXT("Schema", "The type '%1' needs 'bits'."), m_member.typeName));
        if (!m_member.bits)
            return std::nullopt;
        const std::optional<i64> bits = constantOf(m_member.bits);
        Message fault;
        if (primitive.number == NumberType::Float && bits != 16 && bits != 32 && bits != 64)
            fault = Message(UNSPOOL_TEXT("Schema", "A float has 16, 32 or 64 bits, not %1."), m_member.bits->source);
        else if (primitive.number == NumberType::Mil1750 && bits != 32 && bits != 48)
            fault = Message(UNSPOOL_TEXT("Schema", "A mil1750a has 32 or 48 bits, not %1."), m_member.bits->source);
        else if (bits && (*bits < 1 || *bits > 64))
            fault = Message(UNSPOOL_TEXT("Schema", "A number has 1 to 64 bits, not %1."), *bits);
        else
            return bits;
        m_reporter.error(m_member.bits->location, std::move(fault));
        m_member.bits.reset();
        return std::nullopt;
    }

    void readMeaning(u32 bits)
    {
        Meaning meaning;
        meaning.unit = m_attributes.text("unit");
        if (m_attributes.has("enum"))
            meaning.enumeration = enumNamed(m_attributes.text("enum"));
        meaning.calibration = readCalibration(m_attributes, m_member.name, realSource(m_member.format.type, bits));
        readEpoch(m_attributes, m_member.format.type, bits, meaning);
        readMissing(m_attributes, m_member.format.type, bits, rangeOf(m_member.format.type, bits), meaning);
        readLimits(m_attributes, meaning);
        if (meaning.calibration || meaning.enumeration != kNone || !meaning.unit.empty() ||
            m_attributes.has("missing") || !meaning.ranges.empty())
            m_member.meaning = std::make_shared<const Meaning>(std::move(meaning));
    }

    u32 enumNamed(const std::string& name) const
    {
        if (const auto found = m_declarations.enums.find(name); found != m_declarations.enums.end())
            return found->second;
        Suggestion suggestion(name);
        for (const Enum& enumeration : m_declarations.schema.enums) {
            if (m_reporter.isFull() || !suggestion.consider(enumeration.name))
                break;
        }
        m_attributes.error("enum",
                           suggestion.after(Message(UNSPOOL_TEXT("Schema", "There is no enum '%1'."), abridged(name))));
        return kNone;
    }

    void readConstNumber(u32 bits)
    {
        m_member.constNumber = m_attributes.integer("const");
        const ValueRange range = rangeOf(m_member.format.type, bits);
        if (m_member.constNumber && (*m_member.constNumber < range.first || *m_member.constNumber > range.last)) {
            m_attributes.error("const", Message(UNSPOOL_TEXT("Schema", "'%1' holds %2 to %3, so it can never be %4."),
                                                m_member.name, range.first, range.last, m_attributes.text("const")));
        }
    }

    void readChecksum(std::optional<u32> bits)
    {
        Checksum& checksum = m_member.checksum.emplace();
        try {
            checksum.algorithm = checksumNamed(m_attributes.text("checksum"));
        } catch (const Error& error) {
            m_attributes.error("checksum", error.message());
        }
        checksum.from = m_attributes.formula("from");
        checksum.toEnd = m_attributes.text("to") == "end";
        if (!checksum.toEnd)
            checksum.to = m_attributes.formula("to");
        checksum.append = m_attributes.formula("append");

        const bool isHex = m_member.format.type == NumberType::HexText;
        if (const i64 digits = constantOf(m_member.size).value_or(0); isHex && (digits == 0 || digits > 16))
            m_attributes.error("size", Message(UNSPOOL_TEXT("Schema", "A checksum in hex needs a 'size' of 1 to 16.")));
        else if (isHex)
            bits = 4 * digits;

        const ChecksumType type = checksum.algorithm.type;
        const u32 width =
            type == ChecksumType::Internet || type == ChecksumType::Fletcher8 ? 16 : checksum.algorithm.width;
        const Message tooNarrow(UNSPOOL_TEXT("Schema", "The checksum has %1 bits, but '%2' has only %3."), width,
                                m_member.name, bits.value_or(0));
        if (m_member.isArray())
            m_attributes.error("checksum", Message(UNSPOOL_TEXT("Schema", "A checksum cannot be an array.")));
        if (isHex || checksum.algorithm.complement != ChecksumAlgorithm::Complement::None)
            checksum.algorithm.width = static_cast<u8>(width != 0 ? width : bits.value_or(8));
        if (!isHex && m_member.bits && bits.value_or(1) % 8 != 0)
            m_attributes.error("bits",
                               Message(UNSPOOL_TEXT("Schema", "A checksum takes a fixed number of whole bytes.")));
        else if (bits && *bits < width && type == ChecksumType::Crc)
            m_attributes.error("checksum", tooNarrow);
        else if (bits && *bits < width)
            m_reporter.warning(m_attributes.location("checksum"), tooNarrow);
    }

    void readBytesOrString()
    {
        const bool isString = m_member.type.family == Family::String;
        readSize();
        refuseTogether("size", "bits");
        for (const std::string_view other : {"size", "bits", "terminator"})
            refuseTogether(other, "delimiter");
        if (isString)
            readTextFormat(m_attributes, m_member);
        const bool isPacked = m_member.sizeUnit != 8;
        if (const auto bits =
                isPacked ? std::nullopt : m_attributes.integer("bits", 0, std::numeric_limits<i64>::max())) {
            m_member.size = constantFormula(*bits / 8, m_attributes.location("bits"));
            if (*bits % 8 != 0) {
                m_attributes.error("bits",
                                   Message(UNSPOOL_TEXT("Schema", "On '%1', 'bits' is a multiple of 8, not %2."),
                                           m_member.typeName, *bits));
            }
        }
        if (!isString && !m_attributes.has("size") && !m_attributes.has("bits"))
            m_attributes.error("type", Message(UNSPOOL_TEXT("Schema", "The type 'bytes' needs 'size' or 'bits'.")));
        if (m_attributes.has("const"))
            readConstBytes(isString);
    }

    void readConstBytes(bool isString)
    {
        const std::string_view text = m_attributes.exactText("const");
        std::optional<std::string>& bytes = m_member.constBytes;
        const std::vector<std::string> spellings = spellingsOf(text, m_member.charset);
        bytes = !isString ? bytesOfHex(text) : spellings.empty() ? std::nullopt : std::optional(spellings.front());
        const std::optional<i64> size = constantOf(m_member.size);
        const auto length = static_cast<i64>(bytes ? bytes->size() : 0);
        Message fault;
        if (!bytes && isString && m_member.charset == Charset::Latin1)
            fault = Message(UNSPOOL_TEXT("Schema", "Latin-1 cannot hold the text '%1'."), abridged(text));
        else if (!bytes && !isString)
            fault = Message(UNSPOOL_TEXT("Schema", "On 'bytes', 'const' is pairs of hex digits, such as B5 62."));
        else if (bytes && length == 0)
            fault = Message(UNSPOOL_TEXT("Schema", "'const' is empty."));
        else if (isString && bytes && m_member.terminator.size() == 1 &&
                 bytes->find(m_member.terminator) != std::string::npos)
            fault =
                Message(UNSPOOL_TEXT("Schema", "A string ends before its terminator, so 'const' cannot hold that."));
        else if (isString && spellingsIn(m_member, text).empty())
            fault =
                Message(UNSPOOL_TEXT("Schema", "'%1' can never hold the text '%2'."), m_member.name, abridged(text));
        else if (size && (isString ? length > *size : length != *size))
            fault = Message(UNSPOOL_TEXT("Schema", "'const' has %1, but '%2' has %3."), countOfBytes(length),
                            m_member.name, *size);
        if (!fault.empty())
            m_attributes.error("const", std::move(fault));
    }

    const XmlElement& m_xml;
    const Attributes m_attributes;
    const Declarations& m_declarations;
    Reporter& m_reporter;
    Member m_member;
    std::vector<std::optional<Formula>> m_counts; ///< From the outermost dimension.
    bool m_hasDefault = false;
    i64 m_nextLongText = kFirstLongCaseText;
};

} // namespace

Member readMember(const XmlElement& xml, Order order, const Declarations& declarations, std::vector<Structure>& rows,
                  Reporter& reporter)
{
    if (xml.tag == "element") {
        MemberReader reader(xml, kElementAttributes, {"name", "type"}, declarations, reporter);
        return reader.withDimensions(reader.readElement(order), rows);
    }
    if (xml.tag == "switch") {
        MemberReader reader(xml, kSwitchAttributes, {"name", "on"}, declarations, reporter);
        return reader.withDimensions(reader.readSwitch(order), rows);
    }
    return MemberReader(xml, {"bits", "if"}, {"bits"}, declarations, reporter)
        .readSkip(xml.tag == "pad" ? Member::Role::Pad : Member::Role::Align);
}

} // namespace unspool
