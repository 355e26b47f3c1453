// The half of PacketWriter that picks values and settles expressions. PacketWriter.cpp has the walk.

#include "decoder/generate/PacketWriter.h"

#include <algorithm>

namespace unspool::generate {
namespace {

constexpr i64 kUsualBytes = 255;
constexpr i64 kUsualLetters = 40;
constexpr std::size_t kCasesTried = 16;

/// The child of a switch that a value selects.
NodeId caseFor(const Node& node, i64 value)
{
    NodeId fallback = kNone;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Case& choice = node.member->cases[i];
        if (choice.isDefault)
            fallback = node.children[i];
        for (const ValueRange& range : choice.values) {
            if (value >= range.first && value <= range.last)
                return node.children[i];
        }
    }
    return fallback;
}

} // namespace

PlacedExpression PacketWriter::place(ExpressionId source, NodeId id)
{
    const PreparedExpression& expression = m_prepared.expressions[source];
    const std::vector<ValueId> items = expression.items.empty() ? std::vector<ValueId>() : chooseItems(expression, id);
    ValueId remaining = OpenValues::kUnread;
    if (std::find(expression.variables.begin(), expression.variables.end(), kNone) != expression.variables.end()) {
        const ValueRange bytes{greater<i64>(m_extent.leastEnd - m_at, 0) / 8,
                               greater<i64>(m_extent.mostEnd - m_at, 0) / 8};
        const i64 wish = divideUp(m_prepared.nodes[id].leastBitsAfter, 8) + m_random.between(0, modest(kUsualBytes));
        remaining = m_values.addUnstored(bytes, std::clamp(wish, bytes.first, greater(bytes.first, bytes.last)));
    }
    const PlacedExpression placed = m_values.place(expression, m_at / 8, remaining);
    for (std::size_t i = 0; i < items.size(); ++i)
        m_values.setOperand(placed, expression.items[i].place, items[i]);
    return placed;
}

void PacketWriter::settle(const PlacedExpression& placed, Goal goal)
{
    const std::vector<u32>& variables = placed.expression->variables;
    if (variables.empty())
        return;
    m_values.constrain(placed.expression->tree, placed, goal);
    const auto found = std::find(variables.begin(), variables.end(), kNone);
    if (found == variables.end())
        return;
    const ValueId remaining = m_values.operand(placed, found - variables.begin());
    const i64 end = m_at + 8 * m_values[remaining].value;
    m_values.freeze(remaining);
    m_extent.leastEnd = greater(m_extent.leastEnd, lesser(end, m_extent.mostEnd));
    m_extent.mostEnd = lesser(m_extent.mostEnd, end + 7);
}

std::optional<i64> PacketWriter::choose(const PlacedExpression& placed, i64 least, i64 usual, i64 most)
{
    if (least > most)
        return std::nullopt;
    for (i64 last = placed.expression->variables.empty() ? most : std::clamp(usual, least, most);;
         last = lesser(least + 8 * (last - least) + 7, most)) {
        if (m_solver.solve(placed, {{least, last}}, last == most ? Solver::Effort::Need : Solver::Effort::Wish))
            break;
        if (last == most)
            return std::nullopt;
    }
    const i64 value = evaluate(placed);
    settle(placed, Goal::exactly(value));
    return value;
}

bool PacketWriter::decide(const PlacedExpression& placed, bool wish)
{
    const bool isTrue = m_solver.solve(placed, Goal::truth(wish), Solver::Effort::Wish) ? wish : evaluate(placed) != 0;
    settle(placed, Goal::truth(isTrue));
    return isTrue;
}

NodeId PacketWriter::chooseCase(NodeId id, const PlacedExpression& placed)
{
    const Node& node = m_layout.nodes[id];
    if (node.children.empty())
        return kNone;
    const u64 variants = m_prepared.nodes[id].variants;
    const auto caseOf = [&](u64 variant) {
        return *std::partition_point(node.children.begin(), node.children.end(),
                                     [&](NodeId child) { return m_prepared.nodes[child].variantsSoFar <= variant; });
    };
    const bool isOnTour = !m_visits.empty() && m_visits[id] < variants;
    const NodeId wanted = caseOf(isOnTour ? m_visits[id]++ : m_random.below(variants));
    if (steerToCase(node, wanted, placed))
        return wanted;
    NodeId chosen = caseFor(node, evaluate(placed));
    for (std::size_t i = 0; chosen == kNone && i < kCasesTried; ++i) {
        steerToCase(node, caseOf(m_random.below(variants)), placed);
        chosen = caseFor(node, evaluate(placed));
    }
    return chosen;
}

