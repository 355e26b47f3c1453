#include "decoder/schema/table/TableReader.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/TextFile.h"
#include "decoder/schema/foreign/Definition.h"
#include "decoder/schema/foreign/SharedOptions.h"
#include "decoder/schema/table/Fields.h"
#include "decoder/schema/xml/XmlTree.h"

#include <algorithm>

namespace unspool {
namespace {

using namespace table;

constexpr u64 kHeaderBits = 48;
constexpr std::pair<const char*, u64> kPrimaryHeader[] = {
    {"version", 3},         {"type", 1},        {"has_secondary_header", 1}, {"apid", 11}, {"sequence_flags", 2},
    {"sequence_count", 14}, {"data_length", 16}};

constexpr ReaderOption kColumnOption{
    .name = "column",
    .kind = ReaderOption::Kind::Text,
    .repeatable = true,
    .valueName = "ROLE=TITLE",
    .help = UNSPOOL_TEXT("Table", "Tables: what a column holds, such as name=Mnemonic or bit_length=Size. Repeatable."),
    .label = UNSPOOL_TEXT("Table", "Colum&ns:"),
};

constinit const ReaderOption* const kOptions[] = {&kCcsdsFramingOption, &kWithOption, &kSelectOption, &kCaseOption,
                                                  &kColumnOption};

struct Table {
    const DefinitionFile* file = nullptr;
    std::string name;
    std::vector<Field> fields;
    std::vector<Fault> faults;
};

/// Whether a table without offsets lists the primary header itself.
bool startsWithPrimaryHeader(const std::vector<Field>& fields)
{
    return fields.size() >= std::size(kPrimaryHeader) &&
           std::equal(std::begin(kPrimaryHeader), std::end(kPrimaryHeader), fields.begin(),
                      [](const auto& part, const Field& field) { return part.second == field.bits; });
}

/// Gives a field that takes the rest of the packet its extent. `later` are the fields after it.
void extendToEnd(Field& field, std::span<const Field> later)
{
    u64 tail = 0;
    for (const Field& each : later)
        tail += each.bits;
    const std::string bits = tail == 0 ? "remaining() * 8" : "(remaining() * 8 - " + std::to_string(tail) + ')';
    const auto type = field.tag.attribute("type");
    if (!type)
        field.tag.set("bits", bits);
    else if ((type == "string" || type == "bytes") && !field.tag.attribute("size"))
        field.tag.set("size", tail == 0 ? "remaining()" : bits + " / 8");
    else
        field.tag.set("count", tail == 0 ? "*" : bits + " / " + std::to_string(field.bits));
}

/// `start` is the bit of the packet at which the structure lies.
Tag structureOf(Table& table, u64 start)
{
    Tag structure("structure", table.file->start(), table.name);
    std::optional<u64> position = start; // Nothing after a field of varying size.
    bool isOverlaid = false;
    for (std::size_t i = 0; i < table.fields.size(); ++i) {
        Field& field = table.fields[i];
        if (field.extent == Field::Extent::ToEnd)
            extendToEnd(field, std::span(table.fields).subspan(i + 1));
        isOverlaid = field.offset && (!position || *field.offset < *position);
        if (isOverlaid && field.tag.tag == "pad")
            continue;
        if (isOverlaid) {
            field.tag.set("at", *field.offset - start);
        } else {
            if (field.offset > position)
                structure.add(Tag("pad", field.tag.location).set("bits", *field.offset - *position));
            const bool isKnown = field.offset && field.extent == Field::Extent::Fixed;
            position = isKnown ? std::optional(*field.offset + field.bits) : std::nullopt;
        }
        structure.add(std::move(field.tag));
    }
    return structure;
}

class TableTranslator {
public:
    explicit TableTranslator(Definition& definition)
        : m_definition(definition), m_options(definition.options()), m_reporter(definition.reporter()),
          m_start(definition.main().start()), m_isCcsds(m_options.value(kCcsdsFramingOption) == "ccsds")
    {
        for (const std::string& choice : m_options.values(kColumnOption))
            m_columns.push_back(parseColumn(choice));
        definition.offer(kColumnOption).keys = roleWords();
    }

