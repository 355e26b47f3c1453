#include "decoder/schema/Reporter.h"

namespace unspool {

Reporter::Reporter(std::vector<std::string> files, std::vector<Diagnostic>& diagnostics)
    : m_files(std::move(files)), m_diagnostics(diagnostics)
{
}

u32 Reporter::addFile(std::string path)
{
    m_files.push_back(std::move(path));
    return static_cast<u32>(m_files.size() - 1);
}

void Reporter::error(Location location, Message message)
{
    add(Severity::Error, location, std::move(message), m_errors);
}

void Reporter::warning(Location location, Message message)
{
    add(Severity::Warning, location, std::move(message), m_warnings);
}

void Reporter::add(Severity severity, Location location, Message message, u32& count)
{
    if (count > kMostDiagnostics ||
        !m_seen.emplace(location.file, location.line, location.column, message.text()).second)
        return;
    if (++count > kMostDiagnostics)
        message = Message(UNSPOOL_TEXT("Schema", "More follow; only the first %1 are listed."), kMostDiagnostics);
    const std::string file = location.file < m_files.size() ? m_files[location.file] : std::string();
    m_diagnostics.push_back({severity, file, location.line, location.column, std::move(message)});
}

} // namespace unspool
