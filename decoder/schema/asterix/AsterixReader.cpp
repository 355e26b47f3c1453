#include "decoder/schema/asterix/AsterixReader.h"

#include "decoder/schema/TextFile.h"
#include "decoder/schema/asterix/Record.h"
#include "decoder/schema/foreign/Definition.h"
#include "decoder/schema/foreign/SharedOptions.h"

#include <QString>

namespace unspool {
namespace {

using namespace asterix;

/// By the category's number.
using Editions = std::map<i64, Json>;

bool isAsterix(std::string_view head)
{
    const QString text = decodeText(head.substr(0, 64 * kKiB)).trimmed();
    return text.startsWith(u'{') && (text.contains(u"\"catalogue\"") || text.contains(u"\"fspecByteSize\"") ||
                                     text.contains(u"\"AsterixBasic\"") || text.contains(u"\"AsterixExpansion\""));
}

std::string threeDigits(i64 number)
{
    return QString::asprintf("%03d", static_cast<int>(number)).toStdString();
}

std::string titleOf(const Json& edition)
{
    const auto part = [&](const char* name) { return std::to_string(edition.at("edition").at(name).integer(0, 9999)); };
    return edition.at("title").text() + ", edition " + part("major") + '.' + part("minor");
}

class AsterixTranslator {
public:
    explicit AsterixTranslator(Definition& definition) : m_definition(definition), m_reporter(definition.reporter()) {}

    std::optional<XmlElement> translate()
    {
        for (const DefinitionFile* file : m_definition.givenFiles())
            attempt([&] { read(*file); });
        const bool isLoneExpansion = m_categories.empty() && m_expansions.size() == 1;
        for (const auto& [number, expansion] : m_expansions) {
            if (m_categories.contains(number) || m_reporter.failed())
                continue;
            const Message advice(UNSPOOL_TEXT("Asterix", "This is only the Reserved Expansion Field of category %1. To "
                                                         "decode data blocks, add the category's file (--with)."),
                                 threeDigits(number));
            if (isLoneExpansion || !m_categories.empty())
                m_reporter.warning(expansion.location, advice);
            else
                m_reporter.error(expansion.location, advice);
        }
        Tag packet = isLoneExpansion ? expansionPacket() : blockPacket();
        if (m_reporter.failed())
            return std::nullopt;

        Tag schema("schema", m_definition.main().start(), "ASTERIX");
        schema.set("endian", "big");
        for (std::vector<Tag>* tags : {&m_declarations.enums, &m_declarations.structures}) {
            for (Tag& tag : *tags)
                schema.add(std::move(tag));
        }
        return std::move(schema).add(std::move(packet));
    }

private:
    void attempt(const std::function<void()>& work)
    try {
        work();
    } catch (const Refusal& refusal) {
        m_reporter.error(refusal.location, refusal.message);
    }

    void read(const DefinitionFile& file)
    {
        const std::optional<Json> root = readJson(file.text(), file.number, m_reporter);
        if (!root)
            return;
        if (root->find("catalogue") != nullptr) {
            root->refuse(Message(UNSPOOL_TEXT("Asterix", "This is the JSON that asterix-specs published before July "
                                                         "2024. Take this edition's present definition.json.")));
        }
        if (root->tag() != "AsterixBasic" && root->tag() != "AsterixExpansion")
            root->refuseTag();
        const Json& number = root->contents().at("category");
        Editions& editions = root->tag() == "AsterixBasic" ? m_categories : m_expansions;
        if (const auto [other, isNew] = editions.emplace(number.integer(0, 255), root->contents()); !isNew) {
            number.refuse(Message(UNSPOOL_TEXT("Asterix", "%1 defines category %2 already. A block does not say its "
                                                          "edition, so give only one."),
                                  m_reporter.files()[other->second.location.file], threeDigits(other->first)));
        }
    }

    Tag expansionPacket()
    {
        const Json& expansion = m_expansions.begin()->second;
        const std::string name = "REF" + threeDigits(m_expansions.begin()->first);
        Tag packet("packet", expansion.location, name);
        attempt([&] {
            const Place place{name, "", "RE.", "RE", titleOf(expansion), expansion.location};
            Names names;
            for (Tag& member : Items(nullptr, m_declarations, m_reporter).explicitItem(&expansion, place, names))
                packet.add(std::move(member));
        });
        return packet;
    }

    Tag blockPacket()
    {
        const Location start = m_definition.main().start();
        Tag choice = Tag("switch", start, "data").set("on", "category").set("size", "length - 3").set("inline", true);
        std::string isKnown;
        for (const auto& entry : m_categories) {
            attempt([&] {
                choice.add(Tag("case", entry.second.location)
                               .set("value", entry.first)
                               .set("type", blockOf(entry.first, entry.second)));
            });
            isKnown += (isKnown.empty() ? "category == " : " or category == ") + std::to_string(entry.first);
        }
        return Tag("packet", start, "Block")
            .set("max-length", 0xFFFF)
            .set("resume", isKnown)
            .add(Tag("element", start, "category").set("type", "u8"))
            .add(Tag("element", start, "length").set("type", "u16").set("unit", "bytes"))
            .add(std::move(choice));
    }

    /// Declares the structure for a block's records, and returns its name.
    std::string blockOf(i64 number, const Json& category)
    {
        const auto expansion = m_expansions.find(number);
        Items items(expansion != m_expansions.end() ? &expansion->second : nullptr, m_declarations, m_reporter);
        const Place record{.typeName = 'I' + threeDigits(number), .name = "records", .where = category.location};
        Tag records = items.structure(record, recordOf(category, record, items)).set("count", "*");
        std::string name =
            items.declare({.typeName = "CAT" + threeDigits(number), .where = category.location}, {std::move(records)});
        m_declarations.structures.back().set("description", titleOf(category));
        return name;
    }

    Definition& m_definition;
    Reporter& m_reporter;
    Editions m_categories;
    Editions m_expansions;
    Declarations m_declarations;
};

constexpr const ReaderOption* kOptions[] = {&kWithOption};

} // namespace

constinit const SchemaReader kAsterixReader{
    .key = "asterix",
    .name = "ASTERIX",
    .sign = "asterix-specs JSON",
    .recognises = isAsterix,
    .translate = [](Definition& definition) { return AsterixTranslator(definition).translate(); },
    .options = kOptions,
    .whyOptions =
        UNSPOOL_TEXT("Asterix", "A file of asterix-specs defines one category. Add the others that the stream "
                                "holds, and their Reserved Expansion Fields."),
    .mismatchAdvice = UNSPOOL_TEXT("Asterix", "Check that each of its categories is given, in the right edition, and "
                                              "that the recorder put nothing between the data blocks."),
};

} // namespace unspool
