#include "decoder/schema/table/Spellings.h"

#include "decoder/base/Suggestion.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/foreign/Tag.h"
#include "decoder/schema/native/Calibrations.h"
#include "decoder/schema/native/Keywords.h"
#include "decoder/schema/table/Columns.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace unspool::table {
namespace {

constexpr std::size_t kLongestFormula = 4096;
constexpr u64 kLargestNumber = u64{1} << 32;

constexpr std::pair<std::string_view, std::string_view> kTypeWords[] = {
    {"uint", " u ui unsigned unsignedint unsignedinteger uinteger enum enumerated enumeration bitfield bitmask "},
    {"int", " i s sint signed integer signedint signedinteger "},
    {"float", " f real ieee ieeefloat floatingpoint single "},
    {"bool", " boolean flag "},
    {"string", " str char ascii text "},
    {"bytes", " block binary blob "},
    {"fill", " spare pad padding reserved unused "},
};

QString qtText(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

bool isByteOrder(std::string_view digits)
{
    constexpr std::string_view kPlaces = "12345678";
    return !digits.empty() && std::ranges::is_permutation(digits, kPlaces.substr(0, digits.size()));
}

/// Turns the tokens of a formula into a real expression, in which `^` is no power.
class FormulaWriter {
public:
    FormulaWriter(const QString& text, const std::string& name) : m_name(name)
    {
        static const QRegularExpression token(R"(\.[a-z]+\.|(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|[a-z]\w*|\*\*|[<>=!]=|\S)");
        for (auto matches = token.globalMatch(text.toLower()); matches.hasNext();)
            m_tokens.push_back(matches.next().captured().toStdString());
    }

    /// Empty where something is not understood.
    std::string write()
    {
        if (m_tokens.size() > 2 && m_tokens[0] == "y" && m_tokens[1] == "=")
            m_at = 2;
        const std::string text = sequence();
        return m_isSound && m_at == m_tokens.size() ? text : "";
    }

private:
    std::string_view next() const { return m_at < m_tokens.size() ? std::string_view(m_tokens[m_at]) : ""; }

    bool accept(std::string_view token)
    {
        const bool isThere = next() == token;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    /// Up to a comma or a closing bracket.
    std::string sequence()
    {
        constexpr std::pair<std::string_view, std::string_view> kInfixes[] = {
            {"+", "+"},     {"-", "-"},     {"*", "*"},     {"/", "/"},     {"<", "<"},       {">", ">"},
            {"<=", "<="},   {">=", ">="},   {"==", "=="},   {"!=", "!="},   {".lt.", "<"},    {".gt.", ">"},
            {".le.", "<="}, {".ge.", ">="}, {".eq.", "=="}, {".ne.", "!="}, {".and.", "and"}, {".or.", "or"}};
        for (std::string text = power();; text += power()) {
            const auto* infix = std::find_if(std::begin(kInfixes), std::end(kInfixes),
                                             [&](const auto& each) { return accept(each.first); });
            if (infix == std::end(kInfixes))
                return text;
            text.append(" ").append(infix->second).append(" ");
        }
    }

    std::string power()
    {
        constexpr int kDeepest = 64;
        m_isSound = m_isSound && m_depth < kDeepest;
        if (!m_isSound)
            return {};
        ++m_depth;
        const bool isNegated = accept("-");
        std::string text = isNegated ? '-' + power() : accept("+") ? power() : operand();
        if (accept("^") || accept("**"))
            text = "pow(" + text + ", " + power() + ')';
        --m_depth;
        return text;
    }

    std::string operand()
    {
        if (accept("("))
            return '(' + closed(sequence());
        const std::string word(next());
        ++m_at;
        if (word == "x" || word == "raw")
            return m_name;
        // A real, since a product of integers would wrap.
        if (const std::optional<double> number = realSpelt(word)) {
            const std::string digits = realText(*number);
            return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
        }
        m_isSound = m_isSound && accept("(");
        std::string text = word == "iif" ? "(" : word + '(';
        text += sequence();
        for (int i = 0; accept(","); ++i)
            text += (word != "iif" ? ", " : i == 0 ? " ? " : " : ") + sequence();
        return closed(text);
    }

    std::string closed(const std::string& text)
    {
        m_isSound = m_isSound && accept(")");
        return text + ')';
    }

    const std::string& m_name;
    std::vector<std::string> m_tokens;
    std::size_t m_at = 0;
    int m_depth = 0;
    bool m_isSound = true;
};

bool isCalibration(const char* attribute, const std::string& value, const std::string& name)
{
    std::vector<Diagnostic> diagnostics;
    Reporter reporter({}, diagnostics);
    const Schema none;
    const Declarations declarations{none};
    const Tag element = Tag("element", {}).set(attribute, value);
    return readCalibration({element, {attribute}, {}, declarations, reporter}, name, realSource(NumberType::Float, 64))
        .has_value();
}

} // namespace

std::optional<FieldType> typeSpelt(std::string_view text)
{
    // A spreadsheet keeps the quotes of a cell that had a space before them.
    if (text.size() > 1 && text.starts_with('"') && text.ends_with('"'))
        text = text.substr(1, text.size() - 2);
    FieldType type;
    if (const std::size_t open = text.find_first_of("(["); open != text.npos) {
        if (!text.ends_with(text[open] == '(' ? ')' : ']'))
            return std::nullopt;
        type.shape = text.substr(open + 1, text.size() - open - 2);
        text = text.substr(0, open);
    }
    const std::string key =
        keyOf(text.ends_with("_t") || text.ends_with("_T") ? text.substr(0, text.size() - 2) : text);
    const std::string stem = key.substr(0, key.find_last_not_of("0123456789") + 1);
    const std::string digits = key.substr(stem.size());
    for (const auto& [word, others] : kTypeWords) {
        if (stem == word || others.find(' ' + stem + ' ') != others.npos)
            type.word = word;
    }
    if (stem.size() == 1 && isByteOrder(digits))
        type.order = digits;
    if (type.order.size() > 2)
        type.bits = 8 * digits.size();
    else if (const std::optional<u64> bits = wholeNumberSpelt(digits))
        type.bits = *bits;
    if (key == "s1")
        type = {"string", 0, "", type.shape};
    if (key == "char")
        type.bits = 8;
    if (key == "signedchar")
        type = {"int", 8, "", type.shape};
    if (key == "uchar" || key == "ushort")
        type = {"uint", key == "uchar" ? 8U : 16U, "", type.shape};
    if (key == "single")
        type.bits = 32;
    if (!type.word.empty())
        return type;

    const std::optional<Primitive> primitive = primitiveNamed(text);
    if (!primitive || isCoded(primitive->number))
        return std::nullopt;
    const NumberType number = primitive->number;
    type.word = number == NumberType::Unsigned ? "uint"
                : number == NumberType::Signed ? "int"
                : number == NumberType::Float  ? "float"
                                               : lowerCase(text);
    type.bits = number == NumberType::Mil1750 ? 0 : primitive->bits.value_or(0);
    return type;
}

std::optional<std::string> byteOrderSpelt(std::string_view text)
{
    const std::string key = keyOf(text);
    if (key == "big" || key == "bigendian" || key == "be" || key == "motorola" || key == "msbfirst" || key == "network")
        return "12";
    if (key == "little" || key == "littleendian" || key == "le" || key == "intel" || key == "lsbfirst")
        return "21";
    return isByteOrder(key) ? std::optional(key) : std::nullopt;
}

std::optional<u64> wholeNumberSpelt(std::string_view text)
{
    const bool isHex = text.starts_with("0x") || text.starts_with("0X");
    u64 number = 0;
    const auto [end, error] = std::from_chars(text.begin() + (isHex ? 2 : 0), text.end(), number, isHex ? 16 : 10);
    // A spreadsheet may show decimals. Three of them could be thousands.
    const std::string_view rest(end, text.end());
    const bool isWhole = rest.empty() || rest == ".0" || rest == ",0" || rest == ".00" || rest == ",00";
    return error == std::errc() && isWhole && number <= kLargestNumber ? std::optional(number) : std::nullopt;
}

std::optional<double> realSpelt(std::string_view text, bool isAmongCommas)
{
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2}[,.]\d{3}$)");
    QString digits = qtText(text).replace(u'\u2212', u'-');
    if (digits.contains(thousands) && (isAmongCommas || digits.contains(u',')))
        return std::nullopt;
    bool isNumber = false;
    const double number = digits.replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::vector<std::pair<std::string, std::string>> statesSpelt(std::string_view text)
{
    static const QRegularExpression start(R"((?:^|[,;|\s])(0[xX][0-9a-fA-F]{1,15}|0b[01]{1,63}|-?\d{1,18}) {0,4}[=:])");
    const QString all = qtText(text);
    std::vector<std::pair<std::string, std::string>> states;
    QRegularExpressionMatchIterator matches = start.globalMatch(all);
    if (!matches.hasNext() || matches.peekNext().capturedStart() != 0)
        return states;
    while (matches.hasNext()) {
        const QRegularExpressionMatch match = matches.next();
        const qsizetype end = matches.hasNext() ? matches.peekNext().capturedStart() : all.size();
        QStringView label = QStringView(all).first(end).sliced(match.capturedEnd()).trimmed();
        while (label.endsWith(u',') || label.endsWith(u';') || label.endsWith(u'|'))
            label = label.chopped(1).trimmed();
        states.emplace_back(match.captured(1).toStdString(), label.toString().toStdString());
    }
    return states;
}

std::optional<std::pair<const char*, std::string>> formulaSpelt(std::string_view text, const std::string& name)
{
    if (text.size() > kLongestFormula)
        return std::nullopt;
    const QStringList terms = qtText(text).simplified().split(u' ');
    std::string coefficients;
    const bool isList = terms.size() > 1 && std::all_of(terms.begin(), terms.end(), [&](QString term) {
                            const std::optional<double> number =
                                realSpelt(term.chopped(term.endsWith(u',') ? 1 : 0).toStdString());
                            coefficients += (coefficients.empty() ? "" : ", ") + realText(number.value_or(0));
                            return number.has_value();
                        });
    const char* attribute = isList ? "polynomial" : "calibration";
    const std::string value = isList ? coefficients : FormulaWriter(qtText(text), name).write();
    // A number alone may be meant as a factor.
    if (realSpelt(text) || !isCalibration(attribute, value, name))
        return std::nullopt;
    return std::pair(attribute, value);
}

} // namespace unspool::table