    std::optional<XmlElement> translate()
    {
        for (const DefinitionFile* file : m_definition.givenFiles())
            m_tables.push_back(read(*file));
        const bool losesAll =
            std::none_of(m_tables.begin(), m_tables.end(), [](const Table& each) { return each.faults.empty(); });
        for (const Table& table : m_tables)
            report(table, losesAll);
        checkColumns();
        if (m_reporter.failed())
            return std::nullopt;

        const auto reachesIntoHeader = [](const Table& table) {
            return std::any_of(table.fields.begin(), table.fields.end(),
                               [](const Field& field) { return field.offset && *field.offset < kHeaderBits; });
        };
        m_bodyStart = m_isCcsds && std::none_of(m_tables.begin(), m_tables.end(), reachesIntoHeader) ? kHeaderBits : 0;
        Tag schema = Tag("schema", m_start, m_definition.main().stem()).set("endian", "big").set("bit-order", "msb");
        schema.children = std::move(m_enums.tags);
        Tag packet = packetOf(schema);
        for (Table& table : m_tables) {
            if (table.faults.empty())
                schema.add(structureOf(table, m_bodyStart));
        }
        if (m_reporter.failed())
            return std::nullopt;
        return std::move(schema).add(std::move(packet));
    }

private:
    Table read(const DefinitionFile& file)
    {
        Table table{&file, m_names.add(file.stem())};
        m_definition.offer(kCaseOption).candidates.push_back(file.stem());
        const std::string text = file.text();
        const std::optional<Header> header = findHeader(text, m_columns);
        Sheet sheet = readSheet(text, header.value_or(Header()).separator, file.number);
        if (sheet.openQuote || !header) {
            table.faults.push_back(
                {sheet.openQuote.value_or(file.start()),
                 sheet.openQuote
                     ? Message(UNSPOOL_TEXT("Table", "This quote is never closed."))
                     : Message(UNSPOOL_TEXT("Table", "No row has titles for a name, and for a type or a length."))});
            return table;
        }
        const Row titles = sheet.rows[header->row];
        std::vector<std::string>& offered = m_definition.offer(kColumnOption).candidates;
        for (const Cell& title : titles) {
            if (!title.text.empty() && m_titles.insert(keyOf(title.text)).second)
                offered.push_back(title.text);
        }
        sheet.rows.erase(sheet.rows.begin(), sheet.rows.begin() + static_cast<std::ptrdiff_t>(header->row));
        std::erase_if(sheet.rows, [&](const Row& row) {
            const auto isSame = [](const Cell& a, const Cell& b) { return a.text == b.text; };
            const bool isRemark = row.front().text.starts_with('#');
            return isRemark || std::equal(row.begin(), row.end(), titles.begin(), titles.end(), isSame);
        });
        const auto overlong = std::find_if(sheet.rows.begin(), sheet.rows.end(),
                                           [&](const Row& row) { return row.size() > titles.size(); });
        if (overlong != sheet.rows.end()) {
            m_reporter.warning((*overlong)[titles.size()].location,
                               Message(UNSPOOL_TEXT("Table", "This cell has no title, and is passed over. If it "
                                                             "belongs to the cell before it, put that in quotes.")));
        }
        const Columns columns(titles, sheet.rows, m_columns, table.faults);
        if (table.faults.empty())
            table.fields = readFields(sheet.rows, columns, m_enums, table.faults, m_reporter);
        if (table.faults.empty() && table.fields.empty())
            table.faults.push_back(
                {titles.front().location, Message(UNSPOOL_TEXT("Table", "The table has no fields."))});
        if (!table.faults.empty())
            table.fields.clear();
        place(table.fields);
        return table;
    }

    /// Gives each field its offset, as far as that is fixed.
    void place(std::vector<Field>& fields)
    {
        std::optional<u64> position = m_isCcsds && !startsWithPrimaryHeader(fields) ? kHeaderBits : 0;
        for (Field& field : fields) {
            if (m_isCcsds && field.offset && *field.offset < kHeaderBits && field.bits > 16 &&
                *field.offset + field.bits != kHeaderBits) {
                m_reporter.warning(
                    field.tag.location,
                    Message(UNSPOOL_TEXT(
                                "Table",
                                "'%1' lies across the CCSDS primary header: offsets count from the packet's start. For "
                                "packets without that header, choose another framing (--framing layout)."),
                            field.spelling));
            }
            if (!field.offset)
                field.offset = position;
            if (field.offset && field.extent == Field::Extent::Fixed)
                position = std::max(position.value_or(0), *field.offset + field.bits);
            else
                position.reset();
        }
    }

    void report(const Table& table, bool losesAll)
    {
        for (const auto& [location, message] : table.faults) {
            if (losesAll) {
                m_reporter.error(location, message);
            } else {
                m_reporter.warning(location,
                                   Message(UNSPOOL_TEXT("Table", "%1 The packets of this table stay bytes."), message));
            }
        }
    }

    void checkColumns()
    {
        for (const GivenColumn& column : m_columns) {
            if (!m_titles.contains(keyOf(column.title)))
                m_reporter.error({}, Message(UNSPOOL_TEXT("Table", "No column has the title '%1'."), column.title));
        }
    }

    Tag packetOf(Tag& schema)
    {
        const std::vector<GivenCase> cases = givenCases(m_options, m_reporter);
        if (cases.empty() && m_tables.size() > 1) {
            m_reporter.error(
                {},
                Message(UNSPOOL_TEXT("Table",
                                     "Say which packets each table is for, with a case for each APID (--case 100=%1)."),
                        m_tables.front().file->stem()));
        }
        Tag packet("packet", m_start, cases.empty() ? m_tables.front().name : m_names.add("Unknown"));
        std::string size;
        if (m_isCcsds) {
            addPrimaryHeader(schema, packet);
            size = m_bodyStart == 0 ? "header.data_length + 7" : "header.data_length + 1";
        } else if (const u32 length = m_options.size(kCcsdsFramingOption)) {
            size = std::to_string(length);
            packet.set("max-length", length);
        }
        if (m_options.unitFraming)
            size = "remaining()";
        if (cases.empty()) {
            packet.add(Tag("element", m_start, "data").set("type", m_tables.front().name).set("size", size));
            return packet;
        }
        Tag choice = Tag("switch", m_start, "data").set("on", addSelector(packet)).set("size", size);
        addCases(choice, cases, !size.empty());
        return std::move(packet).add(std::move(choice));
    }

