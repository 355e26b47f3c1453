#include "tests/decoder/query/Phrase.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace unspool::oracle {
namespace {

using Level = Phrase::Level;
__extension__ using u128 = unsigned __int128;

std::string within(const Phrase& phrase, Level least)
{
    return phrase.level >= least ? phrase.text : '(' + phrase.text + ')';
}

Level above(Level level)
{
    return Level{static_cast<u8>(valueOf(level) + 1)};
}

Result truth(bool isTrue)
{
    return i128{isTrue};
}

bool isTrue(const Result& result)
{
    return result && toDouble(*result) != 0;
}

std::vector<const Field*> united(std::vector<const Field*> lists, const std::vector<const Field*>& more)
{
    for (const Field* field : more) {
        if (std::find(lists.begin(), lists.end(), field) == lists.end())
            lists.push_back(field);
    }
    return lists;
}

std::vector<const Field*> listsOf(const Field& field)
{
    return field.isList ? std::vector{&field} : std::vector<const Field*>();
}

const Reading* readingOf(const Field& field, const Binding& binding)
{
    for (const auto& [list, reading] : binding.chosen) {
        if (list == &field)
            return reading;
    }
    const std::vector<const Reading*>& readings = field.readings[valueOf(binding.packet.number)];
    return readings.empty() ? nullptr : readings.front();
}

bool areOfTheSameItems(const Reading& left, const Reading& right)
{
    for (std::size_t i = 0; i < std::min(left.items.size(), right.items.size()); ++i) {
        if (left.items[i].first == right.items[i].first && left.items[i].second != right.items[i].second)
            return false;
    }
    return true;
}

void bind(const std::vector<const Field*>& lists, Binding& binding, const std::function<void(const Binding&)>& visit)
{
    if (binding.chosen.size() == lists.size()) {
        visit(binding);
        return;
    }
    const Field* field = lists[binding.chosen.size()];
    for (const Reading* reading : field->readings[valueOf(binding.packet.number)]) {
        const auto fits = [&](const auto& chosen) {
            const std::vector<Node>& nodes = field->layout->nodes;
            const bool isSameUse = nodes[chosen.second->node].parent == nodes[reading->node].parent;
            return areOfTheSameItems(*chosen.second, *reading) && (isSameUse || !field->isScatteredWith(*chosen.first));
        };
        if (std::all_of(binding.chosen.begin(), binding.chosen.end(), fits)) {
            binding.chosen.emplace_back(field, reading);
            bind(lists, binding, visit);
            binding.chosen.pop_back();
        }
    }
}

Quantity wrapped(u128 bits, Arithmetic arithmetic)
{
    return arithmetic == Arithmetic::Wide ? static_cast<i128>(bits) : i128{static_cast<i64>(bits)};
}

u128 integerResult(const std::string& symbol, i128 a, i128 b)
{
    const auto x = static_cast<u128>(a);
    const auto y = static_cast<u128>(b);
    switch (symbol.back()) {
    case '+':
        return x + y;
    case '-':
        return x - y;
    case '*':
        return x * y;
    case '/':
        return b == 0 ? 0 : b == -1 ? -x : a / b;
    case '%':
        return b == 0 || b == -1 ? 0 : a % b;
    case '&':
        return x & y;
    case '|':
        return x | y;
    case '^':
        return x ^ y;
    case '<':
        return x << (y % 64);
    case '>':
        return a >> (y % 64);
    default:
        return symbol == "min" ? std::min(a, b) : std::max(a, b);
    }
}

double realResult(const std::string& symbol, double a, double b)
{
    switch (symbol.back()) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return a / b;
    case '%':
        return std::fmod(a, b);
    default:
        return symbol == "min" ? std::fmin(a, b) : std::fmax(a, b);
    }
}

Level levelOf(const std::string& symbol)
{
    const std::size_t at = std::string_view("|^&<>+-*/%").find(symbol[0]);
    constexpr Level levels[] = {Level::BitOr, Level::BitXor, Level::BitAnd,  Level::Shift,   Level::Shift,
                                Level::Sum,   Level::Sum,    Level::Product, Level::Product, Level::Product};
    return at == std::string_view::npos ? Level::Atom : levels[at];
}

