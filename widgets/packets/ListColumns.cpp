#include "widgets/packets/ListColumns.h"

#include "decoder/base/Plural.h"
#include "decoder/query/FieldNames.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/model/ElementText.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>
#include <utility>

namespace unspool {
namespace {

/// The numbers, texts and arrays that a packet of one kind can hold.
class KindWalk {
public:
    KindWalk(const Layout& layout, u32 kind) : m_layout(layout)
    {
        for (NodeId id = layout.packet; id < layout.nodes[layout.packet].end; ++id) {
            if (layout.nodes[id].kind == kind)
                m_deciders.push_back(id);
        }
        visit(layout.packet);
    }

    const std::vector<NodeId>& found() const { return m_found; }

private:
    bool decidesWithin(NodeId id) const
    {
        const auto next = std::lower_bound(m_deciders.begin(), m_deciders.end(), id);
        return next != m_deciders.end() && *next < m_layout.nodes[id].end;
    }

    void visit(NodeId id)
    {
        using Shape = Node::Shape;
        const Node& node = m_layout.nodes[id];
        if (node.member != nullptr && node.member->hidden)
            return;
        if (node.isArray() || node.shape == Shape::Number || node.shape == Shape::Bytes ||
            node.shape == Shape::String) {
            m_found.push_back(id);
            return;
        }
        // The last switch that picks a structure decides the kind, so earlier ones may have picked any.
        const bool decidedLater = !m_deciders.empty() && m_deciders.back() >= node.end;
        for (const NodeId child : node.children) {
            const bool possible = node.shape != Shape::Switch || decidesWithin(child) ||
                                  (!decidesWithin(id) && (decidedLater || m_layout.nodes[child].kind == kNone));
            if (possible)
                visit(child);
        }
    }

