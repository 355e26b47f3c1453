// Each format's own library does the work. libarchive, which wraps them all, does not check gzip's CRC, drops the last
// block of a cut archive, and adds milliseconds to every start of the program.

#include "decoder/source/Compression.h"

#include "decoder/source/carriers/Integers.h"

#include <new>
#include <string_view>

#define ZLIB_CONST
#include <bzlib.h>
#include <lz4frame.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

namespace unspool {
namespace {

using namespace std::string_view_literals;
using State = Decompressor::State;

/// The largest that `zstd --long` writes. xz's dictionaries are smaller.
constexpr int kLargestWindowBits = 31;

void checkAllocation(bool succeeded)
{
    if (!succeeded)
        throw std::bad_alloc();
}

State stateOf(bool hasEnded, bool goesOn)
{
    if (hasEnded)
        return State::Ended;
    return goesOn ? State::Going : State::Damaged;
}

class Gzip final : public Decompressor {
public:
    Gzip() { checkAllocation(inflateInit2(&m_stream, MAX_WBITS + kWithGzipHeader) == Z_OK); }
    ~Gzip() override { inflateEnd(&m_stream); }

    Step step(std::span<const u8> from, std::span<u8> to) override
    {
        m_stream.next_in = from.data();
        m_stream.avail_in = static_cast<u32>(from.size());
        m_stream.next_out = to.data();
        m_stream.avail_out = static_cast<u32>(to.size());
        const int code = inflate(&m_stream, Z_NO_FLUSH);
        return {from.size() - m_stream.avail_in, to.size() - m_stream.avail_out,
                stateOf(code == Z_STREAM_END, code == Z_OK || code == Z_BUF_ERROR)};
    }

private:
    static constexpr int kWithGzipHeader = 16;

    z_stream m_stream{};
};

class Zstd final : public Decompressor {
public:
    Zstd()
    {
        checkAllocation(m_context != nullptr);
        ZSTD_DCtx_setParameter(m_context, ZSTD_d_windowLogMax, kLargestWindowBits);
    }
    ~Zstd() override { ZSTD_freeDCtx(m_context); }

    Step step(std::span<const u8> from, std::span<u8> to) override
    {
        ZSTD_inBuffer in{from.data(), lesser(from.size(), m_wanted), 0};
        ZSTD_outBuffer out{to.data(), to.size(), 0};
        m_wanted = ZSTD_decompressStream(m_context, &out, &in);
        return {in.pos, out.pos, stateOf(m_wanted == 0, ZSTD_isError(m_wanted) == 0)};
    }

private:
    ZSTD_DCtx* m_context = ZSTD_createDCtx();
    /// A call that fails gives nothing, so each gets only the one block that the last has asked for.
    std::size_t m_wanted = 1;
};

class Xz final : public Decompressor {
public:
    Xz() { checkAllocation(lzma_stream_decoder(&m_stream, u64{1} << kLargestWindowBits, 0) == LZMA_OK); }
    ~Xz() override { lzma_end(&m_stream); }

    Step step(std::span<const u8> from, std::span<u8> to) override
    {
        m_stream.next_in = from.data();
        m_stream.avail_in = from.size();
        m_stream.next_out = to.data();
        m_stream.avail_out = to.size();
        const lzma_ret code = lzma_code(&m_stream, LZMA_RUN);
        return {from.size() - m_stream.avail_in, to.size() - m_stream.avail_out,
                stateOf(code == LZMA_STREAM_END, code == LZMA_OK || code == LZMA_BUF_ERROR)};
    }

private:
    lzma_stream m_stream{};
};

class Bzip2 final : public Decompressor {
public:
    Bzip2() { checkAllocation(BZ2_bzDecompressInit(&m_stream, 0, 0) == BZ_OK); }
    ~Bzip2() override { BZ2_bzDecompressEnd(&m_stream); }

    Step step(std::span<const u8> from, std::span<u8> to) override
    {
        m_stream.next_in = const_cast<char*>(reinterpret_cast<const char*>(from.data()));
        m_stream.avail_in = static_cast<u32>(from.size());
        m_stream.next_out = reinterpret_cast<char*>(to.data());
        m_stream.avail_out = static_cast<u32>(to.size());
        const int code = BZ2_bzDecompress(&m_stream);
        return {from.size() - m_stream.avail_in, to.size() - m_stream.avail_out,
                stateOf(code == BZ_STREAM_END, code == BZ_OK)};
    }

private:
    bz_stream m_stream{};
};

class Lz4 final : public Decompressor {
public:
    Lz4() { checkAllocation(LZ4F_isError(LZ4F_createDecompressionContext(&m_context, LZ4F_VERSION)) == 0); }
    ~Lz4() override { LZ4F_freeDecompressionContext(m_context); }

