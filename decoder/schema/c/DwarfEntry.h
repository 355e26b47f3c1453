#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <optional>
#include <string_view>

namespace unspool::c {

/// A debugging information entry. It lasts as long as its ObjectFile.
struct DwarfEntry {
    mutable Dwarf_Die die{}; ///< libdw caches in it.

    int tag() const { return dwarf_tag(&die); }
    bool hasChildren() const { return dwarf_haschildren(&die) > 0; }
    bool has(unsigned attribute) const { return dwarf_hasattr(&die, attribute) != 0; }

    std::string_view name() const
    {
        const char* text = dwarf_diename(&die);
        return text != nullptr ? text : "";
    }

    /// A negative one is in two's complement.
    std::optional<u64> number(unsigned name) const
    {
        Dwarf_Attribute attribute;
        Dwarf_Word value = 0;
        return dwarf_formudata(dwarf_attr(&die, name, &attribute), &value) == 0 ? std::optional(value) : std::nullopt;
    }

    std::optional<DwarfEntry> reference(unsigned name) const
    {
        Dwarf_Attribute attribute;
        DwarfEntry other;
        return dwarf_formref_die(dwarf_attr(&die, name, &attribute), &other.die) ? std::optional(other) : std::nullopt;
    }

    template <class Visit>
    void forEachChild(const Visit& visit) const
    {
        DwarfEntry child;
        int status = dwarf_child(&die, &child.die);
        for (; status == 0; status = dwarf_siblingof(&child.die, &child.die))
            visit(child);
        require(status > 0);
    }

    static void require(bool holds)
    {
        if (!holds)
            throw Error(Message(UNSPOOL_TEXT("C", "The debugging information is damaged or incomplete.")));
    }
};

} // namespace unspool::c
