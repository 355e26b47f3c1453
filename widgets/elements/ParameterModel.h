#pragma once

#include "decoder/query/LatestValues.h"
#include "widgets/model/PacketOutline.h"

#include <QAbstractItemModel>
#include <QCoreApplication>

namespace unspool {

struct Inspection;

/// All parameters under the structures that declare them, with what each was at one packet. Structures that the stream
/// lacks come last.
class ParameterModel : public QAbstractItemModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::ParameterModel)

public:
    enum Column : u8 { NameColumn, ValueColumn, AgeColumn, CountColumn, KindsColumn, DescriptionColumn, ColumnCount };

    /// Each part may be missing while it is worked out.
    struct Content {
        std::shared_ptr<const Parameters> parameters;
        std::shared_ptr<const Census> census;
        PacketNumber packet{};
        std::shared_ptr<const std::vector<std::optional<LatestValue>>> values;
    };

    explicit ParameterModel(Inspection& inspection) : m_inspection(inspection) {}

    const Content& content() const { return m_content; }
    /// Where the rows stay, views must repaint by themselves.
    void setContent(Content content);
    void setSearch(const QString& typed);
    u64 foundCount() const;

    /// Both are null for a structure.
    const Parameter* parameterAt(const QModelIndex& index) const;
    const LatestValue* latestAt(const QModelIndex& index) const;
    /// Where a value is in an outline of its packet.
    static std::optional<Element> elementOf(const LatestValue& latest, const PacketOutline& packet);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    Qt::DropActions supportedDragActions() const override { return Qt::CopyAction; }

private:
    struct Branch {
        u32 group = 0;
        bool isAbsent = false;
        std::vector<u32> parameters; ///< Those that are found.

        bool operator==(const Branch&) const = default;
    };

    static std::vector<Branch> branchesOf(const Content& content, const std::vector<bool>& found);
    /// kNone for a structure.
    u32 numberAt(const QModelIndex& index) const;
    const Branch& branchAt(const QModelIndex& index) const;
    QVariant valueData(const LatestValue& latest, int role) const;
    QString ageText(const LatestValue& latest) const;
    QString kindsText(u32 parameter, std::size_t most) const;
    QString text(const QModelIndex& index) const;

    Inspection& m_inspection;
    Content m_content;
    std::string m_search;
    std::vector<bool> m_found; ///< By parameter.
    std::vector<Branch> m_branches;
};

} // namespace unspool
