#include "decoder/export/ExportPlan.h"

#include "decoder/platform/OutputPaths.h"
#include "decoder/tables/Names.h"

namespace unspool {

ExportPlan::ExportPlan(const Plan& compiled, const ExportRequest& wanted)
    : plan(compiled), request(wanted), format(exportFormat(wanted.format)),
      selection(compiled, wanted.structures, wanted.fields), choice(wanted.packets, wanted.spans, selection.required)
{
    using Shape = ExportFormat::Shape;
    const Layout& layout = *plan.layout;
    if (format.shape == Shape::Lines) {
        jsonKeys.emplace(layout, *plan.conversions, selection.shownNodes(layout));
        return;
    }
    if (format.shape == Shape::Packets) {
        planSplit();
    } else {
        const bool isText = format.shape == Shape::TextTables;
        const bool isStreaming = isText && isStreamingOutput(request.path);
        tables.emplace(plan, selection, ValueOptions{request.raw, isText}, request.oneTable || isStreaming);
        std::error_code absent;
        isFolder = format.shape != Shape::TablesInOneFile && !isStreaming &&
                   (tables->tables.size() > 1 || request.path.ends_with('/') ||
                    std::filesystem::is_directory(request.path, absent));
        for (const TablePlan& table : tables->tables) {
            tableOfStem.emplace(table.table.name, static_cast<u32>(fileStems.size()));
            fileStems.push_back(table.table.name);
        }
    }
    if (tables && !format.needsFile()) {
        for (const TablePlan& table : tables->tables)
            csv.emplace_back(table, format.hasTables() ? request.csv : CsvOptions(), m_labelCells);
    }
}

void ExportPlan::planSplit()
{
    const Layout& layout = *plan.layout;
    isFolder = request.split != ExportRequest::Split::None;
    if (request.split == ExportRequest::Split::ByKind)
        fileStems = kindFileNames(layout);
    if (request.split != ExportRequest::Split::ByValue)
        return;

    const std::vector<NodeId> elements = elementsNamed(layout, request.splitField);
    tables.emplace(plan, elements, ValueOptions{request.raw, true});
    const std::vector<Column>& columns = tables->tables[0].table.columns;
    const std::string& name = layout.nodes[elements[0]].member->name;
    const auto isAnother = [&](NodeId element) { return layout.path(element) != layout.path(elements[0]); };
    if (std::any_of(columns.begin(), columns.end(), [](const Column& column) { return column.depth != 0; }) ||
        std::any_of(elements.begin(), elements.end(), isAnother)) {
        throw Error(Message(
            UNSPOOL_TEXT("Export", "A packet can have several values of '%1'. Split by an element that it has once."),
            request.splitField));
    }
    constexpr std::size_t kLongestPrefix = 100;
    splitPrefix = safeFileName(name.size() <= kLongestPrefix ? name : "value") + '=';
}

} // namespace unspool