bool PacketWriter::steerToCase(const Node& node, NodeId wanted, const PlacedExpression& placed)
{
    const auto isSelected = [&] { return caseFor(node, evaluate(placed)) == wanted; };
    const auto selects = [&](ValueRange range, Solver::Effort effort) {
        return m_solver.solve(placed, {range}, effort) && isSelected();
    };
    const auto anyRange = [&](const Case& choice) { return choice.values[m_random.below(choice.values.size())]; };
    const Case& choice = *m_layout.nodes[wanted].choice;
    if (!choice.values.empty()) {
        // An earlier case may hide some of the values, and the expression may not reach others.
        const ValueRange range = anyRange(choice);
        return selects(range, Solver::Effort::Wish) || selects(anyRange(choice), Solver::Effort::Need) ||
               selects({range.last, range.last}, Solver::Effort::Wish) ||
               selects({range.first, range.first}, Solver::Effort::Wish);
    }
    if (isSelected())
        return true;
    const auto selectsValue = [&](i64 value) {
        return caseFor(node, value) == wanted && selects({value, value}, Solver::Effort::Wish);
    };
    const ValueRange bounds = m_solver.bounds(placed);
    if (selectsValue(m_random.between(bounds.first, bounds.last)) || selectsValue(bounds.first) ||
        selectsValue(bounds.last))
        return true;
    for (std::size_t i = 0; i < kCasesTried; ++i) {
        const Case& other = node.member->cases[m_random.below(node.children.size())];
        if (!other.values.empty() && selectsValue(apply(Op::Add, anyRange(other).last, 1)))
            return true;
    }
    return false;
}

u64 PacketWriter::freshBits(NodeId id, u32 bits, u64 index)
{
    const PreparedNode& prepared = m_prepared.nodes[id];
    const NumberType type = m_layout.nodes[id].member->format.type;
    if (m_inPreamble && m_layout.nodes[id].variable != kNone) {
        const std::vector<i64>& cases = m_prepared.caseValues[m_layout.nodes[id].variable];
        if (!cases.empty() && !m_random.oneIn(4))
            return bitsOfRaw(type, cases[m_random.below(cases.size())], bits).value_or(0);
        // Packets cannot change it. Whether they need it small, as a count, or large, as a limit, shows by trial.
        const u64 choices[] = {1 + m_random.below(8), 0xFFFF, u64{64} << m_random.below(6), m_random.below(2)};
        return lesser(choices[m_random.below(std::size(choices))], lowMask(bits) >> (isSigned(type) ? 1 : 0));
    }
    if (!m_prepared.noise && (!prepared.shapesPacket || isReal(type)))
        return prepared.signal.bitsAt(m_number, index, bits);
    if (!isDecimal(type))
        return m_random.next();
    return bitsOfRaw(type, m_random.between(0, domainOf(type, bits).last), bits).value_or(0);
}

bool PacketWriter::writeNumber(NodeId id, u32 bits, u64 index)
{
    const Node& node = m_layout.nodes[id];
    const Member& member = *node.member;
    const BitField field{m_at, bits, member.format};
    if (!advance(id, bits))
        return false;
    const bool isCutOff = m_at > m_extent.mostEnd;
    if (m_prepared.nodes[id].isFree) {
        if (!m_prepared.hasOverlaps && !isCutOff)
            m_bits.write(field, freshBits(id, bits, index));
        else if (!isCutOff)
            m_bits.writeUnlocked(field, freshBits(id, bits, index));
        return true;
    }

    ValueId open = OpenValues::kUnread;
    if (isCutOff) {
        // It reaches past the end of an element with fill="zero". With its stored bits 0 too, it is 0.
        const auto stored = static_cast<u32>(greater<i64>(m_extent.mostEnd - field.at, 0));
        if (stored > 0) {
            const ValueId part =
                m_values.addStored({field.at, stored, {NumberType::Unsigned, false, field.format.lsbFirst}}, 0);
            if (!m_values.trySet(part, 0))
                return fail(id, Problem::TooShort);
            m_values.freeze(part);
        }
        open = m_values.addUnstored({0, 0}, 0);
    } else {
        open = m_values.addStored(field, freshBits(id, bits, index));
    }
    return bindNumber(id, open, field, isCutOff);
}

bool PacketWriter::bindNumber(NodeId id, ValueId open, const BitField& field, bool isCutOff)
{
    const Node& node = m_layout.nodes[id];
    const Member& member = *node.member;
    m_values.assign(node.variable, open);
    for (auto [entry, end] = m_layout.itemVariables.equal_range(id); entry != end; ++entry)
        m_values.addItem(entry->second, field.at, open);
    if (member.constNumber) {
        if (!m_values.trySet(open, *member.constNumber))
            return fail(id, Problem::Const);
        m_values.freeze(open);
    }
    if (!member.checksum)
        return true;
    if (isCutOff || field.at % 8 != 0)
        return fail(id, Problem::Checksum);
    const auto placeLater = [&](ExpressionId expression) -> std::optional<PlacedExpression> {
        if (expression == kNone)
            return std::nullopt;
        const PlacedExpression placed = place(expression, id);
        settle(placed, {{1, 0}, true});
        return placed;
    };
    m_checksums.push_back(
        {id, open, placeLater(node.checksumFrom), placeLater(node.checksumTo), placeLater(node.checksumAppend)});
    return true;
}

