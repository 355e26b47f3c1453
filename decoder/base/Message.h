#pragma once

#include <concepts>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace unspool {

/// English source text with `%1` to `%9` for arguments, and its Qt Linguist context.
struct SourceText {
    const char* context = nullptr;
    const char* text = nullptr;
};

/// Marks a text for lupdate, which reads this macro as QT_TRANSLATE_NOOP.
#define UNSPOOL_TEXT(context, text) (::unspool::SourceText{context, text})

/// Words for a person, kept apart from their arguments until a program translates them.
class Message {
public:
    using Translator = std::function<std::string(const SourceText&)>;

    Message() = default;

    /// Arguments are integers, UTF-8 strings or other messages.
    template <class... Arguments>
    explicit Message(SourceText source, const Arguments&... arguments)
        : m_source(source), m_arguments{argument(arguments)...}
    {
    }

    /// Text that is not translated, such as a name or the system's own error.
    static Message verbatim(std::string text);

    bool empty() const { return m_source.text == nullptr && m_verbatim.empty(); }

    /// UTF-8; English without a translator.
    std::string text(const Translator& translate = {}) const;

private:
    static Message argument(const Message& message) { return message; }
    static Message argument(std::string_view text) { return verbatim(std::string(text)); }
    static Message argument(std::integral auto number) { return verbatim(std::to_string(number)); }

    SourceText m_source;
    std::string m_verbatim;
    std::vector<Message> m_arguments;
};

/// An input, the GPU or an output failed.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.text()), m_message(std::move(message)) {}
    const Message& message() const { return m_message; }

private:
    Message m_message;
};

} // namespace unspool
