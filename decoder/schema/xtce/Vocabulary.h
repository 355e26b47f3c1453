#pragma once

#include <string_view>
#include <vector>

namespace unspool::xtce {

/// What the reader reads in a tag, or knows to change no value.
struct Vocabulary {
    struct Child {
        std::string_view tag;
        const Vocabulary* vocabulary; ///< Null where nothing inside it matters.
        std::size_t slot;             ///< Only one of the children that share a slot is read.
        bool repeats;
    };

    std::string_view tag;
    std::vector<std::string_view> attributes;
    std::vector<Child> children;
    const Vocabulary* items = nullptr; ///< What any other child is read as, in a list that does not look at tags.
};

const std::vector<Vocabulary>& vocabularies();
/// Null for a tag that has none.
const Vocabulary* vocabularyOf(std::string_view tag);

} // namespace unspool::xtce
