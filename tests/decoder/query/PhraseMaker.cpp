#include "tests/decoder/query/PhraseMaker.h"

#include <algorithm>
#include <cmath>

namespace unspool::oracle {
namespace {

/// Keeps the plain loop over unrelated arrays short.
constexpr std::size_t kMostPairs = 4000;
constexpr i128 kOne = 1;

bool isNumber(const Field& field)
{
    return field.sort == Field::Sort::Number;
}

/// Whether arithmetic with it is of one sort, whichever of its nodes is there.
bool computes(const Field& field)
{
    return field.arithmetic[0] && field.arithmetic[1];
}

} // namespace

bool PhraseMaker::Room::admits(const Field& field) const
{
    if (!field.isList || std::count(lists.begin(), lists.end(), &field) > 0)
        return true;
    std::size_t pairs = field.mostReadings;
    for (const Field* other : lists) {
        pairs *= other->mostReadings;
        if (((other->isScattered || field.isScattered) && !field.isScatteredWith(*other)) || pairs > kMostPairs)
            return false;
    }
    return lists.size() < mostLists;
}

const Field* PhraseMaker::pick(const std::function<bool(const Field&)>& isWanted)
{
    std::vector<const Field*> wanted;
    for (const Field& field : m_recording.fields) {
        if (isWanted(field))
            wanted.insert(wanted.end(), field.isList ? 2 : 1, &field);
    }
    return wanted.empty() ? nullptr : any(wanted);
}

Phrase PhraseMaker::valueOf(const Field& field, bool raw)
{
    return numberField(field, any(field.spellings), raw);
}

Phrase PhraseMaker::constant()
{
    if (m_random.oneIn(2))
        return literal(i128{m_random.between(-3, 9)});
    const int base = any<int>({10, 10, 16, 2});
    return literal(any<Quantity>({i128{255},
                                  i128{-1000},
                                  kOne << 32,
                                  (kOne << 53) + 1,
                                  (kOne << 63) - 1,
                                  kOne << 63,
                                  (kOne << 64) - 1,
                                  -(kOne << 62),
                                  0.5,
                                  -2.25,
                                  0.1,
                                  1e-3,
                                  0.0,
                                  0x1p53,
                                  0x1p63,
                                  0x1p64,
                                  1e300,
                                  HUGE_VAL,
                                  -HUGE_VAL,
                                  std::nan("")}),
                   base);
}

Phrase PhraseMaker::constantNear(const Phrase& phrase)
{
    std::vector<Quantity> values;
    for (int attempt = 0; attempt < 8 && values.empty() && !m_recording.packets.empty(); ++attempt)
        values = valuesOf(phrase, m_recording.packets[m_random.below(m_recording.packets.size())].info);
    if (values.empty() || m_random.oneIn(10))
        return constant();
    const Quantity value = any(values);
    const double real = toDouble(value);
    if (const auto* integer = std::get_if<i128>(&value)) {
        if (std::abs(real) > 0x1p64 || m_random.oneIn(5))
            return literal(real + any<double>({0, 0, 0.5}));
        const i128 near = std::clamp(*integer + any<int>({0, 0, 0, 1, -1}), 1 - (kOne << 64), (kOne << 64) - 1);
        return literal(near, any<int>({10, 10, 16}));
    }
    if (std::abs(real) < 0x1p64 && m_random.oneIn(5))
        return literal(static_cast<i128>(real));
    return literal(any<Quantity>({value, value, real, std::nextafter(real, 0.0)}));
}

Phrase PhraseMaker::leaf(Room& room)
{
    const Field* field = pick([&](const Field& each) { return computes(each) && room.admits(each); });
    if (field == nullptr || m_random.oneIn(8))
        return property(any({m_recording.each ? "offset" : "packet", "offset", "length", "marked"}));
    if (field->isList && std::count(room.lists.begin(), room.lists.end(), field) == 0)
        room.lists.push_back(field);
    return valueOf(*field, m_random.oneIn(4));
}

Phrase PhraseMaker::reduced()
{
    const Field* field = pick([](const Field& each) { return computes(each) && each.isList; });
    if (field == nullptr || m_random.oneIn(8))
        field = pick(computes);
    const u64 sort = m_random.below(6);
    if (sort == 0 || field == nullptr) {
        field = pick([&](const Field& each) { return each.isList || m_random.oneIn(8); });
        return field != nullptr ? countOf(*field, any(field->spellings)) : property("length");
    }
    if (sort == 1)
        return countWhere(itemTest(0));
    Phrase operand = valueOf(*field, m_random.oneIn(4));
    if (m_random.oneIn(3)) {
        const Phrase other = m_random.oneIn(2) ? constant() : operand;
        operand = binary(any({"+", "-", "*"}), operand, other);
    }
    return reduction(any({"sum", "min", "max"}), operand, *field);
}

Phrase PhraseMaker::number(int depth, Room& room)
{
    const u64 sort = depth <= 0 ? m_random.below(3) : m_random.below(11);
    if (sort < 2)
        return leaf(room);
    if (sort == 2)
        return reduced();
    if (sort == 3) {
        const Phrase condition = filter(0);
        const Phrase yes = loneTerm(depth - 1);
        return choice(condition, yes, m_random.oneIn(2) ? constant() : loneTerm(depth - 1));
    }
    Phrase left = number(depth - 1, room);
    if (sort == 4 && left.arithmetic == Arithmetic::Narrow && m_random.oneIn(3))
        return popcount(left);
    if (sort == 4)
        return unary(left.arithmetic == Arithmetic::Real || m_random.oneIn(2) ? '-' : '~', left);
    if (sort == 5 && left.arithmetic != Arithmetic::Real) {
        const i128 count = m_random.between(0, 70);
        return binary(any({"<<", ">>"}), left, literal(count));
    }
    Phrase right = m_random.oneIn(2) ? constant() : number(depth - 1, room);
    if (m_random.oneIn(4))
        std::swap(left, right);
    const bool isReal = left.arithmetic == Arithmetic::Real || right.arithmetic == Arithmetic::Real;
    return binary(isReal || sort > 7 ? any({"+", "-", "*", "/", "%", "min", "max"}) : any({"&", "|", "^"}), left,
                  right);
}

Phrase PhraseMaker::term()
{
    Room room{1};
    return number(static_cast<int>(m_random.below(3)), room);
}

Phrase PhraseMaker::loneTerm(int depth)
{
    Room room;
    return number(depth, room);
}

Phrase PhraseMaker::testOf(const Phrase& subject)
{
    if (!m_random.oneIn(5)) {
        const Phrase limit = constantNear(subject);
        const std::string symbol = any({"==", "!=", "<", "<=", ">", ">="});
        return m_random.oneIn(5) ? comparison(symbol, limit, subject) : comparison(symbol, subject, limit);
    }
    std::vector<std::pair<Phrase, Phrase>> ranges;
    const PacketInfo none;
    for (i64 left = m_random.between(1, 4); left > 0; --left) {
        const Phrase first = constantNear(subject);
        const Phrase last = m_random.oneIn(2) ? first : constantNear(subject);
        const std::partial_ordering is = order(*first.evaluate({none}), *last.evaluate({none}));
        ranges.emplace_back(std::is_gt(is) ? last : first, std::is_lt(is) ? last : first);
    }
    return membership(subject, ranges);
}

std::optional<Phrase> PhraseMaker::testOfText()
{
    const std::string symbol = any({"==", "!=", "in"});
    const Field* field = pick([](const Field& each) {
        return each.sort == Field::Sort::String || each.sort == Field::Sort::Bytes ||
               (isNumber(each) && each.enumeration != nullptr && !each.enumeration->items.empty());
    });
    const Layout& layout = *m_recording.index->layout;
    const bool isKind = field == nullptr || m_random.oneIn(4);
    std::vector<std::string> texts;
    for (int left = symbol == "in" ? 3 : 1; left > 0; --left) {
        if (isKind) {
            texts.push_back(any(layout.kinds));
        } else if (isNumber(*field)) {
            texts.push_back(any(field->enumeration->items).name);
        } else if (!field->readings.empty()) {
            const std::vector<const Reading*>& readings = field->readings[m_random.below(field->readings.size())];
            const Value value = readings.empty() ? Value(std::string("a")) : any(readings)->value;
            const auto* bytes = std::get_if<Bytes>(&value);
            texts.push_back(bytes != nullptr ? bytes->bytes : std::get<std::string>(value));
        }
    }
    if (texts.empty())
        return std::nullopt;
    return isKind ? kindTest(layout, symbol, texts) : textTest(*field, any(field->spellings), symbol, texts);
}

Phrase PhraseMaker::itemTest(int depth)
{
    const u64 sort = m_random.below(8);
    if (const std::optional<Phrase> test = sort == 0 ? testOfText() : std::nullopt)
        return *test;
    if (const Field* field = pick(isNumber); field != nullptr && sort < 4)
        return testOf(valueOf(*field, m_random.oneIn(4)));
    Room room{3};
    const Phrase left = depth > 0 ? number(depth, room) : leaf(room);
    if (sort < 6)
        return testOf(left);
    const Phrase right = depth > 0 ? number(depth - 1, room) : leaf(room);
    return comparison(any({"==", "!=", "<", "<=", ">", ">="}), left, right);
}

Phrase PhraseMaker::filter(int depth)
{
    const u64 sort = m_random.below(depth > 0 ? 16 : 8);
    if (const Field* field = pick([](const Field&) { return true; }); field != nullptr && sort == 0)
        return has(*field, any(field->spellings));
    if (sort == 1 && depth > 0)
        return anyItem(term());
    if (sort < 8)
        return anyItem(itemTest(depth));
    const Phrase left = filter(depth - 1);
    if (sort < 10)
        return negation(any({"not", "not", "!"}), left);
    const Phrase right = filter(depth - 1);
    return junction(any({"and", "or", "&&", "||"}), left, right);
}

} // namespace unspool::oracle
