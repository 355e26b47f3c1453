#pragma once

#include "decoder/schema/c/DwarfEntry.h"
#include "decoder/schema/c/Type.h"

#include <array>
#include <functional>
#include <map>

namespace unspool::c {

/// The number for Location::file of a source file, if it is one of the definition's.
using FileNumbers = std::function<std::optional<u32>(const char* path)>;

/// Makes types of DWARF's entries, each once, and owns them. Throws Error.
class TypeReader {
public:
    TypeReader(bool isTargetBigEndian, u8 addressBytes, FileNumbers fileNumbers);

    /// Takes the entry of a type that is no array, or of a typedef for one.
    Type& read(DwarfEntry entry, u32 depth = 0);
    /// The whole main file where the entry stands in none of the definition's.
    Location locationOf(const DwarfEntry& entry) const;

    /// Passes typedefs and qualifiers, and gives the last typedef's name. Nothing for `void`.
    static std::optional<DwarfEntry> peeled(std::optional<DwarfEntry> entry, std::string_view* alias = nullptr);

private:
    void readEnum(const DwarfEntry& entry, Type& type, u32 depth);
    void readFields(const DwarfEntry& entry, Type& type, u32 depth);
    DwarfEntry originalOf(const DwarfEntry& entry);
    Field readField(const DwarfEntry& entry, u32 depth);

    bool m_isTargetBigEndian;
    u8 m_addressBytes;
    FileNumbers m_fileNumbers;
    std::map<const void*, Type> m_types;
    /// By unit, and then by the file, line and column that declare them: the structs that have members.
    std::map<const void*, std::map<std::array<u64, 3>, DwarfEntry>> m_originals;
    u64 m_parts = 0;
};

} // namespace unspool::c
