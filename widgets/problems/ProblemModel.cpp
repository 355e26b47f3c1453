#include "widgets/problems/ProblemModel.h"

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

void ProblemModel::setSurvey(ProblemSurvey survey)
{
    beginResetModel();
    m_survey = std::move(survey);
    endResetModel();
}

const ProblemSurvey::Example& ProblemModel::exampleAt(const QModelIndex& index) const
{
    return isCause(index) ? m_survey.causes[index.row()].examples.front()
                          : m_survey.causes[index.internalId() - 1].examples[index.row()];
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
        return static_cast<int>(m_survey.causes.size());
    return isCause(parent) && parent.column() == 0 ? static_cast<int>(m_survey.causes[parent.row()].examples.size())
                                                   : 0;
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ProblemSurvey::Example& example = exampleAt(index);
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

QString ProblemModel::text(const QModelIndex& index) const
{
    const ProblemSurvey::Example& example = exampleAt(index);
    const StreamRow& row = example.row;
    switch (index.column()) {
    case CauseColumn:
        if (isCause(index))
            return causeText(example);
        return row.isGap ? tr("Offset %1: %2").arg(countText(valueOf(row.offset)), translated(example.reason.message))
                         : tr("Packet %1: %2").arg(countText(valueOf(row.packet)), translated(example.reason.message));
    case CountColumn:
        return isCause(index) ? countText(m_survey.causes[index.row()].rows) : QString();
    case BytesColumn:
        return countText(isCause(index) ? m_survey.causes[index.row()].bytes : row.length);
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
