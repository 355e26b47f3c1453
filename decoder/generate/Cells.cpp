#include "decoder/generate/Cells.h"

#include <algorithm>
#include <utility>

namespace unspool::generate {
namespace {

/// Under different bit orders, fields can share bits wherever they share a byte.
bool shareAByte(const BitField& a, const BitField& b)
{
    return a.bits != 0 && b.bits != 0 && a.at / 8 <= (b.at + b.bits - 1) / 8 && b.at / 8 <= (a.at + a.bits - 1) / 8;
}

} // namespace

Cells::Cells(const Recipe& recipe, PacketBits& bits)
    : m_bits(bits), m_hasOverlaps(recipe.hasOverlaps), m_current(recipe.layout.variables.size(), kUnread)
{
    addUnstored({0, 0}, 0);
}

CellId Cells::addStored(const BitField& field, u64 assembled)
{
    Cell cell{field, domainOf(field.format.type, field.bits)};
    if (m_hasOverlaps) {
        cell.sharesBits = m_bits.lockedBits(field) != 0;
        for (std::size_t i = 0; cell.sharesBits && i < m_cells.size(); ++i)
            m_cells[i].sharesBits |= shareAByte(m_cells[i].field, field);
        m_bits.writeUnlocked(field, assembled);
        m_bits.setLocked(field, true);
        cell.value = storedValue(cell);
    } else {
        m_bits.write(field, assembled);
        cell.value = rawValue(field.format.type, assembled & lowMask(field.bits), field.bits);
    }
    m_cells.push_back(cell);
    return static_cast<CellId>(m_cells.size() - 1);
}

CellId Cells::addUnstored(ValueRange domain, i64 value, const std::string* text)
{
    m_cells.push_back({{}, domain, value, domain.first == domain.last, false, text});
    return static_cast<CellId>(m_cells.size() - 1);
}

i64 Cells::storedValue(const Cell& cell)
{
    return rawValue(cell.field.format.type, m_bits.read(cell.field), cell.field.bits);
}

bool Cells::trySet(CellId id, i64 value)
{
    Cell& cell = m_cells[id];
    if (cell.value == value)
        return true;
    if (cell.isFrozen || value < cell.domain.first || value > cell.domain.last)
        return false;
    const std::optional<u64> assembled =
        cell.field.bits == 0 ? 0 : bitsOfRaw(cell.field.format.type, value, cell.field.bits);
    if (!assembled)
        return false;
    if (cell.sharesBits)
        return trySetShared(cell, *assembled);
    const i64 before = std::exchange(cell.value, value);
    if (!keepsPromises(cell)) {
        cell.value = before;
        return false;
    }
    if (cell.field.bits != 0)
        m_bits.write(cell.field, *assembled);
    return true;
}

bool Cells::trySetShared(const Cell& cell, u64 assembled)
{
    m_neighbours.clear();
    for (CellId id = 0; id < m_cells.size(); ++id) {
        if (m_cells[id].sharesBits && shareAByte(m_cells[id].field, cell.field))
            m_neighbours.push_back(id);
    }
    const auto store = [&](u64 bits) {
        m_bits.write(cell.field, bits);
        bool keepsFrozen = true;
        for (const CellId id : m_neighbours) {
            Cell& neighbour = m_cells[id];
            const i64 was = std::exchange(neighbour.value, storedValue(neighbour));
            keepsFrozen &= !neighbour.isFrozen || was == neighbour.value;
        }
        return keepsFrozen;
    };
    const u64 before = m_bits.read(cell.field);
    if (store(assembled) &&
        std::all_of(m_neighbours.begin(), m_neighbours.end(), [&](CellId id) { return keepsPromises(m_cells[id]); }))
        return true;
    store(before);
    return false;
}

bool Cells::keepsPromises(const Cell& cell) const
{
    for (u32 link = cell.lastLink; link != kNone; link = m_links[link].previous) {
        const Promise& promise = m_promises[m_links[link].promise];
        if (!promise.goal.isMetBy(evaluate(*promise.part, promise.question)))
            return false;
    }
    return true;
}

void Cells::detachAll()
{
    for (Cell& cell : m_cells) {
        if (m_hasOverlaps && cell.field.bits != 0)
            m_bits.setLocked(cell.field, false);
        cell.field.at = cell.field.bits = 0;
        cell.isFrozen = true;
    }
}

void Cells::assign(u32 variable, CellId id)
{
    if (variable != kNone && m_current[variable] != id)
        m_assignments.emplace_back(variable, std::exchange(m_current[variable], id));
}

Question Cells::ask(const Rule& rule, i64 position, CellId remaining)
{
    const Question question{&rule, static_cast<u32>(m_operands.size()), position};
    for (const u32 variable : rule.variables)
        m_operands.push_back(variable == kNone ? remaining : m_current[variable]);
    return question;
}

i64 Cells::evaluate(const Expression& part, const Question& question) const
{
    return unspool::evaluate(part, [&](const Expression& leaf) -> i64 {
        switch (leaf.op) {
        case Op::Variable:
            return m_cells[operand(question, leaf.value)].value;
        case Op::Position:
            return question.position;
        case Op::WasRead:
            return operand(question, leaf.operands[0].value) != kUnread ? 1 : 0;
        case Op::TextIs: {
            const std::string* text = m_cells[operand(question, leaf.operands[0].value)].text;
            return text != nullptr && *text == leaf.text ? 1 : 0;
        }
        default:
            return 0;
        }
    });
}

void Cells::promise(const Expression& part, const Question& question, Goal goal)
{
    const auto index = static_cast<u32>(m_promises.size());
    m_promises.push_back({&part, question, goal});
    for (std::size_t i = 0; i < question.rule->variables.size(); ++i) {
        const CellId id = m_operands[question.firstOperand + i];
        if (!m_cells[id].isFrozen)
            m_links.push_back({id, index, std::exchange(m_cells[id].lastLink, static_cast<u32>(m_links.size()))});
    }
}

Cells::Mark Cells::mark() const
{
    const auto count = [](const auto& items) { return static_cast<u32>(items.size()); };
    return {count(m_cells), count(m_operands), count(m_promises), count(m_links), count(m_assignments)};
}

void Cells::rollBack(const Mark& mark)
{
    for (; m_links.size() > mark.links; m_links.pop_back())
        m_cells[m_links.back().cell].lastLink = m_links.back().previous;
    for (; m_assignments.size() > mark.assignments; m_assignments.pop_back())
        m_current[m_assignments.back().first] = m_assignments.back().second;
    bool unlockedShared = false;
    for (; m_cells.size() > mark.cells; m_cells.pop_back()) {
        unlockedShared |= m_cells.back().sharesBits;
        if (m_hasOverlaps && m_cells.back().field.bits != 0)
            m_bits.setLocked(m_cells.back().field, false);
    }
    for (std::size_t i = 0; unlockedShared && i < m_cells.size(); ++i) {
        if (m_cells[i].field.bits != 0)
            m_bits.setLocked(m_cells[i].field, true);
    }
    m_operands.resize(mark.operands);
    m_promises.resize(mark.promises);
}

} // namespace unspool::generate
