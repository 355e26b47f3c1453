#include "decoder/query/language/Items.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/Earlier.h"

#include <algorithm>
#include <limits>

namespace unspool::query {
namespace {

std::size_t bracketsOf(std::string_view word)
{
    return (word.size() - withoutBrackets(word).size()) / 2;
}

Fragment rowIn(Level level)
{
    return {{{{Verb::Row}, level}}};
}

Fragment itemRow(const Plan& plan, Fragment outerRow, Level level, const Fragment& index)
{
    outerRow.push(index).then({Verb::ItemRow}).steps.back().columns = {offsetsOf(plan, level)};
    return outerRow;
}

/// The value that a fragment has at a row of its level.
Fragment valueAtRow(const Plan& plan, const Fragment& value, Fragment row)
{
    // What only follows a load, as a scale does, is done for the one item. Anything else is made a column first.
    const auto reads = [](const Fragment::Step& step) { return step.level != 0 || !step.columns.empty(); };
    const bool startsWithLoad =
        value.steps[0].command.verb == Verb::Load && std::none_of(value.steps.begin() + 1, value.steps.end(), reads);
    const Fragment from = startsWithLoad ? value : Fragment::load(derived(plan, Reduction::Each, {value}));
    row.steps.push_back({{Verb::Cell, from.steps[0].command.type}, 0, from.steps[0].columns});
    row.steps.insert(row.steps.end(), from.steps.begin() + 1, from.steps.end());
    row.type = value.type;
    return row;
}

} // namespace

bool isIndexed(const Syntax& syntax)
{
    return syntax.form == Syntax::Form::Path && !syntax.operands.empty();
}

std::string_view withoutBrackets(std::string_view word)
{
    while (word.ends_with("[]"))
        word.remove_suffix(2);
    return word;
}

Message whyNoArray(std::string_view name)
{
    return Message(UNSPOOL_TEXT("Filter", "'%1' has more indices than there are arrays for."), name);
}

Fragment indexOf(const Plan& plan, const Alternatives& values)
{
    const std::optional<Fragment> one = loadOfOne(plan, values);
    if (!one)
        throw Error(Message(UNSPOOL_TEXT("Filter", "An index needs one value in a packet, and this has several.")));
    Fragment index = values.size() == 1 ? values[0] : *one;
    if (index.type == ValueType::Real) {
        const Fragment whole = Fragment(index).then({.verb = Verb::Unary, .op = Op::RealToInteger});
        return selection(compared(whole, Same, index), whole, neverPresent(plan));
    }
    if (index.type == ValueType::Wide)
        index = absentBeyond(std::move(index), std::numeric_limits<i64>::max());
    index.type = ValueType::Integer;
    return index;
}

Items::Items(const Plan& plan, const Syntax& path, std::vector<NodeId> nodes, std::vector<Fragment> indices)
    : m_plan(plan), m_path(path), m_nodes(std::move(nodes)), m_parts(partsOf(plan, m_nodes)),
      m_indices(std::move(indices))
{
}

Alternatives Items::numbers(bool raw) const
{
    Alternatives all;
    for (const FieldPart& part : m_parts) {
        if (takesByte(part))
            all.push_back(byteOf(part));
        else if (part.isNumber())
            all.push_back(pick(part, raw ? storedValueOf(m_plan, part) : engineeringValueOf(m_plan, part)));
    }
    if (all.empty() && !m_parts.empty()) {
        throw Error(Message(
            m_parts.front().isText()
                ? UNSPOOL_TEXT("Filter", "'%1' is not a number. It can be compared with a text in double quotes.")
                : UNSPOOL_TEXT("Filter", "'%1' is a structure. Name one of its elements, or ask has(%1)."),
            withoutBrackets(m_path.words.back())));
    }
    return all.empty() ? Alternatives{neverPresent(m_plan)} : all;
}

Alternatives Items::presence(bool raw) const
{
    Alternatives all;
    for (const FieldPart& part : m_parts) {
        const bool mayBeMissing = !raw && part.isNumber() && part.conversion->mayBeMissing();
        const Fragment occurs = mayBeMissing ? rawValueOf(m_plan, part) : occurrencesOf(m_plan, part);
        all.push_back(isPresent(takesByte(part) ? byteOf(part) : pick(part, occurs)));
    }
    return all.empty() ? Alternatives{isPresent(neverPresent(m_plan))} : all;
}

Alternatives Items::truths(const Alternatives& ofParts) const
{
    Alternatives all = ofParts;
    for (std::size_t i = 0; i < m_parts.size(); ++i)
        all[i] = truthOf(pick(m_parts[i], ofParts[i]));
    return all;
}

bool Items::takesByte(const FieldPart& part) const
{
    return part.node->shape == Node::Shape::Bytes && bracketsOf(m_path.words.back()) > (part.node->isArray() ? 1 : 0);
}

Fragment Items::byteOf(const FieldPart& part) const
{
    const Level level = 2 * m_plan.places[part.nodes.front()].value.run + 1;
    const ColumnSpec bytes{
        .source = ColumnSpec::Source::Items, .level = level, .bytes = 1, .alwaysPresent = true, .nodes = part.nodes};
    return pick(part, Fragment(part.tag).push(Fragment::load(seal(m_plan, bytes))), level);
}

Fragment Items::pick(const FieldPart& part, const Fragment& value, std::optional<Level> bytes) const
{
    // From the inside out, each index takes the nearest array at or around its name that has none yet.
    std::map<Level, const Fragment*> indices;
    auto index = m_indices.rbegin();
    auto word = m_path.words.rbegin();
    std::size_t waiting = 0;
    if (bytes)
        indices[*bytes] = &*index++;
    Level level = part.level;
    for (NodeId id = part.nodes.front(); id != kNone && level != 0; id = m_plan.layout->nodes[id].parent) {
        const Node& node = m_plan.layout->nodes[id];
        const bool isFirstWord = word + 1 == m_path.words.rend();
        const bool isNamed =
            word != m_path.words.rend() && node.member != nullptr &&
            (word == m_path.words.rbegin() || node.member->name == withoutBrackets(*word) ||
             (isFirstWord && node.structure != nullptr && node.structure->name == withoutBrackets(*word)));
        if (isNamed) {
            waiting += bracketsOf(*word) - (bytes && word == m_path.words.rbegin() ? 1 : 0);
            ++word;
        }
        if (!node.isArray())
            continue;
        if (waiting != 0 && index != m_indices.rend()) {
            indices[level] = &*index++;
            --waiting;
        }
        level = parentOf(m_plan, level);
    }
    if (index != m_indices.rend()) {
        const auto isIndexedWord = [](const std::string& each) { return bracketsOf(each) != 0; };
        throw Error(
            whyNoArray(withoutBrackets(*std::find_if(m_path.words.rbegin(), m_path.words.rend(), isIndexedWord))));
    }

    // The innermost arrays with an index are read at that row. Further out, the other items are left absent.
    std::vector<Level> read;
    for (level = bytes.value_or(part.level); indices.contains(level); level = parentOf(m_plan, level))
        read.insert(read.begin(), level);
    Fragment row = rowIn(level);
    for (const Level each : read)
        row = itemRow(m_plan, std::move(row), each, *indices.extract(each).mapped());
    Fragment result = read.empty() ? value : valueAtRow(m_plan, value, std::move(row));
    for (const auto& [outer, wanted] : indices) {
        const Fragment chosen = itemRow(m_plan, rowIn(parentOf(m_plan, outer)), outer, *wanted);
        result = selection(compared(rowIn(outer), Same, chosen), std::move(result), neverPresent(m_plan));
    }
    result.choices.insert(value.choices.begin(), value.choices.end());
    result.hasCompany = value.hasCompany;
    result.isSingle = value.isSingle;
    result.isTruth = false;
    return result;
}

} // namespace unspool::query
