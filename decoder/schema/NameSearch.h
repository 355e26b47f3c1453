#pragma once

#include "decoder/schema/Layout.h"

#include <string>
#include <string_view>
#include <vector>

namespace unspool {

/// A forgiving search for elements. Every typed word must be in the name or in the description, whatever their case,
/// accents and separators: whole, or in order as pieces of three letters or more and numbers. So `zynqtemp` finds
/// `ana_zynq_temp` and `Zynq die temperature`.
class NameSearch {
public:
    explicit NameSearch(std::string_view typed);

    /// Then it finds everything.
    bool isEmpty() const { return m_words.empty(); }
    bool finds(std::string_view name, std::string_view description) const;
    /// By node: whether a tree shows it. Those are what it finds by path and description, with what lies around that,
    /// and what lies in it but for the cases of switches.
    std::vector<bool> findIn(const Layout& layout) const;

private:
    std::vector<std::u16string> m_words;
};

} // namespace unspool
