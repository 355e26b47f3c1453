#pragma once

#include "app/cli/Arguments.h"
#include "decoder/engine/Decoder.h"
#include "decoder/index/StreamBrowser.h"

namespace unspool::cli {

/// Tells a decoded stream's gaps and marked packets.
class Troubles {
public:
    explicit Troubles(std::shared_ptr<const StreamIndex> index) : m_browser(std::move(index)) {}

    u64 count() const { return m_browser.index().gaps + m_browser.index().marked; }
    /// Whether the stream ends inside a packet.
    bool endsCut();

    // These print the first `limit` as they are found, since there may be millions.
    void printLines(u64 limit, const std::stop_token& stop);
    void printJsonArray(u64 limit, const std::stop_token& stop);

    /// Counts them in one line on standard error, explains a stream that hardly frames, and applies --strict.
    ExitStatus conclude(const Arguments& arguments);

private:
    void printEach(u64 limit, const std::stop_token& stop, const std::function<QString(const StreamRow&)>& text);
    u64 fileOffsetOf(const StreamRow& row) const { return m_browser.index().stream->fileOffsetOf(valueOf(row.offset)); }
    QString reasonsText(const StreamRow& row);
    void explainMismatch();

    StreamBrowser m_browser;
};

/// Tells on standard error why `auto` left the GPU, or could not use it.
void tellFallback(Backend finisher, const Message& failure, const Message& gpuWarning);

} // namespace unspool::cli
