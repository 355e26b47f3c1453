#include "decoder/schema/foreign/Definition.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/TextFile.h"
#include "decoder/schema/foreign/SharedOptions.h"
#include "decoder/schema/native/NativeReader.h"
#include "decoder/schema/xml/Fingerprint.h"

#include <algorithm>

namespace unspool {

namespace fs = std::filesystem;

std::string DefinitionFile::text() const
{
    TextFormat format;
    return decodeTextToUtf8(bytes, format);
}

std::string DefinitionFile::stem() const
{
    return fs::path(path).stem().string();
}

Definition::Definition(std::string_view bytes, const std::string& path, const ReaderOptions& options,
                       const FileReader& readFile, LoadedSchema& result)
    : m_options(options), m_readFile(readFile), m_result(result),
      m_reporter({path}, result.diagnostics), m_files{{path, std::string(bytes)}}, m_known{{identityOf(path),
                                                                                            &m_files.front()}},
      m_bytes(bytes.size())
{
}

std::vector<const DefinitionFile*> Definition::givenFiles()
{
    std::vector<const DefinitionFile*> files{&main()};
    for (const std::string& path : m_options.values(kWithOption)) {
        const DefinitionFile* file = load(path, {});
        if (file == nullptr || std::find(files.begin(), files.end(), file) != files.end())
            continue;
        if (m_result.reader->recognises(file->bytes) || !m_result.reader->recognises(main().bytes)) {
            files.push_back(file);
        } else {
            m_reporter.error(
                {0, 0, file->number},
                Message(UNSPOOL_TEXT("Definition", "This file is not in the language of the first: %1 (%2)."),
                        m_result.reader->name, m_result.reader->sign));
        }
    }
    return files;
}

const DefinitionFile* Definition::open(std::string name, Location where)
{
    return load(pathBeside(m_reporter.files()[where.file], std::move(name)), where);
}

const DefinitionFile* Definition::load(const fs::path& path, Location where)
try {
    const fs::path identity = identityOf(path);
    if (const auto known = m_known.find(identity); known != m_known.end())
        return known->second;
    if (m_files.size() >= kMostFiles)
        throw Error(Message(UNSPOOL_TEXT("Definition", "A definition is limited to %1 files."), kMostFiles));
    std::string bytes = readPartOfSchema(path.string(), m_readFile, m_bytes);
    m_files.push_back({path.string(), std::move(bytes), m_reporter.addFile(path.string())});
    return m_known[identity] = &m_files.back();
} catch (const Error& error) {
    m_reporter.error(where,
                     Message(UNSPOOL_TEXT("Schema", "%1 cannot be included. %2"), path.string(), error.message()));
    return nullptr;
}

std::shared_ptr<const Schema> readDefinition(std::string_view bytes, const std::string& path,
                                             const ReaderOptions& options, const FileReader& readFile,
                                             LoadedSchema& result)
{
    Definition definition(bytes, path, options, readFile, result);
    std::optional<XmlElement> tree;
    try {
        tree = result.reader->translate(definition);
    } catch (const Error& error) {
        // The result keeps its reader and offers, so that the options can be mended.
        definition.reporter().error({}, error.message());
    }
    if (!tree)
        return nullptr;
    for (XmlElement& child : tree->children) {
        if (options.unitFraming && child.tag == "packet" && !child.attribute("framing"))
            child.attributes.push_back({"framing", "unit", child.location});
    }
    Fingerprint fingerprint("description");
    fingerprint.add(*tree);
    result.fingerprint = fingerprint.value();
    result.translation = std::make_shared<const XmlElement>(std::move(*tree));
    return readNativeTree({result.translation.get(), 1}, false, definition.reporter());
}

} // namespace unspool
