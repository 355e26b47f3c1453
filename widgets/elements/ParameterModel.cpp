#include "widgets/elements/ParameterModel.h"

#include "decoder/base/Plural.h"
#include "decoder/query/Clock.h"
#include "widgets/common/TermDrag.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/model/ElementText.h"
#include "widgets/model/Inspection.h"

#include <algorithm>
#include <array>

namespace unspool {
namespace {

constexpr std::size_t kMostKindsInToolTip = 20;

int alignmentOf(int column)
{
    const bool isNumber = column == ParameterModel::AgeColumn || column == ParameterModel::CountColumn;
    return ((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace

void ParameterModel::setContent(Content content)
{
    const bool sameNames = content.parameters == m_content.parameters;
    if (!sameNames)
        m_found = content.parameters ? content.parameters->find(m_search) : std::vector<bool>();
    std::vector<Branch> branches =
        sameNames && content.census == m_content.census ? m_branches : branchesOf(content, m_found);
    const bool resets = !sameNames || branches != m_branches;
    if (resets)
        beginResetModel();
    m_content = std::move(content);
    m_branches = std::move(branches);
    if (resets)
        endResetModel();
}

void ParameterModel::setSearch(const QString& typed)
{
    m_search = typed.toStdString();
    if (!m_content.parameters)
        return;
    beginResetModel();
    m_found = m_content.parameters->find(m_search);
    m_branches = branchesOf(m_content, m_found);
    endResetModel();
}

u64 ParameterModel::foundCount() const
{
    return static_cast<u64>(std::count(m_found.begin(), m_found.end(), true));
}

std::vector<ParameterModel::Branch> ParameterModel::branchesOf(const Content& content, const std::vector<bool>& found)
{
    std::vector<Branch> branches;
    for (u32 group = 0; content.parameters && group < content.parameters->groups().size(); ++group) {
        const Parameters::Group& own = content.parameters->groups()[group];
        Branch branch{group, content.census && content.census->count(own.node) == 0};
        for (const u32 parameter : own.parameters) {
            if (found[parameter])
                branch.parameters.push_back(parameter);
        }
        if (!branch.parameters.empty())
            branches.push_back(std::move(branch));
    }
    std::stable_partition(branches.begin(), branches.end(), [](const Branch& branch) { return !branch.isAbsent; });
    return branches;
}

/// An index's id is its branch's row plus 1, or 0 for a branch itself.
const ParameterModel::Branch& ParameterModel::branchAt(const QModelIndex& index) const
{
    return m_branches[index.internalId() == 0 ? index.row() : index.internalId() - 1];
}

u32 ParameterModel::numberAt(const QModelIndex& index) const
{
    return index.isValid() && index.internalId() != 0 ? branchAt(index).parameters[index.row()] : kNone;
}

const Parameter* ParameterModel::parameterAt(const QModelIndex& index) const
{
    return numberAt(index) == kNone ? nullptr : &m_content.parameters->all()[numberAt(index)];
}

const LatestValue* ParameterModel::latestAt(const QModelIndex& index) const
{
    if (numberAt(index) == kNone || !m_content.values)
        return nullptr;
    const std::optional<LatestValue>& latest = (*m_content.values)[numberAt(index)];
    return latest ? &*latest : nullptr;
}

std::optional<Element> ParameterModel::elementOf(const LatestValue& latest, const PacketOutline& packet)
{
    std::vector<u32> route;
    for (PacketTree::Handle at = latest.entry; !at.isPacket(); at = latest.tree.parent(at))
        route.push_back(latest.tree.positionInParent(at));
    Element element;
    for (auto position = route.rbegin(); position != route.rend(); ++position) {
        if (packet.tree().isEmpty() || *position >= packet.tree().at(element.entry).count)
            return std::nullopt;
        element.entry = packet.tree().child(element.entry, *position);
    }
    return element;
}

QModelIndex ParameterModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row() + 1))
                                         : QModelIndex();
}

QModelIndex ParameterModel::parent(const QModelIndex& index) const
{
    return index.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(index.internalId() - 1), 0);
}

int ParameterModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_branches.size());
    return parent.internalId() == 0 && parent.column() == 0 ? static_cast<int>(branchAt(parent).parameters.size()) : 0;
}

QVariant ParameterModel::valueData(const LatestValue& latest, int role) const
{
    const std::optional<StreamRow> row = m_inspection.store.rowAt(latest.sighting.offset);
    const OutlinePointer packet = row ? m_inspection.store.outline(*row) : nullptr;
    const std::optional<Element> element = packet ? elementOf(latest, *packet) : std::nullopt;
    if (!element)
        return {};
    const ElementText about(*packet, *element, m_inspection.presentation);
    if (role == Qt::ForegroundRole)
        return about.alertColor().isValid() ? about.alertColor() : QVariant();
    return role == Qt::DisplayRole ? about.cell() : about.toolTip();
}

