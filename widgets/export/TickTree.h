#pragma once

#include "decoder/schema/Layout.h"

#include <QStringList>

namespace unspool {

class FieldFinder;

/// What can be ticked in a schema. Making one takes long for a large schema, so that is not for the GUI thread.
struct TickTree {
    struct Item {
        NodeId node = kNone;
        u32 parent = 0;
        u32 end = 0; ///< One past its last descendant.
        int row = 0;
        bool isStructure = false;
        QString name;
        QString path; ///< As the command line names it.
        std::vector<u32> children;
    };

    /// `shown` may be null.
    explicit TickTree(std::shared_ptr<const Layout> shown = nullptr);

    std::shared_ptr<const Layout> layout;
    std::vector<Item> items = std::vector<Item>(1); ///< In reading order, after one for the root.
    /// The paths of the elements that have one number or text in a packet, at most.
    QStringList singleElements;

private:
    void addItems(const FieldFinder& finder, NodeId id, u32 parent, bool isRepeated);
};

} // namespace unspool
