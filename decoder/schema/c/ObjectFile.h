#pragma once

#include "decoder/base/Units.h"

#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct Elf;
struct Dwarf;

namespace unspool::c {

/// An ELF file of any target, in memory. Throws Error where it is damaged.
class ObjectFile {
public:
    explicit ObjectFile(std::string bytes);
    ObjectFile(const ObjectFile&) = delete;
    ObjectFile& operator=(const ObjectFile&) = delete;

    static bool recognises(std::string_view bytes) { return bytes.starts_with("\177ELF"); }

    bool isBigEndian() const { return m_isBigEndian; }
    /// Throws Error if the file has no debugging information.
    Dwarf* dwarf();
    u8 addressBytes();
    /// For each variable of a file that is not linked yet: the bytes from its start to its section's end. Names have no
    /// leading `_`, which some targets add.
    std::map<std::string, std::span<const u8>> variables() const;

private:
    void relocate();

    std::string m_bytes;
    std::unique_ptr<Elf, int (*)(Elf*)> m_elf;
    std::unique_ptr<Dwarf, int (*)(Dwarf*)> m_dwarf;
    bool m_isBigEndian = false;
};

} // namespace unspool::c
