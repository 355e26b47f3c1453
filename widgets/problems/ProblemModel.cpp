#include "widgets/problems/ProblemModel.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <array>
#include <utility>

namespace unspool {
namespace {

int alignmentOf(int column)
{
    return ((column == ProblemModel::CauseColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
}

} // namespace

void ProblemModel::setProblems(std::shared_ptr<const Stream> stream, ProblemSurvey survey, ViolationRows violations)
{
    beginResetModel();
    m_stream = std::move(stream);
    m_losses.clear();
    if (m_stream && m_stream->provenance() != nullptr)
        m_losses = groupLosses(*m_stream->provenance(), ProblemSurvey::Limits().examples);
    m_survey = std::move(survey);
    m_violations = std::move(violations);
    endResetModel();
}

int ProblemModel::causeRowOf(const QModelIndex& index)
{
    return isCause(index) ? index.row() : static_cast<int>(index.internalId() - 1);
}

const LossGroup* ProblemModel::lossGroupAt(const QModelIndex& index) const
{
    return causeRowOf(index) < std::ssize(m_losses) ? &m_losses[causeRowOf(index)] : nullptr;
}

const ProblemSurvey::Cause* ProblemModel::causeAt(const QModelIndex& index) const
{
    const size_t cause = causeRowOf(index) - m_losses.size();
    return cause < m_survey.causes.size() ? &m_survey.causes[cause] : nullptr;
}

std::optional<ViolationRows::Row> ProblemModel::violationAt(const QModelIndex& index) const
{
    const auto element = static_cast<int>(causeRowOf(index) - m_losses.size() - m_survey.causes.size());
    if (!index.isValid() || element < 0)
        return std::nullopt;
    return isCause(index) ? m_violations.heading(element) : m_violations.details(element).at(index.row());
}

const ProblemSurvey::Example* ProblemModel::exampleAt(const QModelIndex& index) const
{
    const ProblemSurvey::Cause* cause = causeAt(index);
    return cause != nullptr ? &cause->examples[isCause(index) ? 0 : index.row()] : nullptr;
}

const Loss* ProblemModel::lossAt(const QModelIndex& index) const
{
    const LossGroup* group = lossGroupAt(index);
    return group != nullptr && !group->examples.empty() ? &group->examples[isCause(index) ? 0 : index.row()] : nullptr;
}

QModelIndex ProblemModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, static_cast<quintptr>(parent.isValid() ? parent.row() + 1 : 0));
}

QModelIndex ProblemModel::parent(const QModelIndex& index) const
{
    return isCause(index) ? QModelIndex() : createIndex(static_cast<int>(index.internalId() - 1), 0, quintptr{0});
}

int ProblemModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_losses.size() + m_survey.causes.size()) + m_violations.count();
    if (!isCause(parent) || parent.column() != 0)
        return 0;
    if (const int element = parent.row() - rowCount() + m_violations.count(); element >= 0)
        return m_violations.detailCount(element);
    const LossGroup* group = lossGroupAt(parent);
    return static_cast<int>(group != nullptr ? group->examples.size() : causeAt(parent)->examples.size());
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (lossGroupAt(index) != nullptr)
        return lossData(index, role);
    if (const std::optional<ViolationRows::Row> row = violationAt(index))
        return violationData(*row, index, role);
    const ProblemSurvey::Example& example = *exampleAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return text(index);
    case Qt::ToolTipRole:
        return index.column() == LineColumn ? tr("Show this line of the schema")
                                            : plainToolTip(translated(example.reason.message));
    case Qt::DecorationRole:
        if (index.column() == CauseColumn && isCause(index))
            return swatch(example.row.isGap ? colors().gap : colors().problem);
        return {};
    case Qt::ForegroundRole:
        return index.column() == LineColumn ? colors().accent : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    default:
        return {};
    }
}

QVariant ProblemModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    return role == Qt::DisplayRole ? std::array{tr("Cause"), tr("Count"), tr("Bytes"), tr("Schema")}.at(section)
                                   : QVariant();
}