/// A decimal literal that is the shortest spelling of a float means that float, beside one.
Quantity beside(const Quantity& other, const Phrase& phrase, const Quantity& value)
{
    if (!phrase.isDecimalLiteral || !std::holds_alternative<float>(other))
        return value;
    const auto single = static_cast<float>(toDouble(value));
    const std::string shortest = toText(single);
    double spelt = 0;
    std::from_chars(shortest.data(), shortest.data() + shortest.size(), spelt);
    return spelt == toDouble(value) ? Quantity(single) : value;
}

std::string testOfTexts(const std::string& symbol, const std::vector<std::string>& texts)
{
    std::string list;
    for (const std::string& text : texts) {
        list += list.empty() ? "\"" : ", \"";
        for (const char letter : text)
            list += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
        list += '"';
    }
    return ' ' + symbol + ' ' + (symbol == "in" ? '{' + list + '}' : list);
}

} // namespace

std::partial_ordering order(const Quantity& left, const Quantity& right)
{
    const auto* a = std::get_if<i128>(&left);
    const auto* b = std::get_if<i128>(&right);
    if (a != nullptr && b != nullptr)
        return *a <=> *b;
    // Rounding keeps the order, so only a tie needs a closer look, and then the real is a whole number.
    const std::partial_ordering rough = toDouble(left) <=> toDouble(right);
    if (std::is_neq(rough) || (a == nullptr && b == nullptr))
        return rough;
    if (toDouble(left) >= 0x1p127)
        return a != nullptr ? std::partial_ordering::less : std::partial_ordering::greater;
    const auto whole = static_cast<i128>(toDouble(left));
    return a != nullptr ? *a <=> whole : whole <=> *b;
}

bool isNan(const Quantity& value)
{
    return std::isnan(toDouble(value));
}

void forEachItem(const std::vector<const Field*>& lists, const PacketInfo& packet,
                 const std::function<void(const Binding&)>& visit)
{
    Binding binding{packet};
    bind(lists, binding, visit);
}

std::vector<Quantity> valuesOf(const Phrase& phrase, const PacketInfo& packet)
{
    std::vector<Quantity> values;
    forEachItem(phrase.lists, packet, [&](const Binding& binding) {
        if (const Result value = phrase.evaluate(binding))
            values.push_back(*value);
    });
    return values;
}

bool holds(const Phrase& phrase, const PacketInfo& packet)
{
    const std::vector<Quantity> values = valuesOf(phrase, packet);
    return std::any_of(values.begin(), values.end(), isTrue);
}

Phrase literal(const Quantity& value, int base)
{
    Phrase phrase{toText(value)};
    Quantity meant = value;
    if (const auto* integer = std::get_if<i128>(&value)) {
        const auto size = static_cast<u64>(*integer < 0 ? -*integer : *integer);
        std::array<char, 64> digits{};
        phrase.text = std::string(*integer < 0 ? "-" : "") + (base == 16 ? "0x" : base == 2 ? "0b" : "");
        phrase.text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), size, base).ptr);
        phrase.arithmetic = *integer != static_cast<i64>(*integer) ? Arithmetic::Wide : Arithmetic::Narrow;
    } else {
        if (phrase.text.find_first_of(".eNI") == std::string::npos)
            phrase.text += ".0";
        double spelt = 0;
        std::from_chars(phrase.text.data(), phrase.text.data() + phrase.text.size(), spelt);
        meant = spelt;
        phrase.arithmetic = Arithmetic::Real;
        phrase.isDecimalLiteral = true;
    }
    phrase.level = phrase.text[0] == '-' ? Level::Unary : Level::Atom;
    phrase.evaluate = [meant](const Binding&) { return meant; };
    return phrase;
}

Phrase numberField(const Field& field, const std::string& spelling, bool raw)
{
    return {raw ? "raw(" + spelling + ')' : spelling, Level::Atom, field.arithmetic[raw].value_or(Arithmetic::Real),
            listsOf(field), [&field, raw](const Binding& binding) {
                const Reading* reading = readingOf(field, binding);
                return reading != nullptr ? Result(field.numberOf(*reading, raw)) : Result();
            }};
}

Phrase property(const std::string& name)
{
    return {.text = name, .evaluate = [name](const Binding& binding) -> Result {
                const PacketInfo& packet = binding.packet;
                return i128{name == "packet"   ? valueOf(packet.number)
                            : name == "offset" ? valueOf(packet.offset)
                            : name == "length" ? packet.length
                                               : u64{packet.problems != 0}};
            }};
}

