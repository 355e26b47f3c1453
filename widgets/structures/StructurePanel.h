#pragma once

#include "widgets/common/ListView.h"
#include "widgets/structures/KindModel.h"

#include <QSortFilterProxyModel>

namespace unspool {

class PacketStore;

/// Lists the kinds, and lets the user choose one.
class StructurePanel : public ListView {
    Q_OBJECT

public:
    explicit StructurePanel(const PacketStore& store, QWidget* parent = nullptr);

    /// Marks the kind whose table is shown; none for an empty name.
    void setChosenKind(const QString& name);

signals:
    void kindChosen(const QString& name);

private:
    void followStore(const PacketStore& store);

    KindModel m_kinds;
    QSortFilterProxyModel m_sorted;
};

} // namespace unspool
