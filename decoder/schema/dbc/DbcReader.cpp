#include "decoder/schema/dbc/DbcReader.h"

#include "decoder/schema/TextFile.h"
#include "decoder/schema/dbc/Signals.h"
#include "decoder/schema/foreign/Definition.h"
#include "decoder/schema/foreign/SharedOptions.h"
#include "decoder/schema/xml/XmlTree.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

namespace unspool {
namespace dbc {
namespace {

// A J1939 identifier is a priority of 3 bits, a parameter group of 18 and a source address of 8. In a group whose
// middle byte is below 240, the low byte is a destination address instead.
constexpr u32 kPriorityShift = 26;
constexpr u32 kPriorities = 8;
constexpr u32 kNullAddress = 0xFE;
constexpr const char* kIsAddressed = "(id >> 16 & 0xFF) < 240";

u32 parameterGroupOf(u32 id)
{
    return id >> 8 & ((id >> 16 & 0xFF) < 240 ? 0x3FF00 : 0x3FFFF);
}

std::string hexText(u32 id)
{
    return "0x" + QString::number(id, 16).toUpper().rightJustified(3, u'0').toStdString();
}

class Translator {
public:
    explicit Translator(Definition& definition)
        : m_definition(definition), m_reporter(definition.reporter()), m_start(definition.main().start())
    {
    }

    std::optional<XmlElement> translate()
    {
        for (const DefinitionFile* file : m_definition.givenFiles()) {
            for (CanMessage& message : parseDatabase(file->text(), file->number, m_reporter))
                add(std::move(message));
        }
        if (m_kinds.empty()) {
            m_reporter.error(m_start,
                             Message(UNSPOOL_TEXT("Definition", "The definition has no message that can be read.")));
            return std::nullopt;
        }
        for (const Kind& kind : m_kinds)
            addStructureOf(kind.message, kind.name, m_parts, m_reporter);
        Tag frame = packet();
        Tag schema = Tag("schema", m_start, m_definition.main().stem()).set("endian", "little").set("via", "can");
        schema.children = std::move(m_parts.enums);
        std::move(m_parts.structures.begin(), m_parts.structures.end(), std::back_inserter(schema.children));
        return std::move(schema.add(std::move(frame)));
    }

private:
    struct Kind {
        CanMessage message;
        std::string name;
    };

    void add(CanMessage message)
    {
        if (const auto [first, isNew] = m_kindsById.try_emplace(message.id, m_kinds.size()); !isNew) {
            m_reporter.warning(
                message.location,
                Message(UNSPOOL_TEXT("Definition", "%1 %2"),
                        Message(UNSPOOL_TEXT("Definition", "'%1' has the id %2 already."), m_kinds[first->second].name,
                                hexText(message.id & ~kExtendedFlag)),
                        Message(UNSPOOL_TEXT("Definition", "The message '%1' is left out."), message.name)));
            return;
        }
        const std::string& spelling = message.longName.empty() ? message.name : message.longName;
        std::string name = m_parts.structureNames.add(spelling);
        if (const auto [first, isNew] = m_linesByName.try_emplace(spelling, message.location.line); !isNew) {
            m_reporter.warning(
                message.location,
                Message(UNSPOOL_TEXT("Definition", "Line %1 has the name '%2' already, so this one becomes '%3'."),
                        first->second, spelling, name));
        }
        m_kinds.push_back({std::move(message), std::move(name)});
    }

    Tag computed(const char* name, const char* type, const std::string& value) const
    {
        return Tag("element", m_start, name).set("type", type).set("value", value);
    }

