#include "decoder/source/Carrier.h"
#include "decoder/source/Recognition.h"
#include "tests/decoder/source/Unwrapping.h"

#include <cstdio>
#include <cstdlib>

using namespace unspool;

namespace {

/// Frames are short, so that small inputs hold many.
constexpr const char* kVias[] = {"",
                                 "gzip",
                                 "udp",
                                 "udp:port=6",
                                 "tcp",
                                 "can",
                                 "tlog",
                                 "ch10",
                                 "cadu:length=32",
                                 "cadu:length=32,randomized,rs=2",
                                 "cadu:length=32,rs=1,basis=conventional",
                                 "tm:length=32",
                                 "tm:length=32,crc",
                                 "aos:length=32",
                                 "aos:length=32,crc,ocf,insert=2,fhec",
                                 "segments",
                                 "segments:secondary=3",
                                 "sync:word=EB90,bits=61",
                                 "sync:word=FE6B2840,bits=128,errors=2",
                                 "pes",
                                 "sections",
                                 "kiss",
                                 "slip",
                                 "cobs",
                                 "hdlc",
                                 "dle",
                                 "length:bytes=1",
                                 "length:bytes=4,endian=little",
                                 "trim:head=12,tail=1",
                                 "join",
                                 "split:word=EB90,least=5",
                                 "split:word=0A,last"};

void check(const std::string& chain, const std::string& fault)
{
    if (!fault.empty()) {
        std::fprintf(stderr, "%s: %s\n", chain.c_str(), fault.c_str());
        std::abort();
    }
}

} // namespace

/// Any file gives units or an error, and the same with any threads and chunks. Each of the first three bytes chooses a
/// carrier, or with 0 none; without any, they are recognised. The fourth says where the file is cut into two parts.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size)
{
    if (size < 4)
        return 0;
    std::string text;
    for (const u8 choice : std::span(data, 3))
        text.append(kVias[choice % std::size(kVias)]).append(" ");
    const std::string_view file(reinterpret_cast<const char*>(data) + 4, size - 4);
    const std::size_t cut = file.size() * data[3] / 256;
    std::vector parts{streamOfBytes(file.substr(cut))};
    if (cut != 0)
        parts.insert(parts.begin(), streamOfBytes(file.substr(0, cut)));

    Chain chain;
    std::optional<Unwrapped> expected;
    try {
        Recording recording(parts);
        chain = text.size() == 3 ? recognise(recording, nullptr).chain : parseChain(text);
        // Archives of archives would only use up the time.
        if (recording.head(recording.compression(), nullptr, kMiB)->size() >= kMiB)
            return 0;
        const std::shared_ptr<const Stream> stream = recording.unwrap(chain, nullptr, {.threads = 1});
        expected.emplace(*stream);
        for (const Unwrapped::Unit& unit : expected->units)
            check(text, unit.offset <= stream->provenance()->file->size() ? "" : "a unit lies past the file's end");
    } catch (const Error& error) {
        check(text, error.message().empty() ? "an error has no message" : "");
        return 0;
    }
    const UnwrapOptions options{.threads = 2, .chunkBytes = file.size() / 9 + 7};
    check(text, findDifference(*expected, Unwrapped(*Recording(parts).unwrap(chain, nullptr, options))));
    return 0;
}
