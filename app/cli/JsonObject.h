#pragma once

#include "decoder/export/JsonValue.h"
#include "decoder/query/Answers.h"
#include "decoder/query/Clock.h"

namespace unspool::cli {

/// QJsonObject would round integers past 2^63.
class JsonObject {
public:
    JsonObject& addJson(std::string_view key, const std::string& json)
    {
        m_members += m_members.empty() ? "" : ",";
        appendJsonString(m_members, key);
        m_members += ':' + json;
        return *this;
    }

    JsonObject& addText(std::string_view key, std::string_view text)
    {
        std::string json;
        appendJsonString(json, text);
        return addJson(key, json);
    }

    JsonObject& addCount(std::string_view key, u64 count) { return addJson(key, std::to_string(count)); }

    JsonObject& addPacket(std::string_view key, std::optional<PacketNumber> packet)
    {
        return packet ? addCount(key, valueOf(*packet)) : addJson(key, "null");
    }

    JsonObject& addValue(std::string_view key, const Quantity& quantity)
    {
        std::string json;
        if (const auto* single = std::get_if<float>(&quantity))
            appendJsonValue(json, *single);
        else if (const auto* real = std::get_if<double>(&quantity))
            appendJsonValue(json, *real);
        else
            json = toText(quantity);
        return addJson(key, json);
    }

    JsonObject& addFinding(const std::string& key, const std::optional<Finding>& finding)
    {
        if (!finding)
            return addJson(key, "null").addJson(key + "_packet", "null");
        return addValue(key, finding->value).addPacket(key + "_packet", finding->packet);
    }

    /// ISO 8601 text, or without a date the seconds.
    JsonObject& addTime(std::string_view key, const Clock& clock, i64 ticks)
    {
        return clock.hasDate() ? addText(key, clock.text(ticks)) : addJson(key, clock.text(ticks));
    }

    std::string json() const { return '{' + m_members + '}'; }

private:
    std::string m_members;
};

} // namespace unspool::cli
