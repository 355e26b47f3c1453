#pragma once

#include "decoder/schema/Layout.h"
#include "decoder/schema/ReaderOptions.h"
#include "decoder/schema/SchemaFile.h"
#include "decoder/schema/xml/XmlElement.h"

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace unspool {

class Definition;
struct SchemaReader;

struct LoadedSchema {
    std::shared_ptr<const Layout> layout;      ///< Null where a diagnostic is an error.
    std::vector<Diagnostic> diagnostics;       ///< In the order of their places.
    const SchemaReader* reader = nullptr;      ///< Null where none recognised the file.
    std::map<std::string, OptionOffer> offers; ///< By the options' names.
    /// Equal for two texts that, under the same options, differ only in what no decode or query depends on: comments,
    /// descriptions, and where things stand. Their layouts have the same nodes. A reader need not give one.
    std::optional<u64> fingerprint;
    /// The native schema that a foreign definition was read as.
    std::shared_ptr<const XmlElement> translation;

    bool takesOptions() const;
};

/// A language that schemas are written in. Each has a folder of its own, and a line in Readers.cpp.
struct SchemaReader {
    const char* key;  ///< Under which projects and settings keep its options.
    const char* name; ///< As users know the language.
    const char* sign; ///< What its files are known by, to tell a user whose file is not recognised.

    /// Whether a file is in this language, by its first 64 KiB or more.
    bool (*recognises)(std::string_view head);

    /// Appends to `result.diagnostics` and fills `result.offers`. Returns a schema even after errors if that is whole
    /// enough to be expanded, so that errors in names are reported along with the others.
    std::shared_ptr<const Schema> (*read)(std::string_view bytes, const std::string& path, const ReaderOptions& options,
                                          const FileReader& readFile, LoadedSchema& result) = nullptr;
    /// In place of `read`: gives the <schema> of a native schema that says the same, with each tag located in the
    /// definition's own files. Nothing, after reporting an error, where that is not worth reading. May throw Error.
    std::optional<XmlElement> (*translate)(Definition& definition) = nullptr;

    std::span<const ReaderOption* const> options = {};
    SourceText whyOptions = {};     ///< Opens the form.
    SourceText mismatchAdvice = {}; ///< What to check where a stream does not match.

    /// Null if it has no such option.
    const ReaderOption* option(std::string_view optionName) const;
};

/// In the order in which they are asked whether they recognise a file.
std::span<const SchemaReader* const> schemaReaders();

/// The options of all readers, each name once.
std::vector<const ReaderOption*> allReaderOptions();

/// The files that options name, which are inputs just as the schema is.
std::vector<std::string> filesAmong(const ReaderOptions& options);

/// The first option that asks for something and that `reader` does not have, or null.
const ReaderOption* foreignOption(const SchemaReader& reader, const ReaderOptions& options);

} // namespace unspool