    void addPrimaryHeader(Tag& schema, Tag& packet)
    {
        Tag header("structure", m_start, m_names.add("PrimaryHeader"));
        for (const auto& [name, bits] : kPrimaryHeader) {
            header.add(Tag("element", m_start, name)
                           .set("type", 'u' + std::to_string(bits))
                           .set("const", header.children.empty() ? "0" : ""));
        }
        if (!m_options.unitFraming)
            packet.set("max-length", 65542).set("confirm", 8).set("resume", "header.sequence_flags & 1");
        packet.add(Tag("element", m_start, "header").set("type", header.name()).set("at", m_bodyStart == 0 ? "0" : ""));
        schema.add(std::move(header));
    }

    /// Returns its name.
    std::string addSelector(Tag& packet)
    {
        const std::string wanted = m_options.value(kSelectOption);
        const Field* selector = nullptr;
        for (const Table& table : m_tables) {
            for (const Field& field : table.fields) {
                const std::string_view type = field.tag.attribute("type").value_or("");
                if (!field.offset || field.tag.attribute("count") || field.extent != Field::Extent::Fixed ||
                    (!type.starts_with('u') && !type.starts_with('i')))
                    continue;
                if (&table == &m_tables.front())
                    m_definition.offer(kSelectOption).candidates.push_back(field.spelling);
                if (selector == nullptr && field.spelling == wanted)
                    selector = &field;
            }
        }
        if (selector != nullptr) {
            packet.add(Tag("element", selector->tag.location, "selector")
                           .set("type", *selector->tag.attribute("type"))
                           .set("endian", selector->tag.attribute("endian").value_or(""))
                           .set("at", *selector->offset)
                           .set("hidden", true));
            return "selector";
        }
        if (!wanted.empty())
            m_reporter.error({},
                             Message(UNSPOOL_TEXT("Table", "No table has an integer '%1' at a fixed place."), wanted));
        else if (!m_isCcsds)
            m_reporter.error(
                {}, Message(UNSPOOL_TEXT("Table",
                                         "Name the field that has the cases' values as the selector (--select).")));
        return "header.apid";
    }

    void addCases(Tag& choice, const std::vector<GivenCase>& cases, bool isSized)
    {
        std::set<const Table*> named;
        for (const GivenCase& given : cases) {
            const auto table = std::find_if(m_tables.begin(), m_tables.end(), [&](const Table& each) {
                return each.file->stem() == given.name || each.name == given.name;
            });
            if (table == m_tables.end()) {
                m_reporter.error(
                    {}, Message(UNSPOOL_TEXT("Table", "There is no table '%1'. A table is named as its file, without "
                                                      "the ending. Add that file if it is missing (--with)."),
                                given.name));
                continue;
            }
            named.insert(&*table);
            if (table->faults.empty())
                choice.add(Tag("case", table->file->start()).set("value", given.value).set("type", table->name));
        }
        if (isSized)
            choice.add(Tag("default", m_start).set("type", "bytes"));
        for (const Table& table : m_tables) {
            if (!named.contains(&table))
                m_reporter.warning(table.file->start(),
                                   Message(UNSPOOL_TEXT("Table", "No case names this table (--case).")));
        }
    }

    Definition& m_definition;
    const ReaderOptions& m_options;
    Reporter& m_reporter;
    const Location m_start;
    const bool m_isCcsds;
    std::vector<GivenColumn> m_columns;
    std::set<std::string> m_titles; ///< Their keys.
    std::vector<Table> m_tables;
    Names m_names{Names::Of::Structures};
    Enums m_enums;
    u64 m_bodyStart = 0;
};

bool isTable(std::string_view head)
{
    TextFormat format;
    return !isBinary(head) && !startsLikeXml(head) &&
           findHeader(decodeTextToUtf8(head.substr(0, 64 * kKiB), format), {});
}

} // namespace

constinit const SchemaReader kTableReader{
    .key = "table",
    .name = "CSV",
    .sign = "name, data_type, bit_length",
    .recognises = isTable,
    .translate = [](Definition& definition) { return TableTranslator(definition).translate(); },
    .options = kOptions,
    .whyOptions = UNSPOOL_TEXT("Table", "A table does not say how packets lie in a file, nor which packets it is for. "
                                        "Without a selector, a case's value is an APID."),
    .mismatchAdvice = UNSPOOL_TEXT("Table", "Check that the two belong together, and the framing and the cases."),
};

} // namespace unspool
