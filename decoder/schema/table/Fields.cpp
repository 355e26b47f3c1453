#include "decoder/schema/table/Fields.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/native/Attributes.h"
#include "decoder/schema/table/Spellings.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace unspool::table {
namespace {

constexpr u64 kMostBits = 8 * kMostPacketBytes;

class FieldReader {
public:
    FieldReader(std::span<const Row> rows, const Columns& columns, Enums& enums, Reporter& reporter)
        : m_columns(columns), m_enums(enums), m_reporter(reporter)
    {
        // Beside a byte offset, a bit offset either counts from that byte or says the same again.
        bool passesAByte = false;
        for (const Row& row : rows) {
            const std::optional<u64> byte = wholeNumberSpelt(columns.cell(row, Role::ByteOffset).text);
            const std::optional<u64> bit = wholeNumberSpelt(columns.cell(row, Role::BitOffset).text);
            m_repeatsOffsets &= !byte || !bit || *bit / 8 == *byte;
            passesAByte |= bit >= 8U;
            for (const Role role : {Role::Scale, Role::Offset, Role::Min, Role::Max})
                m_hasDecimalCommas |= columns.cell(row, role).text.find(',') != std::string::npos;
        }
        m_repeatsOffsets &= passesAByte;
    }

    /// Throws Fault.
    Field read(const Row& row)
    {
        m_row = &row;
        const Cell name = cell(Role::Name);
        FieldType type = readType();
        Field field{Tag(type.word == "fill" ? "pad" : "element", name.location), name.text, readOffset()};
        std::string count = readShape(type, field);
        const u64 bits = readWidth(type, count, field);
        if (type.word == "fill") {
            if (field.extent == Field::Extent::Fixed)
                field.tag.set("bits", field.bits);
            else if (field.extent == Field::Extent::Counted)
                field.tag.set("bits", count + " * " + std::to_string(bits));
            field.tag.set("description", name.text);
            return field;
        }
        if (name.text.empty())
            throw Fault{name.location, Message(UNSPOOL_TEXT("Table", "This field has no name."))};
        m_name = m_names.add(name.text);
        field.tag.set("name", m_name);
        if (type.word == "string" || type.word == "bytes" || bits > 64) {
            setBytes(field, type, bits, count);
        } else {
            setNumber(field.tag, type, bits, count);
            if (count.empty() && field.extent == Field::Extent::Fixed && type.word != "float")
                m_counters[name.text] = m_name;
        }
        field.tag.set("description", cell(Role::Description).text);
        return field;
    }

private:
    Cell cell(Role role) const { return m_columns.cell(*m_row, role); }

    std::optional<u64> wholeNumber(Role role) const
    {
        const Cell given = cell(role);
        const std::optional<u64> number = wholeNumberSpelt(given.text);
        if (!number && !given.text.empty()) {
            throw Fault{given.location, Message(UNSPOOL_TEXT("Table", "'%1' is not a whole number such as 12 or 0x0C."),
                                                abridged(given.text))};
        }
        return number;
    }

    std::optional<double> real(Role role) const
    {
        const Cell given = cell(role);
        std::optional<double> number = realSpelt(given.text, m_hasDecimalCommas);
        if (const std::size_t bar = given.text.find('/'); bar != std::string::npos) {
            const auto above = realSpelt(given.text.substr(0, bar), m_hasDecimalCommas);
            const auto below = realSpelt(given.text.substr(bar + 1), m_hasDecimalCommas);
            if (above && below && std::isfinite(*above / *below))
                number = *above / *below;
        } else if (const std::optional<u64> hex = wholeNumberSpelt(given.text);
                   hex && !number && given.text.starts_with('0')) {
            number = static_cast<double>(*hex);
        }
        const std::string key = keyOf(given.text);
        if (!number && !key.empty() && key != "na") {
            throw Fault{given.location, Message(UNSPOOL_TEXT("Table", "'%1' is not a number such as 0.25 or 1e-7, "
                                                                      "without a sign between thousands."),
                                                abridged(given.text))};
        }
        return number;
    }

    /// A limit decides no value, so a bad one costs only itself.
    std::optional<double> limit(Role role) const
    try {
        return real(role);
    } catch (const Fault& fault) {
        m_reporter.warning(fault.location, fault.message);
        return std::nullopt;
    }

    FieldType readType() const
    {
        const Cell given = cell(Role::Type);
        std::optional<FieldType> type = typeSpelt(m_columns.has(Role::Type) ? given.text : "uint");
        if (!type && given.text.empty()) {
            if (const auto named = typeSpelt(cell(Role::Name).text); named && named->word == "fill")
                return {"fill"};
        }
        if (!type && given.text.empty())
            throw Fault{given.location, Message(UNSPOOL_TEXT("Table", "This field has no type."))};
        if (!type) {
            throw Fault{given.location, Message(UNSPOOL_TEXT("Table", "'%1' is not a type such as uint, int, float, "
                                                                      "str, fill, int16 or U1234."),
                                                abridged(given.text))};
        }
        return std::move(*type);
    }

