#include "decoder/schema/SchemaReader.h"
#include "decoder/schema/asterix/AsterixReader.h"
#include "decoder/schema/c/CReader.h"
#include "decoder/schema/dbc/DbcReader.h"
#include "decoder/schema/mavlink/MavlinkReader.h"
#include "decoder/schema/native/NativeReader.h"
#include "decoder/schema/table/TableReader.h"
#include "decoder/schema/xtce/XtceReader.h"

#include <algorithm>

namespace unspool {
namespace {

constexpr const SchemaReader* kReaders[] = {
    &kNativeReader, &kXtceReader, &kMavlinkReader, &kDbcReader, &kAsterixReader, &kCReader, &kTableReader,
};

} // namespace

bool LoadedSchema::takesOptions() const
{
    return reader != nullptr && !reader->options.empty();
}

const ReaderOption* SchemaReader::option(std::string_view optionName) const
{
    const auto found = std::find_if(options.begin(), options.end(),
                                    [&](const ReaderOption* each) { return each->name == optionName; });
    return found == options.end() ? nullptr : *found;
}

std::span<const SchemaReader* const> schemaReaders()
{
    return kReaders;
}

std::vector<const ReaderOption*> allReaderOptions()
{
    std::vector<const ReaderOption*> all;
    for (const SchemaReader* reader : kReaders) {
        for (const ReaderOption* option : reader->options) {
            const auto isSame = [&](const ReaderOption* each) { return std::string_view(each->name) == option->name; };
            if (std::none_of(all.begin(), all.end(), isSame))
                all.push_back(option);
        }
    }
    return all;
}

std::vector<std::string> filesAmong(const ReaderOptions& options)
{
    std::vector<std::string> files;
    for (const ReaderOption* option : allReaderOptions()) {
        if (option->kind != ReaderOption::Kind::File)
            continue;
        for (std::string& file : options.values(*option))
            files.push_back(std::move(file));
    }
    return files;
}

const ReaderOption* foreignOption(const SchemaReader& reader, const ReaderOptions& options)
{
    for (const ReaderOption* option : allReaderOptions()) {
        if (!options.isDefault(*option) && reader.option(option->name) == nullptr)
            return option;
    }
    return nullptr;
}

} // namespace unspool
