#pragma once

#include "decoder/schema/Diagnostic.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace unspool {
class Reporter;
}

namespace unspool::asterix {

/// A JSON value that knows its place. Asked for what it is not, it throws Refusal.
struct Json {
    enum class Kind : u8 { Null, Bool, Number, String, Array, Object };

    Kind kind = Kind::Null;
    Location location;
    std::string key; ///< In the object around it.
    std::string string = {};
    double number = 0;
    std::vector<Json> children = {};

    bool isNull() const { return kind == Kind::Null; }
    const std::string& text() const;
    i64 integer(i64 least, i64 most) const;
    std::span<const Json> items() const;
    const Json& item(std::size_t index) const;
    const Json& at(std::string_view name) const;
    /// Null also where the member is JSON's null.
    const Json* find(std::string_view name) const;

    // asterix-specs writes each choice as {"tag": ..., "contents": ...}.
    const std::string& tag() const { return at("tag").text(); }
    const Json& contents() const { return at("contents"); }

    [[noreturn]] void refuse(Message why) const;
    [[noreturn]] void refuseTag() const;
};

/// Nothing, and a report, where the UTF-8 text is no JSON or is past a limit.
std::optional<Json> readJson(std::string_view text, u32 file, Reporter& reporter);

} // namespace unspool::asterix
