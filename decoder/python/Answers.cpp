#include "decoder/python/Answers.h"

#include "decoder/index/StreamBrowser.h"
#include "decoder/platform/Provenance.h"

#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>

namespace unspool::python {
namespace {

namespace nb = nanobind;

nb::object numberFor(const Quantity& quantity)
{
    if (std::holds_alternative<i128>(quantity))
        return nb::int_(textFor(toText(quantity)));
    return nb::float_(toDouble(quantity));
}

void addLosses(nb::dict& report, const Stream& stream, u64 most)
{
    nb::dict lost;
    nb::list losses;
    for (const CarrierReport& carrier :
         stream.provenance() != nullptr ? std::span(stream.provenance()->carriers) : std::span<const CarrierReport>()) {
        for (const CarrierReport::Count& count : carrier.counts) {
            const nb::str key = textFor(carrier.name + ':' + count.cause->key);
            if (count.cause->isLoss)
                lost[key] = nb::cast<u64>(lost.get(key, nb::int_(0))) + count.count;
        }
        for (const Loss& loss : std::span(carrier.losses).first(lesser<u64>(carrier.losses.size(), most))) {
            losses.append(nb::make_tuple(loss.place.offset, loss.place.length, textFor(carrier.name),
                                         textFor(loss.channel), loss.cause->key, loss.cause->text.text));
        }
    }
    report["lost"] = lost;
    report["losses"] = losses;
}

} // namespace

nb::str textFor(std::string_view text)
{
    return nb::str(nb::bytes(text.data(), text.size()).attr("decode")("utf-8", "backslashreplace"));
}

nb::list columnsFor(const Table& table)
{
    constexpr std::array kTypes{"bool",  "uint8",   "uint16",  "uint32", "uint64", "int8", "int16", "int32",
                                "int64", "float32", "float64", "time",   "time",   "text", "bytes"};
    static_assert(kTypes.size() == valueOf(ColumnType::Bytes) + 1);
    nb::list columns;
    for (const Column& column : table.columns) {
        std::string type = column.showsLabels ? "label" : kTypes[valueOf(column.type)];
        for (u32 level = 0; level < column.depth; ++level)
            type += "[]";
        columns.append(
            nb::make_tuple(textFor(column.name), textFor(type), textFor(column.unit), textFor(column.description)));
    }
    return columns;
}

nb::dict statisticsFor(const Statistics& statistics)
{
    nb::dict figures;
    figures["count"] = statistics.count;
    figures["nan"] = statistics.nans;
    for (const auto& [key, finding] : {std::pair("min", statistics.min), std::pair("max", statistics.max)})
        figures[key] = finding ? numberFor(finding->value) : nb::none();
    figures["sum"] = numberFor(statistics.sum);
    figures["mean"] = statistics.mean;
    figures["stddev"] = statistics.deviation;
    nb::list histogram;
    for (const Statistics::Bin& bin : statistics.histogram)
        histogram.append(nb::make_tuple(numberFor(bin.low), numberFor(bin.high), bin.count));
    figures["histogram"] = histogram;
    nb::dict labels;
    for (const Statistics::LabelCount& label : statistics.labels)
        labels[textFor(label.label)] = label.count;
    figures["labels"] = labels;
    return figures;
}

std::vector<Trouble> troublesIn(const std::shared_ptr<const StreamIndex>& index, u64 most, const std::stop_token& stop)
{
    std::vector<Trouble> troubles;
    StreamBrowser browser(index);
    const auto visit = [&](const StreamRow& row) {
        std::string message;
        for (const Reason& reason : browser.reasons(row))
            message += (message.empty() ? "" : " ") + reason.message.text();
        troubles.push_back({index->stream->fileOffsetOf(valueOf(row.offset)), row.length,
                            row.isGap ? std::nullopt : std::optional(valueOf(row.packet)), message});
        return troubles.size() < most;
    };
    if (most != 0)
        browser.forEachTrouble(visit, stop);
    return troubles;
}

nb::dict reportFor(const StreamIndex& index, const std::vector<Trouble>& troubles, u64 most)
{
    nb::dict report;
    report["packets"] = index.packets;
    report["bytes"] = index.stream->size();
    report["marked"] = index.marked;
    report["gaps"] = index.gaps;
    report["gap_bytes"] = index.gapBytes;
    nb::dict kinds;
    for (std::size_t kind = 0; kind < index.kinds.size(); ++kind) {
        if (index.kinds[kind].packets != 0)
            kinds[textFor(index.layout->kinds[kind])] = index.kinds[kind].packets;
    }
    report["kinds"] = kinds;
    nb::list listed;
    for (const Trouble& trouble : troubles)
        listed.append(nb::make_tuple(trouble.offset, trouble.length, trouble.packet, textFor(trouble.message)));
    report["troubles"] = listed;
    addLosses(report, *index.stream, most);
    return report;
}

nb::object dlpackFor(const ValueArray& array)
{
    using Code = nb::dlpack::dtype_code;
    using Cells = std::shared_ptr<u8>;
    const Code code = array.isReal ? Code::Float : array.isSigned ? Code::Int : Code::UInt;
    const nb::capsule owner(new Cells(array.cells), [](void* cells) noexcept { delete static_cast<Cells*>(cells); });
    // The work ran on a new thread, whose CUDA device is the first.
    return nb::ndarray<nb::array_api>(array.cells.get(), {array.count}, owner, {},
                                      {static_cast<u8>(code), static_cast<u8>(8 * array.cellBytes), 1},
                                      array.isOnDevice ? nb::device::cuda::value : nb::device::cpu::value, 0)
        .cast(nb::rv_policy::reference);
}

} // namespace unspool::python