    Tag packet()
    {
        // A group's frames go to its message from any source, else to its first, unless their addresses are another's.
        std::map<u32, const Kind*> groups;
        for (const Kind& kind : m_kinds) {
            const auto isFromAny = [](const Kind& each) { return (each.message.id & 0xFF) == kNullAddress; };
            if (!kind.message.isJ1939)
                continue;
            const Kind*& usual = groups[parameterGroupOf(kind.message.id)];
            if (usual == nullptr || (isFromAny(kind) && !isFromAny(*usual)))
                usual = &kind;
        }
        Tag byId = Tag("switch", m_start, "signals").set("on", "extended ? id | " + hexText(kExtendedFlag) + " : id");
        Tag byGroup = Tag("switch", m_start, "signals").set("on", "extended ? pgn : -1");
        // With a size, the walk need not work out where a message's signals end.
        byId.set("size", "remaining()");
        byGroup.set("size", "remaining()");
        for (const Kind& kind : m_kinds) {
            const u32 group = parameterGroupOf(kind.message.id);
            const bool isUsual = kind.message.isJ1939 && groups[group] == &kind;
            (isUsual ? byGroup : byId)
                .add(Tag("case", kind.message.location)
                         .set("value", isUsual ? std::to_string(group) : idsOf(kind.message))
                         .set("type", kind.name));
        }

        Tag frame = Tag("packet", m_start, "Frame").set("framing", "unit");
        frame.add(computed("id", "u32", "@id").set("encoding", "hex")).add(computed("extended", "bool", "@extended"));
        std::string others =
            addStructure("Unknown", Tag("element", m_start, "data").set("type", "bytes").set("size", "remaining()"));
        if (!groups.empty()) {
            const std::string isAddressed = kIsAddressed;
            frame.add(computed("priority", "u8", "id >> 26").set("if", "extended"))
                .add(
                    computed("pgn", "u32", "id >> 8 & (" + isAddressed + " ? 0x3FF00 : 0x3FFFF)").set("if", "extended"))
                .add(computed("destination", "u8", "id >> 8").set("if", "extended and " + isAddressed))
                .add(computed("source", "u8", "id").set("if", "extended"));
            byGroup.add(Tag("default", m_start).set("type", others));
            if (byId.children.empty())
                return std::move(frame.add(std::move(byGroup)));
            others = addStructure("ByParameterGroup", std::move(byGroup.set("inline", true)));
        }
        return std::move(frame.add(std::move(byId.add(Tag("default", m_start).set("type", others)))));
    }

    /// J1939 lets a sender choose the priority.
    std::string idsOf(const CanMessage& message) const
    {
        std::string ids = hexText(message.id);
        for (u32 priority = 0; message.isJ1939 && priority < kPriorities; ++priority) {
            const u32 id = (message.id & ~((kPriorities - 1) << kPriorityShift)) | priority << kPriorityShift;
            if (!m_kindsById.contains(id))
                ids += ", " + hexText(id);
        }
        return ids;
    }

    std::string addStructure(std::string_view spelling, Tag member)
    {
        std::string name = m_parts.structureNames.add(spelling);
        m_parts.structures.push_back(Tag("structure", m_start, name).add(std::move(member)));
        return name;
    }

    Definition& m_definition;
    Reporter& m_reporter;
    Location m_start;
    Parts m_parts;
    std::vector<Kind> m_kinds;
    std::unordered_map<u32, std::size_t> m_kindsById;
    std::unordered_map<std::string, u32> m_linesByName;
};

bool isDbc(std::string_view head)
{
    static const QRegularExpression kLine(R"(^[ \t]*(BO_[ \t]+\d+[ \t]+\w+|NS_|BU_)[ \t]*:)",
                                          QRegularExpression::MultilineOption);
    const QString text = decodeText(head.substr(0, 64 * kKiB));
    return !startsLikeXml(head) && !text.contains(u'\0') && kLine.match(text).hasMatch();
}

constexpr const ReaderOption* kOptions[] = {&kWithOption};

} // namespace
} // namespace dbc

constinit const SchemaReader kDbcReader{
    .key = "dbc",
    .name = "CAN DBC",
    .sign = "BO_",
    .recognises = dbc::isDbc,
    .translate = [](Definition& definition) { return dbc::Translator(definition).translate(); },
    .options = dbc::kOptions,
    .whyOptions = UNSPOOL_TEXT("Dbc", "Add the other DBC files of the bus, if it has several."),
    .mismatchAdvice = UNSPOOL_TEXT("Dbc", "Check that the recording is a log of the bus that the DBC describes."),
};

} // namespace unspool