    const Layout& m_layout;
    std::vector<NodeId> m_deciders;
    std::vector<NodeId> m_found;
};

} // namespace

std::vector<ElementColumn> columnsOfKind(const Layout& layout, u32 kind)
{
    std::vector<ElementColumn> columns;
    QSet<QString> paths;
    QHash<QString, int> uses;
    const KindWalk walk(layout, kind);
    for (const NodeId id : walk.found()) {
        const QString path = QString::fromStdString(layout.path(id));
        if (paths.contains(path))
            continue;
        paths.insert(path);
        columns.push_back({path, QString::fromStdString(layout.nodes[id].member->name), false, id});
        ++uses[columns.back().title];
    }
    for (ElementColumn& column : columns) {
        if (uses[column.title] > 1)
            column.title = column.path;
    }
    return columns;
}

void ListColumns::setElements(std::vector<ElementColumn> elements)
{
    // The header keeps the widths of the columns that stay.
    const auto kept = std::mismatch(m_elements.begin(), m_elements.end(), elements.begin(), elements.end()).first;
    const int first = FixedCount + static_cast<int>(kept - m_elements.begin());
    if (first < columnCount()) {
        beginRemoveColumns({}, first, columnCount() - 1);
        m_elements.erase(kept, m_elements.end());
        endRemoveColumns();
    }
    if (elements.size() > m_elements.size()) {
        beginInsertColumns({}, first, FixedCount + static_cast<int>(elements.size()) - 1);
        m_elements = std::move(elements);
        endInsertColumns();
    } else {
        m_elements = std::move(elements);
    }
}

const ElementColumn* ListColumns::element(int column) const
{
    return column >= FixedCount && column < columnCount() ? &m_elements[column - FixedCount] : nullptr;
}

QString ListColumns::term(int column, bool inCase) const
{
    const auto& index = m_inspection.store.index();
    if (!index || column < 0 || column >= columnCount())
        return {};
    const ElementColumn* own = element(column);
    if (own == nullptr)
        return std::array{"packet", "kind", "offset", "length", "marked"}.at(column);
    if (own->isTerm)
        return own->path;
    const Layout& layout = *index->layout;
    if (own->node != kNone)
        return QString::fromStdString((inCase ? spellPathInCase : spellPath)(layout, own->node));
    const QString item = QRegularExpression(R"(\[\d+\]$)").match(own->path).captured();
    const std::string path = own->path.chopped(item.size()).toStdString();
    for (NodeId id = layout.packet + 1; id < layout.nodes[layout.packet].end; ++id) {
        if (path.ends_with(layout.nodes[id].member->name) && layout.path(id) == path)
            return QString::fromStdString(spellPath(layout, id)) + item;
    }
    return {};
}

std::optional<Element> ListColumns::elementAt(const PacketLines::Line& line, int column) const
{
    const ElementColumn* own = element(column);
    if (own == nullptr || own->isTerm || !line.element.isPacket() || line.row.isGap)
        return line.element;
    return m_inspection.store.outline(line.row)->find(own->path);
}

void ListColumns::setDescribesElements(bool describes)
{
    if (std::exchange(m_describesElements, describes) != describes)
        emit headerDataChanged(Qt::Horizontal, 0, FixedCount - 1);
}

ListColumns::Cell ListColumns::cell(const PacketLines::Line& line, int column) const
{
    if (!line.element.isPacket())
        return elementCell(line, column);
    if (column < FixedCount)
        return rowCell(line.row, column);
    if (line.row.isGap)
        return {};
    if (const ElementColumn& own = *element(column); own.isTerm)
        return m_terms.error(own.path).isEmpty() ? Cell{m_terms.text(own.path, line.row.packet), {}, 120}
                                                 : Cell{"?", colors().problem};
    const OutlinePointer packet = m_inspection.store.outline(line.row);
    const auto found = packet->find(element(column)->path);
    if (!found)
        return {};
    const ElementText text(*packet, *found, m_inspection.presentation);
    return {packet->isStructure(*found) ? text.type() : text.cell(), text.alertColor(), text.widestDigits()};
}

QString ListColumns::preview(const PacketLines::Line& line) const
{
    // Scrolling must not wait for a screenful of huge packets to be decoded.
    constexpr u64 kLongestPreviewed = 16 * kKiB;
    if (line.open || (line.element.isPacket() && !line.row.isGap && line.row.length > kLongestPreviewed))
        return {};
    const OutlinePointer packet = m_inspection.store.outline(line.row);
    if (line.element.isPacket() && !packet->reasons().empty())
        return translated(packet->reasons().front().message);
    return packet->isStructure(line.element) ? ElementText(*packet, line.element, m_inspection.presentation).preview()
                                             : QString();
}

QString ListColumns::toolTip(const PacketLines::Line& line, int column) const
{
    const OutlinePointer packet = m_inspection.store.outline(line.row);
    if (const ElementColumn* own = element(column); own != nullptr && own->isTerm)
        return m_terms.error(own->path);
    const auto shown = elementAt(line, column);
    if (shown && !shown->isPacket())
        return ElementText(*packet, *shown, m_inspection.presentation).toolTip();
    QStringList lines;
    if (const auto bookmark = m_inspection.bookmarks.find(line.row.offset, line.row.length))
        lines << m_inspection.bookmarks.bookmarks()[*bookmark].note.toHtmlEscaped();
    if (!packet->reasons().empty())
        lines << translated(packet->reasons().front().message).toHtmlEscaped();
    lines.removeAll(QString());
    return lines.isEmpty() ? QString() : "<qt>" + lines.join("<br>");
}

Qt::Alignment ListColumns::alignment(int column)
{
    const bool left = column == NumberColumn || column == KindColumn || column == ProblemsColumn;
    return (left ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
}

int ListColumns::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FixedCount + static_cast<int>(m_elements.size());
}

QVariant ListColumns::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(section).toInt();
    if (const ElementColumn* column = element(section))
        return role == Qt::DisplayRole ? column->title : role == Qt::ToolTipRole ? column->path : QVariant();
    if (role != Qt::DisplayRole)
        return {};
    if (m_describesElements) {
        return std::array{tr("Packet / element"), tr("Kind / value"), tr("Offset / bit"), tr("Length / width"),
                          tr("Problems / type")}
            .at(section);
    }
    return std::array{tr("Packet"), tr("Kind"), tr("Offset"), tr("Length"), tr("Problems")}.at(section);
}

ListColumns::Cell ListColumns::rowCell(const StreamRow& row, int column) const
{
    const QColor color = row.isGap ? colors().gap : QColor();
    switch (column) {
    case NumberColumn:
        return {row.isGap ? QString("–") : countText(valueOf(row.packet)), color};
    case KindColumn:
        return {m_inspection.store.kindName(row), color};
    case OffsetColumn:
        return {countText(valueOf(row.offset)), color};
    case LengthColumn:
        return {countText(row.length), color};
    default:
        if (!row.isGap)
            return {problemsText(row.problems), colors().problem};
        const OutlinePointer gap = m_inspection.store.outline(row);
        return {gap->reasons().empty() ? QString() : problemsText(bitOf(gap->reasons().front().problem)), color};
    }
}

ListColumns::Cell ListColumns::elementCell(const PacketLines::Line& line, int column) const
{
    if (column >= FixedCount)
        return {};
    const OutlinePointer packet = m_inspection.store.outline(line.row);
    const ElementText text(*packet, line.element, m_inspection.presentation);
    switch (column) {
    case NumberColumn:
        return {packet->name(line.element), text.alertColor()};
    case KindColumn:
        return {text.cell(), text.alertColor(), text.widestDigits()};
    case OffsetColumn:
        return {tr("bit %1").arg(countText(text.position())), colors().dim};
    case LengthColumn:
        return {tr("%1 bits", nullptr, pluralOf(text.width())).arg(countText(text.width())), colors().dim};
    default:
        return {text.type(), colors().dim};
    }
}

} // namespace unspool
