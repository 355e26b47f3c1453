#include "app/filter/RowsMenu.h"

#include "widgets/model/Inspection.h"

#include <QSet>

namespace unspool {
namespace {

constexpr qsizetype kMostRepeating = 16;

/// Empty unless the node is a structure that has a name of the user's.
QString structureOf(const Node& node)
{
    const bool isNamed =
        node.structure != nullptr && node.member != nullptr && !node.member->hidden && !node.member->bareItems;
    return isNamed ? QString::fromStdString(node.structure->name) : QString();
}

bool isItem(const Layout& layout, const Node& node)
{
    return node.isArray() || (node.choice != nullptr && layout.nodes[node.parent].isArray());
}

} // namespace

RowsMenu::RowsMenu(Inspection& inspection, QWidget* parent)
    : QMenu(tr("Show as &Rows"), parent), m_inspection(inspection), m_choices(nullptr)
{
    connect(this, &QMenu::aboutToShow, this, &RowsMenu::fill);
    fill();
}

void RowsMenu::fill()
{
    clear();
    Presentation* presentation = &m_inspection.presentation;
    QSet<QString> listed;
    const auto add = [&](QString title, const QString& structure) {
        if (title.isEmpty() || listed.contains(structure))
            return;
        listed.insert(structure);
        QAction* action = addAction(structure.isEmpty() ? title : title.replace("&", "&&"), this,
                                    [presentation, structure] { presentation->setRows(structure); });
        action->setCheckable(true);
        m_choices.addAction(action);
        action->setChecked(presentation->choices().rows == structure);
    };
    add(tr("&Packets"), {});
    if (!m_inspection.store.index())
        return;
    const Layout& layout = *m_inspection.store.index()->layout;

    // From the selected structure or the nearest item outwards, as what lies between is seldom meant.
    addSeparator();
    const Selection& selection = m_inspection.selection;
    if (const OutlinePointer& packet = selection.packet(); packet && !selection.element().isPacket()) {
        const NodeId selected = packet->nodeId(selection.element());
        for (NodeId id = selected; id != kNone; id = packet->layout().nodes[id].parent) {
            if (const Node& node = packet->layout().nodes[id]; id == selected || isItem(packet->layout(), node))
                add(structureOf(node), structureOf(node));
        }
    }
    addSeparator();
    for (NodeId id = layout.packet; id < layout.nodes[layout.packet].end && listed.size() <= kMostRepeating; ++id) {
        if (const Node& node = layout.nodes[id]; isItem(layout, node))
            add(structureOf(node), structureOf(node));
    }
    add(presentation->choices().rows, presentation->choices().rows);
}

} // namespace unspool
