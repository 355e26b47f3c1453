#include "widgets/packets/PacketLines.h"

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

/// Each expanded packet holds its values, so their number is bounded.
constexpr size_t kMostExpanded = 256;

} // namespace

PacketLines::PacketLines(PacketStore& store) : m_store(store), m_rows(std::make_unique<AllRows>(store)) {}

void PacketLines::setRows(std::unique_ptr<RowList> rows, bool expandable)
{
    m_rows = std::move(rows);
    m_expandable = expandable;
    for (auto& [offset, expansion] : m_expansions)
        rebuild(offset, expansion);
    updateListed();
}

bool PacketLines::takeReadPackets()
{
    bool anyIsRead = false;
    for (auto& [offset, expansion] : m_expansions) {
        if (expansion.packet && expansion.packet->isPending()) {
            rebuild(offset, expansion);
            anyIsRead = anyIsRead || !expansion.branches.empty();
        }
    }
    return anyIsRead;
}

u64 PacketLines::count() const
{
    u64 lines = m_rows->count();
    for (const auto& [offset, expansion] : m_expansions)
        lines += expansion.branches.size();
    return lines;
}

PacketLines::Line PacketLines::at(u64 line) const
{
    u64 branchesAbove = 0;
    for (const Expansion* listed : m_listed) {
        const Expansion& expansion = *listed;
        const u64 rowLine = expansion.position + branchesAbove;
        if (line < rowLine)
            break;
        if (line == rowLine)
            return {expansion.packet->row(), {}, rowLine, 0, true};
        if (line - rowLine <= expansion.branches.size()) {
            const Branch& branch = expansion.branches[line - rowLine - 1];
            return {expansion.packet->row(), branch.element, rowLine, branch.depth, branch.open};
        }
        branchesAbove += expansion.branches.size();
    }
    return {m_rows->at(line - branchesAbove), {}, line};
}

u64 PacketLines::lineOf(const StreamRow& row, const Element& element) const
{
    const u64 rowPosition = m_rows->positionOf(row);
    u64 line = rowPosition;
    for (auto it = m_listed.begin(); it != m_listed.end() && (*it)->position < rowPosition; ++it)
        line += (*it)->branches.size();
    const Expansion* expansion = expansionOf(row);
    if (expansion == nullptr)
        return line;
    const auto& branches = expansion->branches;
    auto next = branches.begin();
    Element above;
    for (const u32 position : expansion->packet->route(element)) {
        above = expansion->packet->child(above, position);
        const auto found =
            std::find_if(next, branches.end(), [&above](const Branch& branch) { return branch.element == above; });
        if (found == branches.end())
            break;
        next = found + 1;
    }
    return line + static_cast<u64>(next - branches.begin());
}

int PacketLines::greatestDepth() const
{
    int depth = 0;
    for (const auto& [offset, expansion] : m_expansions)
        depth = std::max(depth, expansion.depth);
    return depth;
}

bool PacketLines::canOpen(const Line& line) const
{
    if (!m_expandable || line.row.isGap)
        return false;
    return line.element.isPacket() || m_store.outline(line.row)->childCount(line.element) > 0;
}

void PacketLines::setOpen(const Line& line, bool open)
{
    if (open == line.open || !canOpen(line))
        return;
    const ByteOffset offset = line.row.offset;
    if (line.element.isPacket() && !open) {
        m_expansions.erase(offset);
        updateListed();
        return;
    }
    if (line.element.isPacket() && m_expansions.size() == kMostExpanded)
        m_expansions.erase(m_expansions.begin()->first < offset ? m_expansions.begin() : std::prev(m_expansions.end()));
    Expansion& expansion = m_expansions[offset];
    if (!line.element.isPacket()) {
        const QString path = expansion.packet->path(line.element);
        if (!expansion.toggled.remove(path))
            expansion.toggled.insert(path);
    }
    rebuild(offset, expansion);
    updateListed();
}

void PacketLines::collapseAll()
{
    m_expansions.clear();
    m_listed.clear();
}

void PacketLines::updateListed()
{
    m_listed.clear();
    for (const auto& [offset, expansion] : m_expansions) {
        if (expansion.packet)
            m_listed.push_back(&expansion);
    }
    std::sort(m_listed.begin(), m_listed.end(),
              [](const Expansion* a, const Expansion* b) { return a->position < b->position; });
}

const PacketLines::Expansion* PacketLines::expansionOf(const StreamRow& row) const
{
    const auto found = m_expansions.find(row.offset);
    return found != m_expansions.end() && found->second.packet ? &found->second : nullptr;
}

void PacketLines::rebuild(ByteOffset offset, Expansion& expansion) const
{
    expansion.branches.clear();
    expansion.packet.reset();
    expansion.depth = 0;
    const auto row = m_expandable ? m_store.rowAt(offset) : std::nullopt;
    if (!row || row->offset != offset || row->isGap || !m_rows->holds(*row))
        return;
    expansion.packet = m_store.outline(*row);
    expansion.position = m_rows->positionOf(*row);
    appendBranches(expansion, {}, 1);
}

void PacketLines::appendBranches(Expansion& expansion, const Element& parent, int depth)
{
    const PacketOutline& packet = *expansion.packet;
    expansion.depth = std::max(expansion.depth, depth);
    for (u32 i = 0; i < packet.childCount(parent); ++i) {
        const Element element = packet.child(parent, i);
        const bool usually = packet.startsOpen(element, parent);
        const bool open = packet.childCount(element) > 0 &&
                          usually != (!expansion.toggled.isEmpty() && expansion.toggled.contains(packet.path(element)));
        expansion.branches.push_back({element, depth, open});
        if (open)
            appendBranches(expansion, element, depth + 1);
    }
}

} // namespace unspool
