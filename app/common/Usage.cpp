#include "app/common/Usage.h"

#include "decoder/engine/Decoder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace unspool {

QJsonObject toJson(const Usage& usage)
{
    QJsonArray options;
    for (const CommandOption& option : usage.options) {
        options.append(QJsonObject{{"names", QJsonArray::fromStringList(option.names)},
                                   {"value", option.valueName},
                                   {"help", option.help},
                                   {"choices", QJsonArray::fromStringList(option.choices)}});
    }
    return {{"name", usage.name},
            {"operands", QJsonArray::fromStringList(usage.operands)},
            {"summary", usage.summary},
            {"options", options},
            {"examples", QJsonArray::fromStringList(usage.examples)}};
}

QStringList backendNames()
{
    QStringList names;
    for (u8 index = 0; index <= valueOf(Backend::Cuda); ++index)
        names.append(backendName(Backend{index}));
    return names;
}

QStringList tierNames()
{
    return {tierName(Tier::Auto), tierName(Tier::Tables), tierName(Tier::Generated)};
}

} // namespace unspool