Phrase unary(char symbol, const Phrase& operand)
{
    return {symbol + within(operand, Level::Unary),
            Level::Unary,
            operand.arithmetic,
            operand.lists,
            [=](const Binding& binding) -> Result {
                const Result value = operand.evaluate(binding);
                if (!value)
                    return value;
                if (operand.arithmetic == Arithmetic::Real)
                    return -toDouble(*value);
                const auto bits = static_cast<u128>(std::get<i128>(*value));
                return wrapped(symbol == '-' ? -bits : ~bits, operand.arithmetic);
            },
            operand.isDecimalLiteral};
}

Phrase binary(const std::string& symbol, const Phrase& left, const Phrase& right)
{
    const Level level = levelOf(symbol);
    const Arithmetic arithmetic = std::max(left.arithmetic, right.arithmetic);
    return {level == Level::Atom ? symbol + '(' + left.text + ", " + right.text + ')'
                                 : within(left, level) + ' ' + symbol + ' ' + within(right, above(level)),
            level, arithmetic, united(left.lists, right.lists), [=](const Binding& binding) -> Result {
                const Result a = left.evaluate(binding);
                const Result b = right.evaluate(binding);
                if (!a || !b)
                    return {};
                if (arithmetic == Arithmetic::Real)
                    return realResult(symbol, toDouble(*a), toDouble(*b));
                return wrapped(integerResult(symbol, std::get<i128>(*a), std::get<i128>(*b)), arithmetic);
            }};
}

Phrase popcount(const Phrase& operand)
{
    return {"popcount(" + operand.text + ')', Level::Atom, Arithmetic::Narrow, operand.lists,
            [=](const Binding& binding) {
                const Result value = operand.evaluate(binding);
                return value ? Result(i128{std::popcount(static_cast<u64>(std::get<i128>(*value)))}) : value;
            }};
}

Phrase choice(const Phrase& condition, const Phrase& yes, const Phrase& no)
{
    const Arithmetic arithmetic = std::max(yes.arithmetic, no.arithmetic);
    return {within(condition, Level::Or) + " ? " + yes.text + " : " + no.text, Level::Choice, arithmetic,
            std::vector<const Field*>(), [=](const Binding& binding) {
                const Result value = (holds(condition, binding.packet) ? yes : no).evaluate(binding);
                return value && arithmetic == Arithmetic::Real ? Result(toDouble(*value)) : value;
            }};
}

Phrase countOf(const Field& field, const std::string& spelling)
{
    return {.text = "count(" + spelling + ')', .evaluate = [&field](const Binding& binding) -> Result {
                return i128{field.readings[valueOf(binding.packet.number)].size()};
            }};
}

Phrase reduction(const std::string& name, const Phrase& operand, const Field& of)
{
    const bool isReal = operand.arithmetic == Arithmetic::Real;
    const auto sum = [=, &of](const Binding& binding) {
        u128 integer = 0;
        double real = 0;
        for (const Quantity& value : valuesOf(operand, binding.packet)) {
            integer += isReal ? 0 : std::get<i128>(value);
            real += toDouble(value);
        }
        const Quantity total = isReal ? Quantity(real) : static_cast<i128>(integer);
        return of.isSummable[valueOf(binding.packet.number)] ? Result(total) : Result();
    };
    const auto extreme = [=](const Binding& binding) {
        Result best;
        for (const Quantity& value : valuesOf(operand, binding.packet)) {
            if (!best || isNan(*best) || std::is_lt(name == "min" ? order(value, *best) : order(*best, value)))
                best = value;
        }
        return best;
    };
    Phrase phrase{name + '(' + operand.text + ')', Level::Atom, operand.arithmetic, {}, extreme};
    if (name == "sum") {
        phrase.arithmetic = std::max(operand.arithmetic, Arithmetic::Wide);
        phrase.evaluate = sum;
    }
    return phrase;
}

