#include "decoder/schema/native/NativeReader.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/UnitFraming.h"
#include "decoder/schema/native/Includes.h"
#include "decoder/schema/native/MemberReader.h"
#include "decoder/schema/native/Times.h"
#include "decoder/schema/xml/XmlTree.h"

#include <algorithm>

namespace unspool {
namespace {

constexpr i64 kLanguageVersion = 1;

const Words kMemberTags = {"element", "switch", "pad", "align"};

/// What a tag states about byte and bit order.
struct StatedOrder {
    std::optional<bool> littleEndian;
    std::optional<bool> lsbFirst;
};

StatedOrder readOrder(const Attributes& attributes, StatedOrder order)
{
    if (const std::optional<bool> littleEndian = attributes.isLittleEndian())
        order.littleEndian = littleEndian;
    if (const std::optional<std::size_t> word = attributes.keyword("bit-order", {"msb", "lsb"}))
        order.lsbFirst = *word == 1;
    return order;
}

/// Whether the packet can hold a checksum outside sized elements.
bool hasFramingChecksum(const Schema& schema)
{
    std::vector<bool> seen(schema.structures.size());
    std::vector<const Structure*> waiting{&schema.packet};
    const auto enter = [&](const Type& type) {
        if (type.family == Type::Family::Structure && !seen[type.structure]) {
            seen[type.structure] = true;
            waiting.push_back(&schema.structures[type.structure]);
        }
    };
    while (!waiting.empty()) {
        const Structure* structure = waiting.back();
        waiting.pop_back();
        for (const Member& member : structure->members) {
            if (member.checksum)
                return true;
            if (member.size)
                continue;
            enter(member.type);
            for (const Case& choice : member.cases)
                enter(choice.type);
        }
    }
    return false;
}

class NativeReader {
public:
    NativeReader(Schema& schema, Reporter& reporter) : m_schema(schema), m_reporter(reporter), m_declarations{schema} {}

    /// Takes the main file's root, and then those that it includes. False where the rest is not worth a look.
    bool read(std::span<const XmlElement> roots)
    {
        if (!std::all_of(roots.begin(), roots.end(), [&](const XmlElement& each) { return isReadable(each); }))
            return false;
        // Tags come in any order, so everything is declared before any member is read.
        for (const XmlElement& each : roots)
            readDeclarations(each);
        // A translated definition has one root for all its files.
        m_orders.resize(m_schema.files.size(), m_orders.front());
        for (std::size_t i = 0; i < m_structureTags.size(); ++i)
            readMembers(*m_structureTags[i].first, m_structureTags[i].second, m_schema.structures[i]);

        const XmlElement& root = roots.front();
        if (const XmlElement* xml = onlyChild(root, "preamble")) {
            m_schema.preamble.emplace().name = "Preamble";
            readMembers(*xml, attributesOf(*xml, {"endian", "bit-order"}, {}), *m_schema.preamble);
        }
        if (const XmlElement* xml = onlyChild(root, "packet")) {
            readPacket(*xml);
        } else {
            m_reporter.error(root.location,
                             Message(UNSPOOL_TEXT("Schema", "The schema needs a <packet> with the members "
                                                            "that repeat to the end of the stream.")));
        }
        for (const Structure& structure : m_schema.structures)
            checkBareArrays(structure);
        checkBareArrays(m_schema.packet);
        if (m_schema.preamble)
            checkBareArrays(*m_schema.preamble);
        return true;
    }

private:
    /// Each item of a bare array must have exactly one value, which stands for it.
    void checkBareArrays(const Structure& structure) const
    {
        for (const Member& array : structure.members) {
            if (!array.bareItems)
                continue;
            const std::vector<Member>& parts = m_schema.structures[array.type.structure].members;
            const auto isShown = [](const Member& part) { return !part.hidden && !part.name.empty(); };
            if (array.isArray() && !parts.empty() && parts[0].name == array.name && !parts[0].condition &&
                !parts[0].optional && !parts[0].inlined && parts[0].role == Member::Role::Element &&
                std::none_of(parts.begin() + 1, parts.end(), isShown))
                continue;
            m_reporter.error(
                array.location,
                Message(UNSPOOL_TEXT("Schema", "'bare' is for an array whose structure starts with an element "
                                               "of the array's name, always present, and hides all others.")));
        }
    }

    Attributes attributesOf(const XmlElement& xml, Words known, Words required) const
    {
        return {xml, known, required, m_declarations, m_reporter};
    }

