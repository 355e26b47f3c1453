#pragma once

#include "decoder/schema/c/ObjectFile.h"
#include "decoder/schema/c/TypeReader.h"

namespace unspool::c {

/// The types and constants that an object file describes, by name. Of several with one name, the first counts. Throws
/// Error.
class DebugInfo {
public:
    /// Without `fileNumbers`, nothing is located.
    DebugInfo(std::string objectBytes, const FileNumbers& fileNumbers);

    bool isTargetBigEndian() const { return m_object.isBigEndian(); }
    /// Whether gcc compiled it as C, where `scalar_storage_order` may hold.
    bool isGnuC() const { return m_isGnuC; }
    /// Whether any type shows signs of another byte order than the target's.
    bool mentionsStorageOrder() const { return m_mentionsStorageOrder; }

    /// One name for each struct or union, a typedef's before a tag, without those of the system's headers.
    std::vector<std::string> structNames() const;
    /// By its tag or a typedef, with or without `struct`. The type is null if there is none.
    NamedType structNamed(std::string_view name);
    /// Whether source files give this name to structs of different sizes.
    bool isAmbiguous(std::string_view name) const;

    /// By name. An enum of C++ may also have its own name and `::` before these.
    const std::map<std::string, i64, std::less<>>& enumerators() const { return m_enumerators; }
    /// The text of each macro without parameters. Only `-g3` records them.
    std::map<std::string_view, std::string_view> macros();

private:
    struct Named {
        DwarfEntry entry;
        u64 bytes = 0;
        bool isAmbiguous = false;
    };

    void index(const DwarfEntry& scope, const std::string& prefix, u32 depth);

    ObjectFile m_object;
    TypeReader m_types;
    bool m_isLocated = false;
    std::vector<DwarfEntry> m_units;
    std::map<std::string, Named, std::less<>> m_structs;
    std::map<std::string, i64, std::less<>> m_enumerators;
    bool m_isGnuC = false;
    bool m_mentionsStorageOrder = false;
};

} // namespace unspool::c
