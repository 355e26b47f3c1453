#include "decoder/query/MixedItems.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/language/Compiler.h"
#include "decoder/query/language/NameLookup.h"
#include "decoder/schema/Ancestry.h"

#include <algorithm>

namespace unspool {
namespace {

using Structures = std::vector<const Structure*>;

bool isItem(const Layout& layout, NodeId id)
{
    const Node& node = layout.nodes[id];
    return node.structure != nullptr &&
           (node.isArray() || (node.choice != nullptr && layout.nodes[node.parent].isArray()));
}

/// From the inside out.
Structures itemsAround(const Layout& layout, NodeId id)
{
    Structures found;
    for (; id != kNone; id = layout.nodes[id].parent) {
        if (isItem(layout, id) && !layout.nodes[id].member->bareItems)
            found.push_back(layout.nodes[id].structure);
    }
    return found;
}

/// Leaves `all` as it is where they have nothing in common.
bool narrow(Structures& all, const Structures& others)
{
    Structures common = all;
    std::erase_if(common, [&](const Structure* each) { return std::count(others.begin(), others.end(), each) == 0; });
    if (all.empty() || !common.empty())
        all = all.empty() ? others : common;
    return !all.empty() && std::count(others.begin(), others.end(), all.front()) != 0;
}

class Search {
public:
    Search(const Layout& layout, const Syntax& filter) : m_layout(layout), m_names(layout, filter, nullptr)
    {
        visit(filter);
    }

    Structures structures;
    u32 tests = 0;

private:
    /// Operands of logic are tested apart, whereas those of one comparison go item by item.
    void visit(const Syntax& syntax)
    {
        const bool isLogic = syntax.form == Syntax::Form::Operation &&
                             (syntax.op == Op::And || syntax.op == Op::Or || syntax.op == Op::Not);
        for (const Syntax& operand : isLogic ? std::span(syntax.operands) : std::span<const Syntax>())
            visit(operand);
        tests += !isLogic && readsItems(syntax) ? 1 : 0;
    }

    bool readsItems(const Syntax& syntax)
    {
        const bool isReduction = syntax.form == Syntax::Form::Call && syntax.operands.size() == 1 &&
                                 (syntax.words[0] == "count" || syntax.words[0] == "sum" || syntax.words[0] == "min" ||
                                  syntax.words[0] == "max");
        if (isReduction)
            return false;
        bool reads = false;
        for (const NodeId id : m_names.field(syntax).value_or(std::vector<NodeId>()))
            reads = narrow(structures, itemsAround(m_layout, id)) || reads;
        for (const Syntax& operand : syntax.operands)
            reads = readsItems(operand) || reads;
        return reads;
    }

    const Layout& m_layout;
    query::NameLookup m_names;
};

} // namespace

bool MixedItems::areIn(const Term& term) const
{
    const Layout& layout = *term.plan->layout;
    return std::any_of(term.nodes.begin(), term.nodes.end(), [&](NodeId id) {
        return std::any_of(uses.begin(), uses.end(), [&](NodeId use) { return encloses(layout, use, id); });
    });
}

std::optional<MixedItems> itemsMixedBy(const Term& filter)
try {
    if (filter.each)
        return std::nullopt;
    const Layout& layout = *filter.plan->layout;
    const Syntax syntax = query::parseFilter(filter.text);
    const Search search(layout, syntax);
    if (search.tests == 0)
        return std::nullopt;
    MixedItems mixed{search.structures.front()->name, {}, search.tests};
    for (NodeId id = layout.packet; id < layout.nodes[layout.packet].end; ++id) {
        if (layout.nodes[id].structure == search.structures.front())
            mixed.uses.push_back(id);
    }
    return mixed;
} catch (const Error&) {
    return std::nullopt; // Some word of it is no field's name.
}

} // namespace unspool