    void readDeclarations(const XmlElement& root)
    {
        const Attributes attributes = attributesOf(root, {"name", "version", "endian", "bit-order", "via"}, {});
        attributes.allowChildren({"include", "enum", "structure", "preamble", "packet"});
        m_orders.push_back(readOrder(attributes, {}));
        if (root.location.file == 0) {
            m_schema.name = attributes.text("name");
            m_schema.via = attributes.text("via");
        }
        for (const XmlElement& xml : root.children) {
            if (xml.tag == "enum") {
                readEnum(xml);
            } else if (xml.tag == "structure") {
                m_structureTags.emplace_back(&xml, attributesOf(xml, {"name", "endian", "bit-order"}, {"name"}));
                Structure& structure = m_schema.structures.emplace_back();
                structure.name = m_structureTags.back().second.name();
                declare(m_declarations.structures, structure.name, m_structureTags.size() - 1, xml);
            }
        }
    }

    bool isReadable(const XmlElement& root) const
    {
        // A later version may have attributes that this one lacks, so those are not looked at yet.
        XmlElement versionOnly{.tag = root.tag, .location = root.location};
        std::copy_if(root.attributes.begin(), root.attributes.end(), std::back_inserter(versionOnly.attributes),
                     [](const XmlAttribute& attribute) { return attribute.name == "version"; });
        const Attributes attributes = attributesOf(versionOnly, {"version"}, {});
        const std::string version = attributes.text("version");
        if (!attributes.has("version") || version == std::to_string(kLanguageVersion))
            return true;
        attributes.error("version",
                         Message(UNSPOOL_TEXT("Schema", "This schema asks for version %1 of the schema language, "
                                                        "and this Unspool reads version %2. It may need a "
                                                        "newer Unspool."),
                                 abridged(version), kLanguageVersion));
        return false;
    }

    const XmlElement* onlyChild(const XmlElement& root, std::string_view name) const
    {
        const XmlElement* first = nullptr;
        for (const XmlElement& xml : root.children) {
            if (xml.tag == name && first != nullptr) {
                m_reporter.error(xml.location, Message(UNSPOOL_TEXT("Schema", "There is a <%1> already, on line %2."),
                                                       name, first->location.line));
            } else if (xml.tag == name) {
                first = &xml;
            }
        }
        return first;
    }

    void declare(std::unordered_map<std::string, u32>& names, const std::string& name, std::size_t index,
                 const XmlElement& xml)
    {
        const u32 file = m_declaringFiles.try_emplace(xml.tag + ' ' + name, xml.location.file).first->second;
        if (name.empty() || names.emplace(name, static_cast<u32>(index)).second)
            return;
        m_reporter.error(xml.location,
                         file == xml.location.file
                             ? Message(UNSPOOL_TEXT("Schema", "Another <%1> is named '%2' already."), xml.tag, name)
                             : Message(UNSPOOL_TEXT("Schema", "Another <%1> is named '%2' already, in %3."), xml.tag,
                                       name, m_schema.files[file]));
    }

    void readEnum(const XmlElement& xml)
    {
        const Attributes attributes = attributesOf(xml, {"name", "flags"}, {"name"});
        attributes.allowChildren({"item"});
        Enum enumeration{attributes.name(), {}, attributes.flag("flags")};
        declare(m_declarations.enums, enumeration.name, m_schema.enums.size(), xml);
        for (const XmlElement& child : xml.children) {
            if (child.tag != "item")
                continue;
            const Words known = {"value", "name", "label"};
            const Attributes item = child.attribute("label") ? attributesOf(child, known, {"value"})
                                                             : attributesOf(child, known, {"value", "name"});
            item.allowChildren({});
            const std::string name = item.name(true);
            std::vector<ValueRange> ranges = item.ranges("value");
            if (ranges.empty())
                ranges.emplace_back();
            if (enumeration.isFlags && (ranges.size() > 1 || ranges[0].first != ranges[0].last))
                item.error("value", Message(UNSPOOL_TEXT("Schema", "A flag has one value.")));
            // An item's name stands for the first of its values, and the last item of a name counts.
            for (auto range = ranges.rbegin(); range != ranges.rend(); ++range)
                enumeration.items.push_back({*range, item.has("label") ? std::string(item.exactText("label")) : name});
            m_declarations.items[enumeration.name + '.' + name] = ranges[0].first;
        }
        m_schema.enums.push_back(std::move(enumeration));
    }

    void readPacket(const XmlElement& xml)
    {
        const Attributes attributes = attributesOf(
            xml, {"name", "endian", "bit-order", "max-length", "confirm", "resume", "framing", "time", "epoch", "wrap"},
            {});
        m_schema.packet.name = attributes.has("name") ? attributes.name() : "Packet";
        readMembers(xml, attributes, m_schema.packet);
        if (xml.children.empty())
            m_reporter.error(xml.location, Message(UNSPOOL_TEXT("Schema", "The <packet> needs at least one member.")));
        m_schema.unitFraming |= attributes.keyword("framing", {"layout", "unit"}) == 1;
        const i64 usualLength = m_schema.unitFraming ? kMostPacketBytes : kMiB;
        m_schema.maxLength =
            static_cast<u32>(attributes.integer("max-length", 1, kMostPacketBytes).value_or(usualLength));
        m_schema.confirm = static_cast<u32>(
            attributes.integer("confirm", 1, kMostConfirm).value_or(hasFramingChecksum(m_schema) ? 1 : 3));
        m_schema.resume = attributes.formula("resume");
        readPacketTime(attributes, m_schema);
    }

