#include "decoder/values/Labels.h"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <set>
#include <unordered_map>

namespace unspool {

Labels::Labels(std::shared_ptr<const std::vector<EnumItem>> items, bool areFlags)
    : m_items(std::move(items)), m_areFlags(areFlags)
{
    const std::vector<u32> codes = numberNames();
    findRanges(codes);
    m_masks.resize(areFlags ? nameCount() : 0);
    for (std::size_t item = 0; areFlags && item < codes.size(); ++item)
        m_masks[codes[item]] |= static_cast<u64>((*m_items)[item].values.first);
}

std::shared_ptr<const Labels> Labels::numbering(const std::vector<std::string>& names)
{
    auto items = std::make_shared<std::vector<EnumItem>>();
    for (const std::string& name : names) {
        const auto value = static_cast<i64>(items->size());
        items->push_back({{value, value}, name});
    }
    return std::make_shared<const Labels>(std::move(items));
}

std::vector<u32> Labels::numberNames()
{
    std::vector<u32> codes;
    std::unordered_map<std::string_view, u32> known(items().size());
    for (const EnumItem& item : items()) {
        const auto [entry, isNew] = known.try_emplace(item.name, nameCount());
        if (isNew)
            m_names.push_back(&item.name);
        codes.push_back(entry->second);
    }
    m_codesByName.resize(nameCount());
    std::iota(m_codesByName.begin(), m_codesByName.end(), 0);
    std::sort(m_codesByName.begin(), m_codesByName.end(), [&](u32 a, u32 b) { return name(a) < name(b); });
    return codes;
}

void Labels::findRanges(const std::vector<u32>& codes)
{
    // Each item comes into force at one edge, and leaves at another.
    std::vector<std::pair<i128, u32>> edges;
    for (u32 item = 0; item < codes.size(); ++item) {
        if (const ValueRange values = items()[item].values; values.first <= values.last) {
            edges.emplace_back(values.first, item);
            edges.emplace_back(i128{values.last} + 1, item);
        }
    }
    std::sort(edges.begin(), edges.end());
    std::set<u32> inForce;
    i128 start = 0;
    for (const auto& [edge, item] : edges) {
        if (!inForce.empty() && edge != start)
            m_ranges.push_back({{static_cast<i64>(start), static_cast<i64>(edge - 1)}, codes[*inForce.begin()]});
        if (inForce.erase(item) == 0)
            inForce.insert(item);
        start = edge;
    }
}

bool Labels::operator==(const Labels& other) const
{
    const auto areSame = [&](const Range& a, const Range& b) {
        return a.values.first == b.values.first && a.values.last == b.values.last && name(a.code) == other.name(b.code);
    };
    return m_areFlags == other.m_areFlags &&
           std::equal(m_ranges.begin(), m_ranges.end(), other.m_ranges.begin(), other.m_ranges.end(), areSame);
}

u32 Labels::codeOf(i64 value) const
{
    if (m_ranges.empty())
        return kNone;
    // Most enums count up without a gap, so the value tells its place.
    const u64 guess = static_cast<u64>(value) - static_cast<u64>(m_ranges[0].values.first);
    if (guess < m_ranges.size() && m_ranges[guess].values.first == value)
        return m_ranges[guess].code;
    const auto found = std::partition_point(m_ranges.begin(), m_ranges.end(),
                                            [&](const Range& range) { return range.values.last < value; });
    return found != m_ranges.end() && found->values.first <= value ? found->code : kNone;
}

u32 Labels::codeNamed(std::string_view wanted) const
{
    const auto found =
        std::partition_point(m_codesByName.begin(), m_codesByName.end(), [&](u32 code) { return name(code) < wanted; });
    return found != m_codesByName.end() && name(*found) == wanted ? *found : kNone;
}

const std::string* Labels::find(i64 value) const
{
    const u32 code = codeOf(value);
    return code != kNone ? m_names[code] : nullptr;
}

std::optional<std::string> Labels::textOf(i64 value) const
{
    if (const std::string* const label = find(value))
        return *label;
    std::string text;
    auto unnamed = static_cast<u64>(value);
    for (u32 code = 0; code < m_masks.size(); ++code) {
        if ((m_masks[code] & ~static_cast<u64>(value)) == 0 && (m_masks[code] & unnamed) != 0) {
            text.append(text.empty() ? "" : "|").append(name(code));
            unnamed &= ~m_masks[code];
        }
    }
    if (text.empty())
        return std::nullopt;
    if (unnamed != 0) {
        char digits[16];
        text.append("|0x").append(digits, std::to_chars(digits, std::end(digits), unnamed, 16).ptr);
    }
    return text;
}

std::optional<i64> Labels::flagsNamed(std::string_view text) const
{
    u64 value = 0;
    for (std::size_t bar = 0; bar != std::string_view::npos; text.remove_prefix(bar + 1)) {
        bar = text.find('|');
        std::string_view part = text.substr(0, bar);
        part = part.substr(0, part.find_last_not_of(' ') + 1);
        part.remove_prefix(std::min(part.size(), part.find_first_not_of(' ')));
        u64 bits = 0;
        if (const u32 code = codeNamed(part); code < m_masks.size()) {
            bits = m_masks[code];
        } else if (!m_areFlags || !part.starts_with("0x") ||
                   std::from_chars(part.data() + 2, part.end(), bits, 16) != std::from_chars_result{part.end(), {}}) {
            return std::nullopt;
        }
        value |= bits;
    }
    return static_cast<i64>(value);
}

} // namespace unspool
