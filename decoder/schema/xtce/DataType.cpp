#include "decoder/schema/xtce/DataType.h"

#include "decoder/schema/xtce/Literals.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace unspool::xtce {
namespace {

using Kind = DataType::Kind;
using Family = Type::Family;

constexpr std::size_t kMaxBases = 64;

template <class Value>
std::optional<Value> lookUp(std::string_view word, std::initializer_list<std::pair<std::string_view, Value>> table)
{
    const auto found = std::find_if(table.begin(), table.end(), [&](const auto& row) { return row.first == word; });
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

Kind kindOf(const Element& element)
{
    const std::optional<Kind> kind = lookUp<Kind>(element.tag, {{"IntegerParameterType", Kind::Number},
                                                                {"FloatParameterType", Kind::Number},
                                                                {"EnumeratedParameterType", Kind::Enumerated},
                                                                {"BooleanParameterType", Kind::Boolean},
                                                                {"StringParameterType", Kind::String},
                                                                {"BinaryParameterType", Kind::Binary},
                                                                {"AbsoluteTimeParameterType", Kind::AbsoluteTime},
                                                                {"RelativeTimeParameterType", Kind::RelativeTime},
                                                                {"AggregateParameterType", Kind::Aggregate},
                                                                {"ArrayParameterType", Kind::Array}});
    if (!kind)
        refuseTag(element);
    return *kind;
}

/// A type's encoding inherits from its bases' encodings of the same sort.
Inherited encodingOf(const Inherited& definition)
{
    Inherited encoding;
    for (const Element* type : definition.elements) {
        const Element* time = type->child("Encoding");
        for (const Element& child : (time != nullptr ? time : type)->children) {
            if (child.tag.ends_with("DataEncoding") && (encoding.elements.empty() || child.tag == encoding.own().tag))
                encoding.elements.push_back(&child);
        }
    }
    return encoding;
}

/// The byte order of a number of `bits` bits; 0 for text and bytes, which have no orders but the usual two.
NumberFormat byteOrderOf(const Inherited& encoding, u32 bits)
{
    std::string order(encoding.attribute("byteOrder").value_or(""));
    if (const Element* list = encoding.child("ByteOrderList")) {
        order.clear();
        for (const Element& byte : list->children)
            order.append(order.empty() ? "" : ",").append(byte.requiredAttribute("byteSignificance"));
    }
    NumberFormat format;
    if (order.empty() || keyword(order) == "mostsignificantbytefirst")
        return format;
    // Little-endian values that are not whole bytes lie as C's bit fields do.
    NumberFormat littleEndian;
    littleEndian.littleEndian = littleEndian.lsbFirst = true;
    if (keyword(order) == "leastsignificantbytefirst")
        return littleEndian;

    std::vector<u8> significances;
    const auto count = std::count(order.begin(), order.end(), ',') + 1;
    for (std::size_t at = 0; at <= order.size();) {
        const std::size_t end = std::min(order.find(',', at), order.size());
        const Exact place = parseNumber(std::string_view(order).substr(at, end - at)).value_or(-1);
        if (!(place >= 0 && place < std::min<Exact>(count, 256) && place == std::trunc(place)) ||
            std::count(significances.begin(), significances.end(), static_cast<u8>(place)) != 0)
            refuseValue(encoding.own(), "byteOrder", order);
        significances.push_back(static_cast<u8>(place));
        at = end + 1;
    }
    if (std::is_sorted(significances.rbegin(), significances.rend()))
        return format;
    if (std::is_sorted(significances.begin(), significances.end()))
        return littleEndian;
    if (significances.size() * 8 != bits)
        refuseValue(encoding.own(), "byteOrder", order);
    format.shuffle = byteShuffleOf(significances.data(), bits / 8);
    return format;
}

bool isLittleEndian(const Inherited& encoding)
{
    return byteOrderOf(encoding, 0).littleEndian;
}

bool isMirrored(const Inherited& encoding)
{
    const std::string_view order = encoding.attribute("bitOrder").value_or("mostSignificantBitFirst");
    if (keyword(order) != "mostsignificantbitfirst" && keyword(order) != "leastsignificantbitfirst")
        refuseValue(encoding.own(), "bitOrder", order);
    return keyword(order).starts_with('l');
}

NumberType numberTypeOf(const Inherited& encoding)
{
    using enum NumberType;
    const bool isFloat = encoding.own().tag == "FloatDataEncoding";
    const std::string_view name = encoding.attribute("encoding").value_or(isFloat ? "IEEE754" : "unsigned");
    const std::optional<NumberType> type =
        isFloat ? lookUp<NumberType>(
                      keyword(name),
                      {{"ieee754", Float}, {"ieee7541985", Float}, {"milstd1750a", Mil1750}, {"mil1750a", Mil1750}})
                : lookUp<NumberType>(keyword(name), {{"unsigned", Unsigned},
                                                     {"signed", Signed},
                                                     {"twoscomplement", Signed},
                                                     {"twoscompliment", Signed},
                                                     {"onescomplement", OnesComplement},
                                                     {"onescompliment", OnesComplement},
                                                     {"signmagnitude", SignMagnitude},
                                                     {"bcd", UnpackedBcd},
                                                     {"packedbcd", Bcd}});
    if (!type)
        refuseValue(encoding.own(), "encoding", name);
    return *type;
}

void readNumber(DataType& type, std::string_view size)
{
    const Inherited& encoding = type.encoding;
    const i64 bits = integerIn(encoding.own(), size);
    if (bits < 1 || bits > std::numeric_limits<i32>::max())
        refuseValue(encoding.own(), "sizeInBits", size);
    type.bits = static_cast<u32>(bits);
    try {
        const NumberType number = numberTypeOf(encoding);
        const bool fits = number == NumberType::Float     ? bits == 16 || bits == 32 || bits == 64
                          : number == NumberType::Mil1750 ? bits == 32 || bits == 48
                                                          : bits <= 64;
        if (!fits)
            refuseValue(encoding.own(), "sizeInBits", size);
        NumberFormat format = byteOrderOf(encoding, type.bits);
        format.type = number;
        format.reversed = isMirrored(encoding);
        type.format = format;
        type.family = Family::Number;
    } catch (const Refusal& refusal) {
        type.family = Family::Bytes;
        type.shortfall = refusal;
    }
}

Charset charsetOf(const Inherited& encoding)
{
    using enum Charset;
    const std::string_view name = encoding.attribute("encoding").value_or("UTF-8");
    std::string word = keyword(name);
    if (word == "utf16" || word == "utf32")
        word += isLittleEndian(encoding) ? "le" : "be";
    const std::optional<Charset> charset = lookUp<Charset>(word, {{"utf8", Utf8},
                                                                  {"usascii", Utf8},
                                                                  {"ascii", Utf8},
                                                                  {"iso88591", Latin1},
                                                                  {"windows1252", Windows1252},
                                                                  {"utf16be", Utf16Be},
                                                                  {"utf16le", Utf16Le},
                                                                  {"utf32be", Utf32Be},
                                                                  {"utf32le", Utf32Le}});
    if (!charset)
        refuseValue(encoding.own(), "encoding", name);
    return *charset;
}

/// The width that names Yamcs's decoder for bytes after their count, which XTCE itself cannot describe.
std::optional<std::string_view> yamcsLeadingSize(const Element& algorithm)
{
    constexpr std::string_view kCall = "org.yamcs.algo.LeadingSizeBinaryDecoder(";
    const Element* text = algorithm.child("AlgorithmText");
    const std::string_view call = text != nullptr ? std::string_view(text->text) : "";
    if (!call.starts_with(kCall) || !call.ends_with(')'))
        return std::nullopt;
    return call.substr(kCall.size(), call.size() - kCall.size() - 1);
}

void readLeadingSize(DataType& type, const Element& where, std::string_view width)
{
    const i64 bits = integerIn(where, width);
    if (bits < 1 || bits > 64)
        refuseValue(where, "sizeInBitsOfSizeTag", width);
    type.leadingSize = {static_cast<u32>(bits), byteOrderOf(type.encoding, static_cast<u32>(bits)), where.location};
}

void readBuffer(DataType& type)
{
    const Element& encoding = type.encoding.own();
    const bool isString = encoding.tag == "StringDataEncoding";
    const bool isNumeric = type.kind != Kind::String && type.kind != Kind::Binary;
    const Element* size = type.encoding.child("SizeInBits");
    if (const Element* fixed = size != nullptr ? size->child("FixedValue") : nullptr;
        fixed != nullptr && isNumeric && !isString) {
        readNumber(type, fixed->text);
        return;
    }
    const Element* form = type.sizeElement();
    if (const Element* leading = form != nullptr ? form->child("LeadingSize") : nullptr)
        readLeadingSize(type, *leading, leading->attribute("sizeInBitsOfSizeTag").value_or("16"));
    if (isMirrored(type.encoding))
        refuseValue(encoding, "bitOrder", "leastSignificantBitFirst");
    type.family = isString || type.kind == Kind::String ? Family::String : Family::Bytes;
    if (isString)
        type.charset = charsetOf(type.encoding);
    type.spellsNumber = isNumeric && isString;
    if (isNumeric && !isString) {
        type.shortfall.emplace(encoding, Message(UNSPOOL_TEXT("Xtce", "<%1> needs a <%2> of a fixed size."),
                                                 type.definition.own().tag, encoding.tag));
    } else if (!isString && !type.leadingSize && isLittleEndian(type.encoding)) {
        type.shortfall.emplace(encoding,
                               Message(UNSPOOL_TEXT("Xtce", "A byte order on <%1> is not supported."), encoding.tag));
    }
}

} // namespace

std::optional<std::string_view> Inherited::attribute(std::string_view name) const
{
    for (const Element* element : elements) {
        if (const std::optional<std::string_view> value = element->attribute(name))
            return value;
    }
    return std::nullopt;
}

const Element* Inherited::child(std::string_view tag) const
{
    for (const Element* element : elements) {
        if (const Element* found = element->child(tag))
            return found;
    }
    return nullptr;
}

const Element* DataType::sizeElement() const
{
    // Yamcs's decoder takes the size from the packet alone, whatever stands beside it to satisfy the XSD.
    if (encoding.child("FromBinaryTransformAlgorithm") != nullptr)
        return nullptr;
    const Element* variable = encoding.child("Variable");
    return variable != nullptr ? variable : encoding.child("SizeInBits");
}

std::pair<std::string, std::string> DataType::truthWords() const
{
    return {std::string(definition.attribute("zeroStringValue").value_or("False")),
            std::string(definition.attribute("oneStringValue").value_or("True"))};
}

DataType readDataType(const Catalog& catalog, const Element& element)
{
    DataType type;
    type.kind = kindOf(element);
    std::vector<const Element*>& chain = type.definition.elements;
    chain.push_back(&element);
    while (const std::optional<std::string_view> base = chain.back()->attribute("baseType")) {
        if (chain.size() > kMaxBases)
            throw Refusal(element, Message(UNSPOOL_TEXT("Xtce", "The base types of '%1' never end."), element.name()));
        chain.push_back(catalog.resolve(Catalog::Kind::Type, *chain.back(), *base).element);
    }
    if (type.kind == Kind::Aggregate || type.kind == Kind::Array)
        return type;

    type.encoding = encodingOf(type.definition);
    if (type.encoding.elements.empty()) {
        type.family = type.kind == Kind::String   ? Family::String
                      : type.kind == Kind::Binary ? Family::Bytes
                                                  : Family::Number;
        type.format.type = element.tag == "FloatParameterType" ? NumberType::Float : NumberType::Signed;
        type.bits = 64;
        return type;
    }
    const std::string& tag = type.encoding.own().tag;
    if (const Element* algorithm = type.encoding.child("FromBinaryTransformAlgorithm")) {
        const std::optional<std::string_view> width = yamcsLeadingSize(*algorithm);
        if (!width || type.kind != Kind::Binary || tag != "BinaryDataEncoding")
            refuseTag(*algorithm);
        readLeadingSize(type, *algorithm, *width);
    }
    if (tag == "IntegerDataEncoding" || tag == "FloatDataEncoding")
        readNumber(type, type.encoding.attribute("sizeInBits").value_or(tag == "FloatDataEncoding" ? "32" : "8"));
    else if (tag == "StringDataEncoding" || tag == "BinaryDataEncoding")
        readBuffer(type);
    else
        refuseTag(type.encoding.own());
    return type;
}

} // namespace unspool::xtce
