#include "decoder/generate/OpenValues.h"

#include <algorithm>
#include <utility>

namespace unspool::generate {
namespace {

/// Under different bit orders, fields can share bits wherever they share a byte.
bool shareAByte(const BitField& a, const BitField& b)
{
    return a.bits != 0 && b.bits != 0 && a.at / 8 <= (b.at + b.bits - 1) / 8 && b.at / 8 <= (a.at + a.bits - 1) / 8;
}

i64 rawOfBits(const BitField& field, u64 assembled)
{
    if (isCoded(field.format.type))
        return static_cast<i64>(assembled);
    return rawValue(field.format.type, assembled & lowMask(field.bits), field.bits);
}

} // namespace

OpenValues::OpenValues(const PreparedLayout& prepared, PacketBits& bits)
    : m_bits(bits), m_hasOverlaps(prepared.hasOverlaps), m_current(prepared.layout.variables.size(), kUnread)
{
    addUnstored({0, 0}, 0);
}

ValueId OpenValues::addStored(const BitField& field, u64 assembled)
{
    OpenValue open{field, domainOf(field.format.type, field.bits)};
    if (m_hasOverlaps) {
        open.sharesBits = m_bits.lockedBits(field) != 0;
        for (std::size_t i = 0; open.sharesBits && i < m_values.size(); ++i)
            m_values[i].sharesBits |= shareAByte(m_values[i].field, field);
        m_bits.writeUnlocked(field, assembled);
        m_bits.setLocked(field, true);
        open.value = storedValue(open);
    } else {
        m_bits.write(field, assembled);
        open.value = rawOfBits(field, assembled);
    }
    m_values.push_back(open);
    return static_cast<ValueId>(m_values.size() - 1);
}

ValueId OpenValues::addUnstored(ValueRange domain, i64 value, const std::string* text)
{
    m_values.push_back({{}, domain, value, domain.first == domain.last, false, text});
    return static_cast<ValueId>(m_values.size() - 1);
}

std::optional<ValueId> OpenValues::addComputed(const PlacedExpression& placed, ValueRange domain)
{
    // Each of a chain of computed elements can double the work.
    constexpr u32 kMostTerms = 512;
    const u32 terms = termsOf(placed.expression->tree, placed);
    if (terms > kMostTerms)
        return std::nullopt;
    m_values.push_back({.domain = domain, .isFrozen = true, .definition = static_cast<u32>(m_definitions.size())});
    m_definitions.push_back({placed, terms});
    return static_cast<ValueId>(m_values.size() - 1);
}

u32 OpenValues::termsOf(const Expression& part, const PlacedExpression& placed) const
{
    const u32 definition = part.op == Op::Variable ? m_values[operand(placed, part.value)].definition : kNone;
    u32 terms = 1 + (definition != kNone ? m_definitions[definition].terms : 0);
    for (const Expression& each : part.operands)
        terms = lesser(terms + termsOf(each, placed), kNone / 2);
    return terms;
}

const PlacedExpression* OpenValues::definitionOf(ValueId id) const
{
    return m_values[id].definition != kNone ? &m_definitions[m_values[id].definition].placed : nullptr;
}

void OpenValues::addItem(u32 variable, i64 at, ValueId id)
{
    if (m_current[variable] == kUnread)
        assign(variable, addUnstored({at, at}, at));
    const ValueId first = m_current[variable];
    if (const auto [entry, isNew] = m_items.try_emplace({first, at - m_values[first].value}, id); isNew)
        m_addedItems.push_back(entry);
}

i64 OpenValues::spanOfItems(u32 variable) const
{
    const ValueId first = m_current[variable];
    return first == kUnread ? -1 : std::prev(m_items.upper_bound({first, kFarOutside}))->first.second;
}

ValueId OpenValues::itemAt(u32 variable, i64 distance) const
{
    const auto found = m_items.find({m_current[variable], distance});
    return found != m_items.end() ? found->second : kUnread;
}

i64 OpenValues::storedValue(const OpenValue& open)
{
    return rawOfBits(open.field, m_bits.read(open.field));
}

bool OpenValues::trySet(ValueId id, i64 value)
{
    OpenValue& open = m_values[id];
    if (open.value == value)
        return true;
    if (open.isFrozen || value < open.domain.first || value > open.domain.last)
        return false;
    const std::optional<u64> assembled =
        open.field.bits == 0 ? 0 : bitsOfRaw(open.field.format.type, value, open.field.bits);
    if (!assembled)
        return false;
    if (open.sharesBits)
        return trySetShared(open, *assembled);
    const i64 before = std::exchange(open.value, value);
    if (!meetsConstraints(open)) {
        open.value = before;
        return false;
    }
    if (open.field.bits != 0)
        m_bits.write(open.field, *assembled);
    return true;
}

bool OpenValues::trySetShared(const OpenValue& open, u64 assembled)
{
    m_neighbours.clear();
    for (ValueId id = 0; id < m_values.size(); ++id) {
        if (m_values[id].sharesBits && shareAByte(m_values[id].field, open.field))
            m_neighbours.push_back(id);
    }
    // Other bits might leave it malformed.
    const auto isOtherAndCoded = [&](ValueId id) {
        return &m_values[id] != &open && isCoded(m_values[id].field.format.type);
    };
    if (std::any_of(m_neighbours.begin(), m_neighbours.end(), isOtherAndCoded))
        return false;
    const auto store = [&](u64 bits) {
        m_bits.write(open.field, bits);
        bool keepsFrozen = true;
        for (const ValueId id : m_neighbours) {
            OpenValue& neighbour = m_values[id];
            const i64 was = std::exchange(neighbour.value, storedValue(neighbour));
            keepsFrozen &= !neighbour.isFrozen || was == neighbour.value;
        }
        return keepsFrozen;
    };
    const u64 before = m_bits.read(open.field);
    if (store(assembled) && std::all_of(m_neighbours.begin(), m_neighbours.end(),
                                        [&](ValueId id) { return meetsConstraints(m_values[id]); }))
        return true;
    store(before);
    return false;
}

bool OpenValues::meetsConstraints(const OpenValue& open) const
{
    for (u32 link = open.lastLink; link != kNone; link = m_links[link].previous) {
        const Constraint& constraint = m_constraints[m_links[link].constraint];
        if (!constraint.goal.isMetBy(evaluate(*constraint.part, constraint.placed)))
            return false;
    }
    return true;
}

void OpenValues::detachAll()
{
    for (OpenValue& open : m_values) {
        if (m_hasOverlaps && open.field.bits != 0)
            m_bits.setLocked(open.field, false);
        open.field.at = open.field.bits = 0;
        open.isFrozen = true;
    }
}

void OpenValues::assign(u32 variable, ValueId id)
{
    if (variable != kNone && m_current[variable] != id)
        m_assignments.emplace_back(variable, std::exchange(m_current[variable], id));
}

PlacedExpression OpenValues::place(const PreparedExpression& expression, i64 position, ValueId remaining)
{
    const PlacedExpression placed{&expression, static_cast<u32>(m_operands.size()), position};
    for (const u32 variable : expression.variables)
        m_operands.push_back(variable == kNone ? remaining : m_current[variable]);
    return placed;
}

i64 OpenValues::evaluate(const Expression& part, const PlacedExpression& placed) const
{
    return unspool::evaluate(part, [&](const Expression& leaf) -> i64 {
        switch (leaf.op) {
        case Op::Variable: {
            const ValueId id = operand(placed, leaf.value);
            const PlacedExpression* const definition = definitionOf(id);
            return definition != nullptr ? evaluate(definition->expression->tree, *definition) : m_values[id].value;
        }
        case Op::Position:
            return placed.position;
        case Op::WasRead:
            return operand(placed, leaf.operands[0].value) != kUnread ? 1 : 0;
        case Op::TextIs: {
            const ValueId id = operand(placed, leaf.operands[0].value);
            const std::string* text = m_values[id].text;
            return (text != nullptr ? *text == leaf.text : id == kUnread && leaf.text.empty()) ? 1 : 0;
        }
        default:
            return 0;
        }
    });
}

void OpenValues::constrain(const Expression& part, const PlacedExpression& placed, Goal goal)
{
    link(placed, static_cast<u32>(m_constraints.size()));
    m_constraints.push_back({&part, placed, goal});
}

void OpenValues::link(const PlacedExpression& placed, u32 constraint)
{
    for (std::size_t i = 0; i < placed.expression->variables.size(); ++i) {
        const ValueId id = m_operands[placed.firstOperand + i];
        if (const PlacedExpression* const definition = definitionOf(id))
            link(*definition, constraint);
        else if (!m_values[id].isFrozen)
            m_links.push_back({id, constraint, std::exchange(m_values[id].lastLink, static_cast<u32>(m_links.size()))});
    }
}

OpenValues::Mark OpenValues::mark() const
{
    const auto count = [](const auto& items) { return static_cast<u32>(items.size()); };
    return {count(m_values),      count(m_operands),    count(m_constraints), count(m_links),
            count(m_assignments), count(m_definitions), count(m_addedItems)};
}

void OpenValues::rollBack(const Mark& mark)
{
    for (; m_links.size() > mark.links; m_links.pop_back())
        m_values[m_links.back().value].lastLink = m_links.back().previous;
    for (; m_assignments.size() > mark.assignments; m_assignments.pop_back())
        m_current[m_assignments.back().first] = m_assignments.back().second;
    bool unlockedShared = false;
    for (; m_values.size() > mark.values; m_values.pop_back()) {
        unlockedShared |= m_values.back().sharesBits;
        if (m_hasOverlaps && m_values.back().field.bits != 0)
            m_bits.setLocked(m_values.back().field, false);
    }
    for (std::size_t i = 0; unlockedShared && i < m_values.size(); ++i) {
        if (m_values[i].field.bits != 0)
            m_bits.setLocked(m_values[i].field, true);
    }
    for (; m_addedItems.size() > mark.items; m_addedItems.pop_back())
        m_items.erase(m_addedItems.back());
    m_definitions.resize(mark.definitions);
    m_operands.resize(mark.operands);
    m_constraints.resize(mark.constraints);
}

} // namespace unspool::generate