    Step step(std::span<const u8> from, std::span<u8> to) override
    {
        std::size_t read = lesser(from.size(), m_wanted);
        std::size_t written = to.size();
        m_wanted = LZ4F_decompress(m_context, to.data(), &written, from.data(), &read, nullptr);
        return {read, written, stateOf(m_wanted == 0, LZ4F_isError(m_wanted) == 0)};
    }

private:
    LZ4F_dctx* m_context = nullptr;
    std::size_t m_wanted = 1; ///< As for zstd.
};

template <class Format>
std::unique_ptr<Decompressor> start()
{
    return std::make_unique<Format>();
}

bool startsWith(std::span<const u8> bytes, std::string_view magic, std::size_t at = 0)
{
    return bytes.size() >= at + magic.size() && memcmp(bytes.data() + at, magic.data(), magic.size()) == 0;
}

/// zstd and lz4 share a kind of frame that holds no content. pzstd puts one before each of its frames.
std::span<const u8> afterSkippableFrames(std::span<const u8> bytes)
{
    constexpr int kMostFrames = 16;
    for (int frame = 0; frame < kMostFrames && bytes.size() >= 8; ++frame) {
        if ((littleEndian<u32>(bytes.data()) & ZSTD_MAGIC_SKIPPABLE_MASK) != ZSTD_MAGIC_SKIPPABLE_START)
            break;
        const u64 length = 8 + u64{littleEndian<u32>(bytes.data() + 4)};
        if (length >= bytes.size())
            break;
        bytes = bytes.subspan(length);
    }
    return bytes;
}

bool isGzip(std::span<const u8> head)
{
    constexpr u8 kReservedFlags = 0xE0;
    return head.size() >= 4 && startsWith(head, "\x1F\x8B\x08"sv) && (head[3] & kReservedFlags) == 0;
}

bool isZstd(std::span<const u8> head)
{
    return startsWith(afterSkippableFrames(head), "\x28\xB5\x2F\xFD"sv);
}

bool isXz(std::span<const u8> head)
{
    return startsWith(head, "\xFD\x37\x7A\x58\x5A\x00"sv);
}

bool isBzip2(std::span<const u8> head)
{
    // After the size of its blocks comes a block or, if it is empty, its end.
    return startsWith(head, "BZh"sv) &&
           (startsWith(head, "\x31\x41\x59\x26\x53\x59"sv, 4) || startsWith(head, "\x17\x72\x45\x38\x50\x90"sv, 4));
}

bool isLz4(std::span<const u8> head)
{
    return startsWith(afterSkippableFrames(head), "\x04\x22\x4D\x18"sv);
}

} // namespace

extern const Carrier kGzipCarrier{
    .name = "gzip", .title = UNSPOOL_TEXT("Carrier", "Compressed with gzip"), .recognises = isGzip};
extern const Carrier kZstdCarrier{
    .name = "zstd", .title = UNSPOOL_TEXT("Carrier", "Compressed with zstd"), .recognises = isZstd};
extern const Carrier kXzCarrier{
    .name = "xz", .title = UNSPOOL_TEXT("Carrier", "Compressed with xz"), .recognises = isXz};
extern const Carrier kBzip2Carrier{
    .name = "bzip2", .title = UNSPOOL_TEXT("Carrier", "Compressed with bzip2"), .recognises = isBzip2};
extern const Carrier kLz4Carrier{
    .name = "lz4", .title = UNSPOOL_TEXT("Carrier", "Compressed with lz4"), .recognises = isLz4};

const Compression* compressionOf(std::span<const u8> bytes)
{
    static constexpr Compression kAll[] = {{&kGzipCarrier, start<Gzip>},
                                           {&kZstdCarrier, start<Zstd>},
                                           {&kXzCarrier, start<Xz>},
                                           {&kBzip2Carrier, start<Bzip2>},
                                           {&kLz4Carrier, start<Lz4>}};
    for (const Compression& compression : kAll) {
        if (compression.carrier->recognises(bytes))
            return &compression;
    }
    return nullptr;
}

} // namespace unspool
