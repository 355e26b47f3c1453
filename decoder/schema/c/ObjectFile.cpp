#include "decoder/schema/c/ObjectFile.h"

#include "decoder/base/Message.h"
#include "decoder/schema/Limits.h"

#include <QtEndian>

#include <elfutils/libdw.h>
#include <gelf.h>

#include <set>

namespace unspool::c {
namespace {

template <class Thing>
Thing* checked(Thing* thing)
{
    if (thing == nullptr)
        throw Error(Message(UNSPOOL_TEXT("C", "The ELF file is damaged: %1."), elf_errmsg(-1)));
    return thing;
}

GElf_Shdr headerOf(Elf_Scn* section)
{
    GElf_Shdr header;
    return *checked(gelf_getshdr(section, &header));
}

std::span<u8> bytesOf(Elf_Scn* section)
{
    const Elf_Data* data = checked(elf_getdata(section, nullptr));
    return {static_cast<u8*>(data->d_buf), data->d_buf != nullptr ? data->d_size : 0};
}

/// Expands the compressed sections of debugging information. Returns the numbers of all such sections.
std::set<std::size_t> expandDebugSections(Elf* elf)
{
    std::set<std::size_t> sections;
    std::size_t names = 0;
    elf_getshdrstrndx(elf, &names);
    u64 room = 4 * kMostSchemaBytes;
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf, section)) != nullptr;) {
        const char* name = elf_strptr(elf, names, headerOf(section).sh_name);
        if (name == nullptr || !std::string_view(name).starts_with(".debug_"))
            continue;
        sections.insert(elf_ndxscn(section));
        if (GElf_Chdr compression; gelf_getchdr(section, &compression) != nullptr) {
            if (compression.ch_size > room)
                throw Error(Message(UNSPOOL_TEXT("C", "Debugging information is limited to 1 GiB once expanded.")));
            room -= compression.ch_size;
            checked(elf_compress(section, 0, 0) < 0 ? nullptr : section);
        }
    }
    return sections;
}

} // namespace

ObjectFile::ObjectFile(std::string bytes)
    : m_bytes(std::move(bytes)), m_elf(nullptr, elf_end), m_dwarf(nullptr, dwarf_end)
{
    elf_version(EV_CURRENT);
    m_elf.reset(checked(elf_memory(m_bytes.data(), m_bytes.size())));
    GElf_Ehdr header;
    m_isBigEndian = checked(gelf_getehdr(m_elf.get(), &header))->e_ident[EI_DATA] == ELFDATA2MSB;
}

Dwarf* ObjectFile::dwarf()
{
    if (!m_dwarf) {
        relocate();
        m_dwarf.reset(dwarf_begin_elf(m_elf.get(), DWARF_C_READ, nullptr));
    }
    if (!m_dwarf) {
        throw Error(
            Message(UNSPOOL_TEXT("C", "This ELF file has no debugging information, or is cut off. Build it with "
                                      "-g and do not strip it, or open the header.")));
    }
    return m_dwarf.get();
}

u8 ObjectFile::addressBytes()
{
    // Elsewhere libdw takes any width but 4 for 8.
    Dwarf_Off next = 0;
    u8 bytes = 0;
    dwarf_nextcu(dwarf(), 0, &next, nullptr, nullptr, &bytes, nullptr);
    return bytes;
}

/// Before linking, an offset from one section of debugging information into another is still to be filled in. That is
/// done alike on every target, whereas libdwfl knows only some, and few of those that firmware runs on.
void ObjectFile::relocate()
{
    Elf* const elf = m_elf.get();
    const std::set<std::size_t> debugSections = expandDebugSections(elf);
    GElf_Ehdr file;
    if (checked(gelf_getehdr(elf, &file))->e_type != ET_REL)
        return;
    const bool hasSymbolFirst = file.e_machine == EM_MIPS && gelf_getclass(elf) == ELFCLASS64 && !m_isBigEndian;
    std::set<std::size_t> waiting = debugSections;
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf, section)) != nullptr;) {
        const GElf_Shdr header = headerOf(section);
        if ((header.sh_type != SHT_REL && header.sh_type != SHT_RELA) || waiting.erase(header.sh_info) == 0)
            continue;
        const std::span<u8> target = bytesOf(elf_getscn(elf, header.sh_info));
        Elf_Data* const entries = checked(elf_getdata(section, nullptr));
        Elf_Data* const symbols = checked(elf_getdata(elf_getscn(elf, header.sh_link), nullptr));
        for (int i = 0;; ++i) {
            GElf_Rela entry{};
            if (GElf_Rel plain; gelf_getrel(entries, i, &plain) != nullptr)
                entry = {plain.r_offset, plain.r_info, 0};
            else if (gelf_getrela(entries, i, &entry) == nullptr)
                break;
            GElf_Sym symbol;
            checked(gelf_getsym(symbols, static_cast<int>(hasSymbolFirst ? entry.r_info : GELF_R_SYM(entry.r_info)),
                                &symbol));
            if (!debugSections.contains(symbol.st_shndx) || symbol.st_shndx == header.sh_info || target.size() < 4 ||
                entry.r_offset > target.size() - 4)
                continue;
            u8* const place = &target[entry.r_offset];
            auto value = static_cast<u32>(symbol.st_value + static_cast<u64>(entry.r_addend));
            if (header.sh_type == SHT_REL)
                value += m_isBigEndian ? qFromBigEndian<u32>(place) : qFromLittleEndian<u32>(place);
            m_isBigEndian ? qToBigEndian(value, place) : qToLittleEndian(value, place);
        }
    }
}

std::map<std::string, std::span<const u8>> ObjectFile::variables() const
{
    Elf* const elf = m_elf.get();
    std::map<std::string, std::span<const u8>> found;
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf, section)) != nullptr;) {
        const GElf_Shdr header = headerOf(section);
        if (header.sh_type != SHT_SYMTAB)
            continue;
        GElf_Sym symbol;
        for (int i = 0; gelf_getsym(elf_getdata(section, nullptr), i, &symbol) != nullptr; ++i) {
            if (GELF_ST_TYPE(symbol.st_info) != STT_OBJECT || symbol.st_shndx == SHN_UNDEF ||
                symbol.st_shndx >= SHN_LORESERVE)
                continue;
            const char* name = checked(elf_strptr(elf, header.sh_link, symbol.st_name));
            const std::span<const u8> bytes = bytesOf(elf_getscn(elf, symbol.st_shndx));
            found[*name == '_' ? name + 1 : name] = bytes.subspan(std::min<std::size_t>(symbol.st_value, bytes.size()));
        }
    }
    return found;
}

} // namespace unspool::c
