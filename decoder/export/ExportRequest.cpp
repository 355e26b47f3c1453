#include "decoder/export/ExportRequest.h"

#include "decoder/export/ExportFormat.h"
#include "decoder/query/PacketSet.h"
#include "decoder/tables/PacketChoice.h"

#include <algorithm>
#include <charconv>

namespace unspool {
namespace {

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// An empty text leaves the number as it is.
bool parseNumber(std::string_view text, PacketNumber& number)
{
    u64 value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (!text.empty())
        number = PacketNumber{value};
    return text.empty() || (error == std::errc() && end == text.data() + text.size());
}

std::vector<PacketSpan> spansOf(const ExportRequest& request)
{
    const PacketChoice choice(request.packets, request.spans);
    std::vector<PacketSpan> spans;
    for (u64 position = 0; position < request.packets->count(); ++position) {
        const PacketNumber packet = request.packets->at(position);
        if (!choice.contains(valueOf(packet)))
            continue;
        if (!spans.empty() && valueOf(spans.back().last) + 1 == valueOf(packet))
            spans.back().last = packet;
        else
            spans.push_back({packet, packet});
    }
    return spans;
}

} // namespace

std::vector<PacketSpan> parsePacketSpans(std::string_view text)
{
    std::vector<PacketSpan> spans;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.size(), text.find(',', begin));
        const std::string_view item = trimmed(text.substr(begin, end - begin));
        const std::size_t dots = item.find("..");
        PacketSpan& span = spans.emplace_back();
        if (item.empty() || !parseNumber(trimmed(item.substr(0, dots)), span.first) ||
            !parseNumber(trimmed(item.substr(dots == std::string_view::npos ? 0 : dots + 2)), span.last)) {
            throw Error(Message(
                UNSPOOL_TEXT("Export", "'%1' is neither a packet's number nor a range such as 100..199."), item));
        }
        if (span.last < span.first)
            throw Error(Message(UNSPOOL_TEXT("Export", "The range %1 ends before it starts."), item));
        begin = end + 1;
    }
    return spans;
}

std::string spellPacketSpans(const std::vector<PacketSpan>& spans)
{
    std::string text;
    for (const PacketSpan& span : spans) {
        text.append(text.empty() ? "" : ",").append(std::to_string(valueOf(span.first)));
        if (span.last != span.first)
            text.append("..").append(span.last == PacketSpan().last ? "" : std::to_string(valueOf(span.last)));
    }
    return text;
}

std::vector<std::string> exportArguments(const ExportRequest& request)
{
    using Shape = ExportFormat::Shape;
    using Split = ExportRequest::Split;
    const ExportFormat& format = exportFormat(request.format);
    std::vector<std::string> words{"--format", request.format};
    const auto add = [&](bool applies, std::initializer_list<std::string> more) {
        if (applies)
            words.insert(words.end(), more);
    };
    add(request.rows.each != nullptr, {"--each", request.rows.each ? request.rows.each->name() : ""});
    for (const std::string& structure : request.structures)
        add(true, {"--structure", structure});
    for (const std::string& field : request.fields)
        add(true, {"--field", field});
    for (const NamedTerm& term : request.terms)
        add(format.shape != Shape::Packets, {"--term", term.spelling()});

    const bool spellsSet = request.packets && request.filter.empty();
    const std::vector<PacketSpan> spans = spellsSet ? spansOf(request) : request.spans;
    add(!request.filter.empty(), {"--where", request.filter});
    add(spellsSet && spans.empty(), {"--where", "false"});
    add(!spans.empty(), {"--packets", spellPacketSpans(spans)});

    const bool isCsv = format.shape == Shape::TextTables;
    const bool isPackets = format.shape == Shape::Packets;
    add(request.raw && (!isPackets || request.split == Split::ByValue), {"--raw"});
    add(!request.time.term.empty(), {"--time", request.time.term});
    add(!request.time.epoch.empty(), {"--epoch", request.time.epoch});
    add(!request.time.wrap.empty(), {"--wrap", request.time.wrap});
    add(request.timestamps && request.time.term.empty() && !isPackets, {"--timestamps"});
    add(request.oneTable && format.hasTables(), {"--one-table"});
    add(isCsv && request.csv.encodings, {"--encodings"});
    add(isCsv && request.csv.semicolon && !request.csv.decimalComma, {"--semicolon"});
    add(isCsv && request.csv.decimalComma, {"--decimal-comma"});
    add(isPackets && request.split == Split::ByKind, {"--split", "kind"});
    add(isPackets && request.split == Split::ByValue,
        {"--split", request.splitField == "kind" ? "`kind`" : request.splitField});
    add(request.path != "-", {"-o", request.path});
    return words;
}

} // namespace unspool