    void readMembers(const XmlElement& xml, const Attributes& attributes, Structure& structure)
    {
        attributes.allowChildren(kMemberTags);
        structure.description = attributes.text("description");
        structure.location = xml.location;
        const StatedOrder stated = readOrder(attributes, m_orders[xml.location.file]);
        const bool littleEndian = stated.littleEndian.value_or(false);
        const Order order{littleEndian, stated.lsbFirst.value_or(littleEndian)};

        // `lines` looks into the members' names, so they must not move.
        structure.members.reserve(xml.children.size());
        std::unordered_map<std::string_view, u32> lines;
        std::vector<Structure> rows;
        for (const XmlElement& child : xml.children) {
            if (std::find(kMemberTags.begin(), kMemberTags.end(), child.tag) == kMemberTags.end())
                continue;
            const Member& member =
                structure.members.emplace_back(readMember(child, order, m_declarations, rows, m_reporter));
            const auto [earlier, isNew] = lines.emplace(member.name, member.location.line);
            if (!isNew && !member.name.empty()) {
                m_reporter.error(member.location,
                                 Message(UNSPOOL_TEXT("Schema", "The member on line %1 is named '%2' already."),
                                         earlier->second, member.name));
            }
        }
        if (!stated.lsbFirst && !littleEndian)
            warnOfLittleBitFields(structure);
        // This may move `structure`.
        std::move(rows.begin(), rows.end(), std::back_inserter(m_schema.structures));
    }

    /// Finds little-endian numbers that are not whole bytes of a big-endian structure.
    void warnOfLittleBitFields(const Structure& structure) const
    {
        std::optional<u64> offset = 0;
        for (const Member& member : structure.members) {
            if (member.value)
                continue;
            const bool isFixed = member.bits && member.bits->expression.isConstant();
            const u64 bits = isFixed ? static_cast<u64>(member.bits->expression.value) : 0;
            if (member.type.family == Type::Family::Number && member.format.littleEndian && !member.format.lsbFirst &&
                (bits % 8 != 0 || (!member.at && offset.value_or(0) % 8 != 0))) {
                m_reporter.warning(
                    member.location,
                    Message(UNSPOOL_TEXT("Schema", "'%1' is little-endian and not whole bytes, but its "
                                                   "structure is read from the most significant bit. For "
                                                   "C bit fields or CAN \"Intel\" signals, put "
                                                   "endian=\"little\" on the structure. If it is meant, "
                                                   "state bit-order=\"msb\" there."),
                            member.name));
            }
            if (member.at)
                continue;
            const bool takesWholeBytes = member.size || (isFixed && bits % 8 == 0);
            if (member.role == Member::Role::Align)
                offset = takesWholeBytes && !member.condition ? std::optional<u64>(0) : std::nullopt;
            else if (offset && isFixed && !member.condition && !member.isArray())
                *offset += bits;
            else if (!takesWholeBytes)
                offset.reset();
        }
    }

    Schema& m_schema;
    Reporter& m_reporter;
    Declarations m_declarations;
    std::vector<StatedOrder> m_orders; ///< By file.
    std::vector<std::pair<const XmlElement*, Attributes>> m_structureTags;
    std::unordered_map<std::string, u32> m_declaringFiles; ///< By tag and name.
};

bool isNative(std::string_view head)
{
    const XmlRoot root = xmlRootOf(head);
    return root.tag == "schema" && !root.isXsd();
}

std::shared_ptr<const Schema> readNativeSchema(std::string_view bytes, const std::string& path,
                                               const ReaderOptions& options, const FileReader& readFile,
                                               LoadedSchema& result)
{
    Reporter reporter({path}, result.diagnostics);
    const std::vector<XmlElement> roots = readWithIncludes(bytes, readFile, reporter);
    auto schema = readNativeTree(roots, options.unitFraming, reporter);
    if (schema)
        result.fingerprint = fingerprintOf(roots);
    return schema;
}

} // namespace

std::shared_ptr<const Schema> readNativeTree(std::span<const XmlElement> roots, bool unitFraming, Reporter& reporter)
{
    auto schema = std::make_shared<Schema>();
    schema->files = reporter.files();
    schema->unitFraming = unitFraming;
    if (roots.empty() || !NativeReader(*schema, reporter).read(roots))
        return nullptr;
    if (schema->unitFraming)
        frameByUnits(*schema);
    return schema;
}

constinit const SchemaReader kNativeReader{
    .key = "native",
    .name = "Unspool",
    .sign = "<schema>",
    .recognises = isNative,
    .read = readNativeSchema,
    .mismatchAdvice = UNSPOOL_TEXT("Schema", "Check that the two belong together, and the byte order."),
};

} // namespace unspool
