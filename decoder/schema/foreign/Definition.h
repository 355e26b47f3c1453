#pragma once

#include "decoder/schema/Reporter.h"
#include "decoder/schema/SchemaReader.h"

#include <deque>
#include <filesystem>
#include <map>

namespace unspool {

struct DefinitionFile {
    std::string path;
    std::string bytes;
    u32 number = 0; ///< For Location::file.

    /// As UTF-8 with '\n' for line ends, whatever the file's encoding.
    std::string text() const;
    Location start() const { return {1, 1, number}; }
    /// The file's name without its ending.
    std::string stem() const;
};

/// What a reader of a foreign language is given. It reads all files through this, so that they are watched, count
/// towards the limits, and are never overwritten.
class Definition {
public:
    Definition(std::string_view bytes, const std::string& path, const ReaderOptions& options,
               const FileReader& readFile, LoadedSchema& result);

    const DefinitionFile& main() const { return m_files.front(); }
    /// The main file, then those of `--with`. One that cannot be read, or is in another language, is reported.
    std::vector<const DefinitionFile*> givenFiles();
    /// A file that the definition names at `where`, by its path from the folder of the file that does. One that is
    /// opened again gives the same pointer. Null, and an error at `where`, if it cannot be read.
    const DefinitionFile* open(std::string name, Location where);

    const ReaderOptions& options() const { return m_options; }
    /// An error means that nothing is decoded. What costs only some messages is a warning.
    Reporter& reporter() { return m_reporter; }
    /// What the window's form offers for an option. Fill it before giving up for want of that option.
    OptionOffer& offer(const ReaderOption& option) { return m_result.offers[option.name]; }

private:
    const DefinitionFile* load(const std::filesystem::path& path, Location where);

    const ReaderOptions& m_options;
    const FileReader& m_readFile;
    LoadedSchema& m_result;
    Reporter m_reporter;
    std::deque<DefinitionFile> m_files;
    std::map<std::filesystem::path, const DefinitionFile*> m_known;
    u64 m_bytes = 0;
};

/// Has `result.reader` translate a definition, and reads the native schema that it gives.
std::shared_ptr<const Schema> readDefinition(std::string_view bytes, const std::string& path,
                                             const ReaderOptions& options, const FileReader& readFile,
                                             LoadedSchema& result);

} // namespace unspool
