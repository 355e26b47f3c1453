#pragma once

#include "decoder/schema/foreign/Definition.h"

#include <QStringList>
#include <QTemporaryDir>

#include <optional>

namespace unspool::c {

extern const ReaderOption kCompilerOption;
extern const ReaderOption kFlagOption;
extern const ReaderOption kDefineOption;
extern const ReaderOption kIncludeOption;

/// Runs the user's compiler on a definition that is a header. Nothing that it makes is ever run.
///
/// Only `--compiler` and `--cflag` become arguments as they are. All else may come from a stranger, and is put so that
/// it can be taken neither for an option nor for a file of options (`@file`), not even once the driver has passed it
/// on.
class Compiler {
public:
    explicit Compiler(Definition& definition);

    /// The object file for the header with `epilogue` after it. Nothing after reporting errors. May throw Error.
    std::optional<std::string> compile(const std::string& epilogue);

    /// The header, or one that it includes and that is not the system's. Null for any other.
    const DefinitionFile* fileAt(const std::string& path) const;
    /// All of those, by their numbers.
    const std::map<u32, const DefinitionFile*>& files() const { return m_files; }

private:
    std::string inclusion() const;
    QStringList arguments() const;
    bool run();
    const DefinitionFile* open(const std::string& path);
    void openIncluded();
    void report(const QString& output);

    Definition& m_definition;
    QString m_program;
    std::string m_header; ///< An absolute path.
    QTemporaryDir m_folder;
    std::map<std::string, const DefinitionFile*> m_byPath;
    std::map<u32, const DefinitionFile*> m_files;
};

} // namespace unspool::c