    std::optional<u64> readOffset() const
    {
        const std::optional<u64> byte = wholeNumber(Role::ByteOffset);
        const std::optional<u64> bit = wholeNumber(Role::BitOffset);
        if (bit && !byte && m_columns.has(Role::ByteOffset) && !m_repeatsOffsets) {
            throw Fault{cell(Role::BitOffset).location,
                        Message(UNSPOOL_TEXT("Table", "This field has a start bit, but no start byte."))};
        }
        if (!byte || (bit && m_repeatsOffsets))
            return bit;
        return *byte * 8 + bit.value_or(0);
    }

    /// Gives its `count`, and leaves the number of its items in `field.bits`.
    std::string readShape(const FieldType& type, Field& field) const
    {
        const Cell given = type.shape.empty() ? cell(Role::Count) : Cell{type.shape, cell(Role::Type).location};
        field.bits = 1;
        if (given.text.empty() || (type.shape.empty() && wholeNumberSpelt(given.text) == 1U))
            return {};
        if (keyOf(given.text) == "expand") {
            field.extent = Field::Extent::ToEnd;
            return {};
        }
        if (const auto counter = m_counters.find(std::string(withoutXmlSpace(given.text)));
            counter != m_counters.end()) {
            field.extent = Field::Extent::Counted;
            return counter->second;
        }
        std::string count;
        for (const QString& part : QString::fromStdString(given.text).replace("][", ",").split(u',')) {
            const u64 items = wholeNumberSpelt(part.trimmed().toStdString()).value_or(0);
            field.bits *= items;
            if (items == 0 || field.bits > kMostBits) {
                throw Fault{given.location,
                            Message(UNSPOOL_TEXT("Table", "An array takes numbers of items, the name of an earlier "
                                                          "integer, or 'expand'; not '%1'."),
                                    abridged(given.text))};
            }
            count += (count.empty() ? "" : ", ") + std::to_string(items);
        }
        return count;
    }

    /// Of one item. A length beside a type with a width may be that of a whole array.
    u64 readWidth(const FieldType& type, std::string& count, Field& field) const
    {
        std::optional<u64> length = wholeNumber(Role::BitLength);
        const Location location = cell(length ? Role::BitLength : Role::ByteLength).location;
        if (!length)
            length = wholeNumber(Role::ByteLength).value_or(0) * 8;
        const bool isAmbiguous = !type.order.empty() && type.order.size() <= 2;
        const u64 own = isAmbiguous ? 0 : type.bits;
        u64 bits = *length != 0 ? *length : own;
        if (own != 0 && bits > own && bits <= 64 * kMostBits && (type.order.empty() || bits <= 64)) {
            if (count.empty() && field.extent == Field::Extent::Fixed && bits % own == 0)
                count = std::to_string(field.bits = bits / own);
            if (bits != own * field.bits) {
                throw Fault{location, Message(UNSPOOL_TEXT("Table", "A length of %1 bits does not fit the type '%2'."),
                                              bits, abridged(cell(Role::Type).text))};
            }
            bits = own;
        }
        if (bits == 0)
            throw Fault{location, Message(UNSPOOL_TEXT("Table", "This field needs a length."))};
        if (bits > kMostBits || (field.bits *= bits) > kMostBits)
            throw Fault{location, Message(UNSPOOL_TEXT("Table", "A field is limited to 64 MiB."))};
        return bits;
    }

    void setBytes(Field& field, const FieldType& type, u64 bits, const std::string& count) const
    {
        if (bits % 8 != 0) {
            throw Fault{field.tag.location,
                        Message(UNSPOOL_TEXT("Table", "Text, and a field of over 64 bits, must be whole bytes. This "
                                                      "one has %1 bits."),
                                bits)};
        }
        field.tag.set("type", type.word == "string" ? "string" : "bytes");
        const bool isOneRun = bits == 8 && count.find(',') == std::string::npos;
        if (!isOneRun)
            field.tag.set("size", bits / 8).set("count", count);
        else if (field.extent != Field::Extent::ToEnd)
            field.tag.set("size", count.empty() ? "1" : count);
    }

    void setNumber(Tag& tag, const FieldType& type, u64 bits, const std::string& count)
    {
        if (type.word == "float" && bits != 16 && bits != 32 && bits != 64)
            throw Fault{tag.location, Message(UNSPOOL_TEXT("Schema", "A float has 16, 32 or 64 bits, not %1."), bits)};
        if (type.word == "uint" || type.word == "int" || type.word == "float")
            tag.set("type", type.word[0] + std::to_string(bits));
        else
            tag.set("type", type.word).set("bits", bits);
        tag.set("count", count).set("endian", readEndian(type, bits));
        setMeaning(tag, type.word != "float", bits);
    }

