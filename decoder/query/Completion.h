#pragma once

#include "decoder/schema/Layout.h"

#include <string>
#include <string_view>
#include <vector>

namespace unspool {

class Conversions;
class Stream;

struct Proposal {
    enum class Sort : u8 {
        Field,
        Structure, ///< Or an enum. It ends in a dot.
        Function,  ///< It ends in an opening bracket.
        Word,
        Kind,
        Label,
    };

    Sort sort = Sort::Field;
    std::string text;
    std::string detail; ///< A field's type and unit, or a label's value.
};

struct Completion {
    /// The bytes of the text that a proposal replaces.
    size_t begin = 0;
    size_t end = 0;
    std::vector<Proposal> proposals; ///< The likeliest first.
};

/// Suggests what may stand at the cursor of a filter or a term, which need not compile.
class Completer {
public:
    static constexpr size_t kMostProposals = 200;

    /// With a stream it knows the channels.
    explicit Completer(std::shared_ptr<const Layout> layout, const Stream* stream = nullptr);

    /// `cursor` counts bytes of UTF-8.
    Completion complete(std::string_view text, size_t cursor) const;

private:
    std::vector<Proposal> valuesOf(std::string_view subject) const;

    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const Conversions> m_conversions;
    std::vector<Proposal> m_operands;
    std::vector<Proposal> m_channels;
    std::vector<Proposal> m_heads;     ///< `Structure.` and `Enum.`
    std::vector<Proposal> m_qualified; ///< `Structure.member` and `Enum.Item`, offered after their dot.
};

} // namespace unspool
