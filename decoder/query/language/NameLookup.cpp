#include "decoder/query/language/NameLookup.h"

#include "decoder/base/Suggestion.h"
#include "decoder/query/language/Items.h"
#include "decoder/query/language/Preamble.h"

#include <algorithm>

namespace unspool::query {
namespace {

std::vector<std::string_view> wordsIn(const Syntax& syntax, std::vector<std::string_view> found = {})
{
    for (const std::string& word : syntax.words)
        found.push_back(isIndexed(syntax) ? withoutBrackets(word) : word);
    for (const Syntax& operand : syntax.operands)
        found = wordsIn(operand, std::move(found));
    return found;
}

} // namespace

NameLookup::NameLookup(const Layout& layout, const Syntax& filter, const StructureRows* each)
    : m_layout(layout), m_each(each), m_fields(layout, wordsIn(filter))
{
}

std::optional<std::vector<NodeId>> NameLookup::field(const Syntax& syntax)
{
    if (syntax.form != Syntax::Form::Path && (syntax.form != Syntax::Form::Word || isReservedWord(syntax.words[0])))
        return std::nullopt;
    if (isIndexed(syntax))
        return std::nullopt;
    if (std::vector<NodeId> nodes =
            m_each != nullptr ? m_each->find(m_fields, syntax.words) : m_fields.find(syntax.words);
        !nodes.empty())
        return nodes;
    if (enumItem(syntax.words) || leadsIntoPreamble(m_layout, syntax.words))
        return std::nullopt;
    throw Error(m_fields.whyNotFound(syntax.words));
}

std::optional<i64> NameLookup::enumItem(const std::vector<std::string>& path)
{
    const std::vector<Enum>& enums = m_layout.schema->enums;
    const auto named = std::find_if(enums.begin(), enums.end(), [&](const Enum& each) { return each.name == path[0]; });
    if (path.size() != 2 || named == enums.end())
        return std::nullopt;
    const auto [entry, isNew] = m_items.try_emplace(named->name);
    for (std::size_t i = 0; isNew && i < named->items.size(); ++i)
        entry->second.emplace(named->items[i].name, named->items[i].values.first);
    if (const auto item = entry->second.find(path[1]); item != entry->second.end())
        return item->second;
    Suggestion suggestion(path[1]);
    for (const EnumItem& item : named->items)
        suggestion.consider(item.name);
    throw Error(suggestion.after(Message(UNSPOOL_TEXT("Filter", "'%1' has no item '%2'."), path[0], path[1])));
}

} // namespace unspool::query
