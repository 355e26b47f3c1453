#pragma once

#include "decoder/base/Message.h"
#include "decoder/search/Match.h"

#include <span>

namespace unspool {

enum class Notation : u8 { Hex, Binary, Text };

/// Patterns as a person wrote them, numbered from 0. docs/search.md has the notations. What is wrong throws an Error
/// that names the pattern, and leaves the list of no further use.
class PatternList {
public:
    static constexpr u32 kMostPatterns = 1 << 22;
    static constexpr u32 kLongestBytes = 64 * kKiB;

    /// At whole bytes `ABC` could mean `0ABC` or `ABC?`, so an odd number of hex digits needs a search at any bit.
    explicit PatternList(bool anyBit = false) : m_anyBit(anyBit) {}

    void add(Notation notation, std::string_view text);
    /// A pattern on each line: hex, or after `bin:` or `text:`. An error names the line too.
    void addFile(const std::string& path);
    /// One for each file whose encoding is a guess.
    const std::vector<Message>& warnings() const { return m_warnings; }

    u32 size() const { return static_cast<u32>(m_extents.size()); }
    /// As it was written, but for control characters, which are spelt `\x0A`.
    std::string_view label(u32 pattern) const;
    u32 bits(u32 pattern) const { return m_extents[pattern].bits; }
    std::span<const PatternWord> wordsOf(u32 pattern) const;

    const std::vector<PatternExtent>& extents() const { return m_extents; }
    const std::vector<PatternWord>& words() const { return m_words; }

private:
    void addLine(std::string_view line);
    void addDigits(std::string_view text, u32 bitsEach);
    void addText(std::string_view text);
    void append(u32 value, u32 bits, bool isWildcard);

    bool m_anyBit;
    std::vector<PatternExtent> m_extents;
    std::vector<PatternWord> m_words;
    std::string m_labels;
    std::vector<u32> m_labelEnds;
    std::vector<Message> m_warnings;
};

} // namespace unspool
