#include "widgets/export/TickTree.h"

#include "decoder/query/FieldNames.h"
#include "decoder/tables/Names.h"

namespace unspool {
namespace {

/// Without its type, the path of a case that is no structure would mean all the cases of its switch.
QString fieldPath(const Node& node, const std::string& path)
{
    const std::string type = plainCaseType(node);
    return QString::fromStdString(type.empty() ? path : type + '.' + path);
}

} // namespace

TickTree::TickTree(std::shared_ptr<const Layout> shown) : layout(std::move(shown))
{
    if (!layout)
        return;
    addItems(FieldFinder(*layout), layout->packet, 0, false);
    singleElements.removeDuplicates();
}

void TickTree::addItems(const FieldFinder& finder, NodeId id, u32 parent, bool isRepeated)
{
    const Node& node = layout->nodes[id];
    const Member* member = node.member;
    if (node.shape >= Node::Shape::Nothing || (member != nullptr && member->hidden))
        return;
    isRepeated = isRepeated || node.isArray();
    const bool isCase = node.choice != nullptr && node.structure != nullptr;
    const bool isWrapper = member == nullptr || member->inlined || member->bareItems;
    const bool isListed = isCase || (node.shape != Node::Shape::Switch && !isWrapper);
    const auto own = static_cast<u32>(items.size());
    if (isListed) {
        const std::string& name = isCase ? node.structure->name : member->name;
        const std::string type = plainCaseType(node);
        const std::string title = name + (node.isArray() ? "[]" : "") + (type.empty() ? "" : " (" + type + ')');
        items.push_back({id, parent, 0, static_cast<int>(items[parent].children.size()), node.structure != nullptr,
                         QString::fromStdString(title),
                         fieldPath(node, isCase ? name : spellPathInCase(*layout, id, finder))});
        items[parent].children.push_back(own);
        if (node.structure == nullptr && !isRepeated)
            singleElements << fieldPath(node, spellPath(*layout, id));
    }
    for (const NodeId child : node.children)
        addItems(finder, child, isListed ? own : parent, isRepeated);
    if (isListed)
        items[own].end = static_cast<u32>(items.size());
}

} // namespace unspool
