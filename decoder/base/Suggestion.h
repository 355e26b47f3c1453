#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"

#include <string>
#include <string_view>

namespace unspool {

/// Finds what a misspelt word was meant to be.
class Suggestion {
public:
    explicit Suggestion(std::string_view word);

    /// Returns false once it has seen so many candidates that it looks at no more.
    bool consider(std::string_view candidate);

    bool found() const { return !m_best.empty(); }
    /// The message, followed by the suggestion if there is one.
    Message after(Message message) const;

private:
    std::string m_word;
    std::string m_best;
    std::size_t m_distance;
    u32 m_considered = 0;
};

/// Keywords ignore the case of ASCII letters.
std::string lowerCase(std::string_view text);

} // namespace unspool