QVariant ProblemModel::lossData(const QModelIndex& index, int role) const
{
    const bool isLoss = lossGroupAt(index)->total.cause->isLoss;
    switch (role) {
    case Qt::DisplayRole:
        return lossText(index);
    case Qt::ToolTipRole:
        return plainToolTip(lossText(index.siblingAtColumn(CauseColumn)));
    case Qt::DecorationRole:
        if (index.column() == CauseColumn && isCause(index))
            return swatch(isLoss ? colors().warning : colors().line);
        return {};
    case Qt::ForegroundRole:
        return isLoss ? QVariant() : colors().dim;
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    default:
        return {};
    }
}

QVariant ProblemModel::violationData(const ViolationRows::Row& row, const QModelIndex& index, int role)
{
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        if (column == LineColumn && isCause(index) && row.location.line != 0)
            return tr("line %1").arg(row.location.line);
        return column == CauseColumn                     ? row.text
               : column == CountColumn && isCause(index) ? countText(row.count)
                                                         : QString();
    case Qt::ToolTipRole:
        return column == LineColumn ? tr("Show this line of the schema") : plainToolTip(row.toolTip);
    case Qt::DecorationRole:
        if (column == CauseColumn && isCause(index))
            return swatch(row.isAlarm ? colors().problem : colors().warning);
        return {};
    case Qt::ForegroundRole:
        return column == LineColumn ? colors().accent : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    default:
        return {};
    }
}

QString ProblemModel::lossText(const QModelIndex& index) const
{
    const LossGroup& group = *lossGroupAt(index);
    const Loss* loss = isCause(index) ? nullptr : lossAt(index);
    const QString cause = translated(Message(group.total.cause->text));
    switch (index.column()) {
    case CauseColumn:
        if (loss == nullptr) {
            return (group.total.cause->isLoss ? tr("Lost in %1: %2") : tr("Counted in %1: %2"))
                .arg(QString::fromStdString(group.carrier), cause);
        }
        return loss->channel.empty()
                   ? tr("Offset %1: %2").arg(countText(loss->place.offset), cause)
                   : tr("Offset %1, %2: %3")
                         .arg(countText(loss->place.offset), QString::fromStdString(loss->channel), cause);
    case CountColumn:
        return loss == nullptr ? countText(group.total.count) : QString();
    case BytesColumn:
        return countText(loss == nullptr ? group.total.bytes : loss->place.length);
    default:
        return {};
    }
}

QString ProblemModel::text(const QModelIndex& index) const
{
    const ProblemSurvey::Example& example = *exampleAt(index);
    const StreamRow& row = example.row;
    switch (index.column()) {
    case CauseColumn:
        if (isCause(index))
            return causeText(example);
        return row.isGap ? tr("Offset %1: %2")
                               .arg(countText(m_stream->fileOffsetOf(valueOf(row.offset))),
                                    translated(example.reason.message))
                         : tr("Packet %1: %2").arg(countText(valueOf(row.packet)), translated(example.reason.message));
    case CountColumn:
        return isCause(index) ? countText(causeAt(index)->rows) : QString();
    case BytesColumn:
        return countText(isCause(index) ? causeAt(index)->bytes : row.length);
    default:
        return isCause(index) && example.reason.location.line != 0 ? tr("line %1").arg(example.reason.location.line)
                                                                   : QString();
    }
}

QString ProblemModel::causeText(const ProblemSurvey::Example& example) const
{
    const Reason& reason = example.reason;
    const QString path = reason.node == kNone ? QString() : QString::fromStdString(m_survey.layout->path(reason.node));
    const std::array causes{tr("%1 differs from its constant"),
                            tr("%1 is not valid"),
                            tr("%1 has no matching case"),
                            tr("%1 does not fit"),
                            tr("%1 has a bad size"),
                            tr("%1 does not match the bytes")};
    const QString cause = reason.cut ? tr("the stream ends inside a packet")
                          : reason.node == kNone
                              ? translated(reason.message)
                              : causes.at(valueOf(reason.problem)).arg(path.isEmpty() ? tr("the packet") : path);
    return example.row.isGap ? tr("Gap: %1").arg(cause) : cause;
}

} // namespace unspool