bool PacketWriter::writeFreeNumbers(NodeId id, u32 bits, i64 count)
{
    const NumberFormat format = m_layout.nodes[id].member->format;
    m_work += count;
    if (isDecimal(format.type) || m_prepared.hasOverlaps || m_at + count * bits > m_extent.mostEnd) {
        for (i64 i = 0; i < count; ++i) {
            if (!writeNumber(id, bits, i))
                return false;
        }
        return true;
    }
    if (m_prepared.noise)
        return writeNoise(id, count * bits);
    const Signal& signal = m_prepared.nodes[id].signal;
    for (i64 i = 0; i < count; ++i)
        m_bits.write({m_at + i * bits, bits, format}, signal.bitsAt(m_number, i, bits));
    return advance(id, count * bits);
}

bool PacketWriter::writeRun(NodeId first)
{
    const PreparedNode& run = m_prepared.nodes[first];
    if (m_prepared.noise)
        return writeNoise(first, run.runBits);
    BitField field{m_at};
    for (NodeId id = first; id < first + run.runLength; ++id, field.at += field.bits) {
        field.bits = static_cast<u32>(m_prepared.nodes[id].leastItemBits);
        field.format = m_layout.nodes[id].member->format;
        m_bits.write(field, m_prepared.nodes[id].signal.bitsAt(m_number, 0, field.bits));
    }
    return advance(first, run.runBits);
}

/// Random numbers of any widths are just random bits.
bool PacketWriter::writeNoise(NodeId id, i64 bits)
{
    constexpr i64 kStep = 56;
    const bool lsbFirst = m_layout.nodes[id].member->format.lsbFirst;
    const NumberFormat plain{NumberType::Unsigned, lsbFirst, lsbFirst};
    for (i64 done = 0; done < bits; done += kStep)
        m_bits.write({m_at + done, static_cast<u32>(lesser(kStep, bits - done)), plain}, m_random.next());
    return advance(id, bits);
}

/// The text that the node must hold, or one that an expression looks for; else null.
const std::string* PacketWriter::chooseText(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    if (node.member->constBytes)
        return &*node.member->constBytes;
    if (node.variable == kNone)
        return nullptr;
    const std::vector<std::string>& texts = m_prepared.texts[node.variable];
    const std::size_t index = m_random.below(texts.size() + 1);
    return index < texts.size() ? &texts[index] : nullptr;
}

void PacketWriter::noteText(NodeId id, const std::string& text)
{
    const u32 variable = m_layout.nodes[id].variable;
    if (variable == kNone)
        return;
    const std::vector<std::string>& texts = m_prepared.texts[variable];
    const auto known = std::find(texts.begin(), texts.end(), text);
    m_values.assign(variable, m_values.addUnstored({0, 0}, 0, known != texts.end() ? &*known : nullptr));
}

/// At most `bytes` bytes of letters and digits that hold no terminator, and after which one is found.
std::string PacketWriter::inventText(const Member& member, std::size_t bytes)
{
    constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const Charset charset = member.charset;
    const std::size_t unit = codeUnitBytes(charset);
    const std::size_t step = greater(unit, member.terminator.size());
    const bool isLittle = charset == Charset::Utf16Le || charset == Charset::Utf32Le;
    std::string text(bytes / step * step, '\0');
    for (std::size_t at = 0; at + unit <= text.size(); at += unit) {
        std::size_t letter = m_prepared.noise ? m_random.below(kLetters.size()) : m_number + at / unit;
        while (member.terminator.find(kLetters[letter % kLetters.size()]) != std::string::npos)
            ++letter;
        text[isLittle ? at : at + unit - 1] = kLetters[letter % kLetters.size()];
    }
    return text;
}

bool PacketWriter::writeSizedText(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const i64 unit = node.member->sizeUnit;
    const bool isString = node.shape == Node::Shape::String;
    const std::string* text = chooseText(id);
    const PlacedExpression placed = place(node.size, id);
    std::optional<i64> size;
    if (text != nullptr) {
        const i64 length = 8 * static_cast<i64>(text->size()) / unit;
        size = choose(placed, length, length, isString ? reach() / unit : length);
    }
    if (!size && !node.member->constBytes) {
        text = nullptr;
        size = choose(placed, 0, lesser(8 * modest(isString ? kUsualLetters : kUsualBytes), room(id)) / unit,
                      reach() / unit);
    }
    return size ? writeText(id, text, *size * unit) : fail(id, text != nullptr ? Problem::Const : Problem::TooShort);
}

