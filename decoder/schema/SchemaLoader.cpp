#include "decoder/schema/SchemaLoader.h"

#include "decoder/schema/Reporter.h"
#include "decoder/schema/SchemaFile.h"
#include "decoder/schema/TextFile.h"
#include "decoder/schema/UnreadLanguages.h"
#include "decoder/schema/foreign/Definition.h"
#include "decoder/schema/xml/XmlTree.h"

#include <algorithm>
#include <filesystem>
#include <tuple>

namespace unspool {
namespace {

constexpr std::size_t kTellingBytes = 64 * kKiB;

const SchemaReader* readerOf(std::string_view bytes)
{
    for (const SchemaReader* reader : schemaReaders()) {
        if (reader->recognises(bytes))
            return reader;
    }
    return nullptr;
}

/// For a text that no reader knows, such as a table with titles of its own: the one that alone has the given options.
const SchemaReader* readerMeantBy(const ReaderOptions& options)
{
    const SchemaReader* meant = nullptr;
    for (const SchemaReader* reader : schemaReaders()) {
        if (foreignOption(*reader, options) == nullptr && std::exchange(meant, reader) != nullptr)
            return nullptr;
    }
    return meant != nullptr && meant->translate != nullptr && options.reader.empty() ? meant : nullptr;
}

bool mayBeSchema(std::string_view head)
{
    return startsLikeXml(head) || readerOf(head) != nullptr || !aboutUnreadLanguage(head).empty();
}

/// Empty for what is no plain file: reading from a pipe would take its first bytes away.
std::string headOf(const std::string& path)
try {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) ? readSchemaFile(path, [](std::string_view) { return false; })
                                                         : std::string();
} catch (const Error&) {
    return {};
}

Message whatItIs(std::string_view bytes, const XmlRoot& root)
{
    if (Message about = aboutUnreadLanguage(bytes); !about.empty())
        return about;
    if (!root.tag.empty())
        return Message(UNSPOOL_TEXT("Schema", "This XML starts with <%1>, and so is not a schema."), root.tag);
    if (isBinary(bytes))
        return Message(UNSPOOL_TEXT("Schema", "This file holds binary data, not a schema."));
    if (decodeText(bytes.substr(0, kTellingBytes)).trimmed().isEmpty())
        return Message(UNSPOOL_TEXT("Schema", "The schema is empty."));
    return Message(UNSPOOL_TEXT("Schema", "This text is not recognised as a schema."));
}

void explainUnrecognised(std::string_view bytes, Reporter reporter)
{
    const XmlRoot root = xmlRootOf(bytes);
    if (root.tag.empty() && startsLikeXml(bytes) &&
        !readXmlTree(xmlText(bytes, 0, reporter), {.resolvesNamespaces = true}, 0, reporter))
        return;
    std::string languages;
    for (const SchemaReader* reader : schemaReaders())
        languages += (languages.empty() ? "" : ", ") + std::string(reader->name) + " (" + reader->sign + ')';
    reporter.error(
        {}, Message(UNSPOOL_TEXT("Schema", "%1 These languages can be read: %2."), whatItIs(bytes, root), languages));
}

LoadedSchema failure(const std::string& path, const Error& error)
{
    LoadedSchema result;
    result.diagnostics.push_back({Severity::Error, path, 0, 0, error.message()});
    return result;
}

} // namespace

LoadedSchema loadSchema(const std::string& path, const ReaderOptions& options)
try {
    const auto isText = [](std::string_view head) { return !isBinary(head) || mayBeSchema(head); };
    return parseSchema(readSchemaFile(path, readerMeantBy(options) != nullptr ? +isText : mayBeSchema), path, options);
} catch (const Error& error) {
    return failure(path, error);
}

LoadedSchema parseSchema(std::string_view bytes, const std::string& path, const ReaderOptions& options,
                         const FileReader& readFile)
try {
    checkSchemaSize(bytes.size());
    LoadedSchema result;
    result.reader = readerOf(bytes);
    if (result.reader == nullptr && !isBinary(bytes) && !mayBeSchema(bytes))
        result.reader = readerMeantBy(options);
    if (result.reader == nullptr)
        explainUnrecognised(bytes, Reporter({path}, result.diagnostics));
    else if (auto schema = (result.reader->translate != nullptr ? readDefinition : result.reader->read)(
                 bytes, path,
                 options.areFor(result.reader->key) ? options : ReaderOptions{.unitFraming = options.unitFraming},
                 readFile, result))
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
} catch (const Error& error) {
    return failure(path, error);
}

bool looksLikeSchema(const std::string& path)
{
    return mayBeSchema(headOf(path));
}

bool holdsText(const std::string& path)
{
    return !isBinary(headOf(path));
}

const SchemaReader* readerOfFile(const std::string& path)
{
    return readerOf(headOf(path));
}

bool areSwapped(const std::string& schema, const std::string& stream)
{
    const std::string head = headOf(schema);
    return !head.empty() && !mayBeSchema(head) && readerOf(headOf(stream)) != nullptr;
}

} // namespace unspool
