#include "decoder/schema/mavlink/MavlinkReader.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/foreign/Definition.h"
#include "decoder/schema/foreign/SharedOptions.h"
#include "decoder/schema/mavlink/Payload.h"
#include "decoder/schema/native/Attributes.h"
#include "decoder/schema/xml/XmlTree.h"

#include <algorithm>
#include <set>

namespace unspool {
namespace mavlink {
namespace {

constexpr i64 kLastMessageId = 0xFF'FFFF;

bool isMavlink(std::string_view head)
{
    return xmlRootOf(head).tag == "mavlink";
}

/// A command's parameters say nothing of any message's layout.
bool isPassedOver(std::string_view parent, std::string_view tag)
{
    return parent == "entry" && tag != "description";
}

class Translator {
public:
    explicit Translator(Definition& definition)
        : m_definition(definition), m_reporter(definition.reporter()), m_start(definition.main().start()),
          m_enums(m_reporter)
    {
    }

    std::optional<XmlElement> translate()
    {
        for (const DefinitionFile* file : m_definition.givenFiles())
            readFile(*file, 0);
        forEach("enums", "enum", [&](const XmlElement& xml) { m_enums.add(xml); });
        forEach("messages", "message", [&](const XmlElement& xml) { addMessage(xml); });
        if (m_kinds.empty() && !m_reporter.failed())
            m_reporter.error(m_start,
                             Message(UNSPOOL_TEXT("Definition", "The definition has no message that can be read.")));
        return m_reporter.failed() ? std::nullopt : std::optional<XmlElement>(schema());
    }

private:
    struct Kind {
        std::string name;
        const XmlElement* xml = nullptr;
        Payload payload;
    };

    /// Dialects include one another freely, in circles too. Each counts once, after those that it includes.
    void readFile(const DefinitionFile& file, u32 depth)
    {
        if (!m_seen.insert(&file).second)
            return;
        m_tags += static_cast<u64>(std::count(file.bytes.begin(), file.bytes.end(), '<'));
        if (m_tags > kMostNodes)
            throw Error(Message(UNSPOOL_TEXT("Schema", "There are more than 4,000,000 tags, which is the limit.")));
        std::optional<XmlElement> root = readXmlTree(xmlText(file.bytes, file.number, m_reporter),
                                                     {.isPassedOver = isPassedOver}, file.number, m_reporter);
        if (!root)
            return;
        for (const XmlElement& xml : root->children) {
            if (xml.tag == "include")
                include(xml, depth + 1);
        }
        m_roots.push_back(std::move(*root));
    }

    void include(const XmlElement& xml, u32 depth)
    {
        if (depth > kMostNesting) {
            return m_reporter.error(
                xml.location,
                Message(UNSPOOL_TEXT("Schema", "A schema is limited to %1 files, included at most %2 deep."),
                        kMostFiles, kMostNesting));
        }
        const DefinitionFile* const file = m_definition.open(xml.text, xml.location);
        if (file == nullptr || m_seen.contains(file))
            return;
        if (isMavlink(file->bytes))
            return readFile(*file, depth);
        m_reporter.error(xml.location, Message(UNSPOOL_TEXT("Schema", "%1 cannot be included. %2"), file->path,
                                               Message(UNSPOOL_TEXT("Mavlink", "It is not a MAVLink dialect."))));
    }

    void forEach(std::string_view listTag, std::string_view tag, const auto& take) const
    {
        for (const XmlElement& root : m_roots) {
            for (const XmlElement& list : root.children) {
                for (const XmlElement& xml : list.children) {
                    if (list.tag == listTag && xml.tag == tag)
                        take(xml);
                }
            }
        }
    }

    void addMessage(const XmlElement& xml)
    try {
        const std::string_view name = withoutXmlSpace(xml.requiredAttribute("name"));
        const std::string_view spelling = xml.requiredAttribute("id");
        const i64 id = integerIn(spelling).value_or(-1);
        if (id < 0 || id > kLastMessageId)
            throw Refusal(xml, Message(UNSPOOL_TEXT("Mavlink", "An id is a number from 0 to %1, not '%2'."),
                                       kLastMessageId, abridged(spelling)));
        if (const auto first = m_kinds.find(id); first != m_kinds.end())
            throw Refusal(xml,
                          Message(UNSPOOL_TEXT("Definition", "'%1' has the id %2 already."), first->second.name, id));
        Payload payload = payloadOf(xml, m_enums, m_reporter);
        m_kinds[id] = {m_structureNames.add(name), &xml, std::move(payload)};
    } catch (const Refusal& refusal) {
        m_reporter.warning(refusal.location,
                           Message(UNSPOOL_TEXT("Definition", "%1 %2"), refusal.message,
                                   Message(UNSPOOL_TEXT("Definition", "The message '%1' is left out."), xml.name())));
    }

