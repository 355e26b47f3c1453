#include "decoder/schema/SchemaLoader.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/XmlText.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <tuple>

namespace unspool {
namespace {

constexpr std::size_t kHeadBytes = 64 * kKiB;

const SchemaReader* readerOf(std::string_view bytes)
{
    for (const SchemaReader* reader : schemaReaders()) {
        if (reader->recognises(bytes))
            return reader;
    }
    return nullptr;
}

LoadedSchema refusal(const std::string& path, Message message)
{
    LoadedSchema result;
    result.diagnostics.push_back({Severity::Error, path, 0, 0, std::move(message)});
    return result;
}

Message tooLarge()
{
    return Message(UNSPOOL_TEXT("Schema", "The schema has more than 256 MiB of XML, which is the limit."));
}

Message otherLanguage(const char* language)
{
    return Message(UNSPOOL_TEXT("Schema", "This is a %1 schema. Unspool reads its own schema language and XTCE."),
                   language);
}

Message explainNotXml(std::string_view bytes)
{
    if (isBinary(bytes)) {
        return Message(UNSPOOL_TEXT("Schema", "This file holds binary data, not an XML schema. If it is the stream, "
                                              "the two are swapped: the schema comes first."));
    }
    const QString text = u'\n' + decodeXml(bytes.substr(0, kHeadBytes));
    if (text.trimmed().isEmpty())
        return Message(UNSPOOL_TEXT("Schema", "The schema is empty."));
    if (text.contains(u"\nmeta:") || text.contains(u"\nseq:"))
        return otherLanguage("Kaitai Struct");
    return Message(UNSPOOL_TEXT("Schema", "This file is not XML. A schema starts with <schema> or, for XTCE, with "
                                          "<SpaceSystem>. If it is the stream, the two are swapped."));
}

/// Appends up to `most` bytes.
void append(std::ifstream& file, std::string& bytes, std::size_t most)
{
    const std::size_t had = bytes.size();
    bytes.resize(had + most);
    file.read(bytes.data() + had, static_cast<std::streamsize>(most));
    bytes.resize(had + static_cast<std::size_t>(file.gcount()));
}

} // namespace

LoadedSchema loadSchema(const std::string& path, const ReaderOptions& options)
{
    const auto unreadable = [&] {
        const std::string reason = std::generic_category().message(errno);
        return refusal(path, Message(UNSPOOL_TEXT("Schema", "The schema cannot be read: %1."), reason));
    };
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return unreadable();
    std::string bytes;
    append(file, bytes, kHeadBytes);
    if (startsLikeXml(bytes)) {
        std::error_code noSize;
        const std::uintmax_t size = std::filesystem::file_size(path, noSize);
        if (!noSize && size > kMostSchemaBytes)
            return refusal(path, tooLarge());
        while (file && bytes.size() <= kMostSchemaBytes)
            append(file, bytes, noSize ? kMiB : size + 1);
    }
    return file.bad() ? unreadable() : parseSchema(bytes, path, options);
}

LoadedSchema parseSchema(std::string_view bytes, const std::string& path, const ReaderOptions& options)
{
    if (!startsLikeXml(bytes))
        return refusal(path, explainNotXml(bytes));
    if (bytes.size() > kMostSchemaBytes)
        return refusal(path, tooLarge());
    const RootTag root = rootTagOf(bytes);
    if (root.isXsd)
        return refusal(path,
                       otherLanguage(decodeXml(bytes.substr(0, kHeadBytes)).contains(u"dfdl") ? "DFDL" : "W3C XML"));

    LoadedSchema result;
    result.reader = readerOf(bytes);
    const bool optionsApply = options.areFor(result.reader->key);
    if (auto schema = result.reader->read(bytes, path, optionsApply ? options : ReaderOptions(), result))
        result.layout = expandSchema(std::move(schema), result.diagnostics);

    std::vector<Diagnostic>& diagnostics = result.diagnostics;
    const auto place = [&](const Diagnostic& d) {
        return std::tuple<bool, std::string_view, u32, u32>(d.file != path, d.file, d.line, d.column);
    };
    std::stable_sort(diagnostics.begin(), diagnostics.end(),
                     [&](const Diagnostic& a, const Diagnostic& b) { return place(a) < place(b); });
    if (std::any_of(diagnostics.begin(), diagnostics.end(),
                    [](const auto& d) { return d.severity == Severity::Error; }))
        result.layout = nullptr;
    return result;
}

bool looksLikeSchema(const std::string& path)
{
    // Reading from a pipe would take its first bytes away.
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error))
        return false;
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    append(file, bytes, kHeadBytes);
    return startsLikeXml(bytes);
}

} // namespace unspool
