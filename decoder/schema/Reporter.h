#pragma once

#include "decoder/base/Suggestion.h"
#include "decoder/schema/Diagnostic.h"

#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace unspool {

/// Collects diagnostics. Each appears once, however often its structure is used, and their number is bounded.
class Reporter {
public:
    /// `files` are the names that Location::file counts.
    Reporter(std::vector<std::string> files, std::vector<Diagnostic>& diagnostics);

    const std::vector<std::string>& files() const { return m_files; }
    /// Returns its number.
    u32 addFile(std::string path);

    void error(Location location, Message message);
    void warning(Location location, Message message);

    bool failed() const { return m_errors > 0; }
    /// Whether further errors are dropped, so that wording them is not worth any work.
    bool isFull() const { return m_errors > kMostDiagnostics; }

private:
    static constexpr u32 kMostDiagnostics = 1000;

    void add(Severity severity, Location location, Message message, u32& count);

    std::vector<std::string> m_files;
    std::vector<Diagnostic>& m_diagnostics;
    std::set<std::tuple<u32, u32, u32, std::string>> m_seen;
    u32 m_errors = 0;
    u32 m_warnings = 0;
};

} // namespace unspool
