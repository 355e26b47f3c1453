#include "widgets/model/OccurrencePaths.h"

#include "decoder/plan/Plan.h"

#include <QStringList>

#include <algorithm>

namespace unspool {
namespace {

bool isSite(const StructureRows& each, NodeId node)
{
    return std::binary_search(each.sites().begin(), each.sites().end(), node);
}

} // namespace

OccurrencePaths::OccurrencePaths(const PacketOutline& packet, const StructureRows& each)
{
    if (!packet.tree().isEmpty() && areInOutlines(each))
        search(packet, each, {});
}

void OccurrencePaths::search(const PacketOutline& packet, const StructureRows& each, const Element& outer)
{
    const NodeId node = packet.nodeId(outer);
    if (isSite(each, node)) {
        m_stretches.push_back({m_count, packet.path(outer), packet.isArray(outer)});
        m_count += packet.isArray(outer) ? packet.itemCount(outer) : 1;
        return;
    }
    const auto next = std::upper_bound(each.sites().begin(), each.sites().end(), node);
    if (next == each.sites().end() || *next >= packet.layout().nodes[node].end)
        return;
    for (u32 i = 0; i < packet.itemCount(outer); ++i)
        search(packet, each, packet.item(outer, i));
}

std::optional<QString> OccurrencePaths::at(u64 ordinal) const
{
    if (ordinal >= m_count)
        return std::nullopt;
    const Stretch& stretch = std::partition_point(m_stretches.begin(), m_stretches.end(),
                                                  [&](const Stretch& each) { return each.first <= ordinal; })[-1];
    return stretch.isArray ? stretch.path + '[' + QString::number(ordinal - stretch.first) + ']' : stretch.path;
}

u64 OccurrencePaths::ordinalOf(const PacketOutline& packet, const Element& occurrence) const
{
    const QString path = packet.path(occurrence);
    const QStringView array = QStringView(path).left(path.lastIndexOf('['));
    for (const Stretch& stretch : m_stretches) {
        if (stretch.isArray ? stretch.path == array : stretch.path == path)
            return stretch.first + (stretch.isArray ? packet.itemPosition(occurrence).value_or(0) : 0);
    }
    return 0;
}

bool areInOutlines(const StructureRows& each)
{
    const Layout& layout = *each.plan()->layout;
    return std::all_of(each.sites().begin(), each.sites().end(), [&](NodeId site) {
        const Member* member = layout.nodes[site].member;
        for (NodeId at = site; at != layout.packet; at = layout.nodes[at].parent) {
            if (layout.nodes[at].member->hidden)
                return false;
        }
        return member == nullptr || !(member->inlined || member->bareItems);
    });
}

std::optional<Element> occurrenceAround(const PacketOutline& packet, const StructureRows& each, Element element)
{
    if (packet.tree().isEmpty() || !areInOutlines(each))
        return std::nullopt;
    for (element = {element.entry}; !(packet.isStructure(element) && isSite(each, packet.nodeId(element)));
         element = {packet.tree().parent(element.entry)}) {
        if (element.isPacket())
            return std::nullopt;
    }
    return element;
}

QString pathBeside(const QString& occurrence, const QString& element)
{
    const QStringList around = occurrence.split('.');
    QStringList names = element.split('.');
    for (qsizetype i = 0;
         i < std::min(around.size(), names.size()) && around[i].section('[', 0, 0) == names[i].section('[', 0, 0); ++i)
        names[i] = around[i];
    return names.join('.');
}

} // namespace unspool
