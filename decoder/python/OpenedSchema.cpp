#include "decoder/python/OpenedSchema.h"

#include "decoder/schema/SchemaLoader.h"
#include "decoder/source/Recognition.h"

#include <charconv>

namespace unspool::python {
namespace {

void checkSize(const ReaderOption& option, const std::string& text)
{
    u32 size = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size);
    const bool isNumber = error == std::errc() && end == text.data() + text.size();
    if (option.hasWord(text) || (isNumber && size >= option.least && size <= option.most))
        return;
    std::string words;
    for (const ReaderOption::Word& word : option.words)
        words += '\'' + std::string(word.word) + "', ";
    throw std::invalid_argument(std::string(option.name) + " takes " + (words.empty() ? "" : words + "'unit' or ") +
                                "a number from " + std::to_string(option.least) + " to " + std::to_string(option.most) +
                                ", not '" + text + "'.");
}

ReaderOptions readerOptionsOf(const GivenOptions& given)
{
    ReaderOptions options;
    for (const ReaderOption* option : allReaderOptions()) {
        const auto entry = given.find(option->name);
        if (entry == given.end() || entry->second.empty())
            continue;
        const auto& [name, values] = *entry;
        if (values.size() > 1 && !option->repeatable)
            throw std::invalid_argument(name + " takes one value.");
        if (name == "framing" && values[0] == "unit") {
            options.unitFraming = true;
            continue;
        }
        if (option->kind == ReaderOption::Kind::Size)
            checkSize(*option, values[0]);
        options.set(*option, values);
    }
    return options;
}

std::optional<Chain> chainOf(const std::string& via)
try {
    return via.empty() ? std::nullopt : std::optional(parseChain(via));
} catch (const Error& error) {
    throw std::invalid_argument(error.what());
}

} // namespace

OpenedSchema openSchema(const std::string& path, const std::optional<std::string>& bytes, const GivenOptions& given,
                        const std::string& via)
{
    const std::optional<Chain> chain = chainOf(via);
    ReaderOptions options = readerOptionsOf(given);
    options.unitFraming = options.unitFraming || (chain && unitsArePackets(*chain));
    const auto load = [&] { return bytes ? parseSchema(*bytes, path, options) : loadSchema(path, options); };
    LoadedSchema loaded = load();
    if (const Schema* schema = loaded.layout ? loaded.layout->schema.get() : nullptr;
        schema != nullptr && !chain && !schema->unitFraming && unitsArePackets(ownChain(*schema))) {
        options.unitFraming = true;
        loaded = load();
    }
    CompiledSchema compiled(std::move(loaded));
    if (const ReaderOption* foreign = foreignOption(*compiled.reader, options))
        throw std::invalid_argument(std::string(foreign->name) + " does not apply to the language of " + path + '.');
    return {std::move(compiled), chain};
}

} // namespace unspool::python
