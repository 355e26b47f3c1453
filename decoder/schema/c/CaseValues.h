#pragma once

#include "decoder/schema/foreign/SharedOptions.h"

#include <QString>

#include <optional>
#include <span>

namespace unspool::c {

class DebugInfo;

struct CaseRange {
    i64 first = 0;
    i64 last = 0;
};

/// C to follow a header, which makes an enum constant of each macro that the cases name. So the compiler evaluates
/// them.
std::string macroProbes(std::span<const GivenCase> cases);

/// Reads the VALUE of `--case`: a list of numbers, enum constants, macros and ranges of these.
class CaseValues {
public:
    explicit CaseValues(DebugInfo& info) : m_info(info) {}

    /// Throws Error.
    std::vector<CaseRange> rangesOf(const std::string& text);

private:
    i64 valueOf(const QString& text);
    QString expanded(const QString& text, bool isMacro, int& steps);

    DebugInfo& m_info;
    std::optional<std::map<std::string_view, std::string_view>> m_macros;
};

} // namespace unspool::c