    std::string readEndian(const FieldType& type, u64 bits) const
    {
        const Cell given = cell(Role::ByteOrder);
        const std::string order = given.text.empty() ? type.order : byteOrderSpelt(given.text).value_or("?");
        if (order != "?" && (bits <= 8 || std::is_sorted(order.begin(), order.end())))
            return {};
        if (order != "?" && bits % 8 == 0 && std::is_sorted(order.rbegin(), order.rend()))
            return "little";
        // Tools disagree on whether the digits are places or significances, which matters unless bytes only swap.
        std::string letters;
        for (std::size_t i = 0; i < order.size() && order != "?"; ++i) {
            if (order[static_cast<std::size_t>(order[i] - '1')] == static_cast<char>('1' + i))
                letters += static_cast<char>(order[i] - '1' + 'A');
        }
        if (letters.size() == order.size() && bits == 8 * letters.size())
            return letters;
        const Cell source = given.text.empty() ? cell(Role::Type) : given;
        throw Fault{source.location,
                    Message(UNSPOOL_TEXT("Table", "'%1' does not give the order of the bytes in a field of %2 bits."),
                            abridged(source.text), bits)};
    }

    void setMeaning(Tag& tag, bool isInteger, u64 bits)
    {
        const std::optional<double> scale = real(Role::Scale);
        const std::optional<double> offset = real(Role::Offset);
        const Cell formula = cell(Role::Formula);
        if (const auto calibration = formula.text.empty() ? std::nullopt : formulaSpelt(formula.text, m_name)) {
            tag.set(calibration->first, calibration->second);
            if (scale.value_or(1) != 1 || offset.value_or(0) != 0) {
                m_reporter.warning(
                    formula.location,
                    Message(UNSPOOL_TEXT("Table", "'%1' has a formula, so its scale and offset are not applied."),
                            m_name));
            }
        } else if (!keyOf(formula.text).empty()) {
            m_reporter.warning(formula.location,
                               Message(UNSPOOL_TEXT("Table", "The formula '%1' is not understood, so '%2' stays raw."),
                                       abridged(formula.text), m_name));
            tag.comment(formula.text);
            return;
        } else {
            if (scale.value_or(1) != 1)
                tag.set("scale", *scale);
            if (offset.value_or(0) != 0)
                tag.set("offset", *offset);
        }
        if (isInteger)
            tag.set("enum", enumOf(cell(Role::States), bits));
        tag.set("unit", cell(Role::Unit).text);
        const std::optional<double> least = limit(Role::Min);
        const std::optional<double> most = limit(Role::Max);
        if (least && most ? *least < *most : least || most)
            tag.set("range", (least ? realText(*least) : "") + ".." + (most ? realText(*most) : ""));
    }

    std::string enumOf(const Cell& given, u64 bits)
    {
        const auto states = statesSpelt(given.text);
        // As many digits as bits, all 0 or 1, are the field's bits.
        const bool isBinary = std::all_of(states.begin(), states.end(), [&](const auto& state) {
            return bits > 1 && state.first.size() == bits && state.first.find_first_not_of("01") == std::string::npos;
        });
        const auto [entry, isNew] = m_enums.namesByText.try_emplace((isBinary ? "0b" : "") + given.text);
        if (isNew && !states.empty()) {
            Tag tag("enum", given.location, entry->second = m_enums.names.add(m_name + "_states"));
            for (const auto& [value, label] : states)
                tag.add(enumItem(given.location, isBinary ? "0b" + value : value, label));
            m_enums.tags.push_back(std::move(tag));
        }
        return entry->second;
    }

    const Columns& m_columns;
    Enums& m_enums;
    Reporter& m_reporter;
    Names m_names;
    std::map<std::string, std::string> m_counters; ///< The names of the integers so far, by their spellings.
    bool m_repeatsOffsets = true;
    bool m_hasDecimalCommas = false;
    const Row* m_row = nullptr;
    std::string m_name;
};

} // namespace

std::vector<Field> readFields(std::span<const Row> rows, const Columns& columns, Enums& enums,
                              std::vector<Fault>& faults, Reporter& reporter)
{
    FieldReader reader(rows, columns, enums, reporter);
    std::vector<Field> fields;
    for (const Row& row : rows) {
        const auto lacks = [&](Role role) { return columns.cell(row, role).text.empty(); };
        if (lacks(Role::Type) && lacks(Role::BitLength) && lacks(Role::ByteLength)) {
            reporter.warning(
                row.front().location,
                Message(UNSPOOL_TEXT("Table", "This row has no type and no length, so it is passed over.")));
            continue;
        }
        try {
            fields.push_back(reader.read(row));
        } catch (const Fault& fault) {
            faults.push_back(fault);
        }
    }
    return fields;
}

} // namespace unspool::table
