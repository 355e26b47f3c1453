#include "decoder/schema/native/Attributes.h"

#include "decoder/base/Suggestion.h"
#include "decoder/expression/Lexer.h"
#include "decoder/expression/SchemaExpression.h"
#include "decoder/schema/Reporter.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <charconv>

namespace unspool {
namespace {

bool contains(Words words, std::string_view word)
{
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string listed(Words words)
{
    std::string list;
    for (const std::string_view word : words)
        list.append(list.empty() ? "" : ", ").append(word);
    return list;
}

/// Follows a complaint about `word` with the closest of `known`, or else with all of them.
Message withHint(Message message, std::string_view word, Words known)
{
    Suggestion suggestion(word);
    for (const std::string_view candidate : known)
        suggestion.consider(candidate);
    suggestion.consider("description");
    if (suggestion.found() || known.size() == 0)
        return suggestion.after(std::move(message));
    return Message(UNSPOOL_TEXT("Schema", "%1 These are known here: %2."), message, listed(known));
}

bool isName(const std::string& text, bool mayStartWithDigit)
{
    const QList<uint> characters = QString::fromStdString(text).toUcs4();
    const auto belongs = [](char32_t c) { return c == U'_' || QChar::isLetterOrNumber(c) || QChar::isMark(c); };
    return !characters.empty() && std::all_of(characters.begin(), characters.end(), belongs) &&
           (mayStartWithDigit || !QChar::isDigit(characters.front()));
}

/// Like find(), but passes over what stands in quotes.
std::size_t findUnquoted(std::string_view text, std::string_view separator)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\'' || text[at] == '"')
            at = tokenAt(text, static_cast<u32>(at), Dialect::Schema).end() - 1;
        else if (text.substr(at).starts_with(separator))
            return at;
    }
    return std::string_view::npos;
}

} // namespace

std::string abridged(std::string_view text)
{
    std::size_t length = 60;
    if (text.size() <= length)
        return std::string(text);
    while (length > 0 && (static_cast<u8>(text[length]) & 0xC0) == 0x80)
        --length;
    return std::string(text.substr(0, length)) + "...";
}

Attributes::Attributes(const XmlElement& xml, Words known, Words required, const Declarations& declarations,
                       Reporter& reporter)
    : m_xml(xml), m_declarations(declarations), m_reporter(reporter)
{
    for (const XmlAttribute& attribute : xml.attributes) {
        if (attribute.name == "description" || contains(known, attribute.name) || reporter.isFull())
            continue;
        const Message message(UNSPOOL_TEXT("Schema", "<%1> has no attribute '%2'."), xml.tag, attribute.name);
        reporter.error(attribute.location, withHint(message, attribute.name, known));
    }
    for (const std::string_view name : required) {
        if (!has(name))
            error(name, Message(UNSPOOL_TEXT("Schema", "<%1> needs the attribute '%2'."), xml.tag, name));
    }
}

void Attributes::allowChildren(Words known) const
{
    for (const XmlElement& child : m_xml.children) {
        if (contains(known, child.tag) || m_reporter.isFull())
            continue;
        const Message message(UNSPOOL_TEXT("Schema", "<%1> may not stand inside <%2>."), child.tag, m_xml.tag);
        m_reporter.error(child.location, lowerCase(child.tag) == "description"
                                             ? Message(UNSPOOL_TEXT("Schema", "%1 Write it as an attribute."), message)
                                             : withHint(message, child.tag, known));
    }
}

const XmlAttribute* Attributes::find(std::string_view name) const
{
    for (const XmlAttribute& attribute : m_xml.attributes) {
        if (attribute.name == name)
            return &attribute;
    }
    return nullptr;
}

Location Attributes::location(std::string_view name) const
{
    const XmlAttribute* attribute = find(name);
    return attribute != nullptr ? attribute->location : m_xml.location;
}

void Attributes::error(std::string_view name, Message message) const
{
    m_reporter.error(location(name), std::move(message));
}

