#include "decoder/base/Message.h"

namespace unspool {

Message Message::verbatim(std::string text)
{
    Message message;
    message.m_verbatim = std::move(text);
    return message;
}

std::string Message::text(const Translator& translate) const
{
    if (m_source.text == nullptr)
        return m_verbatim;
    const std::string pattern = translate ? translate(m_source) : m_source.text;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        // A string's last character is followed by 0, which names no argument.
        const auto index = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < m_arguments.size()) {
            result += m_arguments[index].text(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace unspool
