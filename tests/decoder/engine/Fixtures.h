#pragma once

#include "decoder/schema/SchemaLoader.h"
#include "tests/decoder/properties/Properties.h"

#include <QTest>

#include <random>

Q_DECLARE_METATYPE(unspool::Backend)

namespace unspool {

/// A schema and a stream, ready to decode.
struct Subject {
    /// `body` is the content of the <schema> tag.
    Subject(const std::string& body, const QByteArray& bytes) : stream(streamOf(bytes))
    {
        const LoadedSchema loaded = parseSchema("<schema>" + body + "</schema>", "test.xml");
        if (!loaded.layout)
            qFatal("%s", loaded.diagnostics.at(0).message.text().c_str());
        layout = loaded.layout;
        plan = compilePlan(layout);
    }

    static std::shared_ptr<const Stream> streamOf(const QByteArray& bytes)
    {
        return Stream::fromBytes(
            {reinterpret_cast<const u8*>(bytes.constData()), static_cast<std::size_t>(bytes.size())});
    }

    /// One for all tests, so that CUDA starts once and its buffers are reused as in a long session.
    static Decoder& decoder()
    {
        static Decoder shared;
        return shared;
    }

    DecodeResult decode(const DecodeOptions& options) const { return decoder().decode(plan, stream, options); }
    Outcome exported(const DecodeOptions& options) const
    {
        return decodeWith(decoder(), plan, layout, stream, options);
    }

    std::shared_ptr<const Layout> layout;
    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Stream> stream;
};

/// For initTestCase_data(): every test then runs on every backend.
inline void addBackendRows()
{
    QTest::addColumn<Backend>("backend");
    for (const Backend backend : {Backend::Dictionary, Backend::Single, Backend::Threads, Backend::Cuda})
        QTest::newRow(backendName(backend)) << backend;
}

/// For init().
inline void skipCudaWithoutGpu()
{
    QFETCH_GLOBAL(Backend, backend);
    if (backend == Backend::Cuda && !Subject::decoder().gpu().usable)
        QSKIP(Subject::decoder().gpu().reason.text().c_str());
}

inline DecodeOptions currentOptions()
{
    QFETCH_GLOBAL(Backend, backend);
    return {.backend = backend, .threads = 3};
}

inline QByteArray noise(qsizetype size, unsigned seed = 1)
{
    std::mt19937 random(seed);
    QByteArray bytes(size, 0);
    for (char& byte : bytes)
        byte = static_cast<char>(random());
    return bytes;
}

/// A sync byte, a length and a body.
constexpr const char* kSyncAndLength = R"(<packet max-length="300"><element name="sync" type="u8" const="0xA5"/>
    <element name="length" type="u8"/><element name="body" type="bytes" size="length"/></packet>)";

/// Packets for kSyncAndLength whose bodies never hold the sync byte.
inline QByteArray syncedPackets(int count)
{
    QByteArray bytes;
    for (int i = 0; i < count; ++i)
        bytes.append('\xA5').append(static_cast<char>(i % 23)).append(i % 23, static_cast<char>(i % 100));
    return bytes;
}

} // namespace unspool
