#include "decoder/schema/convert/ValueAttributes.h"

#include "decoder/schema/convert/FormulaText.h"
#include "decoder/schema/native/Keywords.h"

#include <QString>

#include <algorithm>

namespace unspool::convert {
namespace {

std::string shuffleLetters(u32 bytes, u16 shuffle)
{
    const u64 places = shuffleBytes(u64{0x0001020304050607} >> 8 * (8 - bytes), bytes, shuffle, false);
    std::string letters(bytes, ' ');
    for (u32 rank = 0; rank < bytes; ++rank)
        letters[places >> 8 * (bytes - 1 - rank) & 7] = static_cast<char>('A' + rank);
    return letters;
}

/// From the constant up, where the tree is Horner's rule as the native `polynomial` builds it.
std::vector<double> coefficientsOf(const Expression& calibration)
{
    std::vector<double> coefficients;
    const Expression* rest = &calibration;
    while (rest->op == Op::RealAdd && rest->operands[1].isConstant() && rest->operands[0].op == Op::RealMultiply &&
           rest->operands[0].operands[0].isRealSelf()) {
        coefficients.push_back(sameBits<double>(rest->operands[1].value));
        rest = &rest->operands[0].operands[1];
    }
    coefficients.push_back(sameBits<double>(rest->value));
    const bool isFinite =
        std::all_of(coefficients.begin(), coefficients.end(), [](double c) { return std::isfinite(c); });
    return rest->isConstant() && isFinite ? coefficients : std::vector<double>();
}

void setCalibration(Tag& tag, const Expression& calibration)
{
    const std::vector<double> coefficients = coefficientsOf(calibration);
    if (coefficients.size() == 2) {
        tag.set("scale", coefficients[1]).set("offset", coefficients[0] == 0 ? "" : realText(coefficients[0]));
    } else if (!coefficients.empty()) {
        std::string list;
        for (const double coefficient : coefficients)
            list += (list.empty() ? "" : ", ") + realText(coefficient);
        tag.set("polynomial", list);
    } else {
        tag.set("calibration", realExpressionText(calibration, [&](const Expression& leaf, bool) {
                    if (leaf.op != Op::Self)
                        throw Unsayable{
                            Message(UNSPOOL_TEXT("Convert", "a calibration that depends on other parameters"))};
                    return std::string(tag.name());
                }));
    }
}

std::string epochText(const Epoch& epoch)
{
    for (const char* name : {"unix", "gps", "tai", "j2000"}) {
        if (epochNamed(name) == epoch)
            return name;
    }
    return parseEpoch(isoText(epoch.start)) == epoch ? isoText(epoch.start) : "";
}

std::string limitText(long double limit)
{
    if (std::isinf(limit))
        return {};
    const bool isWhole = limit == std::trunc(limit) && std::abs(limit) < 0x1p63L;
    return isWhole ? std::to_string(static_cast<i64>(limit)) : realText(static_cast<double>(limit));
}

void setLimits(Tag& tag, const Meaning& meaning, Losses& losses)
{
    using Level = ExpectedRange::Level;
    for (const ExpectedRange& range : meaning.ranges) {
        const char* name = range.level == Level::Valid      ? "range"
                           : range.level == Level::Warning  ? "warn-outside"
                           : range.level == Level::Critical ? "alarm-outside"
                                                            : nullptr;
        const std::string text = limitText(range.low) + ".." + limitText(range.high);
        if (name == nullptr || range.inverted || (range.ofRawValue && meaning.calibration) || tag.attribute(name) ||
            !(range.low <= range.high))
            losses.emplace_back(UNSPOOL_TEXT("Convert", "the limits %1"), text);
        else if (text != "..")
            tag.set(name, text);
    }
}

} // namespace

std::string rangesText(const std::vector<ValueRange>& ranges)
{
    std::string text;
    for (const auto& [first, last] : ranges)
        text += (text.empty() ? "" : ", ") + std::to_string(first) + (first == last ? "" : ".." + std::to_string(last));
    return text;
}

void setNumberType(Tag& tag, const Member& member, const std::string& bits, bool isNamed, Losses& losses)
{
    using enum NumberType;
    constexpr std::pair<NumberType, const char*> kWords[] = {
        {Unsigned, "uint"},       {Signed, "int"}, {Float, "float"}, {SignMagnitude, "signmag"},
        {OnesComplement, "ones"}, {Bcd, "bcd"},    {Bool, "bool"},   {Mil1750, "mil1750a"}};
    const NumberFormat format = member.format;
    const bool isTruth = member.meaning && member.meaning->truthWords;
    const NumberType type = isTruth && format.type == Unsigned && (bits == "1" || !isNamed) ? Bool : format.type;
    const auto* word =
        std::find_if(std::begin(kWords), std::end(kWords), [&](const auto& each) { return each.first == type; });
    if (word == std::end(kWords) || format.reversed)
        throw Unsayable{Message(UNSPOOL_TEXT("Convert", "this encoding of a number"))};
    if (isTruth && type != Bool)
        losses.emplace_back(UNSPOOL_TEXT("Convert", "showing this number as true or false"));

    const u32 width = QString::fromStdString(bits).toUInt();
    if (width != 0 && (type == Unsigned || type == Signed || type == Float))
        tag.set("type", word->second[0] + bits);
    else
        tag.set("type", word->second).set("bits", type == Bool && width == 1 ? "" : bits);
    if (format.shuffle != 0 && width != 0)
        tag.set("endian", shuffleLetters(width / 8, format.shuffle));
    else if (format.littleEndian && (width == 0 || width > 8))
        tag.set("endian", "little");
    tag.set("bit-order", format.lsbFirst ? "lsb" : "");
    tag.set("encoding", member.encoding == Encoding::Hex ? "hex" : member.encoding == Encoding::Bin ? "bin" : "");
}

void setTextFormat(Tag& tag, const Member& member, Losses& losses)
{
    constexpr const char* kCharsets[] = {"", "latin1", "utf-16be", "utf-16le", "utf-32be", "utf-32le", "windows-1252"};
    tag.set("charset", kCharsets[valueOf(member.charset)]);
    std::string unit = member.terminator;
    if (unit.empty())
        return losses.push_back(Message(UNSPOOL_TEXT("Convert", "text that goes on after a zero")));
    if (member.charset != Charset::Utf16Be && member.charset != Charset::Utf32Be)
        std::reverse(unit.begin(), unit.end());
    u64 terminator = 0;
    for (const char byte : unit)
        terminator = terminator << 8 | static_cast<u8>(byte);
    if (unit.size() != codeUnitBytes(member.charset))
        throw Unsayable{Message(UNSPOOL_TEXT("Convert", "a terminator that is not one code unit"))};
    if (terminator != 0)
        tag.set("terminator", terminator);
}

void setMeaning(Tag& tag, const Meaning& meaning, Losses& losses)
try {
    if (meaning.isSpelt)
        throw Unsayable{Message(UNSPOOL_TEXT("Convert", "a number that is spelt in a string"))};
    const std::string epoch = meaning.epoch ? epochText(*meaning.epoch) : "";
    if (meaning.epoch && epoch.empty())
        throw Unsayable{Message(UNSPOOL_TEXT("Convert", "this epoch"))};
    if (meaning.calibration)
        setCalibration(tag, *meaning.calibration);
    if (meaning.epoch && !meaning.keepsNanoseconds)
        losses.emplace_back(UNSPOOL_TEXT("Convert", "the rounding of a time to microseconds"));
    tag.set("epoch", epoch).set("unit", meaning.unit);
    setLimits(tag, meaning, losses);
} catch (const Unsayable& unsayable) {
    losses.push_back(unsayable.what);
}

std::string checksumName(const ChecksumAlgorithm& algorithm, u64 bits)
{
    const auto hex = [](u64 number) { return "0x" + QString::number(number, 16).toUpper().toStdString(); };
    if (algorithm.type == ChecksumType::Crc) {
        if (algorithm.mirrorsResult || algorithm.width < 8 || algorithm.width > bits)
            return {};
        return "crc(" + std::to_string(algorithm.width) + ", " + hex(algorithm.polynomial) + ", " +
               hex(algorithm.initial) + (algorithm.reflected ? ", true, " : ", false, ") + hex(algorithm.finalXor) +
               ')';
    }
    using Complement = ChecksumAlgorithm::Complement;
    const std::string sign = algorithm.complement == Complement::Ones   ? "~"
                             : algorithm.complement == Complement::Twos ? "-"
                                                                        : "";
    for (const char* name : {"sum", "sum16-le", "sum16-be", "sum32-le", "sum32-be", "xor", "internet", "fletcher8"}) {
        if (checksumNamed(name).type == algorithm.type && (algorithm.width == 0 || algorithm.width == bits))
            return sign + name;
    }
    return {};
}

} // namespace unspool::convert