std::string_view Attributes::trimmed(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

std::string_view Attributes::exactText(std::string_view name) const
{
    const XmlAttribute* attribute = find(name);
    return attribute != nullptr ? std::string_view(attribute->value) : std::string_view();
}

std::string Attributes::name(bool mayStartWithDigit) const
{
    std::string name = text("name");
    if (has("name") && !isName(name, mayStartWithDigit)) {
        error("name", Message(UNSPOOL_TEXT("Schema", "'%1' cannot be a name. Names are letters, digits and '_', and "
                                                     "only an enum item's may start with a digit."),
                              abridged(name)));
    }
    return name;
}

std::optional<std::size_t> Attributes::keyword(std::string_view name, Words words) const
{
    if (!has(name))
        return std::nullopt;
    const std::string word = text(name);
    if (const auto* found = std::find(words.begin(), words.end(), lowerCase(word)); found != words.end())
        return found - words.begin();
    error(name, withHint(Message(UNSPOOL_TEXT("Schema", "'%1' cannot be '%2'."), name, abridged(word)), word, words));
    return std::nullopt;
}

std::optional<bool> Attributes::isLittleEndian() const
{
    const std::optional<std::size_t> word = keyword("endian", {"big", "be", "little", "le"});
    return word ? std::optional<bool>(*word >= 2) : std::nullopt;
}

std::optional<Formula> Attributes::formula(std::string_view name) const
{
    return has(name) ? formulaIn(name, exactText(name), false) : std::nullopt;
}

std::optional<Formula> Attributes::realFormula(std::string_view name) const
{
    return has(name) ? formulaIn(name, exactText(name), true) : std::nullopt;
}

std::vector<std::optional<Formula>> Attributes::formulas(std::string_view name) const
{
    std::vector<std::optional<Formula>> formulas;
    const std::string_view all = exactText(name);
    u32 begin = 0;
    int depth = 0;
    for (u32 at = 0; has(name) && begin <= all.size() && !m_reporter.isFull();) {
        const Token token = tokenAt(all, at, Dialect::Schema);
        at = token.end();
        depth += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0;
        if (token.sort == Token::Sort::End || (depth == 0 && token.is(","))) {
            const std::string_view part = all.substr(begin, token.begin - begin);
            formulas.push_back(begin == 0 && trimmed(part) == "*" ? std::nullopt : formulaIn(name, part, false));
            begin = token.begin + 1;
        }
    }
    return formulas;
}

bool Attributes::flag(std::string_view name, bool otherwise) const
{
    return keyword(name, {"false", "true"}).value_or(otherwise ? 1 : 0) == 1;
}

std::optional<Formula> Attributes::formulaIn(std::string_view name, std::string_view text, bool isReal) const
{
    std::string source(trimmed(text));
    ParsedExpression parsed = isReal ? parseRealExpression(source) : parseExpression(source);
    if (!parsed.expression) {
        error(name, Message(UNSPOOL_TEXT("Schema", "In %1=\"%2\": %3"), name, abridged(source), parsed.error));
        return std::nullopt;
    }
    if (!isReal)
        foldConstants(*parsed.expression);
    return Formula{std::move(*parsed.expression), std::move(source), location(name)};
}

std::optional<double> Attributes::real(std::string_view name) const
{
    if (!has(name))
        return std::nullopt;
    const std::string source = text(name);
    const char* end = source.data() + source.size();
    double value = 0;
    const std::from_chars_result parsed =
        std::from_chars(source.data() + (source.starts_with('+') ? 1 : 0), end, value);
    if (parsed.ec == std::errc() && parsed.ptr == end && std::isfinite(value))
        return value;
    error(name, Message(UNSPOOL_TEXT("Schema", "'%1' takes a decimal number such as 0.25 or 1e-7, not '%2'."), name,
                        abridged(source)));
    return std::nullopt;
}

std::optional<i64> Attributes::integer(std::string_view name) const
{
    return has(name) ? integerIn(name, exactText(name)) : std::nullopt;
}

std::optional<i64> Attributes::integer(std::string_view name, i64 least, i64 most) const
{
    const std::optional<i64> value = integer(name);
    if (!value || (*value >= least && *value <= most))
        return value;
    error(name, Message(UNSPOOL_TEXT("Schema", "'%1' is limited to %2 to %3, so it cannot be %4."), name, least, most,
                        abridged(text(name))));
    return std::nullopt;
}

std::optional<i64> Attributes::integerIn(std::string_view name, std::string_view text) const
{
    text = trimmed(text);
    const ParsedExpression parsed = parseExpression(text.substr(text.starts_with('+') ? 1 : 0));
    if (!parsed.expression) {
        error(name, Message(UNSPOOL_TEXT("Schema", "In %1=\"%2\": %3"), name, abridged(exactText(name)), parsed.error));
        return std::nullopt;
    }
    const Expression& value = *parsed.expression;
    if (value.op == Op::Name && value.operands.empty())
        return itemNamed(name, value.text);
    if (value.isConstant() || (value.op == Op::Negate && value.operands[0].isConstant()))
        return evaluate(value, {});
    error(name, Message(UNSPOOL_TEXT("Schema", "'%1' takes a plain number or Enum.Item, not the expression '%2'. A "
                                               "range of case values is written like 80..87."),
                        name, abridged(text)));
    return std::nullopt;
}

std::optional<i64> Attributes::itemNamed(std::string_view name, const std::string& item) const
{
    if (const auto found = m_declarations.items.find(item); found != m_declarations.items.end())
        return found->second;
    if (const std::string word = lowerCase(item); word == "true" || word == "false")
        return word == "true" ? 1 : 0;
    Suggestion suggestion(item);
    bool wantsMore = !m_reporter.isFull();
    for (const Enum& enumeration : m_declarations.schema.enums) {
        for (auto at = enumeration.items.begin(); wantsMore && at != enumeration.items.end(); ++at) {
            const std::string fullName = enumeration.name + '.' + at->name;
            if (at->name == item) {
                error(name, Message(UNSPOOL_TEXT("Schema", "Write the item with its enum: '%1'."), fullName));
                return std::nullopt;
            }
            wantsMore = suggestion.consider(fullName);
        }
        if (!wantsMore)
            break;
    }
    error(name, suggestion.after(Message(UNSPOOL_TEXT("Schema", "'%1' is neither a number nor an Enum.Item."), item)));
    return std::nullopt;
}

std::vector<std::string_view> Attributes::list(std::string_view name) const
{
    std::vector<std::string_view> parts;
    std::string_view rest = exactText(name);
    for (std::size_t comma = 0; has(name) && comma != std::string_view::npos; rest.remove_prefix(comma + 1)) {
        comma = findUnquoted(rest, ",");
        parts.push_back(trimmed(rest.substr(0, comma)));
    }
    return parts;
}

std::vector<ValueRange> Attributes::ranges(std::string_view name, std::vector<CaseText>* texts, i64* nextLongText) const
{
    std::vector<ValueRange> ranges;
    for (const std::string_view part : list(name)) {
        const bool mayBeText = texts != nullptr && (part.starts_with('\'') || part.starts_with('"'));
        const std::optional<Expression> quoted = mayBeText ? parseExpression(part).expression : std::nullopt;
        if (quoted && (quoted->op == Op::Text || quoted->isConstant())) {
            const i64 value = quoted->isConstant() ? quoted->value : (*nextLongText)++;
            texts->push_back({value, quoted->text});
            ranges.push_back({value, value});
            continue;
        }
        const std::size_t dots = findUnquoted(part, "..");
        const std::optional<i64> first = integerIn(name, part.substr(0, dots));
        const std::optional<i64> last = dots == std::string_view::npos ? first : integerIn(name, part.substr(dots + 2));
        if (first && last && *first > *last) {
            error(name, Message(UNSPOOL_TEXT("Schema", "The range %1 is empty: as signed 64-bit numbers, its first "
                                                       "value is above its last."),
                                trimmed(part)));
        } else if (first && last) {
            ranges.push_back({*first, *last});
        }
    }
    return ranges;
}

} // namespace unspool