bool PacketWriter::writeText(NodeId id, const std::string* text, i64 bits)
{
    const Node& node = m_layout.nodes[id];
    const auto length = static_cast<std::size_t>(divideUp(bits, 8));
    const bool isString = node.shape == Node::Shape::String;
    if (text != nullptr && (isString ? text->size() > length : text->size() != length))
        text = nullptr;
    std::string bytes = text != nullptr ? *text : std::string();
    if (text == nullptr && isString) {
        bytes = inventText(*node.member, length <= 8 ? length : 8 + m_random.below(length - 7));
    } else if (text == nullptr) {
        bytes.resize(length);
        for (std::size_t i = 0; i < length; ++i)
            bytes[i] = static_cast<char>(m_prepared.noise ? m_random.next() : m_number + i);
    }
    noteText(id, bytes);
    if (isString)
        bytes += node.member->terminator;
    bytes.resize(length);
    return putText(id, bytes, bits, text != nullptr || (isString && node.variable != kNone));
}

bool PacketWriter::writeTerminatedText(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const std::string& terminator = node.member->terminator;
    const std::string* text = chooseText(id);
    const i64 most = lesser(modest(kUsualLetters), room(id) / 8 - static_cast<i64>(terminator.size()));
    std::string bytes =
        text != nullptr ? *text : inventText(*node.member, m_random.between(most > 0 ? 1 : 0, greater<i64>(most, 0)));
    noteText(id, bytes);
    bytes += terminator;
    return putText(id, bytes, 8 * static_cast<i64>(bytes.size()), true);
}

bool PacketWriter::putText(NodeId id, std::string_view bytes, i64 bits, bool mustStay)
{
    const i64 start = m_at;
    const bool lsbFirst = m_layout.nodes[id].member->format.lsbFirst;
    m_work += bytes.size();
    if (!advance(id, bits))
        return false;
    // Past the end of an element with fill="zero" there are only zeros.
    const i64 stored = std::clamp<i64>(m_extent.mostEnd - start, 0, bits);
    if (mustStay && stored < bits && bytes.find_first_not_of('\0', stored / 8) != std::string_view::npos)
        return fail(id, Problem::TooShort);
    if (!m_prepared.hasOverlaps && start % 8 == 0 && stored % 8 == 0) {
        std::copy_n(bytes.begin(), stored / 8, m_bits.bytes((start + stored) / 8) + start / 8);
        return true;
    }
    for (i64 done = 0; done < stored; done += 8) {
        const BitField field{
            start + done, static_cast<u32>(lesser<i64>(stored - done, 8)), {NumberType::Unsigned, false, lsbFirst}};
        const u64 byte = static_cast<u8>(bytes[done / 8]) >> (lsbFirst ? 0 : 8 - field.bits) & lowMask(field.bits);
        if (!m_prepared.hasOverlaps) {
            m_bits.write(field, byte);
        } else if (!mustStay) {
            m_bits.writeUnlocked(field, byte);
        } else {
            const ValueId open = m_values.addStored(field, byte);
            if (!m_values.trySet(open, static_cast<i64>(byte)))
                return fail(id, Problem::Const);
            m_values.freeze(open);
        }
    }
    return true;
}

bool PacketWriter::writeChecksums(i64 length)
{
    // One checksum may cover a later one, so this goes round until none changes.
    NodeId changed = kNone;
    for (std::size_t round = 0; round <= m_checksums.size(); ++round) {
        changed = kNone;
        for (const PendingChecksum& pending : m_checksums) {
            const Checksum& checksum = *m_layout.nodes[pending.node].member->checksum;
            const OpenValue& open = m_values[pending.value];
            const i64 from = pending.from ? evaluate(*pending.from) : 0;
            const i64 to = checksum.toEnd ? length : pending.to ? evaluate(*pending.to) : open.field.at / 8;
            if (from < 0 || from > to || to > length)
                return fail(pending.node, Problem::Checksum);
            const Coverage coverage{static_cast<u32>(from), static_cast<u32>(to), static_cast<u32>(open.field.at / 8),
                                    open.field.bits / 8,
                                    pending.append ? static_cast<i32>(evaluate(*pending.append) & 255) : -1};
            const auto sum = static_cast<i64>(checksumOf(
                checksum.algorithm, m_prepared.nodes[pending.node].crcTable.data(), m_bits.bytes(length), coverage));
            if (sum != open.value)
                changed = pending.node;
            if (!m_values.trySet(pending.value, sum))
                return fail(pending.node, Problem::Checksum);
        }
        if (changed == kNone || m_checksums.size() == 1)
            return true;
    }
    return fail(changed, Problem::Checksum);
}

} // namespace unspool::generate
