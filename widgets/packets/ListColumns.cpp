#include "widgets/packets/ListColumns.h"

#include "decoder/base/Plural.h"
#include "decoder/query/FieldNames.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/model/ElementText.h"
#include "widgets/model/OccurrenceRows.h"
#include "widgets/packets/TimeCells.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <utility>

namespace unspool {

int ListColumns::update()
{
    const auto& index = m_inspection.store.index();
    const Presentation::Choices& choices = m_inspection.presentation.choices();
    const std::optional<u32> kind = m_inspection.listing.kind();
    const std::shared_ptr<const StructureRows>& each = m_inspection.listing.occurrences();
    const auto layout = kind || each ? index->layout : nullptr;
    std::vector<ElementColumn> chosen;
    for (const QString& path : kind ? QStringList() : choices.columns)
        chosen.push_back({path, path.section('.', -1)});
    for (const QString& term : choices.terms)
        chosen.push_back({term, term, true});
    const bool isSameTable =
        kind == m_kind && layout == m_layout && (each && m_each ? each->isSameAs(*m_each) : each == m_each);
    std::vector<ColumnOfKind> ofKind = isSameTable ? m_ofKind
                                       : each      ? columnsOfStructure(*layout, each->sites().front())
                                       : kind      ? columnsOfKind(*layout, *kind)
                                                   : std::vector<ColumnOfKind>{};

    // The header keeps the widths of the columns that stay, also under an edited schema.
    const auto staysOfKind = [&](const ColumnOfKind& a, const ColumnOfKind& b) {
        return a.isAmbiguous == b.isAmbiguous &&
               m_layout->nodes[a.node].member->name == layout->nodes[b.node].member->name;
    };
    auto kept = std::mismatch(m_ofKind.begin(), m_ofKind.end(), ofKind.begin(), ofKind.end(), staysOfKind).first -
                m_ofKind.begin();
    if ((each || m_each) && (!isSameTable || chosen != m_chosen))
        kept = 0;
    const auto keptOfKind = static_cast<size_t>(kept);
    const bool keepsAllOfKind = keptOfKind == m_ofKind.size() && keptOfKind == ofKind.size();
    if (keepsAllOfKind)
        kept += std::mismatch(m_chosen.begin(), m_chosen.end(), chosen.begin(), chosen.end()).first - m_chosen.begin();
    const int first = FixedCount + static_cast<int>(kept);
    if (first < columnCount()) {
        beginRemoveColumns({}, first, columnCount() - 1);
        m_ofKind.resize(keptOfKind);
        m_chosen.resize(static_cast<size_t>(kept) - keptOfKind);
        endRemoveColumns();
    }
    const int count = FixedCount + static_cast<int>(ofKind.size() + chosen.size());
    if (count > first)
        beginInsertColumns({}, first, count - 1);
    m_layout = layout;
    m_kind = kind;
    m_each = each;
    m_ofKind = std::move(ofKind);
    m_chosen = std::move(chosen);
    m_spelt.clear();
    if (count > first)
        endInsertColumns();
    emit headerDataChanged(Qt::Horizontal, TimeColumn, TimeColumn);
    return first;
}

int ListColumns::placeOf(int column) const
{
    const int place = column - FixedCount;
    if (!m_each || place < 0)
        return place;
    const auto chosen = static_cast<int>(m_chosen.size());
    return place < chosen ? static_cast<int>(m_ofKind.size()) + place : place - chosen;
}

const ElementColumn* ListColumns::element(int column) const
{
    if (column < FixedCount || column >= columnCount())
        return nullptr;
    const int place = placeOf(column);
    if (place >= std::ssize(m_ofKind))
        return &m_chosen[place - m_ofKind.size()];
    const auto [spelt, isNew] = m_spelt.try_emplace(place);
    if (isNew) {
        const ColumnOfKind& own = m_ofKind[place];
        const NodeId site = m_each ? m_each->sites().front() : m_layout->packet;
        const std::size_t above = m_layout->path(site).size();
        const QString path = QString::fromStdString(m_layout->path(own.node).substr(above != 0 ? above + 1 : 0));
        const QString name = QString::fromStdString(m_layout->nodes[own.node].member->name);
        spelt->second = {path, own.isAmbiguous ? path : name, false, own.node};
        if (m_each && !areInOutlines(*m_each))
            spelt->second = {QString::fromStdString(spellPathFrom(*m_layout, site, own.node)), spelt->second.title,
                             true, own.node};
    }
    return &spelt->second;
}

int ListColumns::columnOf(const QString& term) const
{
    if (term.isEmpty())
        return -1;
    // Spelling a column is slow, so of a kind's only those are tried that the term reads.
    std::vector<NodeId> read;
    try {
        if (!m_ofKind.empty() && m_inspection.store.index())
            read = compileTerm(m_inspection.filter.source(), term.toStdString()).nodes;
    } catch (const Error&) {
        read.clear();
    }
    for (int column = 0; column < columnCount(); ++column) {
        const int place = placeOf(column);
        const bool isOfKind = place >= 0 && place < std::ssize(m_ofKind);
        if ((!isOfKind || std::find(read.begin(), read.end(), m_ofKind[place].node) != read.end()) &&
            this->term(column) == term)
            return column;
    }
    return -1;
}

QString ListColumns::term(int column, bool inCase) const
{
    const auto& index = m_inspection.store.index();
    if (!index || column < 0 || column >= columnCount())
        return {};
    const ElementColumn* own = element(column);
    if (own == nullptr)
        return std::array{"packet", "kind", "@time", "@channel", "offset", "length", "marked"}.at(column);
    if (own->isTerm)
        return own->path;
    const Layout& layout = *index->layout;
    if (own->node != kNone && m_each)
        return QString::fromStdString(spellPathFrom(*m_layout, m_each->sites().front(), own->node));
    if (own->node != kNone)
        return QString::fromStdString(inCase ? spellPathInCase(*m_layout, own->node) : spellPath(*m_layout, own->node));
    const QString item = QRegularExpression(R"(\[\d+\]$)").match(own->path).captured();
    // A structure's rows take the items that hold them.
    QString named = own->path.chopped(item.size());
    if (m_each)
        named.remove(QRegularExpression(R"(\[\d+\])"));
    const std::string path = named.toStdString();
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
    const OutlinePointer packet = m_inspection.store.outline(line.row);
    const OccurrenceRows* const rows = m_lines.rows().asOccurrences();
    if (rows == nullptr || !areInOutlines(rows->each()))
        return packet->find(own->path);
    const std::optional<QString> occurrence = rows->pathAt(line.rowLine, *packet);
    if (!occurrence)
        return std::nullopt;
    if (own->node == kNone)
        return packet->find(pathBeside(*occurrence, own->path));
    return packet->find(occurrence->isEmpty() ? own->path : *occurrence + '.' + own->path);
}

std::optional<QString> ListColumns::termText(const QString& term, const PacketLines::Line& line) const
{
    const OccurrenceRows* const rows = m_lines.rows().asOccurrences();
    const u64 ordinal = rows != nullptr ? rows->each().placeOf(rows->numberAt(line.rowLine)).ordinal : 0;
    return m_inspection.termValues.text(term, line.row, ordinal);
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
    if (column == TimeColumn)
        return TimeCells(m_inspection).cell(m_lines, line);
    if (column < FixedCount)
        return rowCell(line.row, column);
    if (line.row.isGap)
        return {};
    if (const ElementColumn& own = *element(column); own.isTerm) {
        if (!m_inspection.termValues.error(own.path).isEmpty())
            return {"?", colors().problem};
        const std::optional<QString> text = termText(own.path, line);
        return {text.value_or(QString()), {}, 120, !text};
    }
    const OutlinePointer packet = m_inspection.store.outline(line.row);
    if (packet->tree().isEmpty())
        return packet->isPending() ? Cell{"…", colors().dim, 0, true} : Cell{"?", colors().problem};
    const auto found = elementAt(line, column);
    if (!found)
        return {};
    const ElementText text(*packet, *found, m_inspection.presentation);
    return {packet->isStructure(*found) ? text.type() : text.cell(), text.alertColor(), text.widestDigits()};
}

QString ListColumns::preview(const PacketLines::Line& line) const
{
    // A screenful of huge packets is not read just for this.
    constexpr u64 kLongestPreviewed = 16 * kKiB;
    if (line.open || (line.element.isPacket() && !line.row.isGap && line.row.length > kLongestPreviewed))
        return {};
    const OutlinePointer packet = m_inspection.store.outline(line.row);
    if (line.element.isPacket() && !packet->reasons().empty())
        return translated(packet->reasons().front().message);
    return packet->isStructure(line.element) ? ElementText(*packet, line.element, m_inspection.presentation).preview()
                                             : QString();
}

void ListColumns::prepare(const PacketLines::Line& line) const
{
    if (!line.row.isGap && TimeCells(m_inspection).isShown())
        m_inspection.termValues.timeOf(line.row);
    for (const ElementColumn& column : m_chosen) {
        if (column.isTerm && !line.row.isGap)
            termText(column.path, line);
    }
}

QString ListColumns::toolTip(const PacketLines::Line& line, int column) const
{
    if (const ElementColumn* own = element(column); own != nullptr && own->isTerm)
        return plainToolTip(m_inspection.termValues.error(own->path));
    if (column == TimeColumn && line.element.isPacket() && !line.row.isGap)
        return plainToolTip(m_inspection.termValues.text("@time", line.row).value_or(QString()));
    if (column == ChannelColumn && line.element.isPacket())
        return plainToolTip(m_inspection.store.channelName(line.row));
    const OutlinePointer packet = m_inspection.store.outline(line.row);
    const auto shown = elementAt(line, column);
    if (shown && !shown->isPacket())
        return ElementText(*packet, *shown, m_inspection.presentation).toolTip();
    QStringList lines{packet->failure()};
    if (const auto bookmark = m_inspection.bookmarks.find(line.row.offset, line.row.length))
        lines << m_inspection.bookmarks.bookmarks()[*bookmark].note;
    if (!packet->reasons().empty())
        lines << translated(packet->reasons().front().message);
    lines.removeAll(QString());
    return plainToolTip(lines.join('\n'));
}

Qt::Alignment ListColumns::alignment(int column)
{
    const bool left =
        column == NumberColumn || column == KindColumn || column == ChannelColumn || column == ProblemsColumn;
    return (left ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
}

int ListColumns::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FixedCount + static_cast<int>(m_ofKind.size() + m_chosen.size());
}

QVariant ListColumns::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(section).toInt();
    if (const ElementColumn* column = element(section))
        return role == Qt::DisplayRole   ? column->title
               : role == Qt::ToolTipRole ? plainToolTip(column->path)
                                         : QVariant();
    if (role != Qt::DisplayRole)
        return {};
    const QString time = TimeCells(m_inspection).title();
    if (m_describesElements) {
        return std::array{tr("Packet / element"), tr("Kind / value"),   time, tr("Channel"), tr("Offset / bit"),
                          tr("Length / width"),   tr("Problems / type")}
            .at(section);
    }
    return std::array{tr("Packet"), tr("Kind"), time, tr("Channel"), tr("Offset"), tr("Length"), tr("Problems")}.at(
        section);
}

