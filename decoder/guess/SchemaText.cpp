#include "decoder/guess/SchemaText.h"

#include "decoder/base/Plural.h"
#include "decoder/guess/Evidence.h"
#include "decoder/schema/foreign/Tag.h"
#include "decoder/schema/xml/XmlPrinter.h"

#include <algorithm>
#include <bit>

namespace unspool::guess {
namespace {

using Role = Column::Role;
using Type = Rule::Type;

std::string plus(const std::string& term, i64 addend)
{
    return addend == 0 ? term : term + (addend < 0 ? " - " : " + ") + std::to_string(std::abs(addend));
}

std::string nameOf(const Column& column)
{
    constexpr const char* kStems[] = {"unknown", "constant", "counter", "clock", "time", "real", "value", "text"};
    return (column.count > 1 ? "samples" : kStems[static_cast<u8>(column.role)]) +
           ('_' + std::to_string(column.offset));
}

class Writer {
public:
    Writer(const Framing& framing, const Anatomy& anatomy, const Message::Translator& translate, SchemaGuess& guess)
        : m_framing(framing), m_rule(framing.rule), m_anatomy(anatomy), m_translate(translate), m_guess(guess)
    {
    }

    XmlElement schema()
    {
        Tag schema("schema", {}, "Guess");
        schema.set("endian", m_anatomy.isLittle ? "little" : "big")
            .set("via", m_framing.isCarried ? textOf(m_guess.chain) : "");
        schema.set("description",
                   text(Message(UNSPOOL_TEXT("Guess", "Guessed from a recording. The number in a name is the element's "
                                                      "offset in the packet."))));
        Tag packet("packet", {});
        const std::string framing = found(framingFinding(), m_framing.savedBits);
        const u32 preambleBytes = findPreamble();
        if (const u64 longest = greater(4 * m_framing.longest, preambleBytes); longest > kMiB)
            packet.set("max-length", std::bit_ceil(longest));
        if (hasUnits())
            packet.set("framing", "unit");
        else if (const auto& sum = m_anatomy.checksum; !sum || sum->field.bytes == 1 || m_framing.marks.empty())
            packet.set("confirm", m_framing.confirm);
        packet.set("description", framing);
        for (auto& [offset, element] : header())
            packet.add(std::move(element));
        addBody(schema, packet);
        addTail(packet);
        if (preambleBytes != 0) {
            const Message finding(UNSPOOL_TEXT("Guess", "The first packet comes after %1."),
                                  countOfBytes(preambleBytes));
            m_guess.evidence.push_back(finding);
            schema.add(Tag("preamble", {}).set("description", text(finding)).add(bytes("preamble", preambleBytes)));
        }
        return std::move(schema).add(std::move(packet));
    }

private:
    bool hasUnits() const { return m_rule.type == Type::Split || m_rule.type == Type::Unit; }
    std::string text(const Message& message) const { return message.text(m_translate); }

    /// Adds to the evidence, and gives a description.
    std::string found(const Message& finding, double savedBits)
    {
        return text(m_guess.evidence.emplace_back(withConfidence(finding, savedBits)));
    }

    /// With a sync word, the end of a packet that was cut needs no preamble: it is a gap.
    u32 findPreamble() const
    {
        const u32 first = hasUnits() || m_framing.isCarried ? 0 : m_framing.packets.front().offset;
        const auto whole = std::count_if(m_framing.marks.begin(), m_framing.marks.end(),
                                         [](const Mark& mark) { return mark.mask == 0xFF && mark.value != 0; });
        return whole >= 2 && first < m_framing.longest ? 0 : first;
    }

    std::string lengthTerm(i64 addend) const
    {
        return plus(m_rule.scale == 1 ? "length" : "length * " + std::to_string(m_rule.scale), addend);
    }

    Message framingFinding() const
    {
        const u64 packets = m_framing.packets.size();
        switch (m_rule.type) {
        case Type::Fixed:
            return Message(UNSPOOL_TEXT("Guess", "Each of %1 packets has %2."), packets, countOfBytes(m_rule.addend));
        case Type::Length:
            return Message(
                m_framing.shortest == m_framing.longest
                    ? UNSPOOL_TEXT("Guess",
                                   "Each of %1 packets has %5 bytes. That is %4, if the %2 at byte %3 are a length.")
                    : UNSPOOL_TEXT("Guess", "In %1 packets, %2 at byte %3 are a length: a packet has %4 bytes."),
                packets, countOfBits(m_rule.field.bits), m_rule.field.offset, lengthTerm(m_rule.addend),
                m_framing.longest);
        case Type::Table:
            return Message(UNSPOOL_TEXT("Guess", "In %1 packets, the kind tells the length."), packets);
        case Type::Split:
            return Message(UNSPOOL_TEXT("Guess",
                                        "Nothing tells the length of %1 packets, so they are split at the word %2. "
                                        "The same bytes inside a packet split it too."),
                           packets, "0x" + m_guess.chain.back().texts("word").front());
        default:
            return Message(UNSPOOL_TEXT("Guess", "Each of %1 units is taken as a packet."), packets);
        }
    }

