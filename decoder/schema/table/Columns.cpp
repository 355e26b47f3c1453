#include "decoder/schema/table/Columns.h"

#include "decoder/schema/table/Spellings.h"

#include <QString>

#include <algorithm>
#include <set>

namespace unspool::table {
namespace {

constexpr std::size_t kHeadBytes = 16 * kKiB;
constexpr std::size_t kRowsOfTypes = 3; ///< So many types below one another make a table, whatever its titles.

/// What people write for "does not apply". `NA` could be a unit, or a field's name.
constexpr std::string_view kBlanks[] = {"-", "--", "\u2013", "\u2014", "N/A", "n/a", "none", "None", "NONE"};

struct Titles {
    const char* word;
    std::string_view keys; ///< Each between spaces.
};

/// In the order of Role.
constexpr Titles kTitles[] = {
    {"name", " name mnemonic field fieldname parameter parametername item itemname signal signalname variable "
             "variablename telemetrypoint "},
    {"data_type", " datatype type fieldtype parametertype itemtype dtype "},
    {"bit_length", " bitlength bitlen bitsize bitwidth bitcount bits nbits numbits noofbits numberofbits lengthbits "
                   "lengthbit lengthinbits sizebits sizebit sizeinbits widthbits "},
    {"byte_length", " bytelength bytelen bytesize bytecount bytes octets nbytes numbytes noofbytes numberofbytes "
                    "lengthbytes lengthinbytes sizebytes sizeinbytes widthbytes "},
    {"bit_offset", " bitoffset startbit bitstart firstbit bitposition bitpos offsetbits offsetinbits bit "},
    {"byte_offset", " byteoffset startbyte bytestart firstbyte byteposition bytepos offsetbytes offsetinbytes byte "},
    {"byte_order", " byteorder endian endianness "},
    {"count", " count arraysize arraylength arrayshape dimension dimensions "},
    {"unit", " unit units engunits engineeringunits mnemonicunit "},
    {"description", " description desc shortdescription longdescription comment comments notes remarks "},
    {"scale", " scale scalefactor scaling factor resolution gain slope "},
    {"offset", " bias intercept valueoffset "},
    {"formula", " formula conversionformula equation "},
    {"states", " states enum enumeration enumerations labels "},
    {"min", " min minimum minvalue "},
    {"max", " max maximum maxvalue "},
    {"none", ""},
    {"", " length len size width datasize datalength fieldsize fieldlength "},
    {"", " offset position start "},
};
static_assert(std::size(kTitles) == valueOf(Role::SomeOffset) + 1);

const GivenColumn* choiceFor(const std::string& key, std::span<const GivenColumn> given)
{
    const auto found =
        std::find_if(given.begin(), given.end(), [&](const GivenColumn& each) { return keyOf(each.title) == key; });
    return found == given.end() ? nullptr : &*found;
}

Role roleOf(std::string_view title, std::span<const GivenColumn> given)
{
    const std::string key = keyOf(title);
    if (const GivenColumn* choice = choiceFor(key, given))
        return choice->role;
    const std::string spaced = ' ' + key + ' ';
    const auto* const found = std::find_if(std::begin(kTitles), std::end(kTitles), [&](const Titles& each) {
        return each.keys.find(spaced) != each.keys.npos;
    });
    return found == std::end(kTitles) ? Role::None : static_cast<Role>(found - std::begin(kTitles));
}

bool isHeader(const Row& row, std::span<const GivenColumn> given)
{
    std::set<Role> roles;
    for (const Cell& cell : row)
        roles.insert(roleOf(cell.text, given));
    const bool hasLength = roles.contains(Role::BitLength) || roles.contains(Role::ByteLength);
    if (roles.contains(Role::Name))
        return hasLength || roles.contains(Role::Type) || roles.contains(Role::SomeLength);
    return hasLength && roles.contains(Role::Type);
}

bool standsAboveTypes(std::span<const Row> rows)
{
    const auto isType = [](const Row& row, std::size_t column) {
        return column < row.size() && row.size() > 1 && row[column].text.size() > 2 && typeSpelt(row[column].text);
    };
    for (std::size_t column = 0; column < rows[0].size() && rows.size() > kRowsOfTypes; ++column) {
        const std::span<const Row> below = rows.subspan(1, kRowsOfTypes);
        if (!isType(rows[0], column) &&
            std::all_of(below.begin(), below.end(), [&](const Row& row) { return isType(row, column); }))
            return rows[0].size() > 1;
    }
    return false;
}

} // namespace

std::vector<std::string> roleWords()
{
    std::vector<std::string> words;
    for (std::size_t role = 0; role <= valueOf(Role::None); ++role)
        words.emplace_back(kTitles[role].word);
    return words;
}

GivenColumn parseColumn(std::string_view choice)
{
    const std::size_t sign = choice.find('=');
    const std::vector<std::string> words = roleWords();
    std::string all;
    for (std::size_t role = 0; role < words.size(); ++role) {
        if (sign != choice.npos && keyOf(words[role]) == keyOf(choice.substr(0, sign)))
            return {static_cast<Role>(role), std::string(choice.substr(sign + 1))};
        all += (all.empty() ? "" : ", ") + words[role];
    }
    throw Error(
        Message(UNSPOOL_TEXT("Table", "A column is given as ROLE=TITLE, not '%1'. The roles are %2."), choice, all));
}

std::string keyOf(std::string_view words)
{
    QString key = QString::fromUtf8(words.data(), std::ssize(words)).toLower();
    return key.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toStdString();
}

std::optional<Header> findHeader(std::string_view text, std::span<const GivenColumn> given)
{
    std::optional<Header> byTypes;
    for (const char separator : {',', ';', '\t', '|'}) {
        const std::vector<Row> rows = readSheet(text.substr(0, kHeadBytes), separator, 0).rows;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (isHeader(rows[i], given))
                return Header{separator, i};
            if (!byTypes && standsAboveTypes(std::span(rows).subspan(i)))
                byTypes = {separator, i};
        }
    }
    return byTypes;
}