ListColumns::Cell ListColumns::rowCell(const StreamRow& row, int column) const
{
    const QColor color = row.isGap ? colors().gap : QColor();
    switch (column) {
    case NumberColumn:
        return {row.isGap ? QString("–") : countText(valueOf(row.packet)), color};
    case KindColumn:
        return {m_inspection.store.kindName(row), color};
    case ChannelColumn:
        return {m_inspection.store.channelName(row), color};
    case OffsetColumn:
        return {countText(m_inspection.store.fileOffsetOf(row.offset)), color};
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
    if (column >= FixedCount || column == TimeColumn || column == ChannelColumn)
        return {};
    const OutlinePointer packet = m_inspection.store.outline(line.row);
    const ElementText text(*packet, line.element, m_inspection.presentation);
    switch (column) {
    case NumberColumn:
        return {packet->name(line.element), text.alertColor()};
    case KindColumn:
        return {text.cell(), text.alertColor(), text.widestDigits()};
    case OffsetColumn:
        return {text.isComputed() ? tr("computed") : tr("bit %1").arg(countText(text.position())), colors().dim};
    case LengthColumn:
        if (text.isComputed())
            return {};
        return {tr("%1 bits", nullptr, pluralOf(text.width())).arg(countText(text.width())), colors().dim};
    default:
        return {text.type(), colors().dim};
    }
}

} // namespace unspool