Phrase comparison(const std::string& symbol, const Phrase& left, const Phrase& right)
{
    return {within(left, Level::BitOr) + ' ' + symbol + ' ' + within(right, Level::BitOr), Level::Comparison,
            Arithmetic::Narrow, united(left.lists, right.lists), [=](const Binding& binding) {
                const Result a = left.evaluate(binding);
                const Result b = right.evaluate(binding);
                if (!a || !b)
                    return truth(false);
                const std::partial_ordering is = order(beside(*b, left, *a), beside(*a, right, *b));
                if (symbol == "!=")
                    return truth(std::is_neq(is));
                return truth((symbol[0] == '<' && std::is_lt(is)) || (symbol[0] == '>' && std::is_gt(is)) ||
                             (symbol.back() == '=' && std::is_eq(is)));
            }};
}

Phrase membership(const Phrase& operand, const std::vector<std::pair<Phrase, Phrase>>& ranges)
{
    std::string list;
    std::vector<std::pair<Phrase, Phrase>> tests;
    for (const auto& [first, last] : ranges) {
        list += (list.empty() ? "" : ", ") + first.text + (first.text == last.text ? "" : ".." + last.text);
        tests.emplace_back(comparison(">=", operand, first), comparison("<=", operand, last));
    }
    return {within(operand, Level::BitOr) + " in {" + list + '}', Level::Comparison, Arithmetic::Narrow, operand.lists,
            [tests](const Binding& binding) {
                return truth(std::any_of(tests.begin(), tests.end(), [&](const auto& test) {
                    return isTrue(test.first.evaluate(binding)) && isTrue(test.second.evaluate(binding));
                }));
            }};
}

Phrase textTest(const Field& field, const std::string& spelling, const std::string& symbol,
                const std::vector<std::string>& texts)
{
    std::vector<Value> values;
    std::vector<std::string> spelt;
    for (const std::string& text : texts) {
        const bool isBytes = field.sort == Field::Sort::Bytes;
        values.push_back(isBytes ? Value(Bytes{text}) : text);
        std::string hex;
        for (const u8 byte : text)
            hex += {"0123456789abcdef"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
        spelt.push_back(isBytes ? hex : text);
    }
    return {spelling + testOfTexts(symbol, spelt), Level::Comparison, Arithmetic::Narrow, listsOf(field),
            [=, &field](const Binding& binding) {
                const Reading* reading = readingOf(field, binding);
                return truth(reading != nullptr &&
                             (std::count(values.begin(), values.end(), reading->value) == 0) == (symbol == "!="));
            }};
}

Phrase kindTest(const Layout& layout, const std::string& symbol, const std::vector<std::string>& kinds)
{
    return {.text = "kind" + testOfTexts(symbol, kinds),
            .level = Level::Comparison,
            .evaluate = [=, &layout](const Binding& binding) {
                const bool isOther = std::count(kinds.begin(), kinds.end(), layout.kinds[binding.packet.kind]) == 0;
                return truth(isOther == (symbol == "!="));
            }};
}

Phrase anyItem(const Phrase& test)
{
    return {.text = test.text, .level = test.level, .evaluate = [=](const Binding& binding) {
                return truth(holds(test, binding.packet));
            }};
}

Phrase countWhere(const Phrase& test)
{
    return {.text = "count(" + test.text + ')', .evaluate = [=](const Binding& binding) -> Result {
                const std::vector<Quantity> values = valuesOf(test, binding.packet);
                return i128{std::count_if(values.begin(), values.end(), isTrue)};
            }};
}

Phrase has(const Field& field, const std::string& spelling)
{
    return {.text = "has(" + spelling + ')', .evaluate = [&field](const Binding& binding) {
                return truth(field.isPresent[valueOf(binding.packet.number)]);
            }};
}

Phrase negation(const std::string& symbol, const Phrase& operand)
{
    const Level level = symbol == "!" ? Level::Unary : Level::Not;
    return {.text = symbol + ' ' + within(operand, level), .level = level, .evaluate = [=](const Binding& binding) {
                return truth(!holds(operand, binding.packet));
            }};
}

Phrase junction(const std::string& symbol, const Phrase& left, const Phrase& right)
{
    const Level level = symbol == "and" || symbol == "&&" ? Level::And : Level::Or;
    return {.text = within(left, level) + ' ' + symbol + ' ' + within(right, above(level)),
            .level = level,
            .evaluate = [=](const Binding& binding) {
                const bool first = holds(left, binding.packet);
                return truth(first == (level == Level::Or) ? first : holds(right, binding.packet));
            }};
}

} // namespace unspool::oracle