Columns::Columns(const Row& titles, std::span<const Row> rows, std::span<const GivenColumn> given,
                 std::vector<Fault>& faults)
{
    for (std::size_t i = 0; i < titles.size(); ++i) {
        const Cell& title = titles[i];
        const Role role = roleOf(title.text, given);
        const bool isChosenElsewhere = choiceFor(keyOf(title.text), given) == nullptr &&
                                       std::any_of(titles.begin(), titles.end(), [&](const Cell& other) {
                                           const GivenColumn* choice =
                                               given.empty() ? nullptr : choiceFor(keyOf(other.text), given);
                                           return choice != nullptr && choice->role == role;
                                       });
        if (role == Role::None || isChosenElsewhere)
            continue;
        const auto [first, isNew] = m_columns.emplace(role, i);
        if (!isNew && role != Role::Description) {
            faults.push_back(
                {title.location,
                 Message(UNSPOOL_TEXT("Table", "The columns '%1' and '%2' seem to say the same. Give one of them "
                                               "another role, or the role none (--column \"none=%2\")."),
                         titles[first->second].text, title.text)});
        }
    }
    if (has(Role::SomeLength) && !has(Role::BitLength) && !has(Role::ByteLength))
        settleLength(titles[m_columns[Role::SomeLength]], rows, faults);
    if (has(Role::SomeOffset))
        settleOffset(titles[m_columns[Role::SomeOffset]], faults);
    const bool hasWidths = has(Role::Type) || has(Role::BitLength) || has(Role::ByteLength) || has(Role::SomeLength);
    for (const Role role : {Role::Name, Role::Type}) {
        if (role == Role::Name ? !has(role) : !hasWidths) {
            faults.push_back({titles.front().location,
                              Message(UNSPOOL_TEXT("Table", "No column's title is known to mean '%1'. Say which column "
                                                            "has that role (--column %1=TITLE)."),
                                      kTitles[valueOf(role)].word)});
        }
    }
}

Cell Columns::cell(const Row& row, Role role) const
{
    const auto column = m_columns.find(role);
    if (column == m_columns.end() || column->second >= row.size())
        return {{}, row.front().location};
    const Cell& given = row[column->second];
    const bool isBlank = role != Role::Name && std::ranges::find(kBlanks, given.text) != std::end(kBlanks);
    return isBlank ? Cell{{}, given.location} : given;
}

/// Types that have a width tell whether it counts bits or bytes. A row proves less than it seems: `uint8` with 1 may
/// be a flag, and with 8 an array. So rows that disagree settle nothing, unless one can be read in one way only.
void Columns::settleLength(const Cell& title, std::span<const Row> rows, std::vector<Fault>& faults)
{
    std::set<Role> likely;
    std::set<Role> certain;
    for (const Row& row : rows) {
        const std::optional<FieldType> type = typeSpelt(cell(row, Role::Type).text);
        const u64 length = wholeNumberSpelt(cell(row, Role::SomeLength).text).value_or(0);
        if (!type || length == 0 || type->word == "string")
            continue;
        const u64 bits = type->order.size() > 1 ? 8 * type->order.size() : type->bits;
        const bool isFloat = type->word == "float";
        if (length == bits || (isFloat && bits == 0 && (length == 32 || length == 64)))
            likely.insert(Role::BitLength);
        else if (isFloat && (length == 4 || length == 8))
            certain.insert(Role::ByteLength);
        else if (length * 8 == bits)
            likely.insert(Role::ByteLength);
        else if (length < bits && length * 8 > bits && length * 8 % bits != 0)
            certain.insert(Role::BitLength);
    }
    const std::set<Role>& told = certain.empty() ? likely : certain;
    m_columns[told.empty() ? Role::BitLength : *told.begin()] = m_columns[Role::SomeLength];
    if (told.size() != 1 && !rows.empty()) {
        faults.push_back(
            {title.location,
             Message(UNSPOOL_TEXT("Table", "'%1' may count bits or bytes, and the types do not tell which. Give the "
                                           "column the role bit_length or byte_length (--column \"bit_length=%1\")."),
                     title.text)});
    }
}

void Columns::settleOffset(const Cell& title, std::vector<Fault>& faults)
{
    if (keyOf(title.text) == "offset" && has(Role::Scale) && (has(Role::BitOffset) || has(Role::ByteOffset))) {
        m_columns.emplace(Role::Offset, m_columns[Role::SomeOffset]);
        return;
    }
    faults.push_back(
        {title.location,
         Message(UNSPOOL_TEXT("Table", "'%1' may count bits or bytes, or be added to the value. Give the column the "
                                       "role bit_offset, byte_offset or offset (--column \"byte_offset=%1\")."),
                 title.text)});
}

} // namespace unspool::table
