#include "decoder/schema/ReaderOptions.h"

#include <algorithm>
#include <charconv>

namespace unspool {

std::string ReaderOption::defaultValue() const
{
    if (kind != Kind::Size)
        return {};
    return words.empty() ? std::to_string(least) : words.front().word;
}

bool ReaderOption::hasWord(std::string_view value) const
{
    return std::any_of(words.begin(), words.end(), [&](const Word& each) { return each.word == value; });
}

void ReaderOptions::set(const ReaderOption& option, Values values)
{
    if (!option.repeatable && values.size() > 1)
        values = {values.back()};
    std::erase(values, std::string());
    if (values.empty())
        given.erase(option.name);
    else
        given[option.name] = std::move(values);
}

ReaderOptions::Values ReaderOptions::values(const ReaderOption& option) const
{
    const auto found = given.find(option.name);
    return found == given.end() ? Values() : found->second;
}

std::string ReaderOptions::value(const ReaderOption& option) const
{
    const Values all = values(option);
    return all.empty() ? option.defaultValue() : all.back();
}

u32 ReaderOptions::size(const ReaderOption& option) const
{
    const std::string text = value(option);
    u32 number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

bool ReaderOptions::isDefault(const ReaderOption& option) const
{
    return value(option) == option.defaultValue();
}

} // namespace unspool
