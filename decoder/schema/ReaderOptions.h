#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace unspool {

/// Declares one thing that a schema's language leaves unsaid. The command line, project files, the settings and the
/// window's form all work from it. Readers that share an option's name share its kind and its words.
struct ReaderOption {
    enum class Kind : u8 { Text, File, Size };

    struct Word {
        const char* word;
        SourceText label;
    };

    const char* name; ///< On the command line after `--`, and the key in a project.
    Kind kind;
    bool repeatable = false;
    const char* valueName; ///< What stands for the value in `--help`.
    SourceText help;
    SourceText label; ///< In the form.

    // The rest is for a size, which is in bytes.
    u32 least = 0; ///< Also the default, unless there are words.
    u32 most = 0;
    /// What may be given in place of a number. The first is the default.
    std::span<const Word> words = {};
    /// Where there are `words`: what a project and the form call the choice of a number, and the number itself.
    Word numberChoice = {};
    Word number = {};

    /// It has a say in what program is run. Only the user gives it: it is never taken from a project.
    bool choosesProgram = false;

    /// Empty for text and files.
    std::string defaultValue() const;
    bool hasWord(std::string_view value) const;
};

/// The options that were given, by name, and spelt as on the command line. A size is a decimal number.
struct ReaderOptions {
    using Values = std::vector<std::string>;

    /// The key of the reader that they were chosen for; others ignore them. Empty where they are for any reader.
    std::string reader;
    std::map<std::string, Values, std::less<>> given;

    bool unitFraming = false; ///< `--framing unit`, which holds for every reader.

    bool areFor(std::string_view key) const { return reader.empty() || reader == key; }
    /// Keeps only the last value unless the option is repeatable, and no empty ones.
    void set(const ReaderOption& option, Values values);
    Values values(const ReaderOption& option) const;
    /// The value of an option that is not repeatable, or its default.
    std::string value(const ReaderOption& option) const;
    /// value() as a number. 0 for a word.
    u32 size(const ReaderOption& option) const;
    bool isDefault(const ReaderOption& option) const;

    bool operator==(const ReaderOptions&) const = default;
};

/// What a schema that was read suggests for an option.
struct OptionOffer {
    std::vector<std::string> candidates; ///< The likeliest first.
    std::vector<std::string> automatic;  ///< What is taken where the option is not given.
    std::vector<std::string> keys = {};  ///< For an option written KEY=VALUE, whose candidates are the values.
};

} // namespace unspool
