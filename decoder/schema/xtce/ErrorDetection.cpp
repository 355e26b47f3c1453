#include "decoder/schema/xtce/ErrorDetection.h"

#include "decoder/schema/xtce/Entries.h"
#include "decoder/schema/xtce/Expressions.h"
#include "decoder/schema/xtce/Literals.h"

#include <QtGlobal>

#include <charconv>

namespace unspool::xtce {
namespace {

/// The parameter that holds a check's result.
struct Holder {
    const Parameter& parameter;
    FixedBits position;
    i64 bits;
};

void reportUnverified(Lowering& lowering, const Element& check, const Refusal& refusal)
{
    lowering.warn(refusal.location,
                  Message(UNSPOOL_TEXT("Xtce", "%1 This <%2> is not verified."), refusal.message, check.tag));
}

u64 hexNumberIn(const Element* element, u32 width)
{
    if (element == nullptr || element->text.empty())
        return 0;
    std::string_view digits = element->text;
    digits.remove_prefix(digits.starts_with("0x") || digits.starts_with("0X") ? 2 : 0);
    u64 value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    // Some write a polynomial with its highest term.
    if (element->tag == "Polynomial" && width < 64 && value >> width == 1)
        value &= lowMask(width);
    if (error != std::errc() || end != digits.data() + digits.size() || value > lowMask(width))
        throw Refusal(*element,
                      Message(UNSPOOL_TEXT("Xtce", "'%1' is not a hex number of %2 bits."), element->text, width));
    return value;
}

ChecksumAlgorithm crcOf(const Element& crc, const Holder& holder)
{
    const Element& polynomial = crc.requiredChild("Polynomial");
    if (polynomial.text.empty())
        throw Refusal(polynomial,
                      Message(UNSPOOL_TEXT("Xtce", "Only a polynomial in hex, as from XTCE 1.2 on, defines a CRC.")));
    const std::optional<std::string_view> spelt = crc.attribute("width");
    const i64 width = spelt ? integerIn(crc, *spelt) : holder.bits;
    if (width < 1 || width > 64)
        refuseValue(crc, "width", spelt.value_or(""));
    const std::string_view direction = crc.attribute("direction").value_or("mostSignificantBitFirst");
    const bool fromLowBit = keyword(direction) == "leastsignificantbitfirst";
    if (!fromLowBit && keyword(direction) != "mostsignificantbitfirst")
        refuseValue(crc, "direction", direction);

    ChecksumAlgorithm algorithm{ChecksumType::Crc, static_cast<u8>(width)};
    algorithm.reflected = fromLowBit || crc.flag("reflectData", false);
    algorithm.mirrorsResult = algorithm.reflected != (fromLowBit || crc.flag("reflectRemainder", false));
    algorithm.polynomial = hexNumberIn(&polynomial, algorithm.width);
    algorithm.initial = hexNumberIn(crc.child("InitRemainder"), algorithm.width);
    algorithm.finalXor = hexNumberIn(crc.child("FinalXOR"), algorithm.width);
    return algorithm;
}

/// XTCE only names its checksums. These are the names that leave no doubt about the bytes of a packet.
ChecksumAlgorithm checksumOf(const Element& checksum)
{
    using enum ChecksumType;
    constexpr std::pair<std::string_view, ChecksumAlgorithm> kNames[] = {{"sum8", {Sum, 8}},
                                                                         {"sum16", {Sum, 16}},
                                                                         {"sum24", {Sum, 24}},
                                                                         {"sum32", {Sum, 32}},
                                                                         {"fletcher16", {Fletcher16, 16}},
                                                                         {"adler32", {Adler32, 32, false, 0, 1}}};
    const std::string_view name = checksum.requiredAttribute("name");
    for (const auto& [known, algorithm] : kNames) {
        if (known != keyword(name))
            continue;
        if (const auto size = checksum.attribute("hashSizeInBits");
            size && integerIn(checksum, *size) != algorithm.width)
            refuseValue(checksum, "hashSizeInBits", *size);
        return algorithm;
    }
    refuseValue(checksum, "name", name);
}

ChecksumAlgorithm algorithmOf(const Element& check, const Holder& holder)
{
    if (check.tag == "CRC")
        return crcOf(check, holder);
    if (check.tag == "Checksum")
        return checksumOf(check);
    if (check.tag == "XOR")
        return {ChecksumType::Xor, 8};
    if (check.tag != "Parity")
        refuseTag(check);
    const std::string_view form = check.requiredAttribute("type");
    if (keyword(form) != "even" && keyword(form) != "odd")
        refuseValue(check, "type", form);
    return {ChecksumType::Parity, 1, false, 0, 0, keyword(form) == "odd" ? 1U : 0U};
}

/// Whether nothing of a container follows a parameter.
bool isLastEntry(const Lowering& lowering, const Element& container, const Parameter& parameter)
{
    const std::span<const Element> entries = entriesOf(container);
    return !entries.empty() && !lowering.derived.contains(&container) &&
           lowering.catalog.targetOf(Catalog::Kind::Parameter, entries.back()) == parameter.element;
}

/// Sets the bytes that a check covers. Its expressions are worked out just after the holder.
void cover(const Lowering& lowering, const Element& check, const OpenContainer& container, const Holder& holder,
           Checksum& checksum)
{
    const std::string_view reference = check.attribute("reference").value_or("start");
    const bool fromEnd = keyword(reference) == "end";
    if (!fromEnd && keyword(reference) != "start")
        refuseValue(check, "reference", reference);
    const FixedBits skipped = sum(integerIn(check, check.attribute("bitsFromReference").value_or("0")), 0);
    const FixedBits first = sum(container.start, fromEnd ? 0 : skipped);
    if (!container.start)
        throw Refusal(check, Message(UNSPOOL_TEXT("Xtce", "'%1' has no fixed place in the packet."),
                                     container.definition->name()));
    const bool follows = !fromEnd && !(holder.position && holder.position <= first);
    const bool isParityBit = checksum.algorithm.type == ChecksumType::Parity && holder.bits == 1 && follows &&
                             holder.position && *holder.position % 8 == 7 && !holder.parameter.type->format.lsbFirst;
    if (!first || !skipped || *skipped < 0 || *first % 8 != 0 || *skipped % 8 != 0 ||
        (!isParityBit && (holder.bits % 8 != 0 || holder.position.value_or(0) % 8 != 0)))
        throw Refusal(check,
                      Message(UNSPOOL_TEXT("Xtce", "A check's value, and what it covers, must be whole bytes.")));

    checksum.from = constantFormula(lowering.prefixBytes + *first / 8);
    const Expression here{Op::Position};
    if (isParityBit) {
        // The bit is covered with the rest of its byte, and taking it in once more cancels that.
        checksum.to = Formula{here};
        checksum.append = Formula{parameterValue(holder.parameter.key)};
    }
    if (follows)
        return;
    const bool isLast = isLastEntry(lowering, *container.definition, holder.parameter);
    if (!container.end && !isLast) {
        checksum.toEnd = container.isPacket && !fromEnd;
        if (!checksum.toEnd)
            throw Refusal(check, Message(UNSPOOL_TEXT("Xtce", "The end of '%1' is not known before it is read."),
                                         container.definition->name()));
        return;
    }
    // A holder in the midst of the bytes counts as zeros. One at their end is left out.
    const Expression end = withConstant(Op::Subtract, container.end.value_or(here), fromEnd ? *skipped / 8 : 0);
    checksum.to = Formula{
        Expression::select(Expression::binary(Op::Less, here, end), end,
                           Expression::binary(Op::Min, end, withConstant(Op::Subtract, here, holder.bits / 8)))};
}

Checksum lowerCheck(const Lowering& lowering, const Element& check, const OpenContainer& container,
                    const Holder& holder)
{
    const DataType& type = *holder.parameter.type;
    const std::string_view name = holder.parameter.element->name();
    if (lowering.inRepetition)
        throw Refusal(check, Message(UNSPOOL_TEXT("Xtce", "'%1' lies in an array or a repeated entry."), name));
    Checksum checksum{algorithmOf(check, holder)};
    // A wider XOR may be one of words, and a parity on a wider type may be a bit of that value.
    const bool isExact = checksum.algorithm.type == ChecksumType::Xor ||
                         (checksum.algorithm.type == ChecksumType::Parity && !check.attribute("parameterRef"));
    const i64 most = isExact ? checksum.algorithm.width : 64;
    if (type.family == Type::Family::String || type.shortfall || type.leadingSize || isReal(type.format.type) ||
        holder.bits < checksum.algorithm.width || holder.bits > most) {
        throw Refusal(check, Message(UNSPOOL_TEXT("Xtce", "'%1' is not an integer of the check's width, which is %2."),
                                     name, u32{checksum.algorithm.width}));
    }
    cover(lowering, check, container, holder, checksum);
    return checksum;
}

} // namespace

CheckedContainer::CheckedContainer(Lowering& lowering, OpenContainer container, std::span<const Element* const> lineage)
    : m_lowering(lowering)
{
    for (const Element* definition : lineage) {
        const Element* encoding = definition->child("BinaryEncoding");
        const Element* list = encoding != nullptr ? encoding->child("ErrorDetectCorrect") : nullptr;
        if (list == nullptr)
            continue;
        for (const Element& check : list->children) {
            try {
                container.checks.push_back({&check, lowering.parameterNamed(check).key});
            } catch (const Refusal& refusal) {
                reportUnverified(lowering, check, refusal);
            }
        }
    }
    lowering.containers.push_back(std::move(container));
}

void CheckedContainer::reportUnplacedChecks() const
{
    const OpenContainer& container = m_lowering.containers.back();
    for (const OpenContainer::Check& check : container.checks) {
        if (check.isPlaced)
            continue;
        const Message why(
            UNSPOOL_TEXT(
                "Xtce",
                "'%1' is not a single value among the entries of '%2' or of a container that inherits from it."),
            check.definition->requiredAttribute("parameterRef"), container.definition->name());
        reportUnverified(m_lowering, *check.definition, Refusal(*check.definition, why));
    }
}

void addChecks(Lowering& lowering, const Parameter& parameter, FixedBits position, LoweredMember& lowered)
{
    const Holder holder{parameter, position, lowered.bits.value_or(0)};
    std::vector<Checksum> checksums;
    const auto add = [&](const Element& check, const OpenContainer& container) {
        try {
            if (check.attribute("parameterRef") && lowering.parameterNamed(check).key != parameter.key)
                refuseValue(check, "parameterRef", check.requiredAttribute("parameterRef"));
            checksums.push_back(lowerCheck(lowering, check, container, holder));
        } catch (const Refusal& refusal) {
            reportUnverified(lowering, check, refusal);
        }
    };
    const OpenContainer* packet = nullptr;
    for (OpenContainer& container : lowering.containers) {
        packet = container.isPacket ? &container : packet;
        for (OpenContainer::Check& check : container.checks) {
            if (check.key != parameter.key)
                continue;
            check.isPlaced = true;
            add(*check.definition, container);
        }
    }
    if (const Element* list = parameter.type->encoding.child("ErrorDetectCorrect")) {
        Q_ASSERT(packet != nullptr);
        for (const Element& check : list->children)
            add(check, *packet);
    }

    Member& value = lowered.member;
    if (!checksums.empty() && value.type.family == Type::Family::Number && value.format.type == NumberType::Unsigned) {
        value.checksum = std::move(checksums.back());
        checksums.pop_back();
    }
    if (checksums.empty())
        return;
    // Only an unsigned number can be verified, and against one checksum. For the others its bits are read again.
    std::vector<Member> members{value};
    for (Checksum& checksum : checksums) {
        lowering.spend(*parameter.element, 2 * Lowering::kCostOfMember);
        members.push_back(seekOf(Member::Origin::Here, constantFormula(-holder.bits), value.location));
        Member& again =
            members.emplace_back(hiddenNumber(value.name, {}, static_cast<u32>(holder.bits), value.location));
        again.format = value.format;
        again.format.type = NumberType::Unsigned;
        again.checksum = std::move(checksum);
    }
    value = unlistedGroupOf(lowering, value, std::move(members));
}

} // namespace unspool::xtce
