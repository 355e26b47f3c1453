#include "tests/decoder/properties/Properties.h"

#include "decoder/index/StreamBrowser.h"
#include "decoder/plan/Disassembly.h"
#include "decoder/plan/Verification.h"
#include "tests/decoder/export/JsonLinesExport.h"

#include <algorithm>

namespace unspool {
namespace {

std::vector<u64> countsOf(const StreamIndex& index)
{
    std::vector<u64> counts{index.packets, index.marked, index.gaps, index.gapBytes, index.preambleBytes};
    counts.insert(counts.end(), index.problems.begin(), index.problems.end());
    for (const Tally& kind : index.kinds)
        counts.insert(counts.end(), {kind.packets, kind.bytes});
    return counts;
}

void addRow(StreamIndex& sum, const StreamRow& row)
{
    if (row.isGap) {
        ++sum.gaps;
        sum.gapBytes += row.length;
        return;
    }
    ++sum.packets;
    sum.marked += row.problems != 0 ? 1 : 0;
    for (u32 problem = 0; problem < kProblemCount; ++problem)
        sum.problems[problem] += row.problems >> problem & 1;
    ++sum.kinds.at(row.kind).packets;
    sum.kinds.at(row.kind).bytes += row.length;
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

std::string differenceInLines(std::string_view expected, std::string_view actual)
{
    const std::size_t at =
        std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first - expected.begin();
    const std::size_t from = at - std::min<std::size_t>(at, 80);
    return "values differ:\n" + std::string(expected.substr(0, 60)) + " ... " +
           std::string(expected.substr(from, 160)) + '\n' + std::string(actual.substr(0, 60)) + " ... " +
           std::string(actual.substr(from, 160));
}

} // namespace

Outcome decodeWith(Decoder& decoder, const std::shared_ptr<const Plan>& plan,
                   const std::shared_ptr<const Layout>& layout, const std::shared_ptr<const Stream>& stream,
                   DecodeOptions options)
{
    Outcome outcome;
    JsonLinesExport lines(
        layout, true, [&](std::string_view text) { outcome.json += text; }, PacketKeys({plan, stream}, false, false));
    options.consumer = &lines;
    options.digest = true;
    outcome.result = decoder.decode(plan, stream, options);
    return outcome;
}

std::string findDifference(const Outcome& expected, const Outcome& actual)
{
    std::string_view left = expected.json;
    std::string_view right = actual.json;
    while (!left.empty() || !right.empty()) {
        const std::string_view wanted = takeLine(left);
        if (const std::string_view found = takeLine(right); found != wanted)
            return differenceInLines(wanted, found);
    }
    if (countsOf(*expected.result.index) != countsOf(*actual.result.index))
        return "the counts differ";
    return expected.result.digest == actual.result.digest ? "" : "the digests differ";
}

std::string findFaultInRows(const Outcome& outcome)
{
    const StreamIndex& index = *outcome.result.index;
    StreamBrowser browser(outcome.result.index);
    StreamIndex sum;
    sum.preambleBytes = index.preambleBytes;
    sum.kinds.resize(index.kinds.size());
    std::string_view json = outcome.json;
    u64 end = index.preambleBytes;
    bool followsGap = false;
    for (u64 number = 0; number < browser.rowCount(); ++number) {
        const StreamRow row = browser.row(number);
        const std::string where = "row " + std::to_string(number) + ": ";
        if (valueOf(row.offset) != end || row.length == 0 || valueOf(row.packet) != sum.packets ||
            (row.isGap && followsGap))
            return where + "it does not follow the row before it";
        end += row.length;
        followsGap = row.isGap;
        addRow(sum, row);
        if (const std::optional<StreamRow> found = browser.rowAt(ByteOffset{end - 1}); !found || found->row != number)
            return where + "its last byte leads to another row";
        if (browser.reasons(row).empty() != (!row.isGap && row.problems == 0))
            return where + "its reasons do not match its problems";
        const PacketTree tree = browser.tree(row);
        if (row.isGap)
            continue;
        const std::string shown = packetJson(
            index, {row.packet, row.offset, static_cast<u32>(row.length), row.kind, row.problems}, tree, true);
        if (const std::string_view exported = takeLine(json); shown != exported)
            return where + "the export's and the tree's " + differenceInLines(exported, shown);
    }
    if (end != index.stream->size())
        return "the rows end at " + std::to_string(end) + ", before the stream does";
    return countsOf(sum) == countsOf(index) ? "" : "the rows do not add up to the index's counts";
}

std::string findFaultOnCpu(const std::shared_ptr<const Plan>& plan, const std::shared_ptr<const Layout>& layout,
                           const std::shared_ptr<const Stream>& stream, u32 chunkBytes)
{
    if (const std::string fault = findFaultIn(*plan); !fault.empty())
        return "the plan's " + fault + '\n' + disassemble(*plan);
    Decoder decoder;
    const Outcome expected = decodeWith(decoder, plan, layout, stream, {Backend::Dictionary});
    for (const Backend backend : {Backend::Single, Backend::Threads}) {
        for (const bool isPortable : {false, true}) {
            DecodeOptions options{.backend = backend, .threads = 3};
            options.tuning.portableCode = isPortable;
            options.tuning.chunkBytes = backend == Backend::Single && !isPortable ? 0 : chunkBytes;
            const Outcome actual = decodeWith(decoder, plan, layout, stream, options);
            std::string fault = findDifference(expected, actual);
            if (fault.empty() && backend == Backend::Threads && !isPortable)
                fault = findFaultInRows(actual);
            if (!fault.empty())
                return std::string(backendName(backend)) + (isPortable ? ", portable: " : ": ") + fault;
        }
    }
    return {};
}

} // namespace unspool
