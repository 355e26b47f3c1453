#include "tests/decoder/source/Seeded.h"

#define ZLIB_CONST
#include <bzlib.h>
#include <lz4frame.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

namespace unspool {
namespace {

using Texts = std::vector<std::string>;

constexpr std::array<std::string_view, 5> kFormats{"gzip", "zstd", "xz", "bzip2", "lz4"};

/// With a checksum, as each format's program writes it.
std::string compressed(std::string_view format, std::string plain)
{
    std::string packed(plain.size() + plain.size() / 8 + 1000, '\0');
    const auto* from = reinterpret_cast<const u8*>(plain.data());
    auto* to = reinterpret_cast<u8*>(packed.data());
    std::size_t size = 0;
    if (format == "gzip") {
        z_stream stream{};
        deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
        stream.next_in = from;
        stream.avail_in = static_cast<u32>(plain.size());
        stream.next_out = to;
        stream.avail_out = static_cast<u32>(packed.size());
        deflate(&stream, Z_FINISH);
        size = stream.total_out;
        deflateEnd(&stream);
    } else if (format == "zstd") {
        const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
        size = ZSTD_compress2(context.get(), to, packed.size(), from, plain.size());
    } else if (format == "xz") {
        if (lzma_easy_buffer_encode(0, LZMA_CHECK_CRC64, nullptr, from, plain.size(), to, &size, packed.size()) !=
            LZMA_OK)
            return {};
    } else if (format == "bzip2") {
        auto room = static_cast<u32>(packed.size());
        BZ2_bzBuffToBuffCompress(packed.data(), &room, plain.data(), static_cast<u32>(plain.size()), 1, 0, 0);
        size = room;
    } else {
        LZ4F_preferences_t preferences{};
        preferences.frameInfo.contentChecksumFlag = LZ4F_contentChecksumEnabled;
        size = LZ4F_compressFrame(to, packed.size(), from, plain.size(), &preferences);
    }
    packed.resize(size);
    return packed;
}

std::string letters(Random& random, u64 size)
{
    std::string text = noise(random, size);
    for (char& letter : text)
        letter = static_cast<char>('a' + (letter & 15));
    return text;
}

struct Joined {
    explicit Joined(const Texts& parts, std::string_view chain = "gzip")
    {
        std::vector<std::shared_ptr<const Stream>> streams;
        for (const std::string& part : parts)
            streams.push_back(streamOfBytes(part));
        stream = Recording(streams).unwrap(parseChain(chain), nullptr);
        bytes.assign(stream->data(), stream->data() + stream->size());
    }

    Unwrapped unwrapped() const { return Unwrapped(*stream); }
    std::vector<u64> holes() const { return stream->provenance()->holes(stream->size()); }

    std::shared_ptr<const Stream> stream;
    std::string bytes;
};

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void membersAndPartsOfAnyFormatAreOneStream()
    {
        forEachSeed([](Random& random) {
            std::string expected;
            Texts parts;
            for (int i = 0; i < 4; ++i) {
                const std::string_view format = kFormats[random.below(5)];
                const std::string first = letters(random, random.below(3000));
                const std::string second = letters(random, 1 + random.below(3000));
                expected += first + second;
                const std::string archive = compressed(format, first) + compressed(format, second) +
                                            std::string(random.oneIn(4) ? 512 : 0, '\0');
                // As `split` cuts it.
                const u64 cut = archive.size() - 1 - random.below(second.size() / 4 + 1);
                if (random.oneIn(4))
                    parts.push_back(first + second);
                else if (archive.ends_with(std::string(8, '\0')) || random.oneIn(2))
                    parts.push_back(archive);
                else
                    parts.insert(parts.end(), {archive.substr(0, cut), archive.substr(cut)});
            }
            const Joined joined(parts);
            QVERIFY(joined.bytes == expected);
            QCOMPARE(joined.unwrapped().lost(), 0U);
        });
    }

    void aCutArchiveGivesWhatItHasAndIsNotJoinedToTheNext()
    {
        Random random(1);
        const std::string plain = letters(random, 600'000);
        for (const std::string_view format : kFormats) {
            const std::string archive = compressed(format, plain);
            const std::string cut = archive.substr(0, archive.size() * 3 / 4);
            const Joined alone({cut});
            QVERIFY2(alone.bytes.size() > plain.size() / 2 && plain.starts_with(alone.bytes), format.data());
            QCOMPARE(alone.unwrapped().count("cut-archive"), 1U);

            const Joined three({compressed("xz", "first"), cut, compressed("gzip", "next")});
            QVERIFY(three.bytes == "first" + alone.bytes + "next");
            QVERIFY(three.holes() == std::vector<u64>{5 + alone.bytes.size()});
        }
    }

    void damageIsNeverSilent()
    {
        forEachSeed([](Random& random) {
            const std::string plain = letters(random, 5000);
            for (const std::string_view format : kFormats) {
                const Joined joined({damaged(random, compressed(format, plain), 12)});
                QVERIFY2(joined.bytes == plain || joined.unwrapped().lost() != 0, format.data());
            }
        });
    }

    void aHoleBreaksTheChannelsOfTheCarrierInside()
    {
        const std::string cut = compressed("gzip", "(1.0) can0 123#11\n");
        const Joined joined({cut.substr(0, cut.size() - 8), compressed("gzip", "(9.0) can0 123#22\n")}, "can");
        const Unwrapped found = joined.unwrapped();
        QVERIFY((found.bytes() == Texts{"\x11", "\x22"}));
        QVERIFY(found.units.back().kind == UnitKind::AfterLoss);
    }

    void archivesInArchivesHaveALimit()
    {
        std::string file = "content";
        for (int depth = 0; depth < 4; ++depth)
            file = compressed(kFormats[depth], file);
        QVERIFY(Joined({file}).bytes == "content");
        QVERIFY_THROWS_EXCEPTION(Error, Joined({compressed("gzip", file)}));
    }
};

} // namespace

int testArchives(const QStringList& arguments)
{
    ArchiveTest test;
    return QTest::qExec(&test, arguments);
}

} // namespace unspool

#include "ArchiveTest.moc"
