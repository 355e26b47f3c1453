#include "widgets/elements/ElementModel.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/model/ElementText.h"

#include <array>
#include <utility>

namespace unspool {
namespace {

Qt::Alignment alignmentOf(int column)
{
    const bool right = column == ElementModel::BitColumn || column == ElementModel::WidthColumn;
    return (right ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

} // namespace

QStringList membersOnlyIn(const PacketOutline& other, const Element& structure, const PacketOutline& packet)
{
    constexpr qsizetype kMostNames = 8;
    if (&other == &packet || packet.tree().isEmpty())
        return {};
    const auto own = packet.find(other.path(structure));
    const bool hasMembers = own && packet.isStructure(*own);
    QStringList names;
    for (u32 i = 0; i < other.itemCount(structure) && names.size() <= kMostNames; ++i) {
        const Element member = other.item(structure, i);
        const bool isInPlace =
            hasMembers && i < packet.itemCount(*own) && &packet.node(packet.item(*own, i)) == &other.node(member);
        if (!isInPlace &&
            (!hasMembers || packet.tree().membersNamed(own->entry, other.node(member).member->name).empty()))
            names << (names.size() < kMostNames ? other.name(member) : "…");
    }
    return names;
}

void ElementModel::setPackets(OutlinePointer packet, OutlinePointer pinned)
{
    beginResetModel();
    m_packet = std::move(packet);
    m_pinned = std::move(pinned);
    m_entries.assign(1, Entry{});
    endResetModel();
}

QModelIndex ElementModel::indexOf(const Element& element) const
{
    QModelIndex found;
    for (const u32 position : m_packet ? m_packet->route(element) : std::vector<u32>{})
        found = index(static_cast<int>(position), 0, found);
    return found;
}

QModelIndex ElementModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    const u32 above = entryOf(parent);
    if (m_entries[above].firstChild == kNone) {
        const Element element = m_entries[above].element;
        m_entries[above].firstChild = static_cast<u32>(m_entries.size());
        for (u32 i = 0; i < m_packet->childCount(element); ++i)
            m_entries.push_back({m_packet->child(element, i), above});
    }
    return createIndex(row, column, quintptr{m_entries[above].firstChild} + static_cast<quintptr>(row));
}

QModelIndex ElementModel::parent(const QModelIndex& index) const
{
    const u32 above = m_entries[entryOf(index)].parent;
    if (above == kNone || above == 0)
        return {};
    return createIndex(static_cast<int>(above - m_entries[m_entries[above].parent].firstChild), 0, quintptr{above});
}

int ElementModel::rowCount(const QModelIndex& parent) const
{
    return m_packet && parent.column() <= 0 ? static_cast<int>(m_packet->childCount(elementAt(parent))) : 0;
}

QVariant ElementModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int column = index.column();
    const auto about = [&] { return ElementText(*m_packet, elementAt(index), m_presentation); };
    switch (role) {
    case Qt::DisplayRole:
        return text(index);
    case kListedRole:
        return m_presentation.choices().columns.contains(m_packet->path(elementAt(index)));
    case Qt::ToolTipRole:
        if (column == ListedColumn)
            return tr("Show or hide this element as a column of the packet list");
        return column == PinnedColumn ? plainToolTip(text(index)) : about().toolTip();
    case Qt::TextAlignmentRole:
        return alignmentOf(column).toInt();
    case Qt::ForegroundRole: {
        const QColor color = column == PinnedColumn ? colors().changed
                             : column > ValueColumn ? colors().dim
                                                    : about().alertColor();
        return color.isValid() ? color : QVariant();
    }
    case Qt::BackgroundRole: {
        const QColor alert = column == ValueColumn ? about().alertColor() : QColor();
        if (alert.isValid())
            return tint(alert, 0.15F);
        return (column == ValueColumn || column == PinnedColumn) && differs(index) ? tint(colors().changed, 0.13F)
                                                                                   : QVariant();
    }
    default:
        return {};
    }
}

QVariant ElementModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section).toInt();
    if (role == Qt::ToolTipRole && section == BitColumn)
        return tr("Bits from the start of the packet");
    if (role != Qt::DisplayRole)
        return {};
    if (section == PinnedColumn && m_pinned && !m_pinned->row().isGap)
        return tr("Pinned: %1").arg(countText(valueOf(m_pinned->row().packet)));
    return std::array{tr("Element"), QString(),   tr("Value"), tr("Pinned"), tr("Raw"),
                      tr("Type"),    tr("Order"), tr("Bit"),   tr("Width"),  tr("Description")}
        .at(section);
}

QString ElementModel::text(const QModelIndex& index) const
{
    const ElementText about(*m_packet, elementAt(index), m_presentation);
    switch (index.column()) {
    case NameColumn:
        return m_packet->name(elementAt(index));
    case ValueColumn:
        return m_packet->isStructure(elementAt(index)) ? about.type() : about.value();
    case PinnedColumn:
        return pinnedText(index);
    case RawColumn:
        return about.raw();
    case TypeColumn:
        return m_packet->isStructure(elementAt(index)) ? QString() : about.type();
    case OrderColumn:
        return about.byteOrder();
    case BitColumn:
        return about.isComputed() ? QString() : QString::number(about.position());
    case WidthColumn:
        return about.isComputed() ? QString() : QString::number(about.width());
    case DescriptionColumn:
        return about.description();
    default:
        return {};
    }
}

bool ElementModel::differs(const QModelIndex& index) const
{
    if (!m_pinned || m_pinned->tree().isEmpty())
        return false;
    Entry& entry = m_entries[entryOf(index)];
    if (!entry.differs) {
        const auto other = m_pinned->find(m_packet->path(entry.element));
        entry.differs = !other || !haveSameValues(*m_packet, entry.element, *m_pinned, *other);
    }
    return *entry.differs;
}

QString ElementModel::pinnedText(const QModelIndex& index) const
{
    if (!differs(index))
        return {};
    const auto other = m_pinned->find(m_packet->path(elementAt(index)));
    if (!other)
        return tr("absent");
    const ElementText about(*m_pinned, *other, m_presentation);
    if (other->isPage() && !m_pinned->isArray(*other))
        return tr("differs inside");
    if (!m_pinned->isStructure(*other))
        return about.cell();
    const QStringList extra = membersOnlyIn(*m_pinned, *other, *m_packet);
    const bool sameType = about.type() == ElementText(*m_packet, elementAt(index), m_presentation).type();
    if (extra.isEmpty() && sameType)
        return tr("differs inside");
    return extra.isEmpty() ? about.type() : tr("%1, also with %2").arg(about.type(), extra.join(", "));
}

} // namespace unspool