QString ParameterModel::ageText(const LatestValue& latest) const
{
    if (latest.age)
        return tr("%1 s").arg(QString::fromStdString(secondsText(*latest.age)));
    const u64 packets = valueOf(m_content.packet) - valueOf(latest.sighting.packet);
    return tr("%1 packets", nullptr, pluralOf(packets)).arg(countText(packets));
}

QString ParameterModel::kindsText(u32 parameter, std::size_t most) const
{
    if (!m_content.census)
        return {};
    const StreamIndex& stream = *m_content.census->index();
    const std::vector<u32> kinds = m_content.parameters->kinds(parameter, stream);
    QStringList names;
    for (std::size_t i = 0; i < std::min(kinds.size(), most); ++i)
        names << QString::fromStdString(stream.layout->kinds[kinds[i]]);
    return names.join(", ") + (kinds.size() > most ? " +" + countText(kinds.size() - most) : QString());
}

QString ParameterModel::text(const QModelIndex& index) const
{
    const Parameters& parameters = *m_content.parameters;
    const Parameters::Group& group = parameters.groups()[branchAt(index).group];
    const u32 number = numberAt(index);
    if (number == kNone) {
        if (index.column() == DescriptionColumn)
            return QString::fromStdString(parameters.layout()->nodes[group.node].structure->description).simplified();
        return index.column() == NameColumn ? QString::fromStdString(group.name) : QString();
    }
    const Parameter& parameter = parameters.all()[number];
    switch (index.column()) {
    case NameColumn:
        return QString::fromStdString(
            parameter.name.substr(parameter.name.starts_with(group.name + '.') ? group.name.size() + 1 : 0));
    case AgeColumn:
        return latestAt(index) != nullptr ? ageText(*latestAt(index)) : QString();
    case CountColumn:
        return m_content.census ? countText(countOf(*m_content.census, parameter)) : QString();
    case KindsColumn:
        return kindsText(number, 1);
    case DescriptionColumn:
        return QString::fromStdString(parameters.description(number)).simplified();
    default:
        return m_content.values ? "–" : "";
    }
}

QVariant ParameterModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Parameter* parameter = parameterAt(index);
    const LatestValue* latest = latestAt(index);
    const bool isWording = role == Qt::DisplayRole || role == Qt::ForegroundRole || role == Qt::ToolTipRole;
    if (latest != nullptr && index.column() == ValueColumn && isWording)
        return valueData(*latest, role);
    switch (role) {
    case Qt::DisplayRole:
        return text(index);
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ForegroundRole: {
        const bool isAbsent = parameter != nullptr ? m_content.census && countOf(*m_content.census, *parameter) == 0
                                                   : branchAt(index).isAbsent;
        return isAbsent || index.column() == DescriptionColumn ? colors().dim : QVariant();
    }
    case Qt::ToolTipRole:
        if (latest != nullptr && index.column() == AgeColumn)
            return tr("From packet %1").arg(countText(valueOf(latest->sighting.packet)));
        if (parameter != nullptr && index.column() == KindsColumn)
            return plainToolTip(kindsText(numberAt(index), kMostKindsInToolTip));
        if (parameter != nullptr && index.column() == NameColumn) {
            const std::string& description = m_content.parameters->description(numberAt(index));
            return plainToolTip(QString::fromStdString(parameter->name + '\n' + description).trimmed());
        }
        return text(index).isEmpty() ? QString() : plainToolTip(text(index));
    default:
        return {};
    }
}

QVariant ParameterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role != Qt::DisplayRole)
        return {};
    return std::array{tr("Parameter"), tr("Latest value"), tr("Age"), tr("Count"), tr("Kinds"), tr("Description")}.at(
        section);
}

Qt::ItemFlags ParameterModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index) |
           (numberAt(index) != kNone ? Qt::ItemIsDragEnabled | Qt::ItemNeverHasChildren : Qt::NoItemFlags);
}

QStringList ParameterModel::mimeTypes() const
{
    return {kTermsMimeType};
}

QMimeData* ParameterModel::mimeData(const QModelIndexList& indexes) const
{
    QStringList terms;
    for (const QModelIndex& index : indexes) {
        if (const Parameter* parameter = parameterAt(index))
            terms << QString::fromStdString(parameter->name);
    }
    terms.removeDuplicates();
    return dragOfTerms(terms);
}

} // namespace unspool
