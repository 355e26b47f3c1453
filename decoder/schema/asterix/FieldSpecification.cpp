#include "decoder/schema/asterix/FieldSpecification.h"

#include <QString>

#include <algorithm>
#include <map>
#include <utility>

namespace unspool::asterix {
namespace {

std::string test(const std::string& octet, u32 mask)
{
    return octet + QString::asprintf(" & 0x%02X", mask).toStdString();
}

} // namespace

FieldSpecification::FieldSpecification(std::size_t entries, std::size_t fixedOctets, Location where, Names& names)
    : m_bitsPerOctet(fixedOctets != 0 ? 8 : 7), m_where(where), m_names(names)
{
    const std::size_t octets = std::max({fixedOctets, (entries + m_bitsPerOctet - 1) / m_bitsPerOctet, std::size_t{1}});
    while (m_octets.size() < octets)
        m_octets.push_back(names.add("fspec" + std::to_string(m_octets.size() + 1)));
}

Members FieldSpecification::octets() const
{
    Members members;
    for (std::size_t i = 0; i < m_octets.size(); ++i) {
        Tag& octet = members.emplace_back("element", m_where, m_octets[i]).set("type", "u8");
        if (i > 0 && m_bitsPerOctet == 7)
            octet.set("if", test(m_octets[i - 1], 1));
        if (i + 1 == m_octets.size() && m_bitsPerOctet == 7)
            octet.set("valid", "not " + test(m_octets[i], 1));
        octet.set("hidden", true);
    }
    return members;
}

void FieldSpecification::addItems(Members& members, std::span<const Members> entries, std::size_t first,
                                  bool isLast) const
{
    std::map<std::size_t, u32> undefined; // Masks, by octet.
    const auto refuseUndefined = [&] {
        if (undefined.empty())
            return;
        std::string tests;
        for (const auto& [octet, mask] : std::exchange(undefined, {}))
            tests += (tests.empty() ? "" : " or ") + test(m_octets[octet], mask);
        const std::string name = m_names.add("undefined_item");
        members.push_back(Tag("element", m_where, name)
                              .set("type", "u8")
                              .set("value", tests)
                              .set("valid", "not " + name)
                              .set("hidden", true));
    };
    for (std::size_t slot = first; slot < (isLast ? m_octets.size() * m_bitsPerOctet : entries.size()); ++slot) {
        const std::size_t octet = slot / m_bitsPerOctet;
        const u32 mask = 0x80U >> (slot % m_bitsPerOctet);
        if (slot >= entries.size() || entries[slot].empty()) {
            undefined[octet] |= mask;
            continue;
        }
        refuseUndefined();
        for (Tag member : entries[slot])
            members.push_back(std::move(member.set("if", test(m_octets[octet], mask))));
    }
    refuseUndefined();
}

} // namespace unspool::asterix
