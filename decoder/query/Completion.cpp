#include "decoder/query/Completion.h"

#include "decoder/base/Message.h"
#include "decoder/expression/Lexer.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/language/Maths.h"
#include "decoder/query/language/Spelling.h"
#include "decoder/values/Conversion.h"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_set>

namespace unspool {
namespace {

using query::spellName;
using Sort = Proposal::Sort;
using Tokens = std::span<const Token>;

/// In lower case, and without quotes of either sort.
std::string folded(std::string_view text)
{
    std::string result;
    for (const char c : text) {
        if (c != '`' && c != '"')
            result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

bool holdsValue(const Node& node)
{
    return node.shape == Node::Shape::Number || node.shape == Node::Shape::Bytes || node.shape == Node::Shape::String;
}

std::string detailOf(const Node& node, const Format& format)
{
    const Member& member = *node.member;
    const std::string unit = format.unit.empty() ? "" : ", " + format.unit;
    return (node.structure != nullptr ? node.structure->name : member.typeName) + (node.isArray() ? "[]" : "") + unit;
}

std::string detailOf(const EnumItem& item)
{
    const auto [first, last] = item.values;
    return std::to_string(first) + (first == last ? "" : ".." + std::to_string(last));
}

bool endsOperand(const Token& token)
{
    if (token.sort == Token::Sort::Symbol)
        return token.text == ")" || token.text == "}" || token.text == "]";
    return !isOperatorWord(token.text);
}

/// The name that the next operand is compared with, as in `name == ` and `name in {1, `. Empty without one.
std::string_view subjectOf(Tokens before)
{
    size_t at = before.size();
    const auto last = [&] { return at == 0 ? std::string_view() : before[at - 1].text; };
    if (last() == "==" || last() == "!=") {
        --at;
    } else {
        while (at > 0 && last() != "{" && last() != "}")
            --at;
        if (last() != "{" || at < 2 || !before[at - 2].is("in"))
            return {};
        at -= 2;
        at -= at > 0 && before[at - 1].is("not") ? 1 : 0;
    }
    return at > 0 && before[at - 1].sort == Token::Sort::Name ? last() : std::string_view();
}

/// Adds those that start with what was typed, then those with a part that does, then those that hold it.
void addMatches(Completion& completion, std::span<const Proposal> candidates, std::string_view typed, size_t ranks)
{
    const std::string wanted = folded(typed);
    std::array<std::vector<const Proposal*>, 3> ranked;
    for (const Proposal& candidate : candidates) {
        const std::string text = folded(candidate.text);
        if (const size_t at = text.find(wanted); at != std::string::npos)
            ranked.at(at == 0 ? 0 : text.find('.' + wanted) != std::string::npos ? 1 : 2).push_back(&candidate);
    }
    for (size_t rank = 0; rank < ranks; ++rank) {
        for (const Proposal* match : ranked.at(rank)) {
            const auto same = [match](const Proposal& other) { return other.text == match->text; };
            if (completion.proposals.size() < Completer::kMostProposals &&
                std::none_of(completion.proposals.begin(), completion.proposals.end(), same))
                completion.proposals.push_back(*match);
        }
    }
}

} // namespace

Completer::Completer(std::shared_ptr<const Layout> layout, const Stream* stream)
    : m_layout(std::move(layout)), m_conversions(std::make_shared<const Conversions>(*m_layout))
{
    std::unordered_set<std::string> seen;
    const auto add = [&seen](std::vector<Proposal>& list, Proposal proposal) {
        if (seen.insert(proposal.text).second)
            list.push_back(std::move(proposal));
    };
    for (const char* word : {"packet", "offset", "length", "kind", "marked", "not"})
        add(m_operands, {Sort::Word, word, {}});
    for (const char* function : {"has(", "raw(", "count(", "sum(", "min(", "max(", "date(", "prev(", "delta("})
        add(m_operands, {Sort::Function, function, {}});

    const std::vector<Node>& nodes = m_layout->nodes;
    for (NodeId id = m_layout->packet + 1; id < nodes[m_layout->packet].end; ++id) {
        const Node& node = nodes[id];
        if (node.member->hidden) {
            id = node.end - 1;
            continue;
        }
        if (node.member->inlined || node.member->name.empty() || (!holdsValue(node) && !node.isArray()))
            continue;
        add(m_operands, {Sort::Field, spellPath(*m_layout, id), detailOf(node, m_conversions->of(id).format())});
        if (node.parent == m_layout->packet || nodes[node.parent].structure == nullptr ||
            nodes[node.parent].structure->name.empty() || node.member->bareItems)
            continue;
        const std::string head = spellName(nodes[node.parent].structure->name) + '.';
        add(m_heads, {Sort::Structure, head, {}});
        add(m_qualified,
            {Sort::Field, head + spellName(node.member->name), detailOf(node, m_conversions->of(id).format())});
    }
    // These follow the fields, which are wanted more often.
    for (const std::string_view function : query::mathFunctions())
        add(m_operands, {Sort::Function, std::string(function) + '(', {}});
    const bool isOfChannels = stream != nullptr && hasChannels(*stream);
    for (const std::string_view word : kPacketWords) {
        if (word != "@channel" || isOfChannels)
            add(m_operands, {Sort::Word, std::string(word), {}});
    }
    const std::shared_ptr<const Labels> channels = isOfChannels ? channelNames(*stream) : Labels::numbering({});
    for (const EnumItem& channel : channels->items())
        m_channels.push_back({Sort::Label, spellText(channel.name), {}});
    for (const Enum& each : m_layout->schema->enums) {
        if (each.name.empty())
            continue;
        const std::string head = spellName(each.name) + '.';
        add(m_heads, {Sort::Structure, head, {}});
        for (const EnumItem& item : each.items)
            add(m_qualified, {Sort::Label, head + spellName(item.name), detailOf(item)});
    }
}

Completion Completer::complete(std::string_view text, size_t cursor) const
{
    cursor = std::min(cursor, text.size());
    const std::vector<Token> tokens = tokensOf(text);
    const auto own = std::find_if(tokens.begin(), tokens.end(), [cursor](const Token& token) {
        return token.end() > cursor || (token.end() == cursor && token.sort != Token::Sort::Symbol);
    });
    const Tokens before(tokens.begin(), own);
    Completion completion{cursor, cursor, {}};
    if (own != tokens.end() && own->begin < cursor) {
        if (own->sort == Token::Sort::Number || own->sort == Token::Sort::Symbol)
            return completion;
        // A quote that was only just opened must not swallow the rest of the text.
        const bool open = std::count(own->text.begin(), own->text.end(), '`') % 2 == 1 ||
                          (own->sort == Token::Sort::Text && own->text.back() != '"') ||
                          text.substr(cursor, own->end() - cursor).find(' ') != std::string_view::npos;
        completion.begin = own->begin;
        completion.end = open ? cursor : own->end();
    }
    const std::string_view typed = text.substr(completion.begin, cursor - completion.begin);

    if (!before.empty() && endsOperand(before.back())) {
        const std::array<Proposal, 3> words{{{Sort::Word, "and", {}}, {Sort::Word, "or", {}}, {Sort::Word, "in", {}}}};
        addMatches(completion, words, typed, 1);
        return completion;
    }
    addMatches(completion, valuesOf(subjectOf(before)), typed, 3);
    if (typed.starts_with('"') || (typed.empty() && !completion.proposals.empty()))
        return completion;
    const bool dotted = typed.find('.') != std::string_view::npos;
    addMatches(completion, m_operands, typed, 1);
    if (completion.proposals.empty() || !dotted)
        addMatches(completion, dotted ? m_qualified : m_heads, typed, 1);
    if (completion.proposals.empty() || !dotted)
        addMatches(completion, m_operands, typed, 3);
    if (completion.proposals.empty())
        addMatches(completion, m_qualified, typed, 3);
    return completion;
}

std::vector<Proposal> Completer::valuesOf(std::string_view subject) const
{
    std::vector<Proposal> values;
    if (subject == "@channel")
        return m_channels;
    if (subject == "kind") {
        for (const std::string& kind : m_layout->kinds)
            values.push_back({Sort::Kind, spellText(kind), {}});
        // The packet's own kind seldom occurs where there are others.
        std::rotate(values.begin(), values.begin() + 1, values.end());
        return values;
    }
    std::vector<NodeId> nodes;
    try {
        if (!subject.empty() && !isReservedWord(subject))
            nodes = findField(*m_layout, splitPath(subject));
    } catch (const Error&) {
        return values;
    }
    std::unordered_set<const Labels*> seen;
    for (const NodeId id : nodes) {
        const Labels* const labels = m_conversions->of(id).labels().get();
        if (labels == nullptr || !seen.insert(labels).second)
            continue;
        for (const EnumItem& item : labels->items())
            values.push_back({Sort::Label, spellText(item.name), detailOf(item)});
    }
    return values;
}

} // namespace unspool
