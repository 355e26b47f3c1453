#pragma once

#include <QComboBox>
#include <QListView>

namespace unspool {

/// For a box of many thousands of items, whose list would measure each one before it opens.
inline void keepPopupQuick(QComboBox& box)
{
    auto* list = new QListView;
    list->setUniformItemSizes(true);
    list->setLayoutMode(QListView::Batched);
    box.setView(list);
    // Otherwise some styles make the list as wide as its longest item.
    box.setStyleSheet("QComboBox { combobox-popup: 0; }");
}

} // namespace unspool
