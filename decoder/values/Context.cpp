#include "decoder/values/Context.h"

#include "decoder/values/Value.h"

#include <algorithm>

namespace unspool {

void Context::remember(const Node& node, i64 raw)
{
    entryOf(node.variable).raw = raw;
}

void Context::remember(const Node& node, std::string_view bytes)
{
    entryOf(node.variable).bytes = beforeTerminator(node, bytes);
}

i64 Context::answer(const Expression& leaf) const
{
    const i64 variable = leaf.operands.empty() ? leaf.value : leaf.operands[0].value;
    const std::size_t place = placeOf(variable);
    if (place == m_entries.size() || m_entries[place].variable != variable)
        return 0;
    const Entry& entry = m_entries[place];
    return leaf.op == Op::Variable ? entry.raw : i64{leaf.op == Op::WasRead || entry.bytes == leaf.text};
}

std::size_t Context::placeOf(i64 variable) const
{
    const auto isBefore = [&](const Entry& entry) { return entry.variable < variable; };
    return std::partition_point(m_entries.begin(), m_entries.end(), isBefore) - m_entries.begin();
}

Context::Entry& Context::entryOf(u32 variable)
{
    const auto place = m_entries.begin() + static_cast<std::ptrdiff_t>(placeOf(variable));
    return place != m_entries.end() && place->variable == variable ? *place : *m_entries.insert(place, {variable});
}

} // namespace unspool