    Tag element(const char* name, const char* type) const { return Tag("element", m_start, name).set("type", type); }

    Tag schema()
    {
        Tag schema = Tag("schema", m_start, m_definition.main().stem()).set("endian", "little");
        const std::string ids = m_enums.names().add("Message");
        Tag idEnum("enum", m_start, ids);
        for (const auto& [id, kind] : m_kinds)
            idEnum.add(enumItem(kind.xml->location, std::to_string(id), kind.name));
        schema.add(std::move(idEnum));
        m_enums.addTo(schema);

        Tag payload =
            Tag("switch", m_start, "payload").set("on", "header.message").set("size", "length").set("fill", "zero");
        std::string extras = "pick(header.message";
        for (auto& [id, kind] : m_kinds) {
            const Location location = kind.xml->location;
            Tag structure =
                Tag("structure", location, kind.name).set("description", textOf(kind.xml->child("description")));
            structure.children = std::move(kind.payload.elements);
            schema.add(std::move(structure));
            payload.add(Tag("case", location).set("value", id).set("type", kind.name));
            extras += ", " + std::to_string(id) + ',' + std::to_string(kind.payload.crcExtra);
        }
        const std::string unknown = m_structureNames.add("Unknown");
        schema.add(Tag("structure", m_start, unknown).add(element("bytes", "bytes").set("size", "remaining()")));
        payload.add(Tag("default", m_start).set("type", unknown));
        Tag header = Tag("switch", m_start, "header").set("on", "magic").set("inline", true).set("kind", false);
        for (const bool isVersion2 : {true, false}) {
            Tag structure = headerOf(isVersion2, ids);
            header.add(Tag("case", m_start).set("value", isVersion2 ? "0xFD" : "0xFE").set("type", structure.name()));
            schema.add(std::move(structure));
        }
        return std::move(schema.add(packet(std::move(header), std::move(payload), extras + ", 0)")));
    }

    Tag headerOf(bool isVersion2, const std::string& ids)
    {
        Tag header("structure", m_start, m_structureNames.add(isVersion2 ? "Version2" : "Version1"));
        if (isVersion2) {
            header.add(element("is_signed", "bool"))
                .add(element("incompatibility_flags", "u7").set("const", 0).set("encoding", "bin"))
                .add(element("compatibility_flags", "u8").set("encoding", "bin"));
        }
        for (const char* name : {"sequence", "system", "component"})
            header.add(element(name, "u8"));
        return std::move(header.add(element("message", isVersion2 ? "u24" : "u8").set("enum", ids)));
    }

    Tag packet(Tag header, Tag payload, const std::string& extras) const
    {
        return Tag("packet", m_start, "Frame")
            .set("max-length", 280)
            .add(element("magic", "u8").set("encoding", "hex"))
            .add(element("length", "u8").set("unit", "B"))
            .add(std::move(header))
            .add(std::move(payload.comment(
                "Fields are sorted by size, and extensions follow. The sender drops the last bytes if they are 0.")))
            .add(element("crc", "u16")
                     .set("encoding", "hex")
                     .set("checksum", "crc(16, 0x1021, 0xFFFF, true, 0)")
                     .set("from", 1)
                     .set("append", extras)
                     .comment("The CRC ends with a byte that each message's definition fixes, its CRC_EXTRA."))
            .add(element("signature", "bytes").set("size", 13).set("if", "header.is_signed"));
    }

    Definition& m_definition;
    Reporter& m_reporter;
    Location m_start;
    std::set<const DefinitionFile*> m_seen;
    std::vector<XmlElement> m_roots;
    u64 m_tags = 0;
    Enums m_enums;
    Names m_structureNames{Names::Of::Structures};
    std::map<i64, Kind> m_kinds; ///< By id.
};

constexpr const ReaderOption* kOptions[] = {&kWithOption};

} // namespace
} // namespace mavlink

constinit const SchemaReader kMavlinkReader{
    .key = "mavlink",
    .name = "MAVLink XML",
    .sign = "<mavlink>",
    .recognises = mavlink::isMavlink,
    .translate = [](Definition& definition) { return mavlink::Translator(definition).translate(); },
    .options = mavlink::kOptions,
    .whyOptions = UNSPOOL_TEXT("Mavlink", "Add any dialects that this one does not include."),
    .mismatchAdvice = UNSPOOL_TEXT("Mavlink", "Check that the recording holds MAVLink frames of this dialect."),
};

} // namespace unspool
