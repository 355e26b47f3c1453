#pragma once

// Names of files and columns, from text that a schema or a stream controls.

#include <string>
#include <string_view>
#include <unordered_set>

namespace unspool {

struct Node;

/// "bytes" or "string" for such a case of a switch, where that stands in for a structure's name. Else empty.
std::string plainCaseType(const Node& node);

/// Equal for texts that differ only in letter case.
std::string foldCase(std::string_view text);

/// A name that stays in its folder, is not hidden, and suits every common file system.
std::string safeFileName(std::string_view text);

/// Hands out names that differ by more than letter case.
class UniqueNames {
public:
    /// False if it is taken.
    bool take(std::string_view name) { return m_taken.insert(foldCase(name)).second; }
    /// safeFileName(), followed by -2, -3 and so on where that is taken.
    std::string fileName(std::string_view text);
    /// Where it is taken, `qualifier` and then 2, 3 and so on go before it, since it must end as it does.
    std::string columnName(std::string_view path, std::string_view qualifier);

private:
    std::unordered_set<std::string> m_taken;
};

} // namespace unspool
