#include "decoder/export/ExportPlan.h"

#include "decoder/platform/OutputPaths.h"
#include "decoder/query/Clock.h"
#include "decoder/tables/Names.h"

namespace unspool {
namespace {

bool splitsByChannel(const ExportRequest& request)
{
    return request.split == ExportRequest::Split::ByValue && request.splitField == "@channel";
}

PacketKeys keysFor(QuerySource source, const ExportRequest& request, const TableSelection& selection)
{
    if (exportFormat(request.format).shape == ExportFormat::Shape::Packets) {
        PacketKeys keys(source, splitsByChannel(request), false);
        keys.clock = nullptr;
        return keys;
    }
    const bool setsTime = !request.time.term.empty();
    if (setsTime && !source.clock)
        source.clock = Clock::of(source.plan, source.stream, request.time);
    PacketKeys keys(source, selection.asksFor("@channel"),
                    setsTime || request.timestamps || selection.asksFor("@time"));
    source.each = request.rows.each;
    keys.addTerms(source, request.terms, request.raw);
    return keys;
}

} // namespace

ExportPlan::ExportPlan(const QuerySource& source, const ExportRequest& wanted)
    : plan(*source.plan), request(wanted), format(exportFormat(wanted.format)),
      selection(plan, wanted.structures, wanted.fields, wanted.rows.each.get()),
      choice(wanted.packets, wanted.spans, selection.required), keys(keysFor(source, wanted, selection))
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
        tables.emplace(plan, selection, ValueOptions{request.raw, isText}, request.oneTable || isStreaming, keys);
        tables->rows = request.rows;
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

    if (splitsByChannel(request)) {
        tables.emplace(plan, std::vector<NodeId>(), ValueOptions{false, true}, keys);
        splitPrefix = "channel=";
        return;
    }

    const std::vector<NodeId> elements = elementsNamed(layout, request.splitField);
    tables.emplace(plan, elements, ValueOptions{request.raw, true}, PacketKeys());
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