    template <class Size>
    static Tag bytes(const std::string& name, const Size& size, const char* type = "bytes")
    {
        return Tag("element", {}, name).set("type", type).set("size", size);
    }

    Tag number(const std::string& name, char family, u32 bytes, bool isLittle) const
    {
        Tag element = Tag("element", {}, name).set("type", family + std::to_string(8 * bytes));
        if (bytes > 1 && isLittle != m_anatomy.isLittle)
            element.set("endian", isLittle ? "little" : "big");
        return element;
    }

    Tag elementFor(const Column& column) const
    {
        const bool isNumber =
            column.role != Role::Unknown && column.role != Role::Constant && column.role != Role::Text;
        const char family = column.role == Role::Real ? 'f' : column.isSigned ? 'i' : 'u';
        Tag element = isNumber ? number(nameOf(column), family, column.bytes, column.isLittle)
                               : bytes(nameOf(column), column.bytes, column.role == Role::Text ? "string" : "bytes");
        if (column.count > 1)
            element.set("count", column.count);
        if (column.role == Role::Time)
            element.set("scale", column.scale).set("epoch", "UNIX");
        return std::move(element).set("description", text(column.evidence));
    }

    using Elements = std::multimap<u32, Tag>;

    /// Some bits of a number are worked out from the whole.
    Tag& addField(Elements& elements, const std::string& name, const Field& field) const
    {
        const auto offset = static_cast<u32>(field.offset);
        const std::string whole = field.isWhole() ? name : "word_" + std::to_string(offset);
        Tag& element = elements.emplace(offset, number(whole, 'u', field.bytes, field.isLittle))->second;
        if (field.isWhole())
            return element;
        element.set("encoding", "hex");
        const std::string value = (field.shift == 0 ? whole : whole + " >> " + std::to_string(field.shift)) + " & 0x" +
                                  hexOf(lowMask(field.bits), divideUp(field.bits, 8));
        return elements.emplace(offset, Tag("element", {}, name).set("type", "uint").set("value", value))->second;
    }

    void addMarks(Elements& elements)
    {
        const std::vector<Mark>& marks = m_framing.marks;
        for (auto mark = marks.begin(); mark != marks.end();) {
            const auto offset = static_cast<u32>(mark->offset);
            const std::string suffix = '_' + std::to_string(offset);
            if (mark->mask != 0xFF) {
                const std::string name = "check" + suffix;
                const Message finding(
                    UNSPOOL_TEXT("Guess", "These bits never change, which helps to find packets after damage."));
                elements.emplace(
                    kNone, number(name, 'u', 1, false)
                               .set("at", 8 * offset)
                               .set("hidden", true)
                               .set("valid", name + " & 0x" + hexOf(mark->mask, 1) + " == 0x" + hexOf(mark->value, 1))
                               .set("description", text(finding)));
                ++mark;
                continue;
            }
            std::string digits;
            u32 size = 0;
            for (; mark != marks.end() && mark->mask == 0xFF && static_cast<u32>(mark->offset) == offset + size;
                 ++mark, ++size)
                digits += hexOf(mark->value, 1);
            const Message finding(offset == 0 ? UNSPOOL_TEXT("Guess", "Packets start with %1.")
                                              : UNSPOOL_TEXT("Guess", "Packets have %1 at byte %2."),
                                  "0x" + digits, offset);
            elements.emplace(
                offset, bytes(offset == 0 ? "sync" : "marker" + suffix, size)
                            .set("const", digits)
                            .set("description", found(finding, 4 * static_cast<double>(m_framing.packets.size()))));
        }
    }

    /// By their offsets.
    Elements header()
    {
        Elements elements;
        addMarks(elements);
        if (m_rule.type == Type::Length) {
            Tag& length = addField(elements, "length", m_rule.field);
            // In a stream with damage, a wrong length must not swallow many packets.
            const auto valueFor = [&](u32 bytes) {
                return static_cast<u64>(i64{bytes} - m_rule.addend) / m_rule.scale;
            };
            const bool hasWideSum = m_anatomy.checksum && m_anatomy.checksum->field.bytes > 1;
            const bool isTight = m_framing.marks.size() < (hasWideSum ? 1 : 2);
            const u64 most =
                valueFor(m_framing.longest) + (isTight ? valueFor(m_framing.longest) / 8 : valueFor(m_framing.longest));
            const std::string least =
                isTight ? "length >= " + std::to_string(valueFor(m_framing.shortest)) + " and " : "";
            if (m_framing.breaks != 0 && (isTight || most < lowMask(m_rule.field.bits)))
                length.set("valid", least + "length <= " + std::to_string(most));
        }
        if (const std::optional<Kinds>& kinds = m_anatomy.kinds) {
            const std::string description =
                kinds->field
                    ? found(Message(UNSPOOL_TEXT("Guess", "The %1 at byte %2 pick one of %3 kinds."),
                                    countOfBits(kinds->field->bits), kinds->field->offset, kinds->packets.size()),
                            m_rule.type == Type::Table ? m_framing.savedBits : kinds->savedBits)
                    : found(Message(UNSPOOL_TEXT("Guess", "The channel picks one of %1 kinds."), kinds->packets.size()),
                            kinds->savedBits);
            if (kinds->field)
                addField(elements, "type", *kinds->field).set("encoding", "hex").set("description", description);
        }
        if (m_anatomy.checksum && m_anatomy.checksum->field.offset >= 0)
            elements.emplace(static_cast<u32>(m_anatomy.checksum->field.offset), checksum());
        for (const Column& column : m_anatomy.header)
            elements.emplace(column.offset, elementFor(column));
        return elements;
    }

    Tag checksum()
    {
        const FoundChecksum& sum = *m_anatomy.checksum;
        const Message finding(
            sum.coversEnd
                ? UNSPOOL_TEXT("Guess", "The checksum %1, from byte %2 to the end, holds in %3 of %4 packets.")
                : UNSPOOL_TEXT("Guess", "The checksum %1, from byte %2 up to itself, holds in %3 of %4 packets."),
            sum.name, sum.from, sum.held, sum.tried);
        Tag element = number("checksum", 'u', sum.field.bytes, sum.field.isLittle).set("checksum", sum.name);
        if (sum.from != 0)
            element.set("from", sum.from);
        return std::move(element)
            .set("to", sum.coversEnd ? "end" : "")
            .set("encoding", "hex")
            .set("description", found(finding, sum.savedBits));
    }

    std::string bodySize() const
    {
        const i64 around = m_anatomy.headerBytes + m_anatomy.tailBytes;
        if (hasUnits())
            return plus("remaining()", -i64{m_anatomy.tailBytes});
        if (m_rule.type != Type::Table)
            return m_rule.type == Type::Fixed ? std::to_string(m_rule.addend - around)
                                              : lengthTerm(m_rule.addend - around);
        std::string size = "pick(type, ";
        for (const auto& [key, length] : m_rule.lengths)
            size += "0x" + hexOf(key, m_rule.field.bytes) + ", " + std::to_string(length - around) + ", ";
        return size + "-1)";
    }

    void addColumns(Tag& to, const Body& body, const std::string& restSize) const
    {
        for (const Column& column : body.columns)
            to.add(elementFor(column));
        if (body.hasRest)
            to.add(bytes(body.isRestText ? "text" : "rest", restSize, body.isRestText ? "string" : "bytes"));
    }

    void addBody(Tag& schema, Tag& packet) const
    {
        if (!m_anatomy.kinds) {
            const Body& body = m_anatomy.bodies.front();
            if (m_rule.type == Type::Fixed) {
                const u32 end = body.columns.empty() ? m_anatomy.headerBytes : body.columns.back().end();
                addColumns(packet, body, std::to_string(m_framing.longest - m_anatomy.tailBytes - end));
            } else if (body.columns.empty()) {
                packet.add(bytes("body", bodySize(), body.isRestText ? "string" : "bytes"));
            } else {
                Tag structure("structure", {}, "Body");
                addColumns(structure, body, "remaining()");
                schema.add(std::move(structure));
                packet.add(bytes("body", bodySize(), "Body"));
            }
            return;
        }
        const std::optional<Field>& field = m_anatomy.kinds->field;
        Tag choice = Tag("switch", {}, "body").set("on", field ? "type" : "@id").set("size", bodySize());
        for (const Body& body : m_anatomy.bodies) {
            const std::string key = hexOf(body.key, field ? field->bytes : body.key > 0xFFFF ? 4 : 2);
            Tag structure("structure", {}, "Kind_" + key);
            structure.set("description",
                          text(Message(UNSPOOL_TEXT("Guess", "Packets of this kind: %1."), body.packets)));
            addColumns(structure, body, "remaining()");
            schema.add(std::move(structure));
            choice.add(Tag("case", {}).set("value", "0x" + key).set("type", "Kind_" + key));
        }
        packet.add(std::move(choice).add(Tag("default", {}).set("type", "bytes")));
    }

    void addTail(Tag& packet)
    {
        u32 trailer = m_anatomy.tailBytes;
        if (m_anatomy.checksum && m_anatomy.checksum->field.offset < 0) {
            packet.add(checksum());
            trailer -= m_anatomy.checksum->field.bytes;
        }
        if (trailer != 0)
            packet.add(bytes("trailer", trailer));
    }

    const Framing& m_framing;
    const Rule& m_rule;
    const Anatomy& m_anatomy;
    const Message::Translator& m_translate;
    SchemaGuess& m_guess;
};

} // namespace

void writeSchema(const Framing& framing, const Anatomy& anatomy, const Message::Translator& translate,
                 SchemaGuess& guess)
{
    guess.text = printXml(Writer(framing, anatomy, translate, guess).schema());
}

} // namespace unspool::guess
